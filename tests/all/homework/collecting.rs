//! `parlour results` with what pupils have sent back.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_core::class::ClassGame;
use parlour_host::homework::Homework;
use parlour_room::homework::{Attempt, Progress};
use parlour_tests::homework::{begin, done_by, finish, set};
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;

use super::{WORDS, names_in, results};
use crate::decks::files::{png, put, zip};

#[test]
fn results_are_those_of_a_room_and_one_handed_in_twice_counts_once() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let (ana, ben) =
        (done_by("Ana", 1, &quiz, &["Hund"]), done_by("=Ben", 2, &quiz, &["Hund", "Pferd"]));
    let (first, remarks) = results(&home, "-", &format!("{ana}\n{ben}\n{ana}"));
    assert_eq!(
        remarks,
        "2 results were collected. One had been handed in already, and counts once.\n"
    );
    assert_eq!(
        first["pupils"][1],
        json!({"name": "Ana", "right": 4, "slips": 0, "wrong": 1, "asked": 4, "missed": 1})
    );
    assert_eq!(
        first["pairs"][0],
        json!({"a": "Hund", "b": "dog", "right": 2, "slips": 0, "wrong": 2, "asked": 2, "missed": 2})
    );

    let (again, remarks) = results(&home, &ben, "");
    assert_has(&remarks, "No result was new.");
    assert_eq!([&again, &results(&home, "", "").0], [&first; 2]);
    assert_has(&home.run("results", "").ok(), "Attempt 1: Quiz\n  =Ben  2 of 4 right first time\n");
    home.run("results --to class.csv", "").ok();
    let csv = fs::read_to_string(home.path("class.csv")).unwrap();
    assert_has(
        &csv,
        r#""'=Ben","1","quiz","4","yes","4","2","4","0","2","","","Hund = dog; Pferd = horse""#,
    );

    home.run(&format!("results --homework {} --delete", first["code"].as_str().unwrap()), "").ok();
    assert_eq!(fs::read_dir(home.path("data/homework")).unwrap().count(), 0);
}

#[test]
fn a_second_attempt_is_a_second_round_and_a_second_sam_is_another_pupil() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let mut attempt = begin(&quiz, "Sam", 1);
    let first = finish(&mut attempt, &quiz, &["Hund"]);
    let second = finish(&mut attempt.again().unwrap(), &quiz, &[]);
    results(&home, &second, "");
    let others = [done_by("SAM", 2, &quiz, &[]), done_by("Sam 2", 3, &quiz, &[]), first];
    let (all, _) = results(&home, &others.join(" "), "");
    assert_eq!(names_in(&all), ["Sam", "SAM 3", "Sam 2"]);
    let missed_in = |round: usize| all["rounds"][round]["pupils"][0]["missed"].clone();
    assert_eq!([missed_in(0), missed_in(1)], [1, 0]);
}

#[test]
fn a_code_is_found_however_it_was_sent() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let code = |name: &str| done_by(name, 1, &quiz, &[]);
    let broken = |name: &str, by: &str| {
        let letters: Vec<char> = code(name).chars().collect();
        letters.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(by)
    };
    let in_utf_16 = code("d").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let document =
        zip(&[("word/document.xml", format!("<w:t>{}</w:t>", broken("f", "</w:t><w:t>")).into())]);
    let files = [
        ("quoted.txt", format!("I <3 it!\r\n> {}\r\n> Bye", broken("a", "\r\n> ")).into_bytes()),
        ("printable.eml", broken("b", "=\r\n").into()),
        ("mail.html", format!("<p>{}</p>", broken("c", "<br>&gt; ").replace('+', "&#43;")).into()),
        (
            "attached.eml",
            format!(
                "Content-Transfer-Encoding: base64\r\nName: h\r\n\r\n{}\r\n--end",
                BASE64_STANDARD.encode(code("h"))
            )
            .into(),
        ),
        ("notepad.TXT", in_utf_16),
        ("form.csv", format!("Time,Code\n9:00,\"{}\"\n", code("e")).into()),
        ("all.zip", zip(&[("f/work.docx", document), ("g/g.txt", code("g").into())])),
        ("photo.png", png(1)),
    ];
    put(&home, "sent", &files);
    let (all, remarks) = results(&home, "sent", "");
    assert_eq!(names_in(&all), ["a", "b", "c", "d", "e", "f", "g", "h"]);
    assert_eq!(remarks, "No result was found in photo.png.\n8 results were collected.\n");
}

