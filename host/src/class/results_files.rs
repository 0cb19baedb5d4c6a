//! Results as a program reads them, and as a spreadsheet does.

use parlour_core::message;
use parlour_core::words::{Choice, Message};
use serde_json::{Value, json};

use super::results::{Results, RoundResults, Sheet};
use crate::spreadsheet::{Cell, Spreadsheet};

const COLUMNS: usize = 14;

impl Sheet {
    /// How it went, in a round of so many `pairs`: "8 of 10 right first time".
    pub fn summary(&self, pairs: usize) -> Message {
        let pairs = self.out_of(pairs);
        let (right, asked) = (self.tally().right_first_time(), self.tally().asked);
        match (self.found, self.guesses) {
            (Some(found), Some(guesses)) => message!("sheet-memory", found, pairs, guesses),
            (Some(found), None) => message!("sheet-shared", found, pairs),
            (None, _) if asked == 0 => message!("sheet-empty"),
            (None, _) if asked < pairs => {
                message!("sheet-unfinished", right, asked, left = pairs - asked)
            }
            (None, _) => message!("sheet-exercise", right, pairs),
        }
    }
}

impl Results {
    /// The totals of each pupil and each pair, and then each round's own.
    pub fn to_json(&self) -> Value {
        let pupil = |sheet: &Sheet| {
            let mut pupil = json!(sheet.tally());
            pupil["name"] = json!(sheet.name);
            pupil["finished"] = json!(sheet.finished);
            pupil["found"] = json!(sheet.found);
            pupil["guesses"] = json!(sheet.guesses);
            pupil["missed_pairs"] = json!(self.missed_on(sheet));
            pupil
        };
        let round = |round: &RoundResults| {
            let pupils: Vec<Value> = round.sheets.iter().map(pupil).collect();
            json!({ "activity": round.game, "size": round.pairs, "pupils": pupils })
        };
        json!({
            "code": self.code,
            "deck": self.deck,
            "opened": self.opened,
            "pupils": self.by_pupil(),
            "pairs": self.by_pair(),
            "rounds": self.rounds.iter().map(round).collect::<Vec<_>>(),
        })
    }

    /// A row for each pupil in each round. One who took part in none has a row with only a name.
    pub fn to_spreadsheet(&self) -> Spreadsheet {
        let mut rows = Vec::new();
        let mut has_a_row = hashbrown::HashSet::new();
        for (number, round) in (1..).zip(&self.rounds) {
            rows.extend(round.sheets.iter().map(|sheet| self.row_of(number, round, sheet)));
            has_a_row.extend(round.sheets.iter().map(|sheet| &sheet.name));
        }
        for name in self.pupils.iter().filter(|name| !has_a_row.contains(name)) {
            let mut row = [const { Cell::Empty }; COLUMNS];
            row[0] = Cell::Text(name.clone());
            rows.push(row);
        }
        Spreadsheet::new(message!("teacher-results"), headings(), rows)
    }

    fn row_of(&self, number: usize, round: &RoundResults, sheet: &Sheet) -> [Cell; COLUMNS] {
        let tally = sheet.tally();
        // Memory has no answers, and a zero would be taken for a mark.
        let count = |count| if sheet.found.is_some() { Cell::Empty } else { Cell::Count(count) };
        let finished = if sheet.finished {
            Cell::Term("yes", message!("yes"))
        } else {
            Cell::Term("no", message!("no"))
        };
        [
            Cell::Text(sheet.name.clone()),
            Cell::Count(number),
            Cell::Term(round.game.name(), round.game.into()),
            Cell::Count(sheet.out_of(round.pairs)),
            finished,
            count(tally.asked),
            count(tally.right_first_time()),
            count(tally.right),
            count(tally.slips),
            count(tally.wrong),
            sheet.found.map_or(Cell::Empty, Cell::Count),
            sheet.guesses.map_or(Cell::Empty, |guesses| Cell::Count(guesses as usize)),
            Cell::Text(self.missed_on(sheet).join("; ")),
            Cell::Text(self.deck.clone()),
        ]
    }
}

fn headings() -> [(&'static str, Message); COLUMNS] {
    [
        ("name", message!("column-name")),
        ("round", message!("column-round")),
        ("activity", message!("column-activity")),
        ("pairs", message!("column-pairs")),
        ("finished", message!("column-finished")),
        ("answered", message!("column-answered")),
        ("right_first_time", message!("column-right-first-time")),
        ("right", message!("column-right")),
        ("slips", message!("column-slips")),
        ("wrong", message!("column-wrong")),
        ("found", message!("column-found")),
        ("guesses", message!("column-guesses")),
        ("missed_pairs", message!("column-missed-pairs")),
        ("deck", message!("column-deck")),
    ]
}
