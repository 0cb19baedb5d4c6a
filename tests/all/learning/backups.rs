use std::fs;
use std::io::Read;

use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::{WORDS, home_with, import, learn, rated, ratings};
use crate::decks::files::{png, put, zip};

/// A user with words, photos, progress, a score and a setting, who has made `all.parlour`.
fn backed_up() -> Home {
    let home = home_with(WORDS);
    put(&home, "family", &[("Ada.png", png(1)), ("Ben.png", png(2))]);
    home.run("deck import family", "").ok();
    fs::remove_dir_all(home.path("family")).unwrap();
    learn(&home, WORDS, 0, "--new 2 --learner Zoë");
    home.run("memory --pairs 2 --save game.json", "").ok();
    home.run(
        "resume game.json",
        parlour_tests::memory::solution(&home.read_json("game.json"), 0) + "Zoë\n",
    )
    .ok();
    fs::write(home.path("data/settings.json"), r#"{"theme": "dark", "sound": false}"#).unwrap();
    home.run("backup --to all.parlour", "").ok();
    home
}

fn restore(from: &Home, to: &Home) -> String {
    fs::copy(from.path("all.parlour"), to.path("theirs.parlour")).unwrap();
    to.run("restore theirs.parlour", "").ok()
}

fn everything(home: &Home) -> (Vec<String>, Vec<Value>) {
    let shown = ["deck list", "deck show family --json", "deck show words --json", "scores"];
    (shown.map(|command| home.run(command, "").ok()).into(), rated(home, "words --learner Zoë"))
}

#[test]
fn a_backup_brings_everything_back_and_twice_is_the_same_as_once() {
    let (old, new) = (backed_up(), Home::default());
    for _ in 0..2 {
        assert_has(&restore(&old, &new), "2 decks, 2 answers and 1 score");
        assert_eq!(everything(&new), everything(&old));
    }
    assert_eq!(new.read_json("data/settings.json")["theme"], "dark");
    new.run("deck export family --to family.zip", "").ok();
}

#[test]
fn restoring_adds_to_what_is_there() {
    let (other, own) = (backed_up(), Home::default());
    let longer = format!("{WORDS}cow,la vaca,Animals\n");
    import(&own, &longer, "");
    learn(&own, &longer, 5, "--new 1 --learner zoë");
    fs::write(own.path("data/settings.json"), r#"{"theme": "light"}"#).unwrap();
    for _ in 0..2 {
        restore(&other, &own);
    }
    let pairs = rated(&own, "words --learner Zoë");
    assert_eq!(pairs.iter().map(|pair| ratings(pair).len()).collect::<Vec<_>>(), [2, 1]);
    let listed = own.run("deck list", "").ok();
    assert!(listed.contains("words (2)") && !listed.contains("words (3)"), "{listed}");
    let settings = own.read_json("data/settings.json");
    assert!(settings["theme"] == "light" && settings["sound"] == false);
}

/// Writes `all.parlour` again without the files whose names are `is_lost`.
fn lose(home: &Home, is_lost: impl Fn(&str) -> bool) {
    let file = fs::File::open(home.path("all.parlour")).unwrap();
    let (mut whole, mut rest) = (::zip::ZipArchive::new(file).unwrap(), Vec::new());
    for index in 0..whole.len() {
        let mut file = whole.by_index(index).unwrap();
        let (name, mut bytes) = (file.name().unwrap().to_string(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        rest.extend((!is_lost(&name)).then_some((name, bytes)));
    }
    let rest = rest.iter().map(|(name, bytes)| (&name[..], bytes.clone())).collect::<Vec<_>>();
    fs::write(home.path("all.parlour"), zip(&rest)).unwrap();
}

#[test]
fn what_is_damaged_in_a_backup_costs_nothing_else() {
    let (old, new) = (backed_up(), Home::default());
    lose(&old, |name| name.starts_with("answers/") || !name.contains(".json"));
    fs::copy(old.path("all.parlour"), new.path("all.parlour")).unwrap();
    let restored = new.run("restore all.parlour", "");
    assert_has(
        &restored.stdout,
        "The rest of the backup is now here: 1 deck, 0 answers and 1 score",
    );
    assert_has(&restored.stderr, "some answers were left out");
    assert_has(&restored.stderr, "\"family\"");
}

#[test]
fn a_damaged_log_does_not_stop_a_backup_of_the_rest() {
    let home = backed_up();
    fs::write(home.path("data/answers.sqlite"), "not a database at all, by now").unwrap();
    let written = home.run("backup --to rest.parlour", "");
    assert_has(&written.stdout, "2 decks, 0 answers and 1 score");
    assert_has(&written.stderr, "some answers were left out");
}

#[test]
fn a_deck_that_has_been_renamed_is_not_restored_again() {
    let (old, new) = (backed_up(), Home::default());
    import(&new, WORDS, "--name Spanish");
    restore(&old, &new);
    assert_lacks(&new.run("deck list", "").ok(), "\n  words ");
}

#[test]
fn what_is_no_backup_is_refused_by_name() {
    let home = backed_up();
    let whole = fs::read(home.path("all.parlour")).unwrap();
    for (bytes, cause) in [
        (WORDS.into(), "it is not a Parlour backup"),
        (zip(&[("words.csv", WORDS.into())]), "it is not a Parlour backup"),
        (whole[..whole.len() / 2].into(), "cannot restore odd.parlour"),
        (zip(&[("parlour-backup.json", br#"{"format": 99}"#.into())]), "newer"),
    ] {
        fs::write(home.path("odd.parlour"), bytes).unwrap();
        assert_has(&home.run("restore odd.parlour", "").failed(1), cause);
    }
    assert_has(&home.run("backup --to all.parlour", "").failed(1), "--replace");
}
