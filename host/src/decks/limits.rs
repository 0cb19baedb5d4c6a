//! How large a deck and its files may be. Past a limit, reading stops at once.

use std::fmt;

use super::Fault;

/// The most of something that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    most: u64,
    unit: Unit,
    of: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Bytes,
    Count(&'static str),
}

const MEGABYTE: u64 = 1_000_000;

/// The characters of one side of a pair.
pub const LONGEST_SIDE: usize = 200;
/// The longer side of a picture once it has been scaled down, in pixels.
pub const KEPT_PICTURE: u32 = 1024;
/// The pixels of a picture before that: room for a 64-megapixel camera.
pub const MOST_PIXELS: u64 = 70_000_000;

/// A text list, or a spreadsheet as it lies on the disk.
pub const LIST: Limit = Limit::megabytes(100, "a list or a spreadsheet");
/// The sheets of a spreadsheet or the notes of an Anki package, unpacked.
pub const TABLE: Limit = Limit::megabytes(500, "the unpacked text of a deck");
/// Everything in a zip, unpacked.
pub const PACKAGE: Limit = Limit::megabytes(4000, "a package with its media");
/// One picture or sound.
pub const MEDIA: Limit = Limit::megabytes(100, "a picture or a sound");
/// A header and the titles above it, which do not count towards [`ROWS`].
pub(super) const ROWS_ABOVE_THE_PAIRS: usize = 100;
/// Rows below any header that are not blank, and so pairs.
pub const ROWS: Limit = Limit::count(500_000, "rows", "a deck");
/// Columns that are not blank.
pub const COLUMNS: Limit = Limit::count(1000, "columns", "a deck");
/// Cells in all.
pub const CELLS: Limit = Limit::count(10_000_000, "cells", "a deck");
/// Files in a folder or a zip.
pub const FILES: Limit = Limit::count(200_000, "files", "a folder or a package");

impl Limit {
    const fn megabytes(most: u64, of: &'static str) -> Self {
        Self { most: most * MEGABYTE, unit: Unit::Bytes, of }
    }

    const fn count(most: u64, things: &'static str, of: &'static str) -> Self {
        Self { most, unit: Unit::Count(things), of }
    }

    /// In bytes, or in whatever is counted.
    pub fn most(self) -> u64 {
        self.most
    }

    pub(crate) fn check(self, amount: impl TryInto<u64>) -> Result<(), Fault> {
        let is_within = amount.try_into().is_ok_and(|amount| amount <= self.most);
        if is_within { Ok(()) } else { Err(Fault::TooLarge(self)) }
    }
}

/// Prints as "the limit for a deck is 500000 rows".
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { most, unit, of } = *self;
        match unit {
            Unit::Bytes => write!(f, "the limit for {of} is {} MB", most / MEGABYTE),
            Unit::Count(things) => write!(f, "the limit for {of} is {most} {things}"),
        }
    }
}
