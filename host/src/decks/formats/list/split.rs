//! Splits text into rows and cells.
//!
//! The `csv` crate cannot do this. Its separators are single bytes, it takes no space before an
//! opening quote, and a quote that is never closed makes it swallow the rows that follow.

use std::borrow::Cow;
use std::ops::Range;

use crate::decks::{Separator, limits};

const QUOTE: char = '"';

/// What stands between the cells of a list, and between its rows.
pub(super) struct Dialect {
    pub(super) cell: Separator,
    pub(super) row: Separator,
}

impl Dialect {
    pub(super) fn has_lines(&self) -> bool {
        matches!(&self.row, Separator::Text(gap) if gap == "\n")
    }
}

pub(super) struct Splitter<'a> {
    rest: &'a str,
    dialect: &'a Dialect,
    number: usize,
    is_above_data: bool,
    cells: Vec<Cow<'a, str>>,
}

pub(super) struct SplitRow<'s, 'a> {
    /// The line that it starts on, or its place if rows are not lines.
    pub(super) number: usize,
    /// How many lines it takes, or 1 if rows are not lines.
    pub(super) lines: usize,
    /// There is always at least one cell. A comment is a single cell.
    pub(super) cells: &'s [Cow<'a, str>],
    pub(super) is_comment: bool,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(text: &'a str, dialect: &'a Dialect, first_number: usize) -> Self {
        Self { rest: text, dialect, number: first_number, is_above_data: true, cells: Vec::new() }
    }

    pub(super) fn next_row(&mut self) -> Option<SplitRow<'_, 'a>> {
        if self.rest.is_empty() {
            return None;
        }
        self.cells.clear();
        let (number, text) = (self.number, self.rest);
        let mut end = self.row_end(0);
        let is_comment = self.is_comment(&text[..end.start]);
        let (mut start, first_end) = (0, end.start);
        loop {
            let quoted = self.quoted_cell(start, end.start);
            if let Some((inside, after)) = quoted {
                self.cells.push(if inside.contains(QUOTE) {
                    inside.replace("\"\"", "\"").into()
                } else {
                    inside.into()
                });
                start = after;
                if after > end.start {
                    end = self.row_end(after);
                }
            }
            // Past the limit the row is refused anyway, and the rest of it may as well be one cell.
            let is_split = !is_comment && limits::COLUMNS.check(self.cells.len()).is_ok();
            let gap = find(&self.dialect.cell, &text[start..end.start]).filter(|_| is_split);
            if quoted.is_none() {
                self.cells.push(
                    text[start..gap.as_ref().map_or(end.start, |gap| start + gap.start)].into(),
                );
            }
            let Some(gap) = gap else { break };
            start += gap.end;
        }
        let has_breaks = end.start > first_end && self.dialect.has_lines();
        let lines = if has_breaks { text[..end.start].split('\n').count() } else { 1 };
        (self.rest, self.number) = (&text[end.end..], number + lines);
        self.is_above_data &= is_comment || self.cells.len() < 2;
        Some(SplitRow { number, lines, cells: &self.cells, is_comment })
    }

    /// The next row separator at or after `from`, or an empty one at the end of the text.
    fn row_end(&self, from: usize) -> Range<usize> {
        let found = find(&self.dialect.row, &self.rest[from..]);
        found.map_or(self.rest.len()..self.rest.len(), |gap| from + gap.start..from + gap.end)
    }

    /// `# ` or `//` and then words. `#,word` is a header, and `#ff0000,red` a pair. So is
    /// `# of legs,4`, once the data has begun.
    fn is_comment(&self, row: &str) -> bool {
        let after = |mark| row.strip_prefix(mark).filter(|rest: &&str| !rest.trim().is_empty());
        let words = after("#").filter(|rest| rest.starts_with([' ', '#'])).or_else(|| after("//"));
        let is_prose = |words: &str| {
            find(&self.dialect.cell, words).is_none_or(|gap| words[gap.start..].starts_with(", "))
        };
        words.is_some_and(|words| {
            !self.starts_with_gap(words) && (self.is_above_data || is_prose(words))
        })
    }

    /// If the cell at `start` is in quotes, what is inside them and where they end. Quotes that do
    /// not enclose the whole of a cell are part of its text.
    fn quoted_cell(&self, start: usize, row_end: usize) -> Option<(&'a str, usize)> {
        let row = &self.rest[start..row_end];
        let is_padded = !matches!(&self.dialect.cell, Separator::Text(gap) if gap == " ");
        let opened =
            if row.starts_with(' ') && is_padded { row.trim_start_matches(' ') } else { row };
        let inside = &self.rest[row_end - opened.strip_prefix(QUOTE)?.len()..];
        let mut length = inside.find(QUOTE)?;
        while inside[length + 1..].starts_with(QUOTE) {
            length += 2 + inside[length + 2..].find(QUOTE)?;
        }
        let after = &inside[length + 1..];
        let next = after.trim_start_matches(' ');
        let is_closed =
            next.is_empty() || self.starts_with_gap(after) || starts_with(&self.dialect.row, after);
        is_closed.then(|| (&inside[..length], self.rest.len() - after.len()))
    }

    fn starts_with_gap(&self, text: &str) -> bool {
        starts_with(&self.dialect.cell, text)
    }
}

/// Whether only spaces come before a separator.
fn starts_with(separator: &Separator, text: &str) -> bool {
    let next = text.trim_start_matches(' ');
    match separator {
        Separator::None => false,
        Separator::Tabs => next.starts_with('\t'),
        Separator::Dash => {
            let after = next.strip_prefix(DASHES).filter(|_| next.len() < text.len());
            after.is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace))
        }
        Separator::Text(gap) if gap.trim_start_matches(' ').is_empty() => {
            text.starts_with(gap.as_str())
        }
        Separator::Text(gap) => {
            let bare = gap.trim_start_matches(' ');
            next.starts_with(bare)
                && text[..text.len() - next.len()].ends_with(&gap[..gap.len() - bare.len()])
        }
    }
}

const DASHES: [char; 3] = ['-', '–', '—'];

/// The first separator in `text`.
fn find(separator: &Separator, text: &str) -> Option<Range<usize>> {
    match separator {
        Separator::None => None,
        Separator::Tabs => {
            let start = text.find('\t')?;
            Some(start..text.len() - text[start..].trim_start_matches('\t').len())
        }
        Separator::Text(gap) => {
            // In cells as short as these, looking for one byte is several times quicker.
            let start = match gap.as_bytes() {
                &[only] => text.bytes().position(|byte| byte == only),
                _ => text.find(gap.as_str()),
            };
            start.map(|start| start..start + gap.len())
        }
        Separator::Dash => text.match_indices(DASHES).find_map(|(start, dash)| {
            let (before, after) =
                (text[..start].chars().next_back()?, text[start + dash.len()..].chars().next());
            let is_apart = before.is_whitespace() && after.is_none_or(char::is_whitespace);
            is_apart.then(|| start - before.len_utf8()..start + dash.len())
        }),
    }
}
