//! What the schedule buys, on a model of a learner. It is a model, and no measure of any person.
//!
//! The model is Pavlik and Anderson's (2005), and not the one that FSRS assumes, which would be
//! marking its own work. Each sight of a word leaves a trace that fades by a power of time, and fades
//! the faster the better the word was known at that moment.

use parlour_core::learning::{Activity, Agenda, Ask, Day, Evidence, Knowledge, QuestionId, Stage};
use parlour_core::marking::Mark;
use parlour_core::{GameId, Rng, Seed};
use parlour_host::schedule::{Answer, Calendar, recall_of};

const DAYS: i32 = 90;
const SECONDS_A_DAY: f64 = 600.0;
/// A word that is missed comes back so often at most, as it does in an exercise.
const RETURNS: usize = 2;

struct Model {
    /// For each word, when each trace was left and the power that it fades by.
    traces: Vec<Vec<(f64, f64)>>,
    now: f64,
    seconds_spent: f64,
    rng: Rng,
}

impl Model {
    fn new(words: usize) -> Self {
        Self {
            traces: vec![Vec::new(); words],
            now: 0.0,
            seconds_spent: 0.0,
            rng: Rng::new(Seed(1)),
        }
    }

    fn strength(&self, word: usize) -> f64 {
        self.traces[word].iter().map(|(left, decay)| (self.now - left).max(1.0).powf(-decay)).sum()
    }

    fn chance(&self, word: usize) -> f64 {
        const THRESHOLD: f64 = -0.704;
        const NOISE: f64 = 0.255;
        1.0 / (1.0 + ((THRESHOLD - self.strength(word).ln()) / NOISE).exp())
    }

    fn see(&mut self, word: usize, seconds: f64) {
        let decay = 0.217 * self.strength(word) + 0.177;
        self.traces[word].push((self.now, decay));
        self.now += seconds;
        self.seconds_spent += seconds;
    }

    /// Asks some `words`, and again those that are missed. Returns whether each was right at first.
    fn ask(&mut self, words: &[(usize, f64)]) -> Vec<bool> {
        let (mut first_marks, mut round) = (Vec::new(), words.to_vec());
        for _ in 0..=RETURNS {
            round.retain(|&(word, seconds)| {
                let luck = f64::from(u32::try_from(self.rng.below(10_000)).unwrap()) / 10_000.0;
                let is_right = luck < self.chance(word);
                self.see(word, seconds);
                first_marks.push(is_right);
                !is_right
            });
        }
        first_marks.truncate(words.len());
        first_marks
    }

    /// Time away from practice counts for a fortieth.
    fn rest(&mut self, days: f64) {
        self.now += 0.025 * days * 86_400.0;
    }

    fn words_retained(&self) -> f64 {
        (0..self.traces.len()).map(|word| self.chance(word)).sum()
    }
}

const TO_MEET: f64 = 10.0;
const TO_CHOOSE: f64 = 6.0;
const TO_TYPE: f64 = 10.0;

/// Sessions as the program makes them, with "Learn more" for as long as there is time.
fn by_the_schedule(words: usize) -> Model {
    let (mut model, places) = (Model::new(words), (0..words).collect::<Vec<_>>());
    let ids = (0..).map(|n| [2 * n, 2 * n + 1].map(QuestionId)).take(words).collect::<Vec<_>>();
    let mut knowledge = Knowledge { today: Day(0), ids, recalls: vec![[None; 2]; words] };
    let mut histories = vec![Vec::new(); words];
    for day in (0..DAYS).map(Day) {
        knowledge.today = day;
        let end = model.seconds_spent + SECONDS_A_DAY;
        let mut agenda = Agenda { ask_new: Ask::A, ask_due: Ask::A, activity: None, new: None };
        let mut items = agenda.items(&knowledge, &places);
        while !items.is_empty() && model.seconds_spent < end {
            for batch in items.chunks(4) {
                if model.seconds_spent >= end {
                    break;
                }
                for item in batch.iter().filter(|item| item.stage == Stage::New) {
                    model.see(item.place, TO_MEET);
                }
                let cost = |stage| {
                    if agenda.activity_for(stage) == Activity::Spell { TO_TYPE } else { TO_CHOOSE }
                };
                let asked =
                    batch.iter().map(|item| (item.place, cost(item.stage))).collect::<Vec<_>>();
                for (item, is_right) in batch.iter().zip(model.ask(&asked)) {
                    histories[item.place].push(answer_on(day, is_right));
                    knowledge.recalls[item.place][0] = recall_of(&histories[item.place]);
                }
            }
            agenda = agenda.with_more(&knowledge, &places);
            items = agenda.items(&knowledge, &places);
        }
        model.rest(1.0);
    }
    model
}

fn answer_on(day: Day, is_right: bool) -> Answer {
    let (question, mark) = (QuestionId(0), if is_right { Mark::Right } else { Mark::Wrong });
    let evidence =
        Evidence { question, activity: Activity::Quiz, mark, mistaken_for: None, overrules: false };
    Answer { day, ..Answer::new(evidence, Calendar::default().now(), GameId(1)) }
}

/// Quizzes of ten words that are drawn at random.
fn by_random_deals(words: usize) -> Model {
    let (mut model, mut deck) =
        (Model::new(words), (0..words).map(|word| (word, TO_CHOOSE)).collect::<Vec<_>>());
    let mut rng = Rng::new(Seed(2));
    for day in 1..=DAYS {
        while model.seconds_spent < f64::from(day) * SECONDS_A_DAY {
            model.ask(rng.sample(&mut deck, 10));
        }
        model.rest(1.0);
    }
    model
}

/// The words that random deals leave, over those that the schedule does.
pub(crate) fn random_over_scheduled(words: usize) -> f64 {
    let outcome = |name: &str, mut model: Model| {
        let (retained, minutes) =
            (model.words_retained(), model.seconds_spent / 60.0 / f64::from(DAYS));
        model.rest(30.0);
        let later = model.words_retained();
        println!(
            "  {name}: {retained:.0} of {words} words, and {later:.0} a month on, at {minutes:.1} minutes a day."
        );
        retained
    };
    outcome("Random deals", by_random_deals(words))
        / outcome("The schedule", by_the_schedule(words))
}
