//! `cargo xtask bench`: measures the release programs against their goals, and fails if one is missed
//! or cannot be measured.
//! Words given to `cargo bench --bench speed --` pick out the goals that have them.

mod class;
mod coach;
mod decks;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(not(target_os = "linux"))]
mod desktop {
    pub(crate) use self::{
        unmeasured as first_frame, unmeasured as idle_processor, unmeasured as memory_for_saves,
        unmeasured as peak_memory,
    };

    pub(crate) fn unmeasured() -> Option<f64> {
        None
    }
}
mod frames;
mod learning;
mod mazes;
mod memory_models;
mod retention;
mod saves;
mod terminal;

use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::Instant;
use std::{env, fs};

use parlour_tests::PARLOUR;

use crate::memory_models::{AsFsrsAssumes, FadingTraces};
use crate::retention::random_over_scheduled;

/// What is measured, its unit, the goal to stay under, and how. `None` means not on this system.
type Goal = (&'static str, &'static str, f64, fn() -> Option<f64>);

const GOALS: &[Goal] = &[
    ("From launch to the first board", "ms", 10.0, || Some(terminal::first_board())),
    ("Peak memory, 400 tiles to the high score", "MB", 15.0, terminal::peak_memory),
    ("A move on 400 tiles, drawn and saved", "ms", 1.0, || Some(terminal::memory_move())),
    ("Blackjack: a late saved move over an early one", "x", 1.5, || {
        Some(terminal::blackjack_slowdown())
    }),
    (
        "Pac-Man: a late saved move over an early one",
        "x",
        1.5,
        || Some(terminal::pacman_slowdown()),
    ),
    ("100,000 pairs of CSV to the first board", "ms", 300.0, || Some(decks::time("words.csv"))),
    ("Peak memory for that", "MB", 100.0, || decks::peak_memory("words.csv")),
    ("100,000 pairs of xlsx to the first board", "ms", 300.0, || Some(decks::time("words.xlsx"))),
    ("Peak memory for that", "MB", 100.0, || decks::peak_memory("words.xlsx")),
    ("Time for each pair of 400,000, over 100,000", "x", 1.5, || Some(decks::growth())),
    ("500 photos to the first board", "ms", 2000.0, || Some(decks::time("photos"))),
    ("Peak memory for that", "MB", 400.0, || decks::peak_memory("photos")),
    ("20,000 copies of one picture, over 5,000", "x", 1.5, || Some(decks::growth_with_copies())),
    ("Learning: the first question, a million answers", "ms", 200.0, || {
        Some(learning::time_to_first_question())
    }),
    ("Learning: peak memory for that", "MB", 100.0, learning::peak_memory),
    // No longer than with none, within what two equal runs differ by.
    ("Learning: an answer, over one with none before", "x", 1.1, || {
        Some(learning::answer_slowdown())
    }),
    ("Model of traces: random over scheduled, 700", "x", 1.0, || {
        Some(random_over_scheduled::<FadingTraces>(700))
    }),
    ("Model of traces: the same with 3,000 words", "x", 1.0, || {
        Some(random_over_scheduled::<FadingTraces>(3000))
    }),
    ("Model of FSRS: random over scheduled, 700", "x", 1.0, || {
        Some(random_over_scheduled::<AsFsrsAssumes>(700))
    }),
    ("Model of FSRS: the same with 3,000 words", "x", 1.0, || {
        Some(random_over_scheduled::<AsFsrsAssumes>(3000))
    }),
    ("Room: 99 in 100 replies to 1,000 pupils", "ms", 50.0, || Some(class::SCHOOL.slow_reply)),
    ("Room: peak memory for that", "MB", 150.0, || class::SCHOOL.peak_memory),
    ("Room: work for each of 1,000 pupils, over 30", "x", 1.0, || {
        Some(class::SCHOOL.work? / class::CLASS.work?)
    }),
    ("The menu, with 5,000 large saves", "ms", 200.0, || Some(saves::menu())),
    ("Peak memory for that", "MB", 30.0, saves::menu_memory),
    ("Window: home, with those saves", "ms", 200.0, || Some(frames::home())),
    ("Window: peak memory that they add", "MB", 30.0, desktop::memory_for_saves),
    // A third of the times of Eric Farmer's calculator.
    ("Odds: every hand and the edge, split to 2", "ms", 18.7, || Some(coach::survey(2))),
    ("Odds: the same, split to 4", "ms", 76.0, || Some(coach::survey(4))),
    // Two and a half times Hugues Hoppe's simulator, which plays 9.9 million rounds a second with a
    // cut card, and 8.8 million when it shuffles every round.
    ("A simulated round, shuffled every round", "ns", 45.4, || {
        Some(coach::round("every-round", 1))
    }),
    ("A simulated round, with a cut card", "ns", 40.4, || Some(coach::round("cut-card", 1))),
    ("The same on two threads, over one", "x", 0.556, || {
        Some(coach::round("cut-card", 2) / coach::round("cut-card", 1))
    }),
    ("Peak memory for that", "MB", 20.0, coach::peak_memory),
    ("A simulated flip, 26 pairs", "ns", 33.4, || Some(coach::flip(26))),
    ("The same with 200 pairs, over 26", "x", 2.0, || Some(coach::flip(200) / coach::flip(26))),
    ("The slowest blackjack hint", "ms", 16.0, || Some(coach::blackjack_hint())),
    ("The slowest Pac-Man hint, or par", "ms", 16.0, || Some(coach::pacman_hint())),
    ("Making the slowest maze, with its par", "ms", 200.0, || Some(mazes::making())),
    ("The slowest hint in a maze", "ms", 50.0, || Some(mazes::hint())),
    ("A review of 1,000 rounds for five people", "ms", 300.0, || Some(coach::long_review())),
    ("Window: the longest frame until it is shown", "ms", 50.0, || Some(frames::reviewing())),
    ("Window: the longest frame while decks load", "ms", 50.0, || Some(frames::loading())),
    ("Window: a frame of 400 tiles", "ms", 2.0, || Some(frames::memory())),
    ("Window: a frame of a 100x100 grid", "ms", 2.0, || Some(frames::pacman())),
    ("Window: a frame of five seats, four hands split", "ms", 2.0, || Some(frames::blackjack())),
    ("Window: a frame with a move on that grid, saved", "ms", 16.0, || {
        Some(frames::pacman_moving())
    }),
    ("Window: from launch to the first frame", "ms", 500.0, desktop::first_frame),
    ("Window: peak memory, 400 tiles", "MB", 200.0, desktop::peak_memory),
    ("Window: processor when idle", "%", 0.05, desktop::idle_processor),
];

