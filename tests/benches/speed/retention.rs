//! What the schedule buys a simulated learner, against random deals for the same time.

use parlour_core::learning::{
    Activity, Agenda, Ask, Day, Evidence, Item, Knowledge, QuestionId, Stage,
};
use parlour_core::marking::Mark;
use parlour_core::{GameId, Rng, Seed};
use parlour_host::schedule::{Answer, Calendar, recall_of};

use crate::memory_models::{MemoryModel, Moment};

const DAYS: u16 = 90;
const SECONDS_A_DAY: f64 = 600.0;
/// A word that is missed comes back so often at most, as it does in an exercise.
const RETURNS: usize = 2;

const SECONDS_TO_MEET: f64 = 5.0;
const SECONDS_TO_MATCH: f64 = 5.0;
const SECONDS_TO_CHOOSE: f64 = 6.0;
const SECONDS_TO_TYPE: f64 = 10.0;

struct Pupil<M> {
    words: Vec<M>,
    now: Moment,
    rng: Rng,
}

impl<M: MemoryModel> Pupil<M> {
    fn new(words: usize) -> Self {
        Self { words: vec![M::default(); words], now: Moment::default(), rng: Rng::new(Seed(1)) }
    }

    /// Time that one day runs over is taken from the next.
    fn has_time_today(&self) -> bool {
        self.now.seconds_practised < f64::from(self.now.day + 1) * SECONDS_A_DAY
    }

    /// Tries to recall a word, and then sees its answer.
    fn recall(&mut self, word: usize, seconds: f64) -> bool {
        let luck = f64::from(u32::try_from(self.rng.below(10_000)).unwrap()) / 10_000.0;
        let is_right = luck < self.words[word].chance_of_recall(self.now);
        self.words[word].see(self.now, is_right);
        self.now.seconds_practised += seconds;
        is_right
    }

    /// Asks some `words`, and again those that are missed. Returns whether each was right at first.
    fn ask(&mut self, words: &[(usize, f64)]) -> Vec<bool> {
        let (mut marks, mut round) = (Vec::new(), words.to_vec());
        for _ in 0..=RETURNS {
            round.retain(|&(word, seconds)| {
                let is_right = self.recall(word, seconds);
                marks.push(is_right);
                !is_right
            });
        }
        marks.truncate(words.len());
        marks
    }

    /// Goes through a few `items` of a session. Returns whether each is rated as right.
    fn study(&mut self, agenda: &Agenda, items: &[Item]) -> Vec<bool> {
        let is_new = |item: &Item| item.stage == Stage::New;
        for item in items.iter().filter(|item| is_new(item)) {
            self.recall(item.place, SECONDS_TO_MEET);
        }
        let matched: Vec<bool> = items
            .iter()
            .map(|item| !is_new(item) || self.recall(item.place, SECONDS_TO_MATCH))
            .collect();
        let question = |item: &Item| match agenda.activity_for(item.stage) {
            Activity::Spell => (item.place, SECONDS_TO_TYPE),
            _ => (item.place, SECONDS_TO_CHOOSE),
        };
        let asked = self.ask(&items.iter().map(question).collect::<Vec<_>>());
        matched.into_iter().zip(asked).map(|(matched, asked)| matched && asked).collect()
    }

    fn words_retained(&self, days_later: u16) -> f64 {
        let then = Moment { day: self.now.day + days_later, ..self.now };
        self.words.iter().map(|word| word.chance_of_recall(then)).sum()
    }
}

/// Sessions as the program plans them, with "Learn more" for as long as there is time.
fn by_the_schedule<M: MemoryModel>(words: usize) -> Pupil<M> {
    let (mut pupil, places) = (Pupil::new(words), (0..words).collect::<Vec<_>>());
    let ids = (0..).map(|n| [2 * n, 2 * n + 1].map(QuestionId)).take(words).collect::<Vec<_>>();
    let mut knowledge = Knowledge { today: Day(0), ids, recalls: vec![[None; 2]; words] };
    let mut histories = vec![Vec::new(); words];
    while pupil.now.day < DAYS {
        knowledge.today = Day(pupil.now.day.into());
        let mut agenda = Agenda { ask_new: Ask::A, ask_due: Ask::A, activity: None, new: None };
        let mut items = agenda.items(&knowledge, &places);
        while !items.is_empty() && pupil.has_time_today() {
            for batch in items.chunks(4) {
                if !pupil.has_time_today() {
                    break;
                }
                for (item, is_right) in batch.iter().zip(pupil.study(&agenda, batch)) {
                    histories[item.place].push(answer_on(knowledge.today, is_right));
                    knowledge.recalls[item.place][0] = recall_of(&histories[item.place]);
                }
            }
            agenda = agenda.with_more(&knowledge, &places);
            items = agenda.items(&knowledge, &places);
        }
        pupil.now.day += 1;
    }
    pupil
}

fn answer_on(day: Day, is_right: bool) -> Answer {
    let (question, mark) = (QuestionId(0), if is_right { Mark::Right } else { Mark::Wrong });
    let evidence =
        Evidence { question, activity: Activity::Quiz, mark, mistaken_for: None, overrules: false };
    Answer { day, ..Answer::new(evidence, Calendar::default().now(), GameId(1)) }
}

/// Quizzes of ten words that are drawn at random.
fn by_random_deals<M: MemoryModel>(words: usize) -> Pupil<M> {
    let (mut pupil, mut rng) = (Pupil::new(words), Rng::new(Seed(2)));
    let mut deck = (0..words).map(|word| (word, SECONDS_TO_CHOOSE)).collect::<Vec<_>>();
    while pupil.now.day < DAYS {
        while pupil.has_time_today() {
            pupil.ask(rng.sample(&mut deck, 10));
        }
        pupil.now.day += 1;
    }
    pupil
}

/// The words that random deals leave, over those that the schedule does.
pub(crate) fn random_over_scheduled<M: MemoryModel>(words: usize) -> f64 {
    let outcome = |name: &str, pupil: Pupil<M>| {
        let [retained, later] = [0, 30].map(|days| pupil.words_retained(days));
        let is_sure = |word: &&M| word.chance_of_recall(pupil.now) >= 0.9;
        let sure = pupil.words.iter().filter(is_sure).count();
        let minutes = pupil.now.seconds_practised / 60.0 / f64::from(DAYS);
        println!(
            "  {name}: {retained:.0} of {words} words, {sure} at 90% or more, and {later:.0} a \
             month on, at {minutes:.1} minutes a day."
        );
        retained
    };
    outcome("Random deals", by_random_deals(words))
        / outcome("The schedule", by_the_schedule(words))
}
