//! A data folder that has been played in for years.

use std::fs;
use std::sync::LazyLock;

use parlour_tests::Home;
use parlour_tests::memory::solution;

use crate::{median, milliseconds, peak_megabytes};

const SAVES: usize = 5000;

/// Copies of a long game on 400 tiles: in one folder it lacks its last pair, and in the other it
/// is finished, so that every save has to be passed over.
pub(crate) static CROWDED: LazyLock<[Home; 2]> = LazyLock::new(|| {
    [2, 0].map(|flips_left| {
        let home = Home::default();
        home.run("memory --size 20x20 --save game.json", "").ok();
        let solution = solution(&home.read_json("game.json"), 120);
        let flips: Vec<&str> = solution.lines().collect();
        home.run("resume game.json", flips[..flips.len() - flips_left].join("\n") + "\n").ok();
        fs::create_dir_all(home.path("data/saves")).unwrap();
        for number in 0..SAVES {
            fs::copy(home.path("game.json"), home.path(format!("data/saves/{number}.json")))
                .unwrap();
        }
        home
    })
});

fn open_menu(home: &Home) -> (f64, Option<f64>) {
    let mut program = None;
    let time = milliseconds(|| program.insert(home.start("")).read_through("Choose a number"));
    (time, program.and_then(|program| peak_megabytes(program.id())))
}

/// The slower of the two folders.
pub(crate) fn menu() -> f64 {
    CROWDED.iter().map(|home| median((0..9).map(|_| open_menu(home).0))).fold(0.0, f64::max)
}

pub(crate) fn menu_memory() -> Option<f64> {
    CROWDED.iter().try_fold(0.0, |most: f64, home| Some(most.max(open_menu(home).1?)))
}
