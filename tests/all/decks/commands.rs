//! `parlour deck`, and `parlour memory --deck PATH`.

use std::fs;

use parlour_tests::memory::solution;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;

use super::files::{fixture, png, put};

const WORDS: &str = "Week 3\nNr;Deutsch;English\n1;Hund;dog\n2;Katze;cat\n3;Maus;\n4;Köter;dog\n5;Hund;dog\n6;Pferd;horse;pony\n";

fn with_words() -> Home {
    let home = Home::default();
    put(&home, "", &[("words.csv", WORDS.into())]);
    home
}

#[test]
fn show_gives_the_pairs_each_guess_with_its_flag_and_the_rows_left_out() {
    insta::assert_snapshot!(with_words().run("deck show words.csv", "").ok());
}

#[test]
fn show_as_json_reads_standard_input_and_takes_flags() {
    let shown =
        Home::default().run("deck show - --json --columns English,2", WORDS).json().remove(0);
    assert_eq!(
        shown["pairs"][1],
        json!({
            "a": {"kind": "text", "label": "cat", "language": "en"},
            "b": {"kind": "text", "label": "Katze", "language": "de"},
        })
    );
    assert_eq!(shown["skipped"][1], json!({"row": 5, "why": "the first side is empty: 3, Maus"}));
    assert_eq!(shown["reading"]["separator"], "semicolon");
}

#[test]
fn a_file_is_played_at_once_and_the_game_says_how_it_was_read() {
    let home = with_words();
    let run = home.run("memory --deck words.csv --save game.json", "");
    assert_has(&run.stdout, "Pairs: 0 of 3   Guesses: 0   Deck: words");
    for said in [
        "4 pairs, Deutsch and English; 1 row skipped",
        "row 5: the second side is empty: 3, Maus",
        "parlour deck show words.csv",
    ] {
        assert_has(&run.stderr, said);
    }
    let moves = solution(&home.read_json("game.json"), 0);
    assert_has(&home.run("resume game.json", moves).ok(), "All 3 pairs found in 3 guesses.");
}

