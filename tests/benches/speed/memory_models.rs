//! Two models of how a learner forgets. They are models, and no measure of any person.

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};

/// When a word is seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moment {
    pub(crate) day: u16,
    /// Of all the days together.
    pub(crate) seconds_practised: f64,
}

/// What a learner holds of one word. By default it has never been seen.
pub(crate) trait MemoryModel: Clone + Default {
    fn chance_of_recall(&self, now: Moment) -> f64;

    /// The word and its answer are seen, whether or not it was recalled.
    fn see(&mut self, now: Moment, was_recalled: bool);
}

/// The model that the schedule itself assumes, which therefore flatters it.
#[derive(Clone, Default)]
pub(crate) struct AsFsrsAssumes {
    last_seen: Option<(Moment, MemoryState)>,
}

impl MemoryModel for AsFsrsAssumes {
    fn chance_of_recall(&self, now: Moment) -> f64 {
        let Some((then, state)) = self.last_seen else { return 0.0 };
        current_retrievability(state, f32::from(now.day - then.day), FSRS6_DEFAULT_DECAY).into()
    }

    fn see(&mut self, now: Moment, was_recalled: bool) {
        let days = self.last_seen.map_or(0, |(then, _)| now.day - then.day);
        let before = self.last_seen.map(|(_, state)| state);
        let next = FSRS::default().next_states(before, 0.9, days.into()).unwrap();
        let state = if was_recalled { next.good.memory } else { next.again.memory };
        self.last_seen = Some((now, state));
    }
}

/// A model in the manner of Pavlik and Anderson's, which owes nothing to the schedule. Each sight
/// leaves a trace that fades by a power of time, and the faster the better the word was then known.
#[derive(Clone, Default)]
pub(crate) struct FadingTraces {
    traces: Vec<Trace>,
}

#[derive(Clone)]
struct Trace {
    left_at: Moment,
    decay: f64,
}

impl FadingTraces {
    /// Time away from practice counts for a fortieth.
    const SECONDS_FOR_A_DAY: f64 = 86_400.0 / 40.0;

    fn strength(&self, now: Moment) -> f64 {
        let what_is_left = |Trace { left_at, decay }: &Trace| {
            let away = f64::from(now.day - left_at.day) * Self::SECONDS_FOR_A_DAY;
            let age = away + now.seconds_practised - left_at.seconds_practised;
            age.max(1.0).powf(-decay)
        };
        self.traces.iter().map(what_is_left).sum()
    }
}

impl MemoryModel for FadingTraces {
    fn chance_of_recall(&self, now: Moment) -> f64 {
        const THRESHOLD: f64 = -0.704;
        const NOISE: f64 = 0.255;
        1.0 / (1.0 + ((THRESHOLD - self.strength(now).ln()) / NOISE).exp())
    }

    fn see(&mut self, now: Moment, _was_recalled: bool) {
        let decay = 0.217 * self.strength(now) + 0.177;
        self.traces.push(Trace { left_at: now, decay });
    }
}
