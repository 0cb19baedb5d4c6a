//! The rows of data below any header.

use crate::decks::rows::Row;

/// The rows of data, and what is known of their columns.
pub(super) struct Body<'a> {
    pub(super) rows: &'a [Row<'a>],
    pub(super) names: Vec<String>,
    pub(super) not_sides: &'a [usize],
}

impl<'a> Body<'a> {
    pub(super) fn unnamed(rows: &'a [Row<'a>]) -> Self {
        Self { rows, names: Vec::new(), not_sides: &[] }
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.len()).max().unwrap_or(0).max(self.names.len())
    }
}
