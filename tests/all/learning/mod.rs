//! Match, quiz and spell, learning day by day, and backups.

mod activities;
mod backups;
mod following;
mod progress;
mod safety;
mod schedule;
mod sessions;

use std::fmt::Write;
use std::fs;

use parlour_tests::{Home, Running};
use serde_json::Value;

pub(crate) const WORDS: &str = "English,Spanish,Lesson
dog,(el) perro,Animals
cat,el gato,Animals
bird,el pájaro,Animals
butterfly,la mariposa,Animals
tree,el árbol,Outside
mountain,la montaña,Outside
river,el río,Outside
beach,la playa,Outside
to run,correr; andar deprisa,Verbs
to eat,comer,Verbs
";

/// A user who has kept a `list` as the deck "words".
pub(crate) fn home_with(list: &str) -> Home {
    let home = Home::default();
    import(&home, list, "");
    home
}

fn import(home: &Home, list: &str, flags: &str) {
    fs::write(home.path("words.csv"), list).unwrap();
    home.run(&format!("deck import words.csv {flags}"), "").ok();
}

/// A list of so many made-up `pairs`.
fn numbered(pairs: usize) -> String {
    (0..pairs).fold("Question,Answer\n".into(), |mut list, number| {
        writeln!(list, "question {number},reply {number}").unwrap();
        list
    })
}

/// The other side of a `label` in a `list`.
pub(crate) fn partner<'a>(list: &'a str, label: &str) -> &'a str {
    let other = |line: &'a str| match line.split(',').collect::<Vec<_>>()[..] {
        [first, second, ..] if first == label => Some(second),
        [first, second, ..] if second == label => Some(first),
        _ => None,
    };
    list.lines().find_map(other).unwrap_or_else(|| panic!("the list has no {label}"))
}

fn labels(faces: &Value) -> Vec<&str> {
    faces.as_array().unwrap().iter().map(|face| face["label"].as_str().unwrap()).collect()
}

/// A game over the JSON protocol, played by somebody who has its list to look at.
struct Pupil<'a> {
    game: Running,
    list: &'a str,
    reply: Value,
}

impl<'a> Pupil<'a> {
    fn start(home: &Home, list: &'a str, arguments: &str) -> Self {
        let mut game = home.start(&format!("{arguments} --json"));
        Self { reply: game.reply(), game, list }
    }

    fn is_over(&self) -> bool {
        self.reply["over"] == true
    }

    fn activity(&self) -> &str {
        self.reply["view"]["activity"].as_str().unwrap()
    }

    /// In a match, it is the first tile that is still open.
    fn prompt(&self) -> String {
        let view = &self.reply["view"];
        let open =
            view["tiles"].as_array().into_iter().flatten().find(|tile| tile["state"] == "open");
        open.unwrap_or(&view["prompt"])["label"].as_str().unwrap().into()
    }

    /// Returns the mark, if there is one.
    fn send(&mut self, command: &str) -> String {
        self.game.send(command);
        self.reply = self.game.reply();
        assert_eq!(self.reply.get("error"), None, "{command}");
        self.reply["events"][0]["mark"].as_str().unwrap_or_default().into()
    }

    fn answer_rightly(&mut self) {
        let (prompt, view) = (self.prompt(), self.reply["view"].clone());
        let answer = partner(self.list, &prompt);
        let number =
            |faces, label| labels(faces).iter().position(|other| *other == label).unwrap() + 1;
        let command = match self.activity() {
            "match" => {
                self.send(&format!("pick {}", number(&view["tiles"], &*prompt)));
                format!("pick {}", number(&view["tiles"], answer))
            }
            "quiz" => format!("choose {}", number(&view["choices"], answer)),
            _ => format!("answer {answer}"),
        };
        assert_eq!(self.send(&command), "right");
    }

    /// Answers everything rightly, and returns each activity with its prompt.
    fn finish(mut self) -> Vec<String> {
        let mut asked = Vec::new();
        while !self.is_over() {
            asked.push(format!("{} {}", self.activity(), self.prompt()));
            self.answer_rightly();
        }
        asked
    }
}

/// Noon of a day in 2027, counted from 0, as a flag.
fn on_day(day: i32) -> String {
    let first = parlour_core::learning::Day(20_822);
    format!("--now {}T12:00:00Z", parlour_host::schedule::date_of(first.plus(day)))
}

/// A session of the deck "words" in which every answer is right.
fn learn(home: &Home, list: &str, day: i32, flags: &str) -> Vec<String> {
    Pupil::start(home, list, &format!("learn words {} {flags}", on_day(day))).finish()
}

/// The `pairs` of `progress --json`.
pub(crate) fn rated(home: &Home, arguments: &str) -> Vec<Value> {
    let mut progress = home.run(&format!("progress {arguments} --json"), "").json().remove(0);
    serde_json::from_value(progress["pairs"].take()).unwrap()
}

/// The ratings of one of those.
pub(crate) fn ratings(pair: &Value) -> Vec<&str> {
    pair["reviews"]
        .as_array()
        .unwrap()
        .iter()
        .map(|review| review["rating"].as_str().unwrap())
        .collect()
}