#[test]
fn a_damaged_code_is_named_and_the_others_are_kept() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let [ana, ben] = ["Ana", "Ben"].map(|name| done_by(name, 1, &quiz, &[]));
    let (all, remarks) =
        results(&home, "-", &format!("{}\n{ben}\n{}", &ana[..ana.len() - 8], &ana[8..]));
    assert_eq!(names_in(&all), ["Ben"]);
    assert_has(
        &remarks,
        "Of the 3 codes in pasted text, these have been cut short or changed: 1 and 3",
    );
    assert_has(
        &home.run("results -", "PARLOUR1:".repeat(5001)).failed(1),
        "the limit for one file is 5000 codes",
    );
    assert_has(&home.run("results -", WORDS).failed(1), "nothing was collected");
    fs::write(home.path("a.html"), r#"<script type="application/json" id="homework">{}"#).unwrap();
    assert_has(&home.run("results a.html", "").failed(1), "a.html is the homework itself");
    assert_has(&home.run("results nowhere.txt", "").failed(1), "nowhere.txt");
}

#[test]
fn a_code_that_a_pupil_has_forged_cannot_steer_a_terminal() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let mut attempt = begin(&quiz, "Eve", 1);
    finish(&mut attempt, &quiz, &[]);
    let mut forged = attempt.hand_in().unwrap();
    (forged.title, forged.player.name) = ("a\u{1b}[2J".into(), "b\u{1b}]0;\u{202e}".into());
    let shown = home.run("results -", forged.to_code()).stdout;
    assert_has(&shown, "4 of 4");
    assert!(!shown.contains(['\u{1b}', '\u{202e}']), "{shown:?}");
    (forged.pairs, forged.player.name) = (400, "Mal".into());
    assert_lacks(&home.run("results -", forged.to_code()).stdout, "not reached");
    forged.pairs = usize::MAX;
    assert_has(&home.run("results -", forged.to_code()).failed(1), "cut short or changed");
}

#[test]
fn each_piece_of_homework_has_its_own_results() {
    let home = Home::default();
    let codes =
        [ClassGame::Match, ClassGame::Memory].map(|game| done_by("Ana", 1, &set(WORDS, game), &[]));
    let (_, remarks) = results(&home, &codes.join(" "), "");
    assert_has(&remarks, "Some were of words (M");
    assert_has(&home.run("results --list", "").ok(), "1 pupil  words (Match)");
    let (all, _) = results(&home, "--list", "");
    let mut found: Vec<_> =
        (0..2).map(|at| all[at]["rounds"][0]["pupils"][0]["found"].as_u64()).collect();
    found.sort_unstable();
    assert_eq!(found, [None, Some(4)]);
}

#[test]
fn a_link_its_progress_its_code_and_the_file_that_keeps_that_open_whole_in_format_1() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/homework");
    let fixture = |name: &str| fs::read_to_string(fixtures.join(name)).unwrap();
    let homework =
        Homework::from_code(fixture("link.txt").trim().split_once('=').unwrap().1).unwrap();
    let progress = Progress::from_code(homework.id, fixture("progress.txt").trim()).unwrap();
    let hand_in = Attempt::new(homework, progress).unwrap().hand_in().unwrap();

    let home = Home::default();
    put(&home, "data/homework/h0", &[("0.json", fixture("kept.json").into())]);
    let [kept, from_code, from_progress] = [
        (&home, String::new()),
        (&Home::default(), fixture("code.txt")),
        (&Home::default(), hand_in.to_code()),
    ]
    .map(|(home, code)| results(home, code.trim(), "").0["rounds"].take());
    assert_eq!([&from_code, &from_progress], [&kept; 2]);
    assert_eq!(kept[0]["pupils"][0]["missed_pairs"], json!(["Brücke = bridge"]));

    put(
        &home,
        "data/homework/h0",
        &[("1.json", br#"{"format":2,"is":0}"#.into()), ("2.json", "{".into())],
    );
    let (all, remarks) = results(&home, "", "");
    assert_has(&remarks, "h0/1.json is from a later release");
    assert_has(&remarks, "h0/2.json is damaged");
    assert_lacks(&remarks, "0.json");
    assert_eq!(all["rounds"], kept);
}
