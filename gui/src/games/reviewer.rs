//! What the window has to know in order to go over a game.

use eframe::egui::{Rect, Ui};
use parlour_core::words::Message;
use parlour_core::{Coach, Playable, Table};
use parlour_host::Chance;

use super::Deal;

/// What the player has asked of a review.
pub(crate) enum Wish {
    /// To have this read out, by a screen reader.
    Announce(Vec<Message>),
    /// To play the game that [`Reviewer::practice`] deals.
    Practise,
}

/// One game's review screen.
pub(crate) trait Reviewer: 'static {
    type Game: Playable;

    fn new(review: <Self::Game as Coach>::Review) -> Self;

    /// Draws the review in `area`.
    fn show(&mut self, ui: &mut Ui, area: Rect) -> Option<Wish>;

    /// A game that practises what went wrong in the one at `table`, if there is such a thing.
    fn practice(&self, _table: &Table<Self::Game>, _: Chance) -> Option<Deal<Self::Game>> {
        None
    }
}
