//! Each write is spoilt in turn, in each way. The old state or the new one is left, and a player
//! whose work is not kept is told.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use parlour_tests::{Home, assert_has};
use serde_json::Value;

use super::tracer::{self, Fault, Traced};
use super::{moves_in, names_recorded, ranked_game};
use crate::decks::files::{png, put};

/// Runs a command on a fresh copy of `before` for every fault at every write, and hands each
/// outcome to `check`, which names the state that was left. Returns the names.
fn at_each_write<State: Ord>(
    before: &Home,
    (arguments, input): (&str, &str),
    check: impl Fn(&Home, &Traced) -> State,
) -> Vec<State> {
    let writes = tracer::run(&copy_of(before), arguments, input, None).writes;
    let mut states = BTreeSet::new();
    for fault in [Fault::Once, Fault::FromThenOn, Fault::Kill] {
        for write in 0..writes {
            let home = copy_of(before);
            let traced = tracer::run(&home, arguments, input, Some((fault, write)));
            println!("{fault:?} at write {write} of {writes}: {traced:?}");
            assert_eq!(traced.status.is_none(), fault == Fault::Kill);
            states.insert(check(&home, &traced));
        }
    }
    states.into_iter().collect()
}

#[test]
fn in_saving() {
    const MOVES: [&str; 3] = ["left", "right", "move"];
    let game = ("pacman --size 5x5 --seed 1", "left\nright\nmove\nquit\n");
    let states = at_each_write(&Home::default(), game, |home, run| {
        let mut saves = home.saves();
        saves.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        assert!(saves.len() <= 1);
        let kept = saves.first().map(|save| moves_in(home, save)).unwrap_or_default();
        assert_eq!(kept, MOVES[..kept.len()]);
        if run.status.is_some() {
            assert_eq!(run.status, Some(0));
            let is_all_kept = kept.len() == MOVES.len();
            assert_has(&run.said, if is_all_kept { "Saved." } else { "could not be saved" });
        }
        kept.len()
    });
    assert_eq!(states, [0, 1, 2, 3]);
}

#[test]
fn in_keeping_the_pictures_of_a_game() {
    let before = Home::default();
    put(&before, "photos", &[("ant.png", png(1)), ("bat.png", png(2))]);
    let states = at_each_write(&before, ("memory --deck photos", "quit\n"), |home, run| {
        let files = fs::read_dir(home.path("data/media")).into_iter().flatten().flatten();
        let pictures = files.filter(|file| file.path().extension().is_some_and(|end| end == "png"));
        let kept: Vec<_> = pictures.map(|file| fs::read(file.path()).unwrap()).collect();
        assert!(kept.iter().all(|picture| [png(1), png(2)].contains(picture)));
        if run.status.is_some() {
            assert_eq!(run.said.contains("are not being saved"), kept.len() < 2);
        }
        kept.len()
    });
    assert_eq!(states, [0, 1, 2]);
}

#[test]
fn in_recording_the_first_score_and_a_later_one() {
    for earlier in [&[][..], &["Blue"]] {
        let before = Home::default();
        for player in earlier {
            before.run("resume earlier.json", ranked_game(&before, "earlier.json", player)).ok();
        }
        let winning = ranked_game(&before, "game.json", "Red");
        let input = format!("{winning}Green\n");
        let states = at_each_write(&before, ("resume game.json", &input), |home, run| {
            let names = names_recorded(home);
            assert_eq!(names[..earlier.len()], *earlier);
            let name = names.get(earlier.len()).cloned();
            match (run.status, name.as_deref()) {
                (Some(_), None) => assert_has(&run.said, "This score is not recorded"),
                (Some(_), Some("Red")) => assert_has(&run.said, "cannot record the"),
                _ => {}
            }

            // The game can always be finished again, and is then recorded once.
            let played = moves_in(home, "game.json").len();
            let rest: Vec<_> = winning.lines().skip(played).collect();
            home.run("resume game.json", rest.join("\n") + "\n").ok();
            assert_eq!(names_recorded(home).len(), earlier.len() + 1);
            name
        });
        assert_eq!(states, [None, Some("Green".into()), Some("Red".into())]);
    }
}

