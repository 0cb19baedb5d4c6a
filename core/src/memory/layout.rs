//! The shape of a board.

use alloc::string::String;
use core::fmt;
use core::ops::RangeInclusive;

use serde::Serialize;

use crate::words::{count, list};
use crate::{Position, Size};

/// Whole pairs laid out row by row. Only the last row may be short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    #[serde(skip)]
    tiles: u16,
    #[serde(flatten)]
    size: Size,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// Too few or too many tiles.
    #[error(
        "a board has {least} to {most} tiles ({fewest_pairs} to {most_pairs} pairs), not {0}",
        least = Layout::PAIRS.start() * 2, most = Layout::PAIRS.end() * 2,
        fewest_pairs = Layout::PAIRS.start(), most_pairs = Layout::PAIRS.end()
    )]
    OutOfRange(usize),
    /// A full grid with a tile left over.
    #[error("{0} is {tiles}, and pairs need an even number; try {even}",
        tiles = count(.0.cells(), "tile", "tiles"), even = nearest_even(*.0))]
    OddSize(Size),
    /// A list of tiles with one left over.
    #[error("there are {0} tiles, and pairs need an even number")]
    OddTiles(usize),
    /// No columns, or more than there are tiles.
    #[error("{tiles} tiles cannot fill {columns} columns")]
    Columns {
        /// How many tiles there are.
        tiles: u16,
        /// How many columns were asked for.
        columns: u16,
    },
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
        Ok(Self { tiles, size: Size { rows: tiles.div_ceil(columns), columns } })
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

    /// How many tiles lie in `row`: none if there is no such row.
    pub fn columns_in(self, row: u16) -> u16 {
        let above = row.wrapping_sub(1).saturating_mul(self.size.columns);
        self.tiles.saturating_sub(above).min(self.size.columns)
    }

    /// Where `position` comes in a list of the tiles, if a tile lies there.
    pub fn index(self, position: Position) -> Option<usize> {
        self.size.index(position).filter(|&index| index < self.tiles())
    }

    /// The same, for a position that the rules have already accepted.
    pub(super) fn index_of_tile(self, position: Position) -> usize {
        self.index(position).expect("a tile lies there")
    }

    /// The position of every tile, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.size.positions().take(self.tiles())
    }
}

/// Prints as `4x4`, or as `4x4 (7 pairs)` when the last row is short.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.cells() == self.tiles() {
            write!(f, "{}", self.size)
        } else {
            write!(f, "{} ({} pairs)", self.size, self.pairs())
        }
    }
}

/// The boards that are one row or column away from an odd `size`.
fn nearest_even(Size { rows, columns }: Size) -> String {
    let near = [
        (rows.saturating_sub(1), columns),
        (rows, columns.saturating_sub(1)),
        (rows, columns.saturating_add(1)),
        (rows.saturating_add(1), columns),
    ];
    list(near.into_iter().flat_map(|(rows, columns)| Layout::of_size(Size { rows, columns })), "or")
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
    fn refusals_say_what_would_work() {
        let refusal = |size: &str| Layout::of_size(size.parse().unwrap()).unwrap_err().to_string();
        assert!(refusal("5x5").ends_with("try 4x5, 5x4, 5x6 or 6x5"));
        assert!(refusal("1x5").ends_with("try 1x4, 1x6 or 2x5"));
        assert!(refusal("19x21").ends_with("try 18x21 or 19x20"));
        assert_eq!(refusal("0x4"), "a board has 4 to 400 tiles (2 to 200 pairs), not 0");
        assert_eq!(refusal("21x20"), "a board has 4 to 400 tiles (2 to 200 pairs), not 420");
    }
}
