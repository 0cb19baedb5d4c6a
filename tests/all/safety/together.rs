//! Several programs on one data folder at one moment.

use std::sync::Barrier;
use std::{fs, thread};

use parlour_core::pacman::PacMan;
use parlour_host::{Save, SaveNotice, Store};
use parlour_tests::{Home, Run, assert_has};

use super::{moves_in, names_recorded, ranked_game};
use crate::decks::files::put;

/// Twenty games wait at their last flip, and are given it together. Returns all that they warn of.
fn end_twenty_games_at_once(home: &Home) -> String {
    let players: Vec<String> = (10..30).map(|number| format!("P{number}")).collect();
    let start = |player: &String| {
        let file = format!("{player}.json");
        let winning = ranked_game(home, &file, player);
        let (all_but_one, last) = winning.trim_end().rsplit_once('\n').unwrap();
        home.run(&format!("resume {file}"), format!("{all_but_one}\n")).ok();
        let mut game = home.start(&format!("resume {file}"));
        game.read_through("Guesses: 1");
        (game, last.to_owned())
    };
    let mut games: Vec<_> = players.iter().map(start).collect();
    for (game, last) in &mut games {
        game.send(last);
    }
    let warnings =
        games.into_iter().map(|(game, _)| game.finish()).map(|Run { status, stderr, .. }| {
            assert_eq!(status, 0, "{stderr}");
            stderr
        });
    let warnings = warnings.collect();

    let mut names = names_recorded(home);
    names.sort();
    assert_eq!(names, players);
    warnings
}

#[test]
fn twenty_games_that_end_at_once_record_all_their_scores() {
    assert_eq!(end_twenty_games_at_once(&Home::default()), "");
}

#[test]
fn twenty_games_that_find_the_scores_damaged_set_them_aside_once() {
    let home = Home::default();
    put(&home, "data", &[("scores.sqlite", vec![b'x'; 5000])]);
    assert_eq!(end_twenty_games_at_once(&home).matches("set aside").count(), 1);
    assert_eq!(fs::read(home.path("data/scores-damaged-1.sqlite")).unwrap(), [b'x'; 5000]);
}

#[test]
fn a_save_in_two_programs_keeps_the_moves_of_both_and_says_where() {
    let home = Home::default();
    home.run("pacman --seed 1 --save game.json --json", "").ok();
    let mut games = [(); 2].map(|()| home.start("resume game.json --json"));
    for game in &mut games {
        game.reply();
    }
    for (which, command) in [(0, "left"), (1, "right"), (0, "left"), (1, "move")] {
        games[which].send(command);
        games[which].reply();
    }
    let [first, second] = games;
    assert_eq!(first.finish().stderr, "");
    let [other] = &home.saves()[..] else { panic!("one new save") };
    assert_has(&second.finish().stderr, &other.file_name().unwrap().to_string_lossy());
    assert_eq!(moves_in(&home, "game.json"), ["left", "left"]);
    assert_eq!(moves_in(&home, other), ["right", "move"]);
}

/// The gap between finding a file unchanged and replacing it is too short for programs to be made
/// to meet in, but threads can be.
#[test]
fn of_games_that_write_one_save_at_the_same_instant_only_one_gets_it() {
    const COMMANDS: [&str; 3] = ["left", "right", "move"];
    let home = Home::in_memory();
    home.run("pacman --seed 1 --save start.json --json", "").ok();
    let together = Barrier::new(COMMANDS.len());
    let play = |command: &str| {
        let store = Store::in_folder(home.path("data"));
        let opened = Save::read(&store, &home.path("game.json"))
            .and_then(|save| save.resume::<PacMan>(&store));
        together.wait();
        let mut sitting = opened.unwrap();
        let played = sitting.play(|table| assert!(table.play(command.parse().unwrap()).is_ok()));
        let has_moved = matches!(played.notice, Some(SaveNotice::Moved { .. }));
        (sitting.file().unwrap().to_owned(), has_moved)
    };
    for _ in 0..300 {
        fs::copy(home.path("start.json"), home.path("game.json")).unwrap();
        let outcomes = thread::scope(|scope| {
            COMMANDS.map(|command| scope.spawn(|| play(command))).map(|game| game.join().unwrap())
        });
        for ((file, has_moved), command) in outcomes.iter().zip(COMMANDS) {
            assert_eq!(moves_in(&home, file), [command]);
            assert_eq!(*has_moved, *file != home.path("game.json"));
        }
        fs::remove_dir_all(home.path("data")).unwrap();
    }
}
