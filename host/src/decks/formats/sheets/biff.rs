//! What calamine passes over in the records of an `.xls`: formats, and what is hidden.
//!
//! The numbers and the layouts are those of Microsoft's specification, MS-XLS.

use std::io::{Cursor, Read};

use hashbrown::{HashMap, HashSet};

use super::numbers::Formats;

const FORMULA: usize = 0x0006;
const END: usize = 0x000a;
const FONT: usize = 0x0031;
const COLUMNS: usize = 0x007d;
const SHEET: usize = 0x0085;
const MANY_NUMBERS: usize = 0x00bd;
const STYLE: usize = 0x00e0;
const NUMBER: usize = 0x0203;
const ROW: usize = 0x0208;
const SHORT_NUMBER: usize = 0x027e;
const FORMAT: usize = 0x041e;

/// How a workbook is shown.
#[derive(Default)]
pub(super) struct Looks {
    pub(super) formats: Formats,
    /// Whether any of its fonts is raised or lowered.
    pub(super) has_shifted_font: bool,
    stream: Vec<u8>,
    /// Where the records of each sheet start.
    sheets: Vec<usize>,
}

/// How one sheet is shown. Rows and columns count from 0.
#[derive(Default)]
pub(super) struct SheetLooks {
    /// The style of each cell that has a number, by its row and its column.
    pub(super) styles: HashMap<(usize, usize), usize>,
    pub(super) hidden_rows: HashSet<usize>,
    /// The first of each run, and how many it has.
    pub(super) hidden_columns: Vec<(usize, usize)>,
}

impl Looks {
    /// `None` for a file from before Excel 97, whose records are otherwise.
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        let mut stream = Vec::new();
        let mut compound = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
        compound
            .open_stream("Workbook")
            .ok()?
            .take(file.len() as u64)
            .read_to_end(&mut stream)
            .ok()?;
        let mut looks = Self::default();
        for (kind, record) in records(&stream) {
            match kind {
                FONT => looks.has_shifted_font |= word(record, 8) != 0,
                STYLE => looks.formats.of_style.push(word(record, 2)),
                FORMAT => drop(looks.formats.codes.insert(word(record, 0), code_in(record))),
                SHEET => looks.sheets.push(word(record, 0) | word(record, 2) << 16),
                _ => {}
            }
        }
        Some(Self { stream, ..looks })
    }

    pub(super) fn of_sheet(&self, sheet: usize) -> SheetLooks {
        let mut looks = SheetLooks::default();
        let stream = self.sheets.get(sheet).and_then(|&start| self.stream.get(start..));
        for (kind, record) in records(stream.unwrap_or_default()) {
            let (first, second) = (word(record, 0), word(record, 2));
            match kind {
                ROW if word(record, 12) & 0x20 != 0 => {
                    looks.hidden_rows.insert(first);
                }
                COLUMNS if word(record, 8) & 1 != 0 => {
                    looks.hidden_columns.push((first, second.saturating_sub(first) + 1));
                }
                NUMBER | SHORT_NUMBER | FORMULA => {
                    looks.styles.insert((first, second), word(record, 4));
                }
                MANY_NUMBERS => {
                    for (column, cell) in
                        (second..).zip(record.get(4..).unwrap_or_default().chunks_exact(6))
                    {
                        looks.styles.insert((first, column), word(cell, 0));
                    }
                }
                _ => {}
            }
        }
        looks
    }
}

/// The kind and the contents of each record, up to the one that ends this part of the stream.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0), word(stream, 2));
        let (record, rest) = stream.get(4..)?.split_at_checked(length)?;
        stream = rest;
        (kind != END).then_some((kind, record))
    })
}

/// The two bytes `at` some place, or 0 if the record is too short.
fn word(record: &[u8], at: usize) -> usize {
    record.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |two| u16::from_le_bytes(*two).into())
}

/// A format's code has one byte to a character, unless a flag says that it has two.
fn code_in(record: &[u8]) -> String {
    let characters = record.get(5..).unwrap_or_default();
    if word(record, 4) & 1 == 0 {
        return characters.iter().copied().map(char::from).collect();
    }
    let units: Vec<u16> =
        characters.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    String::from_utf16_lossy(&units)
}
