//! The shape of a board.

use core::fmt;
use core::ops::RangeInclusive;

use serde::Serialize;

use super::{Half, Halves};
use crate::words::{Message, Worded, one_of};
use crate::{Position, Size, message};

/// Whole pairs laid out row by row. Only the last row may be short, or in [halves] that lie one
/// above the other, the last row of each.
///
/// [halves]: Layout::in_halves
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    #[serde(skip)]
    tiles: u16,
    #[serde(flatten)]
    size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    halves: Option<Halves>,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    /// Too few or too many tiles.
    OutOfRange(usize),
    /// A full grid with a tile left over.
    OddSize(Size),
    /// A list of tiles with one left over.
    OddTiles(usize),
    /// No columns, or more than there are tiles.
    Columns {
        /// How many tiles there are.
        tiles: u16,
        /// How many columns were asked for.
        columns: u16,
    },
}

impl Worded for LayoutError {
    fn message(&self) -> Message {
        match self {
            Self::OutOfRange(tiles) => {
                let (fewest_pairs, most_pairs) = Layout::PAIRS.into_inner();
                let (least, most) = (2 * fewest_pairs, 2 * most_pairs);
                message!("memory-layout-out-of-range", least, most, fewest_pairs, most_pairs, tiles)
            }
            Self::OddSize(size) => message!(
                "memory-layout-odd-size",
                size,
                tiles = size.cells(),
                even = nearest_even(*size)
            ),
            Self::OddTiles(tiles) => message!("memory-layout-odd-tiles", tiles),
            Self::Columns { tiles, columns } => message!("memory-layout-columns", tiles, columns),
        }
    }
}

impl Layout {
    /// How many pairs a board can hold.
    pub const PAIRS: RangeInclusive<u16> = 2..=200;
    /// The pairs of the classic 4x4 game.
    pub const CLASSIC_PAIRS: usize = 8;
    /// As wide as the largest square board, which is about all that a terminal holds.
    const WIDEST_TIDY: u16 = 20;

    /// `tiles` in rows of `columns`.
    pub fn new(tiles: usize, columns: u16) -> Result<Self, LayoutError> {
        let tiles = Self::check_tiles(tiles)?;
        if !(1..=tiles).contains(&columns) {
            return Err(LayoutError::Columns { tiles, columns });
        }
        Ok(Self { tiles, size: Size { rows: tiles.div_ceil(columns), columns }, halves: None })
    }

    /// A full grid.
    pub fn of_size(size: Size) -> Result<Self, LayoutError> {
        Self::new(size.cells(), size.columns).map_err(|error| match error {
            LayoutError::OddTiles(_) => LayoutError::OddSize(size),
            other => other,
        })
    }

    /// A tidy grid: a full one at most twice as wide as tall, or else the squarest.
    pub fn of_pairs(pairs: usize) -> Result<Self, LayoutError> {
        let tiles = Self::check_tiles(pairs.saturating_mul(2))?;
        let square = (tiles - 1).isqrt() + 1;
        let full = (square..=Self::WIDEST_TIDY)
            .find(|&columns| tiles.is_multiple_of(columns) && columns <= 2 * (tiles / columns));
        Self::new(tiles.into(), full.unwrap_or(square))
    }

    /// As many tiles with the two sides of the pairs apart. A full grid keeps its shape.
    #[must_use]
    pub fn in_halves(self) -> Self {
        let pairs = self.pairs();
        let tidy = pairs.div_ceil((pairs / 2).isqrt());
        self.halved(if self.is_full() || self.halves.is_some() { self.size.columns } else { tidy })
    }

    /// As many tiles in other `columns`, still in halves if these are.
    pub fn reshaped(self, columns: u16) -> Result<Self, LayoutError> {
        let layout = Self::new(self.tiles(), columns)?;
        Ok(if self.halves.is_some() { layout.halved(columns) } else { layout })
    }

    /// This board in halves and in so many `columns`, which is all that a save says of the shape.
    pub(super) fn halved(self, columns: u16) -> Self {
        let (rows, halves) = if self.tiles.is_multiple_of(columns) && columns.is_multiple_of(2) {
            (self.tiles / columns, Halves::LeftRight)
        } else {
            (2 * self.pairs().div_ceil(columns), Halves::TopBottom)
        };
        Self { tiles: self.tiles, size: Size { rows, columns }, halves: Some(halves) }
    }

    fn is_full(self) -> bool {
        self.size.cells() == self.tiles()
    }

    fn check_tiles(tiles: usize) -> Result<u16, LayoutError> {
        let allowed = Self::PAIRS.start() * 2..=Self::PAIRS.end() * 2;
        match u16::try_from(tiles).ok().filter(|tiles| allowed.contains(tiles)) {
            None => Err(LayoutError::OutOfRange(tiles)),
            Some(even) if even.is_multiple_of(2) => Ok(even),
            Some(_) => Err(LayoutError::OddTiles(tiles)),
        }
    }

    /// The rows, a short one included, and the columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many tiles there are.
    pub fn tiles(self) -> usize {
        self.tiles.into()
    }

