//! Reads a learner's progress outside the frame, for the home screen and for a deck's page.

use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::learning::Day;
use parlour_core::words::Message;
use parlour_host::decks::{BuiltInDecks, Catalogue, Pack, Part, Watcher};
use parlour_host::learning::{Study, due_among};
use parlour_host::schedule::Learner;
use parlour_host::{Store, StoreError};

use crate::games::exercise::{Choices, DeckInHand};
use crate::screens::{DeckProgress, Due};
use crate::services::job::Job;
use crate::services::platform;

/// What is due today.
#[derive(Default)]
pub(super) struct DueReader {
    /// The day that it has been asked for.
    day: Option<Day>,
    job: Option<Job<Result<Option<Due>, StoreError>>>,
    due: Option<Due>,
}

impl DueReader {
    /// Has it read again.
    pub(super) fn forget(&mut self) {
        self.day = None;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn due(&self) -> Option<&Due> {
        self.due.as_ref()
    }

    /// Call at every frame. The `learner` who was here last comes before any other.
    pub(super) fn catch_up(
        &mut self,
        ctx: &Context,
        store: &Store,
        built_in: &BuiltInDecks,
        learner: &Learner,
        today: Day,
    ) -> Result<(), StoreError> {
        if self.day.replace(today) != Some(today) {
            let (store, built_in, learner) = (store.clone(), built_in.clone(), learner.clone());
            let read = move |_: Watcher<'_>| first_due(&store, &built_in, &learner, today);
            self.job = Some(platform::start_on_files(ctx, read));
        }
        if let Some(due) = Job::finish(&mut self.job) {
            self.due = due?;
        }
        Ok(())
    }
}

fn first_due(
    store: &Store,
    built_in: &BuiltInDecks,
    latest: &Learner,
    today: Day,
) -> Result<Option<Due>, StoreError> {
    let mut learners = store.answers.learners()?;
    if learners.is_empty() {
        return Ok(None);
    }
    learners.sort_by_cached_key(|(learner, _)| learner != latest);
    let mut decks = Catalogue::of(&store.library)?;
    decks.built_in = built_in.clone();
    for (learner, _) in learners {
        let studies = Study::all(&decks, &*store.answers, &learner, today)?;
        if let Some((words, busiest)) = due_among(&studies) {
            return Ok(Some(Due { learner, words, deck: busiest.name.clone() }));
        }
    }
    Ok(None)
}

/// The progress in the chosen deck. It is read again whenever the choice changes.
#[derive(Default)]
pub(super) struct ProgressReader {
    subject: Option<(Arc<Pack>, Part, Choices, Day)>,
    job: Option<Job<Result<DeckProgress, Message>>>,
    progress: Option<Result<DeckProgress, Message>>,
}

impl ProgressReader {
    /// Has it read again.
    pub(super) fn forget(&mut self) {
        self.subject = None;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Call at every frame. What was read last stays on show until there is something newer.
    pub(super) fn read(
        &mut self,
        ctx: &Context,
        deck: DeckInHand,
    ) -> Option<&Result<DeckProgress, Message>> {
        let is_current = self.subject.as_ref().is_some_and(|(whole, part, choices, day)| {
            Arc::ptr_eq(whole, &deck.whole)
                && (part, choices, day) == (&deck.deck.part, &deck.choices, &deck.today)
        });
        if !is_current {
            self.subject = Some((
                deck.whole.clone(),
                deck.deck.part.clone(),
                deck.choices.clone(),
                deck.today,
            ));
            self.job = Some(platform::start_on_files(ctx, move |_| DeckProgress::read(&deck)));
        }
        if let Some(progress) = Job::finish(&mut self.job) {
            self.progress = Some(progress);
        }
        self.progress.as_ref()
    }
}
