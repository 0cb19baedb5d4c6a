//! Progress through a deck, to look at or to export.

use hashbrown::HashMap;
use jiff::civil::Date;
use parlour_core::deck::{Face, Side};
use parlour_core::learning::{Ask, Recall, Stage, Tally};
use parlour_core::marking::Mark;
use parlour_core::message;
use parlour_core::words::Choice;
use serde::Serialize;

use super::Study;
use crate::schedule::{Answer, Rating, as_overruled, date_of, ratings};
use crate::spreadsheet::{Cell, Spreadsheet};
use crate::{Answers, StoreError};

/// A deck's progress in brief.
pub struct Report {
    /// Of all its pairs.
    pub tally: Tally,
    /// Of each lesson, by its name.
    pub lessons: Vec<(String, Tally)>,
    /// The few hardest pairs, the hardest first.
    pub hardest: Vec<HardPair>,
    /// How many questions fall due on each of the next days, starting with today.
    pub forecast: Vec<(Date, usize)>,
}

/// A pair that has been missed.
pub struct HardPair {
    /// The side that was shown, and the one that was asked for.
    pub faces: [Face; 2],
    /// On how many days its first answer was not right.
    pub misses: u32,
    /// What has been given in place of its answer, the commonest first.
    pub mistaken_for: Vec<String>,
}

/// All that is known of one question. These are the `pairs` of `progress --json`.
#[derive(Serialize)]
pub struct ProgressRow {
    a: String,
    b: String,
    ask: Side,
    stage: Stage,
    stability: f32,
    difficulty: f32,
    due: Date,
    misses: u32,
    mistaken_for: Vec<String>,
    reviews: Vec<Review>,
    #[serde(skip)]
    deck: String,
    #[serde(skip)]
    lessons: String,
}

#[derive(Serialize)]
struct Review {
    time: String,
    rating: Rating,
}

impl Study {
    /// Its progress in brief.
    pub fn report(&self, answers: &dyn Answers) -> Result<Report, StoreError> {
        const HARDEST: usize = 8;
        const DAYS: usize = 14;
        let Self { pack, places, knowledge, .. } = self;
        let mut picked = knowledge.hardest(places, Ask::Both);
        picked.truncate(HARDEST);
        let mistakes = self.of_each(&picked, answers, mistaken_for)?;
        let hard_pair = |((place, side), mistaken_for): ((usize, Side), _)| HardPair {
            faces: side.leading(pack.deck().pairs()[place].clone()),
            misses: knowledge.recall(place, side).map_or(0, |recall| recall.misses),
            mistaken_for,
        };
        let dates = (0..).map(|days| date_of(knowledge.today.plus(days)));
        Ok(Report {
            tally: self.tally(),
            lessons: self.tallies_by_lesson(),
            hardest: picked.into_iter().zip(mistakes).map(hard_pair).collect(),
            forecast: dates.zip(knowledge.forecast(places, DAYS)).collect(),
        })
    }

    /// A line for each of its questions that has been rated, in the deck's order.
    pub fn rows(&self, answers: &dyn Answers) -> Result<Vec<ProgressRow>, StoreError> {
        let (deck, rated) = (self.pack.deck(), self.knowledge.rated(&self.places, Ask::Both));
        let questions: Vec<_> = rated.iter().map(|&(place, side, _)| (place, side)).collect();
        let details = self.of_each(&questions, answers, |history| {
            let review =
                |(answer, rating): (&Answer, _)| Review { time: answer.time.to_string(), rating };
            (mistaken_for(history), ratings(history).into_iter().map(review).collect())
        })?;
        let lessons = deck.lessons().by_pair(deck.pairs().len());
        let mut rows = Vec::new();
        for ((place, ask, recall), (mistaken_for, reviews)) in rated.into_iter().zip(details) {
            let [a, b] = deck.pairs()[place].each_ref().map(|face| face.label().into());
            let Recall { stability, difficulty, misses, due, .. } = recall;
            let (stage, due) = (recall.stage(), date_of(due));
            let (deck, lessons) = (deck.name().into(), lessons[place].join("; "));
            rows.push(ProgressRow {
                a,
                b,
                ask,
                stage,
                stability,
                difficulty,
                due,
                misses,
                mistaken_for,
                reviews,
                deck,
                lessons,
            });
        }
        Ok(rows)
    }

    /// What `look` makes of the answers to each of some `questions`.
    fn of_each<T>(
        &self,
        questions: &[(usize, Side)],
        answers: &dyn Answers,
        look: impl Fn(&[Answer]) -> T,
    ) -> Result<Vec<T>, StoreError> {
        let id = |&(place, side): &(usize, Side)| self.knowledge.ids[place][side as usize];
        let (ids, mut found) = (questions.iter().map(id).collect::<Vec<_>>(), Vec::new());
        answers.histories(&self.learner, &ids, &mut |history| found.push(look(history)))?;
        Ok(found)
    }
}

/// The few things that were given most often in place of the right answer.
fn mistaken_for(history: &[Answer]) -> Vec<String> {
    const A_FEW: usize = 3;
    let mut counts = HashMap::<&String, (usize, usize)>::new();
    for (recency, (answer, mark)) in as_overruled(history).into_iter().enumerate() {
        if let Some(given) = answer.evidence.mistaken_for.as_ref().filter(|_| mark != Mark::Right) {
            let (times, latest) = counts.entry(given).or_default();
            (*times, *latest) = (*times + 1, recency);
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_cached_key(|(_, count)| std::cmp::Reverse(*count));
    counts.into_iter().take(A_FEW).map(|(given, _)| given.clone()).collect()
}

impl ProgressRow {
    /// Some `rows` under their headings.
    pub fn spreadsheet(rows: Vec<Self>) -> Spreadsheet {
        let headings = [
            ("deck", message!("column-deck")),
            ("lesson", message!("column-lesson")),
            ("a", message!("first-side")),
            ("b", message!("second-side")),
            ("ask", message!("column-ask")),
            ("stage", message!("column-stage")),
            ("due", message!("column-due")),
            ("stability", message!("column-stability")),
            ("difficulty", message!("column-difficulty")),
            ("reviews", message!("column-reviews")),
            ("misses", message!("column-misses")),
            ("mistaken_for", message!("column-mistaken-for")),
        ];
        Spreadsheet::new(message!("progress-heading"), headings, rows.into_iter().map(Self::cells))
    }

    fn cells(self) -> [Cell; 12] {
        let side = match self.ask {
            Side::First => message!("first-side"),
            Side::Second => message!("second-side"),
        };
        // A question that has been rated is never new.
        let stage = match self.stage {
            Stage::New | Stage::Learning => message!("stage-learning"),
            Stage::Known => message!("stage-known"),
        };
        [
            Cell::Text(self.deck),
            Cell::Text(self.lessons),
            Cell::Text(self.a),
            Cell::Text(self.b),
            Cell::Term(self.ask.name(), side),
            Cell::Term(self.stage.name(), stage),
            Cell::Date(self.due),
            Cell::Decimal(self.stability),
            Cell::Decimal(self.difficulty),
            Cell::Count(self.reviews.len()),
            Cell::Count(self.misses as usize),
            Cell::Text(self.mistaken_for.join("; ")),
        ]
    }
}
