use std::fs;

use parlour_tests::{Home, assert_has};

use super::{Pupil, WORDS, home_with, labels, learn, on_day};
use crate::workbook::sheet_of;

/// Four pairs are known. Of two more, one has been taken for a formula twice.
fn after_some_days() -> Home {
    let home = home_with(WORDS);
    learn(&home, WORDS, -40, "--new 4");
    learn(&home, WORDS, -37, "--new 1");
    for day in [-36, -35] {
        let flags = format!("learn words --rows 6-6 --activity spell {}", on_day(day));
        Pupil::start(&home, WORDS, &flags).send("answer =1+1");
    }
    home
}

#[test]
fn it_is_shown_by_lesson_with_the_hardest_pairs_and_the_days_to_come() {
    let home = after_some_days();
    let shown =
        ["words", ""].map(|deck| home.run(&format!("progress {deck} {}", on_day(-35)), "").ok());
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn it_is_exported_with_what_was_typed_as_text() {
    let home = after_some_days();
    home.run("progress words --to progress.csv", "").ok();
    let exported = fs::read_to_string(home.path("progress.csv")).unwrap();
    assert_eq!(exported.lines().count(), 7);
    assert_has(&exported, r#""words","Outside","mountain","la montaña","a","learning","#);
    assert_has(&exported, r#""2","2","'=1+1""#);
    assert_has(&home.run("progress words --to progress.csv", "").failed(1), "progress.csv");
}

#[test]
fn its_workbook_has_the_same_dates_and_numbers_as_such() {
    let home = after_some_days();
    for ending in ["csv", "XLSX"] {
        home.run(&format!("progress words --to progress.{ending}"), "").ok();
    }
    let csv = fs::read_to_string(home.path("progress.csv")).unwrap();
    let last: Vec<&str> = csv.lines().last().unwrap().split("\",\"").collect();
    let [stability, difficulty] = [last[7], last[8]].map(|text| text.parse::<f64>().unwrap());
    let (name, rows) = sheet_of(fs::read(home.path("progress.XLSX")).unwrap());
    assert_eq!((name.as_str(), rows.len()), ("Progress", 7));
    let figures = format!("{}|{stability}|{difficulty}|2|2", last[6]);
    assert_eq!(
        rows[6],
        format!(
            "'words'|'Outside'|'mountain'|'la montaña'|'First side'|'Learning'|{figures}|'=1+1'"
        )
    );
}

#[test]
fn any_activity_deals_the_hardest_or_what_is_due() {
    let home = after_some_days();
    for activity in ["quiz", "spell"] {
        let asked =
            Pupil::start(&home, WORDS, &format!("{activity} --deck words --only hardest")).finish();
        assert_eq!(asked, [format!("{activity} mountain")]);
    }
    let board = Pupil::start(&home, WORDS, "match --deck words --only due --lesson Outside");
    let mut prompts = labels(&board.reply["view"]["tiles"])[..2].to_vec();
    prompts.sort_unstable();
    assert_eq!(prompts, ["mountain", "tree"]);
    home.run("memory --deck words --only hardest --save game.json", "").ok();
    assert_has(&home.read_json("game.json")["setup"].to_string(), "la montaña");
    let refusal = home.run("quiz --deck words --only due --learner Ben", "").failed(1);
    assert_has(&refusal, "none of these pairs is due today");
}
