//! What a player knows about the unmatched tiles, indexed so that no choice scans the board.

use alloc::vec::Vec;

use super::{Half, Key, Layout, Phase};
use crate::{Position, Rng};

/// Every unmatched tile, as either unknown or known by its key.
pub(super) struct Notes {
    layout: Layout,
    /// The unknown tiles of each half, in no order. A board without halves uses only the first.
    unknown: [Vec<Position>; 2],
    /// By tile index.
    tiles: Vec<Note>,
    /// By key: the first tile of that pair to be known.
    first_with_key: Vec<Option<Position>>,
    /// Pairs of which both tiles are known.
    pairs: Vec<[Position; 2]>,
}

#[derive(Clone, Copy)]
enum Note {
    /// With its place in [`Notes::unknown`].
    Unknown(usize),
    Known,
}

impl Notes {
    /// Notes on a board whose `unmatched` tiles are all unknown.
    pub(super) fn new(layout: Layout, unmatched: impl Iterator<Item = Position>) -> Self {
        let mut unknown = [Vec::new(), Vec::new()];
        let mut tiles = alloc::vec![Note::Known; layout.tiles()];
        for position in unmatched {
            let half = &mut unknown[list_for(layout.half_of(position))];
            tiles[layout.index_of_tile(position)] = Note::Unknown(half.len());
            half.push(position);
        }
        Self { layout, unknown, tiles, first_with_key: Vec::new(), pairs: Vec::new() }
    }

    /// Records that the tile at `position` has `key`.
    pub(super) fn learn(&mut self, position: Position, key: Key) {
        let note = &mut self.tiles[self.layout.index_of_tile(position)];
        let Note::Unknown(place) = core::mem::replace(note, Note::Known) else { return };
        let unknown = &mut self.unknown[list_for(self.layout.half_of(position))];
        unknown.swap_remove(place);
        if let Some(&moved) = unknown.get(place) {
            self.tiles[self.layout.index_of_tile(moved)] = Note::Unknown(place);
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

    fn partner_of(&self, position: Position) -> Option<Position> {
        let &[a, b] = self.pairs.iter().find(|pair| pair.contains(&position))?;
        Some(if a == position { b } else { a })
    }
}

fn list_for(half: Option<Half>) -> usize {
    usize::from(half == Some(Half::Answers))
}