    /// How many pairs there are.
    pub fn pairs(self) -> u16 {
        self.tiles / 2
    }

    /// How the board is divided, if it is.
    pub fn halves(self) -> Option<Halves> {
        self.halves
    }

    /// The half that `position` is in, if the board has halves.
    pub fn half_of(self, Position { row, column }: Position) -> Option<Half> {
        let is_first = match self.halves? {
            Halves::LeftRight => column <= self.size.columns / 2,
            Halves::TopBottom => row <= self.size.rows / 2,
        };
        Some(if is_first { Half::Questions } else { Half::Answers })
    }

    /// Whether one turn may take these two tiles.
    pub fn can_pair(self, first: Position, second: Position) -> bool {
        self.half_of(first).is_none_or(|half| self.half_of(second) != Some(half))
    }

    /// How many tiles lie in the first `rows` rows.
    fn tiles_in_rows(self, rows: u16) -> u16 {
        let filling = |rows: u16, most: u16| rows.saturating_mul(self.size.columns).min(most);
        if self.halves == Some(Halves::TopBottom) {
            let lower = rows.saturating_sub(self.size.rows / 2);
            filling(rows, self.pairs()) + filling(lower, self.pairs())
        } else {
            filling(rows, self.tiles)
        }
    }

    /// How many tiles lie in `row`: none if there is no such row.
    pub fn columns_in(self, row: u16) -> u16 {
        self.tiles_in_rows(row) - self.tiles_in_rows(row.saturating_sub(1))
    }

    /// Where `position` comes in a list of the tiles, if a tile lies there.
    #[inline]
    pub fn index(self, position: Position) -> Option<usize> {
        if self.halves == Some(Halves::TopBottom) {
            return self.index_among_short_rows(position);
        }
        self.size.index(position).filter(|&index| index < self.tiles())
    }

    fn index_among_short_rows(self, Position { row, column }: Position) -> Option<usize> {
        let is_tile = (1..=self.columns_in(row)).contains(&column);
        is_tile.then(|| usize::from(self.tiles_in_rows(row - 1) + column - 1))
    }

    /// The index of a position that the rules have already accepted.
    pub(super) fn index_of_tile(self, position: Position) -> usize {
        self.index(position).expect("a tile lies there")
    }

    /// The position of every tile, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let row = move |row| (1..=self.columns_in(row)).map(move |column| Position { row, column });
        (1..=self.size.rows).flat_map(row)
    }
}

/// Prints as `4x4`, as `4x4 (7 pairs)` when a row is short, or as `4x4 in halves`. That is a part of
/// the key that scores are stored under, so it must never change.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        if !self.is_full() {
            write!(f, " ({} pairs)", self.pairs())?;
        }
        f.write_str(if self.halves.is_some() { " in halves" } else { "" })
    }
}

/// The boards that are one row or column away from an odd `size`.
fn nearest_even(Size { rows, columns }: Size) -> Message {
    let near = [
        (rows.saturating_sub(1), columns),
        (rows, columns.saturating_sub(1)),
        (rows, columns.saturating_add(1)),
        (rows.saturating_add(1), columns),
    ];
    let boards =
        near.into_iter().flat_map(|(rows, columns)| Layout::of_size(Size { rows, columns }));
    one_of(boards.map(Layout::size))
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn pairs_make_tidy_grids() {
        let shapes =
            [2, 3, 5, 7, 8, 9, 10, 26, 200].map(|n| Layout::of_pairs(n).unwrap().to_string());
        let tidy = [
            "2x2",
            "2x3",
            "3x4 (5 pairs)",
            "4x4 (7 pairs)",
            "4x4",
            "3x6",
            "4x5",
            "7x8 (26 pairs)",
            "20x20",
        ];
        assert_eq!(shapes, tidy);
    }

    #[test]
    fn every_number_of_pairs_has_a_layout_that_adds_up() {
        for pairs in Layout::PAIRS {
            let layout = Layout::of_pairs(pairs.into()).unwrap();
            let Size { rows, columns } = layout.size();
            assert!(rows <= columns && columns <= 2 * rows, "{layout}");
            assert_eq!((0..=rows + 1).map(|row| layout.columns_in(row)).sum::<u16>(), 2 * pairs);
            assert_eq!(layout.positions().count(), layout.tiles());
        }
    }

    #[test]
    fn halves_are_equal_and_every_tile_has_its_index() {
        for pairs in Layout::PAIRS {
            let layout = Layout::of_pairs(pairs.into()).unwrap().in_halves();
            let questions =
                layout.positions().filter(|&at| layout.half_of(at) == Some(Half::Questions));
            assert_eq!(questions.count(), usize::from(pairs), "{layout}");
            assert!(
                layout.positions().map(|at| layout.index(at)).eq((0..layout.tiles()).map(Some))
            );
        }
        let eleven = Layout::of_pairs(11).unwrap().in_halves();
        assert_eq!([1, 2, 3, 4, 5].map(|row| eleven.columns_in(row)), [6, 5, 6, 5, 0]);
    }
}
