//! Lays a board's tiles out in the rows that suit an upright phone.
//!
//! The game keeps its own rows and columns, so its save and its top five are the same anywhere.

use eframe::egui::{Context, Vec2, vec2};
use parlour_core::Position;
use parlour_core::deck::Face;
use parlour_core::memory::{Half, Layout, View};

use super::artwork::Artwork;
use super::panel;
use crate::widgets::theme::{CONTROL, GAP, MARGIN};
use crate::widgets::zoom::is_narrow;

/// Which place on the screen each tile of a game has.
pub(super) struct Arrangement {
    game: Layout,
    /// The rows and columns on the screen.
    pub(super) shown: Layout,
    /// The place of each of the game's tiles, in the game's order.
    places: Vec<Position>,
}

impl Arrangement {
    /// It goes by the window and the `artwork`. A notice that comes and goes must not move the tiles.
    pub(super) fn for_window(ctx: &Context, view: &View<Face>, artwork: Artwork) -> Self {
        let window = ctx.content_rect().size();
        if !is_narrow(ctx) {
            return Self::new(view.layout, view.layout);
        }
        let around =
            vec2(0.0, CONTROL + 2.0 * GAP + panel::height_below(view)) + Vec2::splat(3.0 * MARGIN);
        // Words need width more than height.
        let shape = if artwork == Artwork::Words { 1.4 } else { 1.0 };
        Self::new(view.layout, best_fit(view.layout, window - around, shape))
    }

    fn new(game: Layout, shown: Layout) -> Self {
        let places_in = |half| shown.positions().filter(move |&place| shown.half_of(place) == half);
        let mut free =
            [None, Some(Half::Questions), Some(Half::Answers)].map(|half| (half, places_in(half)));
        let next_place =
            |tile| free.iter_mut().find(|(half, _)| *half == game.half_of(tile))?.1.next();
        Self { game, shown, places: game.positions().filter_map(next_place).collect() }
    }

    /// Whether every tile would be large enough to press in so much `room`.
    pub(super) fn is_roomy_in(&self, room: Vec2) -> bool {
        let size = self.shown.size();
        (room / vec2(size.columns.into(), size.rows.into())).min_elem() >= CONTROL + GAP
    }

    /// Where one of the game's tiles is on the screen.
    pub(super) fn place_of(&self, tile: Position) -> Position {
        self.game.index(tile).map_or(tile, |index| self.places[index])
    }

    /// The game's tile that is at a place on the screen, if any is.
    pub(super) fn tile_at(&self, place: Position) -> Option<Position> {
        self.game
            .positions()
            .zip(&self.places)
            .find_map(|(tile, own)| (*own == place).then_some(tile))
    }
}

/// The layout that gives the largest tiles of a `shape`, which is their width over their height.
fn best_fit(own: Layout, room: Vec2, shape: f32) -> Layout {
    /// What leaving the game's own layout, and having a short row, count against another.
    const UNFAMILIAR: f32 = 0.95;
    const RAGGED: f32 = 0.85;
    let merit = |layout: &Layout| {
        let size = layout.size();
        let height = (room / vec2(f32::from(size.columns) * shape, size.rows.into())).min_elem();
        let familiarity = if *layout == own { 1.0 } else { UNFAMILIAR };
        height * familiarity * if size.cells() == layout.tiles() { 1.0 } else { RAGGED }
    };
    let others = (2..=own.pairs()).filter_map(|columns| own.reshaped(columns).ok());
    others.chain([own]).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_place_of_its_own_in_its_own_half() {
        for pairs in 2..40 {
            let mixed = Layout::of_pairs(pairs).unwrap();
            for game in [mixed, mixed.in_halves()] {
                let arrangement = Arrangement::new(game, best_fit(game, vec2(340.0, 620.0), 1.4));
                for tile in game.positions() {
                    let place = arrangement.place_of(tile);
                    assert_eq!(arrangement.tile_at(place), Some(tile));
                    assert_eq!(arrangement.shown.half_of(place), game.half_of(tile));
                }
            }
        }
    }
}