fn main() -> ExitCode {
    println!("Measuring {}", PARLOUR.display());
    let mut status = ExitCode::SUCCESS;
    let wanted: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |goal: &&Goal| wanted.iter().all(|word| goal.0.contains(word));
    if !GOALS.iter().any(|goal| is_wanted(&goal)) {
        println!("No goal has all of those words.");
        return ExitCode::FAILURE;
    }
    for (what, unit, goal, measure) in GOALS.iter().filter(is_wanted) {
        let Some(found) = measure() else {
            println!("{what:<48} NOT MEASURED on this system");
            status = ExitCode::FAILURE;
            continue;
        };
        let verdict = if found < *goal { "met" } else { "MISSED" };
        println!("{what:<48} {found:>6.2} {unit:<2}   under {goal} {unit}: {verdict}");
        if found >= *goal {
            status = ExitCode::FAILURE;
        }
    }
    // A static is never dropped.
    let _ = LazyLock::get(&decks::FILES).map(|files| fs::remove_dir_all(files.path("")));
    let users = [LazyLock::get(&saves::CROWDED), LazyLock::get(&learning::USERS)];
    for home in users.into_iter().flatten().flatten() {
        let _ = fs::remove_dir_all(home.path(""));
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

/// The most memory that a running process has had resident.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}
