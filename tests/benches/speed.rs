//! `cargo xtask bench`: measures the release program against its goals, and fails if one is missed.

use std::fs;
use std::process::ExitCode;
use std::time::Instant;

use parlour_tests::memory::{pairs_in, solution};
use parlour_tests::{Home, PARLOUR};
use serde_json::Value;

/// What is measured, its unit, the goal to stay under, and how. `None` means not on this system.
type Goal = (&'static str, &'static str, f64, fn() -> Option<f64>);

const GOALS: &[Goal] = &[
    ("From launch to the first board", "ms", 10.0, || Some(first_board())),
    ("Peak memory, 400 tiles to the high score", "MB", 10.0, peak_memory),
    ("A move on 400 tiles, drawn and saved", "ms", 1.0, || Some(memory_move())),
    ("Blackjack: a late move over an early one", "x", 1.5, || Some(blackjack_slowdown())),
    ("Pac-Man: a late move over an early one", "x", 1.5, || Some(pacman_slowdown())),
];

fn main() -> ExitCode {
    println!("Measuring {}", PARLOUR.display());
    let mut status = ExitCode::SUCCESS;
    for (what, unit, goal, measure) in GOALS {
        let Some(found) = measure() else {
            println!("{what:<48} not measured on this system");
            continue;
        };
        let verdict = if found < *goal { "met" } else { "MISSED" };
        println!("{what:<48} {found:>6.2} {unit:<2}   under {goal} {unit}: {verdict}");
        if found >= *goal {
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _kept_until_timed = work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn first_board() -> f64 {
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

fn peak_memory() -> Option<f64> {
    let home = largest_board();
    let mut game = home.start("resume game.json");
    game.send(solution(&home.read_json("game.json"), 120).trim_end());
    game.read_through("Your name");
    let status = fs::read_to_string(format!("/proc/{}/status", game.id())).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// From sending a flip to the next prompt, over a game as long as one with perfect recall.
fn memory_move() -> f64 {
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

fn blackjack_slowdown() -> f64 {
    slowdown("blackjack --json --seed 1 --computers 4 --rounds 1000 --chips 100000", |legal| {
        ["stand", "decline", "bet 10"].into_iter().find(|&command| legal.contains(&command.into()))
    })
}

fn pacman_slowdown() -> f64 {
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
