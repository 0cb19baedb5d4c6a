//! The terminal program, through pipes.

use std::rc::Rc;

use parlour_core::Playable;
use parlour_host::{AnySitting, Disk, Sitting};
use parlour_tests::Home;
use parlour_tests::memory::{pairs_in, solution};
use serde_json::Value;

use crate::{median, milliseconds, peak_megabytes};

pub(crate) fn first_board() -> f64 {
    let home = Home::default();
    median((0..200).map(|_| {
        milliseconds(|| {
            let mut game = home.start("memory");
            game.read_through("Row of the first");
            game
        })
    }))
}

fn largest_board() -> Home {
    let home = Home::in_memory();
    home.run("memory --size 20x20 --save game.json", "").ok();
    home
}

pub(crate) fn peak_memory() -> Option<f64> {
    let home = largest_board();
    let mut game = home.start("resume game.json");
    game.send(solution(&home.read_json("game.json"), 120).trim_end());
    game.read_through("Your name");
    peak_megabytes(game.id())
}

/// From sending a flip to the next prompt, over a game as long as one with perfect recall.
pub(crate) fn memory_move() -> f64 {
    let home = largest_board();
    let pairs = pairs_in(&home.read_json("game.json"));
    home.run("resume game.json", format!("{}\n{}\n\n", pairs[0][0], pairs[1][0]).repeat(120)).ok();
    let mut game = home.start("resume game.json");
    game.read_through("Row of the");
    median(pairs[1..].concat().iter().map(|tile| {
        milliseconds(|| {
            game.send(tile);
            game.read_through("Row of the")
        })
    }))
}

pub(crate) fn blackjack_slowdown() -> f64 {
    slowdown("blackjack --seed 1 --computers 4 --rounds 1000 --chips 100000", 1800, |legal| {
        ["stand", "decline", "bet 10"].into_iter().find(|&command| legal.contains(&command.into()))
    })
}

pub(crate) fn pacman_slowdown() -> f64 {
    slowdown("pacman --seed 1", 100_000, |_| Some("left"))
}

/// The median time to reply after so many `commands`, over that at the start. Each move is saved to
/// the disk, as it is when people play.
fn slowdown(arguments: &str, commands: usize, choose: fn(&[Value]) -> Option<&'static str>) -> f64 {
    const TIMED: usize = 100;
    let home = Home::default();
    let play = |arguments: &str, commands: usize| {
        let mut game = home.start(arguments);
        let (mut reply, mut played) = (game.reply(), Vec::new());
        for _ in 0..commands {
            let command = choose(reply["legal"].as_array().unwrap()).expect("the game goes on");
            let time = milliseconds(|| {
                game.send(command);
                reply = game.reply();
            });
            played.push((command, time));
        }
        played
    };
    let typical = |played: Vec<(&str, f64)>| median(played.into_iter().map(|(_, time)| time));
    let early = typical(play(&format!("{arguments} --json --save early.json"), TIMED));

    // Saving each move on the way would take minutes, so the late game is put together at once.
    let so_far = play(&format!("{arguments} --json"), commands);
    home.run(&format!("{arguments} --json --save late.json"), "").ok();
    let late = match AnySitting::open(
        &(Rc::new(Disk::at(home.path("data"))) as _),
        &home.path("late.json"),
    )
    .unwrap()
    {
        AnySitting::Blackjack(sitting) => catch_up(sitting, &so_far),
        AnySitting::PacMan(sitting) => catch_up(sitting, &so_far),
        AnySitting::Memory(sitting) => catch_up(sitting, &so_far),
    };
    assert!(late >= commands);
    typical(play("resume late.json --json", TIMED)) / early
}

/// Plays the commands, saves once, and returns how many moves that made.
fn catch_up<G: Playable>(mut sitting: Sitting<G>, played: &[(&str, f64)]) -> usize {
    for (command, _) in played {
        while sitting.step().is_some() {}
        assert!(command.parse().is_ok_and(|command| sitting.play(command).is_ok()));
    }
    assert!(sitting.autosave().is_none());
    sitting.table().moves_made()
}
