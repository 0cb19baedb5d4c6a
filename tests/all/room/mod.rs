//! A class's room, through the real program on loopback, and its laws with no I/O.

mod guards;
mod laws;
mod lesson;
mod restarts;
mod results;
mod secrets;
mod sharing;

use std::fs;

use parlour_tests::Home;
use parlour_tests::room::{Client, Hosted};
use serde_json::Value;

const WORDS: [[&str; 2]; 5] =
    [["Hund", "dog"], ["Katze", "cat"], ["Pferd", "horse"], ["Vogel", "bird"], ["Fisch", "fish"]];

fn home_with_words() -> Home {
    let home = Home::default();
    fs::write(home.path("words.csv"), WORDS.map(|pair| pair.join(",")).join("\n")).unwrap();
    home
}

fn room_of_words(arguments: &str) -> (Home, Hosted) {
    let home = home_with_words();
    let room = Hosted::open(&home, &format!("words.csv {arguments}"));
    (home, room)
}

fn labels(faces: &Value) -> Vec<&str> {
    faces.as_array().unwrap().iter().map(|face| face["label"].as_str().unwrap()).collect()
}

fn meaning_of(prompt: &Value) -> &'static str {
    WORDS.iter().find(|[word, _]| prompt["label"] == *word).unwrap()[1]
}

/// Plays a quiz or a spelling test to its end, and misses each of the `unknown` words once. Returns
/// the words in the order that they were first asked.
fn play_through(pupil: &mut Client, unknown: &[&str]) -> Vec<String> {
    let (mut told, mut asked) = (pupil.ok("look"), Vec::new());
    while told["over"] == false {
        let view = &told["view"];
        let (word, meaning) =
            (view["prompt"]["label"].as_str().unwrap().to_owned(), meaning_of(&view["prompt"]));
        let is_new = !asked.contains(&word);
        let command = if is_new && unknown.contains(&word.as_str()) {
            "skip".into()
        } else if view["activity"] == "spell" {
            format!("answer {meaning}")
        } else {
            format!(
                "choose {}",
                1 + labels(&view["choices"]).iter().position(|&label| label == meaning).unwrap()
            )
        };
        asked.extend(is_new.then_some(word));
        told = pupil.ok(&command);
    }
    asked
}

fn names_in(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

fn results(home: &Home) -> Value {
    home.run("results --json", "").json().remove(0)
}
