//! The coach's review of a finished game, which is worked out while the last move is on show.

use eframe::egui::Context;
use parlour_core::words::Message;
use parlour_core::{Coach, Table};

use crate::games::Reviewer;
use crate::services::job::Job;

pub(super) enum ReviewState<R: Reviewer> {
    NotBegun,
    Working(Job<<R::Game as Coach>::Review>),
    Ready { verdict: Message, reviewer: R },
}

impl<R: Reviewer> ReviewState<R> {
    pub(super) fn begin(ctx: &Context, table: &Table<R::Game>) -> Self {
        match table.replay() {
            Ok(replay) => Self::Working(Job::start(ctx, |_| R::Game::review(replay))),
            Err(_) => Self::NotBegun,
        }
    }

    /// Call at every frame.
    pub(super) fn catch_up(&mut self) {
        if let Self::Working(job) = self
            && let Some(review) = job.poll()
        {
            *self = Self::Ready { verdict: R::Game::verdict(&review), reviewer: R::new(review) };
        }
    }

    /// The review in a few sentences, once it is ready.
    pub(super) fn verdict(&self) -> Option<&Message> {
        if let Self::Ready { verdict, .. } = self { Some(verdict) } else { None }
    }
}
