//! The dealt opening of a game.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Layout, LayoutError, Level};
use crate::deck::{Deck, DeckTooSmall, Face};
use crate::words::count;
use crate::{Player, Rng};

/// What the two tiles of a pair have in common. The rules compare keys, never faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub u16);

/// A face and the pair that it belongs to.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a tile with a key and a face")]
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
#[serde(expecting = "a Memory setup", deny_unknown_fields)]
pub struct Setup<T> {
    #[serde(default = "unnamed_deck")]
    pub(super) deck: String,
    #[serde(default = "Player::solo")]
    pub(super) seats: Vec<Player<Level>>,
    pub(super) columns: u16,
    pub(super) tiles: Vec<Tile<T>>,
}

fn unnamed_deck() -> String {
    "custom".into()
}

/// Why a setup is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The tiles make no board.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A key is not on exactly two tiles.
    #[error("key {} is on {}, and a pair is two", key.0, count(tiles, "tile", "tiles"))]
    Unpaired {
        /// The key.
        key: Key,
        /// How many tiles have it.
        tiles: usize,
    },
    /// Too few or too many players.
    #[error("Memory seats 1 to {MOST_SEATS} players, not {0}")]
    Seats(usize),
}

/// How many players a board can seat.
pub const MOST_SEATS: usize = 6;

impl<T> Setup<T> {
    /// These tiles in this order, for one person.
    pub fn new(tiles: Vec<Tile<T>>, columns: u16) -> Self {
        Self { deck: unnamed_deck(), seats: Player::solo(), columns, tiles }
    }

    /// These pairs side by side, not yet shuffled, for one person.
    pub fn from_pairs(pairs: impl IntoIterator<Item = [T; 2]>, columns: u16) -> Self {
        let keyed = (0..=u16::MAX).map(Key).zip(pairs);
        let tiles = keyed.flat_map(|(key, pair)| pair.map(|face| Tile { key, face }));
        Self::new(tiles.collect(), columns)
    }

    /// The same tiles in a uniformly random order.
    #[must_use]
    pub fn shuffled(mut self, rng: &mut Rng) -> Self {
        rng.shuffle(&mut self.tiles);
        self
    }

    /// The same tiles for these players. The first of them starts.
    #[must_use]
    pub fn seating(self, seats: Vec<Player<Level>>) -> Self {
        Self { seats, ..self }
    }

    pub(super) fn check(&self) -> Result<Layout, SetupError> {
        if !(1..=MOST_SEATS).contains(&self.seats.len()) {
            return Err(SetupError::Seats(self.seats.len()));
        }
        let layout = Layout::new(self.tiles.len(), self.columns)?;
        let mut keys: Vec<Key> = self.tiles.iter().map(|tile| tile.key).collect();
        keys.sort_unstable();
        match keys.chunk_by(Key::eq).find(|alike| alike.len() != 2) {
            Some(alike) => Err(SetupError::Unpaired { key: alike[0], tiles: alike.len() }),
            None => Ok(layout),
        }
    }
}

impl Setup<Face> {
    /// A shuffled board from `deck`, for one person. With no `layout` it is the classic size, or
    /// as near to it as the deck allows.
    #[expect(clippy::missing_panics_doc, reason = "the number of pairs is clamped to a valid one")]
    pub fn deal(deck: &Deck, layout: Option<Layout>, rng: &mut Rng) -> Result<Self, DeckTooSmall> {
        let layout = layout.unwrap_or_else(|| {
            let fewest = usize::from(*Layout::PAIRS.start());
            Layout::of_pairs(deck.capacity().clamp(fewest, Layout::CLASSIC_PAIRS))
                .expect("a small board has a layout")
        });
        let pairs = deck.select(layout.pairs().into(), rng)?;
        let setup = Self::from_pairs(pairs, layout.size().columns).shuffled(rng);
        Ok(Self { deck: deck.name().into(), ..setup })
    }
}
