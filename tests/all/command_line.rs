//! Options, the menu and exit statuses.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, UNIX_EPOCH};

use parlour_tests::{Home, Run, assert_has, assert_lacks};

#[test]
fn wrong_usage_exits_with_2_names_the_cause_and_leaves_nothing() {
    let seven_seats = format!("memory {}", "--computer easy ".repeat(6));
    for (arguments, cause) in [
        ("memory --size 5x5", "try 4x5, 5x4, 5x6 or 6x5"),
        ("memory --size 1x2", "4 to 400 tiles"),
        ("memory --size 60000x60000", "4 to 400 tiles"),
        ("memory --size big", "ROWSxCOLUMNS"),
        ("memory --pairs 201", "2 to 200 pairs"),
        ("memory --pairs 18446744073709551615", "2 to 200 pairs"),
        ("memory --pairs 4 --size 2x4", "cannot be used with"),
        ("memory --deck letters --pairs 27 --save game.json", "can fill 26 pairs"),
        (
            "memory --deck dinosaurs",
            "no deck, file or folder called \"dinosaurs\"; see parlour deck list",
        ),
        ("memory --computer clever", "easy, medium, hard, perfect"),
        (&seven_seats, "1 to 6 players, not 7"),
        ("memory --seed abc", "give a whole number"),
        ("blackjack --rounds 99999", "too large"),
        ("blackjack --computers 5", "1 to 5 players, not 6"),
        ("blackjack --chips 9", "10 to 1000000 starting chips, not 9"),
        ("blackjack --rounds 0", "1 to 1000 rounds, not 0"),
        ("blackjack --rounds 1001", "1 to 1000 rounds, not 1001"),
        ("blackjack --decks 9", "1 to 8 decks, not 9"),
        ("blackjack --split-to 1", "2 to 4 hands"),
        ("blackjack --pays 2:1", "3:2, 6:5"),
        ("blackjack --stack AS,1H", "\"1H\" is not a card"),
        ("blackjack --stack AS,AS --decks 1", "AS more often than a shoe of 1 deck"),
        ("pacman --size 1x1", "at least two cells"),
        ("pacman --size 101x2", "at most 100x100"),
        ("pacman --size 5x5 --cookies 0", "from 1 to 100"),
        ("pacman --size 5x5 --cookies 101", "from 1 to 100"),
        ("scores chess", "possible values: memory"),
    ] {
        let home = Home::default();
        assert_has(&home.run(arguments, "").failed(2), cause);
        assert_eq!(home.path("").read_dir().unwrap().count(), 0, "{arguments}");
    }
}

#[test]
fn an_echoed_argument_carries_no_control_characters() {
    let message = Home::default().run("memory --deck \u{9b}2J\x07", "").failed(2);
    assert!(!message.contains(['\u{9b}', '\x07']), "{message:?}");
}

#[test]
fn options_are_forgiving_about_case() {
    let output =
        Home::default().run("memory --deck Animals --size 2X3 --computer EASY", "QUIT").ok();
    assert_has(&output, "Easy computer: 0");
}

#[test]
fn enter_at_the_menu_is_classic_memory() {
    assert_eq!(Home::default().run("", "\n").ok().matches('*').count(), 16);
}

#[test]
fn the_menu_starts_each_game_by_number_or_name() {
    for (answer, prompt) in [
        ("2", "Bet 10"),
        (" Blackjack", "Bet 10"),
        ("3", "How many rows"),
        ("pac-man", "How many rows"),
    ] {
        assert_has(&Home::default().run("", answer).ok(), prompt);
    }
}

#[test]
fn menu() {
    let home = Home::default();
    home.run("blackjack --seed 1", "50\n").ok();
    home.run("pacman --size 5x8 --seed 1", "2 4\n").ok();
    home.run("memory --deck toys --player Red --computer hard", "1 1\n").ok();
    // 2026-01-01 00:00 in London is 09:00 in Tokyo.
    for save in home.saves() {
        let days = ["blackjack", "pacman", "memory"]
            .iter()
            .position(|game| home.read_json(&save)["game"] == *game);
        let written = Duration::from_hours(490_896 + 24 * days.unwrap() as u64);
        File::options().write(true).open(save).unwrap().set_modified(UNIX_EPOCH + written).unwrap();
    }
    insta::assert_snapshot!(Run::of(home.command("").env("TZ", "JST-9"), "9\nhelp\nquit\n").ok());
    assert_has(&home.run("", "4\n").ok(), "Row of the second tile");
}

#[test]
fn the_menu_lists_old_games_on_request() {
    let home = Home::default();
    for _ in 0..11 {
        home.run("memory", "1 1\n").ok();
    }
    let output = home.run("", "all\n").ok();
    assert_has(&output, "Type all to list the older games too.");
    assert_eq!(output.matches("0 of 8 pairs").count(), 9 + 11);
}

#[test]
fn decks_are_listed_and_shown() {
    let home = Home::default();
    insta::assert_snapshot!(home.run("deck list", "").ok());
    assert_has(&home.run("deck show french", "").ok(), "le chien");
    let shown = &home.run("deck show letters --json", "").json()[0];
    let side = |label| serde_json::json!({"kind": "text", "label": label});
    assert_eq!(shown["pairs"][1], serde_json::json!({"a": side("B"), "b": side("b")}));
    assert_eq!(shown["skipped"], serde_json::json!([]));
}

#[test]
fn a_pipe_gets_plain_text() {
    assert_lacks(&Home::default().run("memory --deck colours", "1 1\n1 2\n\n").ok(), "\x1b");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["memory", "memory --json", "deck list", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::default();
        let mut child = home.command(arguments).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"flip 1 1\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}

#[test]
fn every_command_has_a_manual_page_and_an_example_that_is_its_own() {
    let home = Home::default();
    home.run("manual pages", "").ok();
    let pages = std::fs::read_dir(home.path("pages")).unwrap().map(|page| page.unwrap().path());
    let commands: Vec<_> =
        pages.map(|page| page.file_stem().unwrap().to_string_lossy().replace('-', " ")).collect();
    assert!(commands.contains(&"parlour deck import".into()), "{commands:?}");
    for command in commands {
        let help = home.run(&format!("{} --help", &command["parlour".len()..]), "").ok();
        assert_has(help.split_once("\nExample").expect(&command).1, &command);
    }
}

#[test]
fn each_shell_completes_the_commands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "ZSH"] {
        let script = Home::default().run(&format!("completions {shell}"), "").ok();
        assert_has(&script, "blackjack");
        assert_has(&script, "row-separator");
    }
    assert_has(&Home::default().run("completions csh", "").failed(2), "bash");
}

#[test]
fn the_flags_for_reading_a_deck_stand_under_their_own_heading() {
    assert_has(&Home::default().run("memory --help", "").ok(), "\nReading a file (");
}
