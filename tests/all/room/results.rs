//! `parlour results`, and the formats that a room is kept in.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_host::words::Locale;
use parlour_tests::room::Hosted;
use parlour_tests::{Home, assert_has};
use serde_json::json;

use super::{play_through, results, room_of_words};
use crate::workbook::sheet_of;

#[test]
fn they_are_shown_exported_with_names_as_text_listed_and_deleted() {
    let (home, room) = room_of_words("--activity spell");
    let (mut teacher, code) = (room.teacher(), room.link("code").to_owned());
    let (mut early, _) = room.join("@Early");
    early.ok("quit");
    teacher.ok("start");
    play_through(&mut room.join("=HYPERLINK(\"x\")").0, &["Hund"]);
    assert_has(
        &home.run(&format!("results --room {code} --delete"), "").failed(1),
        "open in another program",
    );
    let for_the_page = teacher.ok("results")["csv"].clone();
    teacher.ok("close");
    assert_eq!(room.program.finish().status, 0);

    let shown = home.run("results", "").ok();
    assert_has(&shown, "=HYPERLINK(\"x\")  4 of 5 right first time");
    assert_has(&shown, "of times asked\n  1 of 1  Hund = dog");
    let pair = json!({ "a": "Hund", "b": "dog", "right": 1, "slips": 0, "wrong": 1, "asked": 1, "missed": 1 });
    assert_eq!(results(&home)["pairs"][0], pair);

    home.run("results --to class.csv", "").ok();
    let csv = fs::read_to_string(home.path("class.csv")).unwrap();
    assert_eq!(for_the_page, csv);
    let rows: Vec<String> = csv.lines().skip(1).map(|row| row.replace("\",\"", "|")).collect();
    assert_eq!(
        rows,
        [
            r#""'=HYPERLINK(""x"")|1|spell|5|yes|5|4|5|0|1|||Hund = dog|words""#,
            r#""'@Early|||||||||||||""#
        ]
    );
    assert_has(&home.run("results --to class.csv", "").failed(1), "--replace");
    assert_has(&home.run("results --to class.txt", "").failed(2), ".csv");

    assert_has(&home.run("results --list", "").ok(), &code);
    assert_has(&home.run("results --delete", "").failed(2), "--room");
    home.run(&format!("results --room {code} --delete"), "").ok();
    assert_eq!(fs::read_dir(home.path("data/rooms")).unwrap().count(), 0);
    assert_has(&home.run("results", "").failed(1), "no class has played");
}

#[test]
fn their_workbook_is_in_the_teachers_language_with_marks_as_numbers() {
    let (_home, room) = room_of_words("--activity spell");
    room.teacher().ok("start");
    play_through(&mut room.join("=1+1 <b>").0, &["Hund"]);
    let workbook_in = |locale: Locale| {
        let path = format!("/ws/{}?language={}", room.link("code"), locale.tag());
        let mut teacher = room.try_connect(&path, None).unwrap();
        teacher.ok(&format!("rejoin {}", room.link("teacher_token")));
        BASE64_STANDARD.decode(teacher.ok("results xlsx")["xlsx"].as_str().unwrap()).unwrap()
    };

    let (name, rows) = sheet_of(workbook_in(Locale::first_among(["es"]).unwrap()));
    assert_eq!(name, "Resultados");
    assert_has(&rows[0], "'Nombre'|'Partida'|'Juego'|'Parejas'|'Terminó'|");
    assert_eq!(rows[1..], ["'=1+1 <b>'|1|'Escribir'|5|'Sí'|5|4|5|0|1|||'Hund = dog'|'words'"]);

    for locale in Locale::ALL {
        let (_, rows) = sheet_of(workbook_in(locale));
        let headings: BTreeSet<&str> = rows[0].split('|').collect();
        assert_eq!(headings.len(), 14, "two headings are the same in {}", locale.tag());
    }
}

fn with_fixture(file: &str) -> Home {
    let (home, folder) = (Home::default(), "data/rooms/20270102T090000.000Z-000000");
    fs::create_dir_all(home.path(folder)).unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/room").join(file);
    fs::copy(fixture, home.path(folder).join(file)).unwrap();
    home
}

#[test]
fn a_journal_and_results_of_format_1_open_whole() {
    let [open, closed] = ["journal.jsonl", "results.json"].map(|file| results(&with_fixture(file)));
    assert_eq!(open, closed);
    insta::assert_snapshot!(format!("{closed:#}"));
}

#[test]
fn those_of_a_later_release_are_refused_and_left_alone() {
    let home = with_fixture("results.json");
    let path = "data/rooms/20270102T090000.000Z-000000/results.json";
    fs::write(home.path(path), r#"{"format": 2, "anything": []}"#).unwrap();
    assert_has(&home.run("results", "").failed(1), "a later release");
    let _next = Hosted::open(&home, "french");
    assert_eq!(home.read_json(path)["format"], 2);
}
