//! The terminal program, through pipes.

use parlour_core::{GameVisitor, Playable};
use parlour_host::{Save, Store};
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
    let store = Store::in_folder(home.path("data"));
    let save = Save::read(&store, &home.path("late.json")).unwrap();
    let late = save.game().visit(CatchUp { save, store: &store, played: &so_far });
    assert!(late >= commands);
    typical(play("resume late.json --json", TIMED)) / early
}

/// Plays the commands, saves once, and returns how many moves that made.
struct CatchUp<'a> {
    save: Save,
    store: &'a Store,
    played: &'a [(&'a str, f64)],
}

impl GameVisitor for CatchUp<'_> {
    type Output = usize;

    fn visit<G: Playable>(self) -> usize {
        let mut sitting = self.save.resume::<G>(self.store).unwrap();
        let played = sitting.play(|table| {
            for (command, _) in self.played {
                while table.step().is_some() {}
                assert!(command.parse().is_ok_and(|command| table.play(command).is_ok()));
            }
        });
        assert!(played.notice.is_none());
        sitting.table().moves_made()
    }
}
