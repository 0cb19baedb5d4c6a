//! A data folder that cannot be written to.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use parlour_tests::{Home, PARLOUR, Run, assert_has};

use super::{moves_in, names_recorded, ranked_game};
use crate::decks::files::{png, put};

fn set_mode(home: &Home, paths: &[&str], mode: u32) {
    for path in paths {
        fs::set_permissions(home.path(path), Permissions::from_mode(mode)).unwrap();
    }
}

/// Nothing is read-only to root, so root runs a copy of the program as nobody.
fn run_unprivileged(home: &Home, arguments: &str, input: &str) -> Run {
    const NOBODY: u32 = 65534;
    let mut command = home.command(arguments);
    if home.path("").metadata().unwrap().uid() == 0 {
        // By another process, or one that another test forks could hold the copy open for writing.
        assert!(
            Command::new("cp").arg(&*PARLOUR).arg(home.path("parlour")).status().unwrap().success()
        );
        command = Command::new(home.path("parlour"));
        command.args(arguments.split_whitespace()).current_dir(home.path("")).uid(NOBODY);
        command.env("PARLOUR_HOME", "data");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    }
    Run::of(&mut command, input)
}

#[test]
fn every_game_plays_and_says_that_it_is_not_kept() {
    const FOLDERS: [&str; 3] = ["", "data", "data/saves"];
    let home = Home::default();
    put(&home, "photos", &[("ant.png", png(1)), ("bat.png", png(2))]);
    home.run("resume first.json", ranked_game(&home, "first.json", "Blue")).ok();
    home.run("pacman --size 3x3", "left\n").ok();
    let winning = ranked_game(&home, "game.json", "Red");
    set_mode(&home, &FOLDERS, 0o555);
    set_mode(&home, &["data/scores.sqlite"], 0o444);

    for (arguments, input, shown, warned) in [
        ("resume game.json", &*winning, "Guesses: 2", "This score is not recorded"),
        ("memory --deck photos", "1 1\n", "could not be saved", "are not being saved"),
        ("blackjack --rounds 1 --stack 10H,9S,10D,8C", "10\ns\n", "1010", "is not being saved"),
        ("resume", "right\n", "could not be saved", "Permission denied"),
        ("scores", "", "Blue", ""),
    ] {
        let run = run_unprivileged(&home, arguments, input);
        assert_eq!(run.status, 0, "{run:?}");
        assert_has(&run.stdout, shown);
        assert_has(&run.stderr, warned);
    }
    set_mode(&home, &FOLDERS, 0o755);
    assert_eq!(names_recorded(&home), ["Blue"]);
    assert_eq!(moves_in(&home, &home.saves()[0]), ["left"]);
}
