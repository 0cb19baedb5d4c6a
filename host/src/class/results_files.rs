//! Results as a program reads them, and as a spreadsheet does.

use parlour_core::message;
use parlour_core::words::{Choice, Message};
use serde_json::{Value, json};

use super::results::{Results, RoundResults, Sheet};
use crate::decks::{csv_of_rows, guarded};

const COLUMNS: [&str; 14] = [
    "name",
    "round",
    "activity",
    "pairs",
    "finished",
    "answered",
    "right_first_time",
    "right",
    "slips",
    "wrong",
    "found",
    "guesses",
    "missed_pairs",
    "deck",
];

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
    #[expect(clippy::missing_panics_doc, reason = "writing to memory cannot fail")]
    pub fn to_csv(&self) -> Vec<u8> {
        let mut rows: Vec<Vec<String>> = vec![COLUMNS.map(Into::into).into()];
        let mut has_a_row = hashbrown::HashSet::new();
        for (number, round) in (1..).zip(&self.rounds) {
            rows.extend(round.sheets.iter().map(|sheet| self.row_of(number, round, sheet).into()));
            has_a_row.extend(round.sheets.iter().map(|sheet| &sheet.name));
        }
        for name in self.pupils.iter().filter(|name| !has_a_row.contains(name)) {
            let mut row = vec![String::new(); COLUMNS.len()];
            row[0] = guarded(name);
            rows.push(row);
        }
        csv_of_rows(&rows).expect("the rows are of one length")
    }

    fn row_of(
        &self,
        number: usize,
        round: &RoundResults,
        sheet: &Sheet,
    ) -> [String; COLUMNS.len()] {
        let tally = sheet.tally();
        // Memory has no answers, and a zero would be taken for a mark.
        let count =
            |count: usize| if sheet.found.is_some() { String::new() } else { count.to_string() };
        [
            guarded(&sheet.name),
            number.to_string(),
            round.game.name().into(),
            sheet.out_of(round.pairs).to_string(),
            if sheet.finished { "yes" } else { "no" }.into(),
            count(tally.asked),
            count(tally.right_first_time()),
            count(tally.right),
            count(tally.slips),
            count(tally.wrong),
            sheet.found.map(|found| found.to_string()).unwrap_or_default(),
            sheet.guesses.map(|guesses| guesses.to_string()).unwrap_or_default(),
            guarded(&self.missed_on(sheet).join("; ")),
            guarded(&self.deck),
        ]
    }
}
