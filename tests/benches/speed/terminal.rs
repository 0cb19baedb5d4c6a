//! The terminal program, through pipes.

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
    slowdown("blackjack --json --seed 1 --computers 4 --rounds 1000 --chips 100000", |legal| {
        ["stand", "decline", "bet 10"].into_iter().find(|&command| legal.contains(&command.into()))
    })
}

pub(crate) fn pacman_slowdown() -> f64 {
    slowdown("pacman --json --seed 1", |_| Some("left"))
}

/// The last tenth of a long, unsaved game over its first tenth, by the median time to reply.
fn slowdown(arguments: &str, choose: fn(&[Value]) -> Option<&'static str>) -> f64 {
    const MOST_MOVES: usize = 100_000;
    let home = Home::default();
    let mut game = home.start(arguments);
    let (mut reply, mut times) = (game.reply(), Vec::new());
    while let Some(command) = choose(reply["legal"].as_array().unwrap())
        && times.len() < MOST_MOVES
    {
        times.push(milliseconds(|| {
            game.send(command);
            reply = game.reply();
        }));
    }
    let tenth = times.len() / 10;
    median(times.iter().rev().take(tenth).copied()) / median(times.iter().take(tenth).copied())
}
