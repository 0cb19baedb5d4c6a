//! Odds, hints, reviews and simulations.

use std::time::Duration;

use parlour_core::blackjack::{Blackjack, Chips, Odds, Setup, Soft17, TableRules, Terms};
use parlour_core::cards::Rank;
use parlour_core::pacman::{self, PacMan};
use parlour_core::{Coach, Game, Next, Origin, Player, Rng, Seed, Size, Table};
use parlour_host::save_file;
use parlour_tests::Home;

use crate::{median, milliseconds, peak_megabytes};

fn typical<T>(runs: usize, work: impl Fn() -> T) -> f64 {
    median((0..runs).map(|_| milliseconds(&work)))
}

pub(crate) fn survey(split_to: u8) -> f64 {
    typical(21, || Odds::new(TableRules { split_to, ..TableRules::default() }).unwrap().survey())
}

/// Nanoseconds for each of so many `steps`, by the whole program.
fn simulate(arguments: &str, steps: impl Fn(&serde_json::Value) -> f64) -> f64 {
    let run = || Home::default().run(&format!("simulate {arguments} --seed 1 --json"), "").json();
    1e6 * typical(3, run) / steps(&run()[0])
}

pub(crate) fn round(shuffle: &str, threads: u8) -> f64 {
    simulate(
        &format!("blackjack --rounds 50000000 --shuffle {shuffle} --threads {threads}"),
        |_| 5e7,
    )
}

pub(crate) fn flip(pairs: u32) -> f64 {
    let games = 10_000_000 / pairs;
    simulate(&format!("memory --pairs {pairs} --games {games} --threads 1"), |found| {
        2.0 * found["mean_guesses"].as_f64().unwrap() * f64::from(games)
    })
}

pub(crate) fn peak_memory() -> Option<f64> {
    let home = Home::default();
    let endless = home.start("simulate blackjack --rounds 1000000000000 --threads 2");
    std::thread::sleep(Duration::from_secs(3));
    peak_megabytes(endless.id())
}

/// The smallest cards have the most ways to go on, and a pair has its splits as well.
pub(crate) fn blackjack_hint() -> f64 {
    let rules = TableRules { decks: 8, soft17: Soft17::Hit, ..TableRules::default() };
    let hint = |pair, upcard| typical(9, || Odds::new(rules).unwrap().of_hand(&[pair; 2], upcard));
    let low = [Rank::Ace, Rank::Two, Rank::Three];
    low.into_iter().flat_map(|pair| low.map(|upcard| hint(pair, upcard))).fold(0.0, f64::max)
}

pub(crate) fn pacman_hint() -> f64 {
    let hint = |(side, cookies)| {
        let size = Size { rows: side, columns: side };
        let mut cells: Vec<_> = size.positions().skip(1).collect();
        let cookies = Rng::new(Seed(1)).sample(&mut cells, cookies).to_vec();
        let game = PacMan::start(&pacman::Setup { size, cookies }).unwrap();
        typical(9, || PacMan::hint(game.view(), None).unwrap())
    };
    let grids = [(10, 16), (100, 17), (20, 40), (100, 100), (100, 1000), (100, 5000), (100, 9999)];
    grids.map(hint).into_iter().fold(0.0, f64::max)
}

/// Five people who choose at random, and so meet the most different hands.
pub(crate) fn long_game() -> Home {
    let terms = Terms { starting_chips: Chips(1_000_000), rounds: 1000, ..Terms::default() };
    let setup = Setup::new(terms, Seed(1)).seating(vec![Player::Person { name: None }; 5]);
    let mut table = Table::<Blackjack>::new(setup, Origin::default()).unwrap();
    let mut rng = Rng::new(Seed(1));
    while table.next() != Next::Over {
        if table.step().is_none() {
            table.play(*rng.pick(&Blackjack::legal(table.view()))).unwrap();
        }
    }
    let home = Home::in_memory();
    std::fs::write(home.path("game.json"), save_file::write(&table)).unwrap();
    home
}

pub(crate) fn long_review() -> f64 {
    let home = long_game();
    typical(3, || home.run("review game.json --json", "").ok())
}