#[test]
fn in_setting_damaged_scores_aside() {
    let (before, damaged) = (Home::default(), b"not a database at all".repeat(50));
    put(&before, "data", &[("scores.sqlite", damaged.clone())]);
    let states = at_each_write(&before, ("scores", ""), |home, run| {
        let is_in =
            |file| fs::read(home.path("data").join(file)).is_ok_and(|bytes| bytes == damaged);
        let is_in_place = is_in("scores.sqlite");
        assert!(is_in_place || is_in("scores-damaged-1.sqlite"));
        if run.status.is_some() {
            assert_has(&run.said, if is_in_place { "cannot read the high" } else { "set aside" });
        }
        assert_eq!(home.run("scores", "").status, 0);
        assert!(is_in("scores-damaged-1.sqlite") && !is_in("scores-damaged-2.sqlite"));
        is_in_place
    });
    assert_eq!(states, [false, true]);
}

/// The labels of a kept deck. Showing it reads every file, and checks it against its hash.
fn labels_of_kept_deck(home: &Home) -> Vec<String> {
    let run = home.run("deck show family --json", "");
    if run.status != 0 {
        assert_has(&run.stderr, "family");
        assert!(!home.run("deck list", "").ok().contains("family"));
        return Vec::new();
    }
    let shown = run.json().remove(0);
    assert_eq!(shown["skipped"], Value::Array(Vec::new()));
    let pairs = shown["pairs"].as_array().unwrap().iter();
    pairs.map(|pair| pair["a"]["label"].as_str().unwrap().into()).collect()
}

#[test]
fn in_importing_a_deck_and_in_replacing_one() {
    let new = ["bat", "cat"];
    for old in [&[][..], &["ant", "bat"]] {
        let before = Home::default();
        put(&before, "old", &[("ant.png", png(1)), ("bat.png", png(2))]);
        put(&before, "new", &[("bat.png", png(2)), ("cat.png", png(3))]);
        if !old.is_empty() {
            before.run("deck import old --name family", "").ok();
        }
        let import = "deck import new --name family --replace";
        let states = at_each_write(&before, (import, ""), |home, run| {
            let labels = labels_of_kept_deck(home);
            match run.status {
                Some(0) => assert_eq!(labels, new),
                Some(_) => {
                    assert_eq!(labels, old);
                    assert_has(&run.said, "No space left on device");
                }
                None => {}
            }
            home.run(import, "").ok();
            assert_eq!(labels_of_kept_deck(home), new);
            labels
        });
        assert_eq!(states, [old, &new]);
    }
}

#[test]
fn everything_is_kept_on_a_drive_that_cannot_sync_or_rename_without_replacing() {
    let home = Home::default();
    put(&home, "photos", &[("ant.png", png(1)), ("bat.png", png(2))]);
    let run = |arguments, input: &str| {
        let traced = tracer::run(&home, arguments, input, Some((Fault::Unsupported, 0)));
        (traced.status, traced.said)
    };
    assert_eq!(run("deck import photos --name family", "").0, Some(0));
    assert_eq!(run("deck export family --to out.zip", "").0, Some(0));
    assert_eq!(run("deck import out.zip --name family --replace", "").0, Some(0));
    assert_eq!(labels_of_kept_deck(&home), ["ant", "bat"]);

    assert_has(&run("memory --deck family", "1 1\nquit\n").1, "Saved.");
    assert_eq!(moves_in(&home, &home.saves()[0]), ["flip 1 1"]);
    run("resume game.json", &(ranked_game(&home, "game.json", "Red") + "Green\n"));
    assert_eq!(names_recorded(&home), ["Green"]);
}

/// A home with a copy of every file in another.
fn copy_of(original: &Home) -> Home {
    let (copy, mut folders) = (Home::default(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        fs::create_dir_all(copy.path(&folder)).unwrap();
        for entry in fs::read_dir(original.path(&folder)).unwrap().map(Result::unwrap) {
            let name = folder.join(entry.file_name());
            if entry.path().is_dir() {
                folders.push(name);
            } else {
                fs::copy(entry.path(), copy.path(name)).unwrap();
            }
        }
    }
    copy
}
