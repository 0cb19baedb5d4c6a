//! An attempt as the page is told of it, which is as a room tells a pupil.

use parlour_core::deck::{Face, Media};
use parlour_core::message;
use parlour_host::homework::Homework;
use parlour_host::words::Language;
use serde_json::{Value, json};

use super::Attempt;
use crate::class::{Board, Played};
use crate::telling::{Role, tell_game};

impl Attempt {
    /// What the page says of some `homework` before it is begun.
    pub fn introduce(Homework { id, stock, assignment }: &Homework, language: &Language) -> Value {
        let (game, pairs) = (assignment.game, stock.homework_size(*assignment));
        let task = language.say(&message!("homework-pairs", game, pairs));
        let mut pictures = stock.pairs.iter().flatten().filter_map(Face::picture);
        let has_emoji = pictures.any(|picture| matches!(picture, Media::Emoji(_)));
        json!({ "id": id.to_string(), "title": stock.deck, "task": task, "has_emoji": has_emoji })
    }

    /// Plays a `command` of the JSON protocol, and replies.
    pub fn answer(&mut self, command: &str) -> Value {
        match self.make_move(command) {
            Ok(played) => self.tell(Some(&played)),
            Err(why) => json!({ "error": self.language.say(&why) }),
        }
    }

    /// How it stands.
    pub fn look(&self) -> Value {
        self.tell(None)
    }

    fn tell(&self, played: Option<&Played>) -> Value {
        let (board, longest_label) = &self.boards[self.current];
        let pairs_on = |boards: &[(Board, usize)]| -> usize {
            boards.iter().map(|(board, _)| board.progress().1).sum()
        };
        let mut told = tell_game(&board.play, played, &self.faces, self.language);
        told["room"] = json!({ "name": self.name(), "longest_label": longest_label });
        told["pairs_before"] = json!(pairs_on(&self.boards[..self.current]));
        told["pairs"] = json!(pairs_on(&self.boards));
        told["result"] = json!(self.result());
        told
    }

    fn result(&self) -> Option<Value> {
        let ((sheet, pairs), hand_in) = self.sheet().zip(self.hand_in())?;
        let missed = sheet.answers.iter().filter(|answers| answers.tally.missed > 0);
        let tell = |face| self.faces.tell(face, Role::Answer, false);
        let missed =
            missed.map(|answers| self.homework.stock.pairs[answers.pair].each_ref().map(tell));
        let (name, title, summary) = (self.name(), &hand_in.title, sheet.summary(pairs));
        Some(json!({
            "summary": self.language.say(&summary.as_sentence()),
            "in_full": self.language.say(&message!("homework-result", name, title, summary)),
            "percent": sheet.percent(pairs),
            "missed": missed.collect::<Vec<_>>(),
            "code": hand_in.to_code(),
        }))
    }
}
