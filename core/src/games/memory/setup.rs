//! The dealt opening of a game.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Half, Layout, LayoutError, Level};
use crate::deck::Showings;
use crate::words::{Message, Worded};
use crate::{Player, Rng, message};

/// What the two tiles of a pair have in common. The rules compare keys, never faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub u16);

/// A face and the pair that it belongs to.
#[derive(Serialize, Deserialize)]
pub struct Tile<T> {
    pub(super) key: Key,
    pub(super) face: T,
}

impl<T> Tile<T> {
    /// A tile that matches the other one with this `key`.
    pub fn new(key: Key, face: T) -> Self {
        Self { key, face }
    }
}

/// The tiles, row by row, and the seats. It is unchecked until a game starts from it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup<T> {
    #[serde(default = "unnamed_deck")]
    pub(super) deck: String,
    #[serde(default = "Player::solo")]
    pub(super) seats: Vec<Player<Level>>,
    pub(super) columns: u16,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub(super) halves: bool,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub(super) practice: bool,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub(super) gentle: bool,
    /// What was asked for, which the next game goes by. The tiles already show it.
    #[serde(default, skip_serializing_if = "crate::deck::is_as_in_the_deck")]
    pub(super) show: Showings,
    pub(super) tiles: Vec<Tile<T>>,
}

fn unnamed_deck() -> String {
    "custom".into()
}

/// Why a setup is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The tiles make no board.
    Layout(LayoutError),
    /// A key is not on exactly two tiles.
    Unpaired {
        /// The key.
        key: Key,
        /// How many tiles have it.
        tiles: usize,
    },
    /// A pair could never be found, since a turn takes a tile from each half.
    SameHalf(Key),
    /// Too few or too many players.
    Seats(usize),
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Layout(error) => error.message(),
            Self::Unpaired { key, tiles } => message!("memory-setup-unpaired", tiles, key = key.0),
            Self::SameHalf(key) => message!("memory-setup-same-half", key = key.0),
            Self::Seats(seats) => message!("memory-setup-seats", seats, most = MOST_SEATS),
        }
    }
}

impl From<LayoutError> for SetupError {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

/// How many players a board can seat.
pub const MOST_SEATS: usize = 6;

impl<T> Setup<T> {
    /// These tiles in this order, for one person.
    pub fn new(tiles: Vec<Tile<T>>, columns: u16) -> Self {
        let (deck, seats) = (unnamed_deck(), Player::solo());
        let (halves, practice, gentle) = (false, false, false);
        Self { deck, seats, columns, halves, practice, gentle, show: [None; 2], tiles }
    }

    /// These pairs side by side, not yet shuffled, for one person.
    pub fn from_pairs(pairs: impl IntoIterator<Item = [T; 2]>, columns: u16) -> Self {
        let keyed = (0..=u16::MAX).map(Key).zip(pairs);
        let tiles = keyed.flat_map(|(key, pair)| pair.map(|face| Tile { key, face }));
        Self::new(tiles.collect(), columns)
    }

    /// The same tiles with the first of each pair among the questions, and the second among the
    /// answers. A turn then takes one of each.
    #[must_use]
    pub fn in_halves(self) -> Self {
        let mut setup = Self { halves: true, ..self };
        let mut seen = BTreeSet::new();
        let (questions, answers) = setup.tiles.drain(..).partition(|tile| seen.insert(tile.key));
        setup.laid_in_halves([questions, answers])
    }

    /// The same tiles in a uniformly random order. Each stays in its half.
    #[must_use]
    pub fn shuffled(mut self, rng: &mut Rng) -> Self {
        if !self.halves {
            rng.shuffle(&mut self.tiles);
            return self;
        }
        let mut halves = [Vec::new(), Vec::new()];
        for (half, tile) in
            half_of_each(self.tiles.len(), self.columns).into_iter().zip(self.tiles.drain(..))
        {
            halves[half as usize].push(tile);
        }
        for half in &mut halves {
            rng.shuffle(half);
        }
        self.laid_in_halves(halves)
    }

    /// A [shuffled](Self::shuffled) copy.
    #[must_use]
    pub fn in_another_order(&self, rng: &mut Rng) -> Self
    where
        T: Clone,
    {
        let tiles = self.tiles.iter().map(|tile| Tile::new(tile.key, tile.face.clone()));
        let (deck, seats) = (self.deck.clone(), self.seats.clone());
        Self { deck, seats, tiles: tiles.collect(), ..*self }.shuffled(rng)
    }

    fn laid_in_halves(mut self, halves: [Vec<Tile<T>>; 2]) -> Self {
        let places = half_of_each(halves.iter().map(Vec::len).sum(), self.columns);
        let mut halves = halves.map(Vec::into_iter);
        self.tiles.extend(places.into_iter().filter_map(|half| halves[half as usize].next()));
        // Tiles are left over only if they are not in pairs, which starting the game will report.
        self.tiles.extend(halves.into_iter().flatten());
        self
    }

    /// The same tiles for these players. The first of them starts.
    #[must_use]
    pub fn seating(self, seats: Vec<Player<Level>>) -> Self {
        Self { seats, ..self }
    }

    pub(super) fn layout(&self) -> Result<Layout, LayoutError> {
        let layout = Layout::new(self.tiles.len(), self.columns)?;
        Ok(if self.halves { layout.halved(self.columns) } else { layout })
    }

    pub(super) fn check(&self) -> Result<Layout, SetupError> {
        if !(1..=MOST_SEATS).contains(&self.seats.len()) {
            return Err(SetupError::Seats(self.seats.len()));
        }
        let layout = self.layout()?;
        if self.is_plainly_paired() {
            return Ok(layout);
        }
        let mut keys: Vec<_> =
            self.tiles.iter().map(|tile| tile.key).zip(layout.positions()).collect();
        keys.sort_unstable();
        keys.chunk_by(|a, b| a.0 == b.0).try_for_each(|alike| match *alike {
            [(_, first), (_, second)] if layout.can_pair(first, second) => Ok(()),
            [(key, _), _] => Err(SetupError::SameHalf(key)),
            _ => Err(SetupError::Unpaired { key: alike[0].0, tiles: alike.len() }),
        })?;
        Ok(layout)
    }

    /// A quick yes for the usual deal, whose keys count up from 0. Sorting would take a quarter of
    /// the time of a simulated game.
    fn is_plainly_paired(&self) -> bool {
        let mut tiles_with_key = alloc::vec![0_u16; self.tiles.len() / 2];
        for tile in &self.tiles {
            let Some(tiles) = tiles_with_key.get_mut(usize::from(tile.key.0)) else { return false };
            *tiles += 1;
        }
        !self.halves && tiles_with_key.iter().all(|&tiles| tiles == 2)
    }
}

/// Row by row. Tiles that make no board are all taken for questions.
fn half_of_each(tiles: usize, columns: u16) -> Vec<Half> {
    match Layout::new(tiles, columns).map(|layout| layout.halved(columns)) {
        Ok(layout) => layout.positions().filter_map(|position| layout.half_of(position)).collect(),
        Err(_) => alloc::vec![Half::Questions; tiles],
    }
}
