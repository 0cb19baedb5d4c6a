//! The coach's review of a finished game, which is worked out while the last move is on show.

use eframe::egui::{Context, Rect, Ui};
use parlour_core::{Coach, Playable, Table};

use crate::job::Job;
use crate::screens::Route;
use crate::shared::Shared;

/// One game's review screen.
pub(crate) trait Reviewer: 'static {
    type Game: Playable;

    fn new(review: <Self::Game as Coach>::Review) -> Self;

    /// Draws it in `area`, for the game at `table`. Returns where to go, if anywhere.
    fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        table: &Table<Self::Game>,
        shared: &mut Shared,
    ) -> Option<Route>;
}

pub(super) enum Review<R: Reviewer> {
    NotBegun,
    Working(Job<<R::Game as Coach>::Review>),
    Ready { verdict: String, reviewer: R },
}

impl<R: Reviewer> Review<R> {
    pub(super) fn begin(ctx: &Context, table: &Table<R::Game>) -> Self {
        let start = |replay| Self::Working(Job::start(ctx, |_| R::Game::review(replay)));
        table.replay().map_or(Self::NotBegun, start)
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
    pub(super) fn verdict(&self) -> Option<&str> {
        if let Self::Ready { verdict, .. } = self { Some(verdict) } else { None }
    }
}
