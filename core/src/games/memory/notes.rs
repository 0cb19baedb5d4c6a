//! What a player knows about the unmatched tiles, indexed so that no choice scans the board.

use alloc::vec::Vec;

use super::{Duel, Half, Key, Layout, Phase, View};
use crate::{Position, Rng};

/// Every unmatched tile, as either unknown or known by its key.
#[derive(Clone)]
pub(super) struct Notes {
    layout: Layout,
    /// The unknown tiles of each half, in no order. A board without halves uses only the first.
    unknown: [Vec<Position>; 2],
    /// By cell of the grid: a tile's place in its list, while it is unknown.
    places: Vec<Option<usize>>,
    /// By key: the first tile of that pair to be known.
    first_with_key: Vec<Option<Position>>,
    /// Pairs of which both tiles are known.
    pairs: Vec<[Position; 2]>,
}

impl Notes {
    /// Notes on a board whose `unmatched` tiles are all unknown.
    pub(super) fn new(layout: Layout, unmatched: impl Iterator<Item = Position>) -> Self {
        let mut notes = Self {
            layout,
            unknown: [Vec::with_capacity(layout.tiles()), Vec::new()],
            places: alloc::vec![None; layout.size().cells()],
            first_with_key: alloc::vec![None; layout.pairs().into()],
            pairs: Vec::new(),
        };
        for position in unmatched {
            let half = &mut notes.unknown[list_for(layout.half_of(position))];
            notes.places[cell(layout, position)] = Some(half.len());
            half.push(position);
        }
        notes
    }

    /// Records that the tile at `position` has `key`.
    #[expect(clippy::inline_always, reason = "a fifth of a simulated game went on the call")]
    #[inline(always)]
    pub(super) fn learn(&mut self, position: Position, key: Key) {
        let Some(place) = self.places[cell(self.layout, position)].take() else { return };
        let unknown = &mut self.unknown[list_for(self.layout.half_of(position))];
        unknown.swap_remove(place);
        if let Some(&moved) = unknown.get(place) {
            self.places[cell(self.layout, moved)] = Some(place);
        }

        let key = usize::from(key.0);
        if self.first_with_key.len() <= key {
            self.first_with_key.resize(key + 1, None);
        }
        match self.first_with_key[key] {
            Some(partner) => self.pairs.push([partner, position]),
            None => self.first_with_key[key] = Some(position),
        }
    }

    /// Records that the pair with a tile at `position` has been found.
    pub(super) fn cross_out(&mut self, position: Position) {
        self.pairs.retain(|pair| !pair.contains(&position));
    }

    /// The tile to turn: part of a known pair if there is one, and otherwise a new one.
    pub(super) fn choose(&self, phase: Phase, rng: &mut Rng) -> Position {
        let (known, half) = if let Phase::SecondFlip(first) = phase {
            (self.partner_of(first), self.layout.half_of(first).map(Half::other))
        } else {
            let half = self.unknown[0].is_empty().then_some(Half::Answers);
            (self.pairs.last().map(|&[either, _]| either), half)
        };
        // With no known pair to take, some tile's partner has to be among the unknown.
        known.unwrap_or_else(|| *rng.pick(&self.unknown[list_for(half)]))
    }

    /// The tile to turn by the `duel` table, unless there is a known pair to take or it says to
    /// turn any new tile second.
    pub(super) fn choose_in_duel<T>(
        &self,
        view: &View<T>,
        duel: &Duel,
        rng: &mut Rng,
    ) -> Option<Position> {
        if !self.pairs.is_empty() {
            return None;
        }
        let mut unknown = self.unknown.each_ref().map(Vec::len);
        if let Phase::SecondFlip(first) = view.phase {
            // The first tile was still unknown when the turn began.
            unknown[list_for(self.layout.half_of(first))] += 1;
        }
        let pairs = self.layout.pairs() - view.pairs_found();
        let tiles = if self.layout.halves().is_some() { [pairs, pairs] } else { [2 * pairs, 0] };
        let known = |list: usize| tiles[list].checked_sub(unknown[list].try_into().ok()?);
        let tactic = duel.tactic(pairs, [known(0)?, known(1)?]);
        if view.phase == Phase::FirstFlip {
            return Some(*rng.pick(&self.unknown[list_for(Some(tactic.first))]));
        }
        let is_known = |tile| self.places[cell(self.layout, tile)].is_none();
        let mut known = view.face_down().filter(|&tile| is_known(tile) && view.is_open_to(tile));
        tactic.holds_back.then(|| known.next())?
    }

    fn partner_of(&self, position: Position) -> Option<Position> {
        let &[a, b] = self.pairs.iter().find(|pair| pair.contains(&position))?;
        Some(if a == position { b } else { a })
    }
}

fn cell(layout: Layout, Position { row, column }: Position) -> usize {
    usize::from(row - 1) * usize::from(layout.size().columns) + usize::from(column - 1)
}

fn list_for(half: Option<Half>) -> usize {
    usize::from(half == Some(Half::Answers))
}
