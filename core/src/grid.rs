//! Sizes and positions on a grid of rows and columns.

use alloc::string::ToString;
use core::fmt;
use core::num::IntErrorKind;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{Argument, Message, ToArgument, Worded};

/// A row and a column, each counted from 1 as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    /// From the top.
    pub row: u16,
    /// From the left.
    pub column: u16,
}

impl Position {
    /// How many steps along rows and columns lead to `other`.
    pub fn steps_to(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

impl Worded for Position {
    fn message(&self) -> Message {
        message!("position", row = self.row, column = self.column)
    }
}

/// The size of a grid. It prints and parses as `ROWSxCOLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// The height.
    pub rows: u16,
    /// The width.
    pub columns: u16,
}

impl Size {
    /// How many cells there are.
    pub fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Where `position` comes when the cells are listed row by row, if it is on the grid.
    pub fn index(self, Position { row, column }: Position) -> Option<usize> {
        // A 0 wraps round to something too large.
        let (row, column) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let inside = row < self.rows && column < self.columns;
        inside.then(|| usize::from(row) * usize::from(self.columns) + usize::from(column))
    }

    /// Every position, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (1..=self.rows)
            .flat_map(move |row| (1..=self.columns).map(move |column| Position { row, column }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl ToArgument for Size {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

/// Text that is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseSizeError {
    /// It is not two numbers with an `x` between them.
    Malformed,
    /// A number is beyond every game's limit.
    TooLarge,
}

impl Worded for ParseSizeError {
    fn message(&self) -> Message {
        match self {
            Self::Malformed => message!("size-malformed"),
            Self::TooLarge => message!("size-too-large"),
        }
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| {
            text.trim().parse::<u16>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => ParseSizeError::TooLarge,
                _ => ParseSizeError::Malformed,
            })
        };
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError::Malformed)?;
        Ok(Self { rows: side(rows)?, columns: side(columns)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size { rows: 4, columns: 6 };

    #[test]
    fn sizes_parse_as_people_type_them() {
        for text in ["4x6", "4X6", " 4 x 6 ", "4×6"] {
            assert_eq!(text.parse(), Ok(SIZE), "{text}");
        }
        for text in ["", "4", "4x", "x6", "4x6x2", "-4x6", "fourxsix"] {
            assert_eq!(text.parse::<Size>(), Err(ParseSizeError::Malformed), "{text}");
        }
        assert_eq!("99999x2".parse::<Size>(), Err(ParseSizeError::TooLarge));
    }

    #[test]
    fn positions_and_indices_agree() {
        assert!(SIZE.positions().map(|position| SIZE.index(position)).eq((0..24).map(Some)));
        for (row, column) in [(0, 1), (1, 0), (5, 1), (1, 7)] {
            assert_eq!(SIZE.index(Position { row, column }), None);
        }
    }
}