#[test]
fn a_file_with_a_built_in_name_is_not_taken_for_that_deck() {
    let home = Home::default();
    put(&home, "", &[("french.csv", WORDS.into())]);
    let advice = if cfg!(windows) { r#"--deck "my french""# } else { "--deck 'my french'" };
    assert_has(&home.run("deck import french.csv", "").ok(), advice);
    assert_has(&home.run("deck import french.csv --name French", "").failed(2), "built-in deck");
}

#[test]
fn a_deck_is_imported_listed_played_exported_and_removed() {
    let home = with_words();
    assert_has(
        &home.run("deck import words.csv --name Tiere", "").ok(),
        "parlour memory --deck Tiere",
    );
    assert_has(
        &home.run("deck import - --name tiere", "a,b\nc,d").failed(1),
        "already a deck called \"tiere\"",
    );
    fs::remove_file(home.path("words.csv")).unwrap();
    assert_has(
        &home.run("deck list", "").ok(),
        "Tiere              4        3 pairs  your own words",
    );
    assert_has(&home.run("memory --deck tiere", "").ok(), "Deck: Tiere");

    assert_has(&home.run("deck export Tiere --to out.csv", "").ok(), "language");
    assert_has(
        &home.run("deck export french --to out.csv", "").failed(1),
        "out.csv already exists",
    );
    let pairs = |deck: &str| {
        home.run(&format!("deck show {deck} --json"), "").json().remove(0)["pairs"].take()
    };
    assert_eq!(pairs("out.csv --speak de,en"), pairs("Tiere"));

    home.run("deck import - --name tiere --replace", "a,b\nc,d").ok();
    assert_eq!(pairs("Tiere").as_array().unwrap().len(), 2);
    home.run("deck remove Tiere", "").ok();
    assert_lacks(&home.run("deck list", "").ok(), "iere");
}

#[test]
fn a_saved_game_keeps_its_media_when_the_deck_and_its_source_are_gone() {
    let home = Home::default();
    let files = [("a.png", png(1)), ("a.ogg", fixture("tone.ogg")), ("b.png", png(2))];
    put(&home, "pics", &files);
    home.run("deck import pics --name kept", "").ok();
    home.run("memory --deck kept --save game.json", "").ok();
    home.run("deck remove kept", "").ok();
    fs::remove_dir_all(home.path("pics")).unwrap();

    let save = home.read_json("game.json");
    for tile in save["setup"]["tiles"].as_array().unwrap() {
        let ending = if tile["face"]["kind"] == "sound" { "ogg" } else { "png" };
        let name = format!("{}.{ending}", tile["face"]["label"].as_str().unwrap());
        let hash = tile["face"]["media"].as_str().unwrap().strip_prefix("sha256:").unwrap();
        let kept = fs::read(home.path(format!("data/media/{hash}.{ending}"))).unwrap();
        // A sound is kept without its tags, and so is shorter at its start.
        let (_, source) = files.iter().find(|(source, _)| *source == name).unwrap();
        let compared = if ending == "ogg" { 200 } else { source.len() };
        assert_eq!(kept[kept.len() - compared..], source[source.len() - compared..], "{name}");
    }
    assert_has(&home.run("resume game.json", solution(&save, 0)).ok(), "All 2 pairs found");
}

#[test]
fn what_cannot_be_done_is_said_with_the_right_status() {
    let home = with_words();
    put(&home, "", &[("notes.pdf", b"%PDF-1.4".into()), ("one.txt", b"a,b".into())]);
    let cases = [
        ("deck show gone.csv", 1, "gone.csv: there is no such file or folder"),
        ("memory --deck notes.pdf", 1, "notes.pdf: it is a PDF"),
        ("memory --deck one.txt", 2, "the one deck can fill 1 pair"),
        ("memory --deck -", 2, "parlour deck import -"),
        (
            "deck show words.csv --columns 2,Welsh",
            2,
            "no column \"Welsh\"; it has 1 (Nr), 2 (Deutsch)",
        ),
        ("deck show words.csv --encoding klingon", 2, "give an encoding such as"),
        ("deck show french --header no", 2, "--header is for reading a file"),
        ("deck import words.csv --name ../up", 2, "cannot start with"),
        ("deck export french --to out.ods", 2, "ends in .xlsx, .csv or .zip"),
        ("deck print french --to nowhere/cards.html", 1, "cannot write nowhere/cards.html"),
        ("deck remove french", 1, "built-in deck"),
        ("deck remove ..", 1, "no deck called"),
    ];
    for (arguments, status, message) in cases {
        assert_has(&home.run(arguments, "").failed(status), message);
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_damaged_deck_is_reported_and_can_be_removed() {
    let home = with_words();
    home.run("deck import words.csv", "").ok();
    let folder = fs::read_dir(home.path("data/decks")).unwrap().next().unwrap().unwrap();
    for (text, message) in [(r#"{"format":3}"#, "newer format"), ("{", "it is damaged")] {
        fs::write(folder.path().join("deck.json"), text).unwrap();
        assert_has(&home.run("memory --deck words", "").failed(1), message);
        assert_has(
            &home.run("deck list", "").stderr,
            &format!("parlour deck remove {}", folder.file_name().display()),
        );
    }
    home.run(&format!("deck remove {}", folder.file_name().display()), "").ok();
    home.run("deck list", "").ok();
}

#[test]
fn escapes_in_a_deck_never_reach_the_terminal() {
    let home = Home::default();
    put(&home, "", &[("a.csv", "\x1b[2Ja,b\x07\nc\u{202e},d\n\x1b]0;x\x07,\n".into())]);
    for arguments in ["deck show a.csv", "deck show a.csv --json", "memory --deck a.csv"] {
        let run = home.run(arguments, "1 1\n1 2\n\n2 1\n2 2\n");
        assert_eq!(run.status, 0);
        assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\x07', '\u{202e}']), "{arguments}");
    }
}
