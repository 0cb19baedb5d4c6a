//! What a player knows about the unmatched tiles, indexed so that no choice scans the board.

use alloc::vec::Vec;

use super::{Key, Layout, Phase};
use crate::{Position, Rng};

/// Every unmatched tile, as either unknown or known by its key.
pub(super) struct Notes {
    layout: Layout,
    /// The unknown tiles, in no order.
    unknown: Vec<Position>,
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
        let unknown: Vec<Position> = unmatched.collect();
        let mut tiles = alloc::vec![Note::Known; layout.tiles()];
        for (place, &position) in unknown.iter().enumerate() {
            tiles[layout.index_of_tile(position)] = Note::Unknown(place);
        }
        Self { layout, unknown, tiles, first_with_key: Vec::new(), pairs: Vec::new() }
    }

    /// Records that the tile at `position` has `key`.
    pub(super) fn learn(&mut self, position: Position, key: Key) {
        let note = &mut self.tiles[self.layout.index_of_tile(position)];
        let Note::Unknown(place) = core::mem::replace(note, Note::Known) else { return };
        self.unknown.swap_remove(place);
        if let Some(&moved) = self.unknown.get(place) {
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
        let known = match phase {
            Phase::SecondFlip(first) => self.partner_of(first),
            _ => self.pairs.last().map(|&[either, _]| either),
        };
        // With no known pair to take, some tile's partner has to be among the unknown.
        known.unwrap_or_else(|| *rng.pick(&self.unknown))
    }

    fn partner_of(&self, position: Position) -> Option<Position> {
        let &[a, b] = self.pairs.iter().find(|pair| pair.contains(&position))?;
        Some(if a == position { b } else { a })
    }
}
