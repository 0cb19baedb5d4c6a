//! A session of learning, for somebody with 20,000 pairs and a million answers.

use std::fmt::Write as _;
use std::fs;
use std::sync::LazyLock;

use parlour_core::learning::{Activity, Day, Evidence};
use parlour_core::marking::Mark;
use parlour_core::{GameId, Rng, Seed};
use parlour_host::Store;
use parlour_host::schedule::{Answer, Batch, Calendar};
use parlour_tests::{Home, Running};

use crate::decks::words;
use crate::{median, milliseconds, peak_megabytes};

const PAIRS: usize = 20_000;
const ANSWERS_EACH: u32 = 50;

/// A user with the deck and all the answers, and one with only the deck.
pub(crate) static USERS: LazyLock<[Home; 2]> = LazyLock::new(|| {
    let users = [(); 2].map(|()| Home::default());
    let mut list = String::from("Deutsch,English\n");
    for [word, meaning] in words(PAIRS) {
        writeln!(list, "{word},\"{meaning}\"").unwrap();
    }
    for home in &users {
        fs::write(home.path("words.csv"), &list).unwrap();
        home.run("deck import words.csv", "").ok();
    }
    answer_for_years(&Store::in_folder(users[0].path("data")));
    users
});

/// One answer in five is wrong, and each pair was last asked a month ago, so thousands are due.
fn answer_for_years(store: &Store) {
    let (mut rng, calendar) = (Rng::new(Seed(1)), Calendar::default());
    let ids = store.library.find("words").unwrap().unwrap().question_ids();
    for some in ids.chunks(500) {
        let mut answers = Vec::new();
        for &[question, _] in some {
            for turn in 0..ANSWERS_EACH {
                let mark = if rng.below(5) == 0 { Mark::Wrong } else { Mark::Right };
                let mistaken_for = (mark == Mark::Wrong).then(|| "something else".into());
                let evidence = Evidence {
                    question,
                    activity: Activity::Quiz,
                    mark,
                    mistaken_for,
                    overrules: false,
                };
                let day = Day(calendar.today().0 - 30 * (ANSWERS_EACH - turn).cast_signed());
                answers.push(Answer {
                    day,
                    turn,
                    ..Answer::new(evidence, calendar.now(), GameId(1))
                });
            }
        }
        store.answers.add(&Batch { answers, ..Batch::default() }).unwrap();
    }
}

fn first_question(home: &Home, flags: &str) -> Running {
    let mut session = home.start(&format!("learn words --json {flags}"));
    assert_eq!(session.reply()["over"], false);
    session
}

pub(crate) fn time_to_first_question() -> f64 {
    let home = &USERS[0];
    median((0..9).map(|_| milliseconds(|| first_question(home, ""))))
}

pub(crate) fn peak_memory() -> Option<f64> {
    peak_megabytes(first_question(&USERS[0], "").id())
}

/// The two users answer by turns, so that the disk is as busy for one as for the other.
pub(crate) fn answer_slowdown() -> f64 {
    let mut times = [Vec::new(), Vec::new()];
    // Ten minutes hold only sixty questions, so it takes several sessions.
    for _ in 0..5 {
        let mut sessions =
            USERS.each_ref().map(|home| first_question(home, "--activity quiz --new 300"));
        for _ in 0..50 {
            for (session, times) in sessions.iter_mut().zip(&mut times) {
                times.push(milliseconds(|| {
                    session.send("choose 1");
                    assert_eq!(session.reply()["events"][0]["type"], "answered");
                }));
            }
        }
    }
    let [with_many, with_none] = times.map(|times| median(times.into_iter()));
    println!(
        "  An answer takes {with_many:.2} ms with a million, and {with_none:.2} ms with none."
    );
    with_many / with_none
}
