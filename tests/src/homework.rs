//! Sets homework and does it, with no browser.

use parlour_core::Seed;
use parlour_core::class::{Assignment, ClassGame};
use parlour_core::deck::Pair;
use parlour_host::decks::{Options, Source, unwatched};
use parlour_host::homework::{Homework, HomeworkPlan};
use parlour_room::homework::{Attempt, Progress};
use serde_json::Value;

/// The homework of a `game` from the text of a `list`, which is called "words".
pub fn set(list: &str, game: ClassGame) -> Homework {
    let pack = Source::bytes("words.csv", list.as_bytes()).read(&Options::default()).unwrap().pack;
    let assignment = Assignment { game, ..Assignment::default() };
    HomeworkPlan { assignment, ..HomeworkPlan::default() }
        .prepare(&pack, &unwatched)
        .unwrap()
        .homework
}

/// The first attempt of a pupil with this `name`, on the device with this number.
pub fn begin(homework: &Homework, name: &str, device: u64) -> Attempt {
    Attempt::new(homework.clone(), Progress::first(homework.id, name, Seed(device)).unwrap())
        .unwrap()
}

/// Finishes an `attempt` at some `homework`, and returns its code. In a quiz or a spelling test, the
/// prompts that are to be `missed` are skipped once.
pub fn finish(attempt: &mut Attempt, homework: &Homework, missed: &[&str]) -> String {
    let mut to_miss = missed.to_vec();
    while attempt.hand_in().is_none() {
        attempt.go_on();
        let view = attempt.look()["view"].take();
        let prompt = view["prompt"]["label"].as_str().unwrap_or_default();
        if let Some(at) = to_miss.iter().position(|&word| word == prompt) {
            to_miss.remove(at);
            attempt.answer("skip");
        } else if view["activity"] == "memory" {
            try_every_pair(attempt);
        } else {
            for command in right_moves(&view, &homework.stock.pairs) {
                assert_eq!(attempt.answer(&command)["error"], Value::Null);
            }
        }
    }
    attempt.hand_in().unwrap().to_code()
}

/// The code of a pupil who has done some `homework` once.
pub fn done_by(name: &str, device: u64, homework: &Homework, missed: &[&str]) -> String {
    finish(&mut begin(homework, name, device), homework, missed)
}

fn right_moves(view: &Value, pairs: &[Pair]) -> Vec<String> {
    let is_pair = |a: &Value, b: &Value| {
        pairs
            .iter()
            .any(|[first, second]| a["label"] == first.label() && b["label"] == second.label())
    };
    let listed = |field: &str| (1..).zip(view[field].as_array().unwrap());
    match view["activity"].as_str().unwrap() {
        "quiz" => {
            let (number, _) =
                listed("choices").find(|(_, choice)| is_pair(&view["prompt"], choice)).unwrap();
            vec![format!("choose {number}")]
        }
        "spell" => {
            let [_, answer] =
                pairs.iter().find(|[first, _]| view["prompt"]["label"] == first.label()).unwrap();
            vec![format!("answer {}", answer.label())]
        }
        _ => {
            let (first, prompt) =
                listed("tiles").find(|(_, tile)| tile["state"] == "open").unwrap();
            let (second, _) = listed("tiles").find(|(_, tile)| is_pair(prompt, tile)).unwrap();
            vec![format!("pick {first}"), format!("pick {second}")]
        }
    }
}

/// Tries the first tile that is face down against each of the others, until it is matched.
fn try_every_pair(attempt: &mut Attempt) {
    let legal =
        |told: &Value| serde_json::from_value::<Vec<String>>(told["legal"].clone()).unwrap();
    let before = legal(&attempt.look());
    for other in 0.. {
        let partners = legal(&attempt.answer(&before[0]));
        if legal(&attempt.answer(&partners[other])).len() < before.len() {
            return;
        }
    }
}
