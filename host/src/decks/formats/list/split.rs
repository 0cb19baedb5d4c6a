//! Splits text into rows and cells.
//!
//! The `csv` crate cannot do this. Its separators are single bytes, it takes no space before an
//! opening quote, and a quote that is never closed makes it swallow the rows that follow.

use std::borrow::Cow;
use std::ops::Range;

use super::bullets;
use crate::decks::{Separator, heading, limits};

const QUOTE: char = '"';

/// How a list is written.
#[derive(Clone)]
pub(super) struct Dialect {
    /// What stands between its cells.
    pub(super) cell: Separator,
    /// What stands between its rows.
    pub(super) row: Separator,
    pub(super) later_gaps: LaterGaps,
    pub(super) has_bullets: bool,
    /// Whether a second side may go on in the next line.
    pub(super) wraps: bool,
    /// Whether `//` starts a comment, as it does everywhere but in Anki's exports.
    pub(super) has_slashed_comments: bool,
}

/// Which of a row's separators count, after the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LaterGaps {
    All,
    /// Only those with no space after them. The others are the commas of a definition.
    Unspaced,
    None,
}

impl Dialect {
    /// One that takes every separator at its word.
    pub(super) fn plain(cell: Separator, row: Separator) -> Self {
        Self {
            cell,
            row,
            later_gaps: LaterGaps::All,
            has_bullets: false,
            wraps: false,
            has_slashed_comments: true,
        }
    }

    pub(super) fn has_lines(&self) -> bool {
        self.row.is("\n")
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
        let (is_comment, mut gaps) = (self.is_comment(&text[..end.start]), 0_usize);
        let (mut start, first_end) = (self.bullet_in(&text[..end.start]), end.start);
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
            let gap = self.next_gap(&text[start..end.start], gaps == 0).filter(|_| !is_comment);
            if quoted.is_none() {
                self.cells.push(
                    text[start..gap.as_ref().map_or(end.start, |gap| start + gap.start)].into(),
                );
            }
            if limits::COLUMNS.check(self.cells.len()).is_err() {
                // Blank cells are only padding. With any other, the row is refused anyway.
                let Some(_) = self.cells.pop_if(|cell| cell.trim().is_empty()) else { break };
            }
            let Some(gap) = gap else { break };
            gaps += 1;
            start += gap.end;
        }
        let has_breaks = end.start > first_end && self.dialect.has_lines();
        let lines = if has_breaks { text[..end.start].split('\n').count() } else { 1 };
        (self.rest, self.number) = (&text[end.end..], number + lines);
        self.is_above_data &= is_comment || self.cells.len() < 2;
        Some(SplitRow { number, lines, cells: &self.cells, is_comment })
    }

    /// How many bytes a row's bullet takes. A number before a separator is a column of its own.
    fn bullet_in(&self, row: &str) -> usize {
        let bullet = self.dialect.has_bullets.then(|| bullets::at_start_of(row)).flatten();
        let is_column = |gap: &str| gap.contains('\t') && find(&self.dialect.cell, "\t").is_some();
        bullet.filter(|(_, gap)| !is_column(gap)).map_or(0, |(length, _)| length)
    }

    /// The next separator that counts in the `rest` of a row.
    fn next_gap(&self, rest: &str, is_first: bool) -> Option<Range<usize>> {
        let cell = &self.dialect.cell;
        match self.dialect.later_gaps {
            _ if is_first && *cell == Separator::Dash => {
                find(cell, rest).or_else(|| careless_dash(rest))
            }
            LaterGaps::Unspaced if !is_first => {
                let mut from = 0;
                loop {
                    let gap = find(cell, &rest[from..])?;
                    if !rest[from + gap.end..].starts_with(' ') {
                        return Some(from + gap.start..from + gap.end);
                    }
                    from += gap.end;
                }
            }
            LaterGaps::None if !is_first => None,
            LaterGaps::None if cell.is(" ") => after_first_word(rest),
            _ => find(cell, rest),
        }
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
        let words = after("#").filter(|rest| rest.starts_with([' ', '#']));
        // Anki writes a note that starts with `//` as it is.
        let is_note = !self.dialect.has_slashed_comments || row.trim_end().contains('\t');
        let words = words.or_else(|| after("//").filter(|_| !is_note));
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
        let is_padded = !self.dialect.cell.is(" ");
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
        Separator::Tabs => next.starts_with('\t'),
        Separator::Spaces => text.starts_with("  "),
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
        _ => false,
    }
}

const DASHES: [char; 3] = ['-', '–', '—'];

/// The first separator in `text`.
fn find(separator: &Separator, text: &str) -> Option<Range<usize>> {
    match separator {
        Separator::Spaces => {
            let is_gap = |c: char| c.is_whitespace();
            let words = text.trim_start();
            let mut gaps = words.match_indices(is_gap).map(|(at, _)| &words[at..]);
            let is_wide = |gap: &&str| {
                !gap.starts_with([' ', '\u{a0}']) || gap.chars().nth(1).is_some_and(is_gap)
            };
            let gap = gaps.find(is_wide).filter(|gap| !gap.trim_start().is_empty())?;
            Some(text.len() - gap.len()..text.len() - gap.trim_start().len())
        }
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
            // People who type "=" type "=>" now and then.
            let has_arrowhead = |end: usize| gap == "=" && text[end..].starts_with('>');
            start.map(|start| {
                start..start + gap.len() + usize::from(has_arrowhead(start + gap.len()))
            })
        }
        Separator::Dash => text.match_indices(DASHES).find_map(|(start, dash)| {
            let (before, after) =
                (text[..start].chars().next_back()?, text[start + dash.len()..].chars().next());
            let is_apart = before.is_whitespace() && after.is_none_or(char::is_whitespace);
            is_apart.then(|| start - before.len_utf8()..start + dash.len())
        }),
        _ => None,
    }
}

/// The space after the first word, which may have an article.
fn after_first_word(text: &str) -> Option<Range<usize>> {
    let mut gaps = text.match_indices(' ').map(|(at, _)| at..at + 1);
    let first = gaps.next()?;
    gaps.next().filter(|_| heading::is_article(&text[..first.start])).or(Some(first))
}

/// A dash as people type it in a hurry: with a space on one side only, long, or several in a row.
fn careless_dash(text: &str) -> Option<Range<usize>> {
    let mut from =
        text.len() - text.trim_start_matches(|c: char| DASHES.contains(&c) || c == ' ').len();
    loop {
        let start = from + text[from..].find(DASHES)?;
        let after = text[start..].trim_start_matches(DASHES);
        from = text.len() - after.len();
        let is_range =
            text[..start].ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_spaced = text[..start].ends_with(' ') && !text[..start].ends_with(", ")
            || after.starts_with(' ');
        let is_arrow = after.starts_with('>') || text[..start].ends_with('<');
        if !is_range && !is_arrow && (is_spaced || from - start > 1) {
            return Some(start..from);
        }
    }
}
