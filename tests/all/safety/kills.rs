//! A game is killed at a random moment, again and again.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use parlour_core::{Rng, Seed};
use parlour_tests::Home;
use serde_json::Value;

use super::moves_in;

const KILLS: usize = 100;

/// Plays at random as fast as the program answers, and kills it `after` it has first answered.
/// Returns the moves that were answered, and one more if it had been sent.
fn play_until_killed(home: &Home, seed: Seed, after: Duration) -> (Vec<String>, Option<String>) {
    let mut child = home.command("resume game.json --json").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (started, has_started) = mpsc::channel();
    let player = thread::spawn(move || {
        let (mut rng, mut answered, mut sent) = (Rng::new(seed), Vec::new(), None::<String>);
        let lines = BufReader::new(output).lines().map_while(Result::ok);
        for reply in lines.map_while(|line| serde_json::from_str::<Value>(&line).ok()) {
            let _ = started.send(());
            assert_eq!(reply["error"], Value::Null);
            answered.extend(sent.take());
            let legal = reply["legal"].as_array().unwrap();
            if !legal.is_empty() {
                let command = legal[rng.below(legal.len())].as_str().unwrap();
                let _ = writeln!(input, "{}", sent.insert(command.into()));
            }
        }
        (answered, sent)
    });
    has_started.recv().expect("the save opens");
    thread::sleep(after);
    child.kill().unwrap();
    child.wait().unwrap();
    player.join().unwrap()
}

fn survives_being_killed(game: &str) {
    const AUTOMATIC: [&str; 6] = ["turn-back", "deal", "peek", "reveal", "draw", "settle"];
    let (home, mut rng) = (Home::default(), Rng::new(Seed(1)));
    let chosen_moves = || {
        let mut moves = moves_in(&home, "game.json");
        moves.retain(|command| !AUTOMATIC.contains(&command.as_str()));
        moves
    };
    let (mut kills, mut moves_answered) = (0, 0);
    // A slow disk answers few moves before each kill, and the test has to see enough of them.
    while kills < KILLS || moves_answered < KILLS {
        if kills % 10 == 0 {
            let _ = fs::remove_file(home.path("game.json"));
            home.run(&format!("{game} --seed {kills} --save game.json --json"), "").ok();
        }
        let before = chosen_moves();
        let after = Duration::from_micros(rng.below(10_000 + 100 * kills) as u64);
        let (answered, sent) = play_until_killed(&home, rng.seed(), after);

        let promised = [before, answered.clone()].concat();
        let with_the_last: Vec<_> = promised.iter().cloned().chain(sent).collect();
        let kept = chosen_moves();
        assert!(kept == promised || kept == with_the_last, "{kept:?} is not {promised:?}");
        (kills, moves_answered) = (kills + 1, moves_answered + answered.len());
    }
    home.run("resume game.json --json", "").ok();
}

#[test]
fn memory_keeps_every_move_that_it_answered() {
    survives_being_killed("memory --pairs 20");
}

#[test]
fn blackjack_keeps_every_move_that_it_answered() {
    survives_being_killed("blackjack --rounds 1000 --chips 100000");
}

#[test]
fn pacman_keeps_every_move_that_it_answered() {
    survives_being_killed("pacman --size 12x12");
}

#[test]
fn a_maze_keeps_every_move_that_it_answered() {
    survives_being_killed("pacman --maze 20");
}
