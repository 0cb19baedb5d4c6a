//! The coach's review of a finished game, which is worked out while the last move is on show.

use eframe::egui::{Context, Rect, Ui, vec2};
use parlour_core::{Coach, Playable, Table};

use crate::art::Icon;
use crate::job::Job;
use crate::layout::Cut;
use crate::screens::Route;
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text};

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

    /// Adds the verdict to a result, with the way to the rest. Returns whether that was taken.
    pub(super) fn offer(&self, ui: &mut Ui) -> bool {
        let (words, is_ready) = match self {
            Self::Ready { verdict, .. } => (&**verdict, true),
            Self::NotBegun | Self::Working(_) => ("Going over the game…", false),
        };
        let button = Button::new("Review").icon(Icon::Bulb).enabled(is_ready);
        let text = Text::new(words, Type::Body, Palette::of(ui.ctx()).ink);
        let (whole, width) = (ui.available_width(), button.width(ui.painter()));
        let height = text.height(ui.painter(), whole - width - GAP).max(CONTROL);
        let (_, mut row) = ui.allocate_space(vec2(whole, height));
        let end = row.cut_right(width, GAP).at_most(vec2(width, CONTROL));
        text.place(ui, row);
        button.place(ui, end)
    }
}
