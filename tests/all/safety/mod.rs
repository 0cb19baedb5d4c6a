//! Nothing is lost: not to a kill, a full disk, another program or a damaged file.

mod damaged_scores;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod faults;
pub(crate) mod flaky;
pub(crate) mod keyed_store;
mod kills;
#[cfg(unix)]
mod read_only;
mod sitting;
mod together;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod tracer;
#[cfg(windows)]
mod windows;

use std::path::Path;

use parlour_host::Store;
use parlour_tests::Home;
use parlour_tests::memory::solution;

/// Starts a ranked game of two pairs in `file`, and returns the lines that win it.
fn ranked_game(home: &Home, file: &str, player: &str) -> String {
    home.run(&format!("memory --pairs 2 --player {player} --save {file}"), "").ok();
    solution(&home.read_json(file), 0)
}

/// The moves in a save, which has to be whole.
fn moves_in(home: &Home, file: impl AsRef<Path>) -> Vec<String> {
    serde_json::from_value(home.read_json(file)["moves"].take()).unwrap()
}

/// The name on every score, top five or not, oldest first.
fn names_recorded(home: &Home) -> Vec<String> {
    let disk = Store::in_folder(home.path("data"));
    let names = disk.scores.all().unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(disk.notices.take(), None, "the database was left damaged");
    names
}
