//! Finds the separators that split a list most evenly.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::split::{Dialect, Splitter};
use crate::decks::{Options, Report, Separator};

/// How much of a list is judged.
const SAMPLE_BYTES: usize = 64 * 1024;

/// How likely a separator is to be meant, when two split a list equally well.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// With a space after it, as in any sentence.
    Punctuation,
    /// As people type a list.
    Typed,
    /// The separator is as a program writes it.
    Written,
    /// Never part of a word, so it is meant even if many rows lack it.
    Tab,
}

/// In order of preference within a likelihood: decimal commas are why there are semicolons.
const WRITTEN: [&str; 3] = [";", "|", ","];
const TYPED: [&str; 11] =
    [" => ", " = ", "=", " -> ", " – ", " — ", " - ", " → ", " : ", "：", "，"];

impl Dialect {
    /// Guesses whichever of the two is not given.
    pub(super) fn guess(text: &str, cell: Option<&Separator>, row: Option<&Separator>) -> Self {
        let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let whole_lines = start.rsplit_once('\n').filter(|_| start.len() < text.len());
        let sample = whole_lines.map_or(start, |(lines, _)| lines);
        let with_rows = |row: Separator| {
            let cell = cell.cloned().unwrap_or_else(|| best_between_cells(sample, &row));
            Self { cell, row }
        };
        // Quizlet offers a semicolon between rows, and then the whole list is one line.
        let on_one_line = || {
            let is_one_line = !sample.trim().contains('\n');
            let dialect = is_one_line.then(|| with_rows(Separator::of(";")))?;
            let fit = Fit::of(sample, &dialect);
            (fit.rows >= 2 && fit.is_for_most()).then_some(dialect)
        };
        row.cloned()
            .map(with_rows)
            .or_else(on_one_line)
            .unwrap_or_else(|| with_rows(Separator::of("\n")))
    }

    /// Whether a person typed the list, who may also have numbered it or given it bullets.
    pub(super) fn is_typed(&self) -> bool {
        match &self.cell {
            Separator::Text(gap) => gap == ": " || TYPED.contains(&gap.as_str()),
            other => *other == Separator::Dash,
        }
    }

    pub(super) fn tell(&self, report: &mut Report, options: &Options) {
        report.separator = Some(self.cell.clone());
        if !self.has_lines() || options.row_separator.is_some() {
            report.row_separator = Some(self.row.clone());
        }
    }
}

fn best_between_cells(sample: &str, row: &Separator) -> Separator {
    let written = WRITTEN.map(|gap| (Separator::of(gap), Likelihood::Written));
    let typed = TYPED
        .map(Separator::of)
        .into_iter()
        .chain([Separator::Dash])
        .map(|gap| (gap, Likelihood::Typed));
    let others =
        [(Separator::of("\t"), Likelihood::Tab), (Separator::of(": "), Likelihood::Punctuation)];

    let candidates = written.into_iter().chain(typed).chain(others).filter(|(cell, _)| {
        cell != row && !matches!(cell, Separator::Text(gap) if !sample.contains(gap.as_str()))
    });
    let judged = candidates.filter_map(|(cell, likelihood)| {
        let dialect = Dialect { cell, row: row.clone() };
        let fit = Fit::of(sample, &dialect);
        let is_prose = likelihood == Likelihood::Written
            && dialect.cell != Separator::of("|")
            && 2 * fit.spaced > fit.split;
        let likelihood = if is_prose { Likelihood::Punctuation } else { likelihood };
        let is_enough = match likelihood {
            Likelihood::Tab => {
                fit.with_two_sides >= 2 || fit.is_for_most() && fit.with_two_sides > 0
            }
            Likelihood::Written | Likelihood::Typed => fit.is_for_most(),
            Likelihood::Punctuation => fit.is_for_most() && 5 * fit.split >= 3 * fit.rows,
        };
        is_enough.then(|| (fit.score(likelihood), likelihood, dialect.cell))
    });
    let best = judged.min_by_key(|(score, likelihood, _)| Reverse((*score, *likelihood)));
    match best {
        Some((_, Likelihood::Tab, _)) if is_lined_up(sample, row) => Separator::Tabs,
        best => best.map_or(Separator::None, |(.., cell)| cell),
    }
}

/// Whether the rows are two words each, with as many tabs as it took to line the second up.
fn is_lined_up(sample: &str, row: &Separator) -> bool {
    let [one, many] = [Separator::of("\t"), Separator::Tabs]
        .map(|cell| Fit::of(sample, &Dialect { cell, row: row.clone() }));
    one.even < many.even && many.even == many.with_two_sides && many.widest == 2
}

/// How well a dialect splits some text, in numbers of rows.
#[derive(Default)]
struct Fit {
    /// Those that are neither blank nor comments.
    rows: usize,
    split: usize,
    /// Those that are split into the commonest number of cells.
    even: usize,
    with_two_sides: usize,
    /// Those with a space after the first separator.
    spaced: usize,
    /// In cells.
    widest: usize,
}

impl Fit {
    fn of(sample: &str, dialect: &Dialect) -> Self {
        let (mut fit, mut by_width) = (Self::default(), BTreeMap::new());
        let mut rows = Splitter::new(sample, dialect, 1);
        while let Some(row) = rows.next_row() {
            let filled = row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
            if row.is_comment || filled == 0 {
                continue;
            }
            fit.rows += 1;
            fit.with_two_sides += usize::from(filled >= 2);
            if row.cells.len() >= 2 {
                fit.split += 1;
                fit.spaced += usize::from(row.cells[1].starts_with(' '));
                *by_width.entry(row.cells.len()).or_default() += 1;
            }
        }
        fit.widest = by_width.keys().copied().max().unwrap_or(1);
        Self { even: by_width.into_values().max().unwrap_or(0), ..fit }
    }

    /// Half will do if it is more than one row: the rest may be titles and headings.
    fn is_for_most(&self) -> bool {
        2 * self.split > self.rows || 2 * self.split == self.rows && self.split >= 2
    }

    /// In thousandths. It is of shares and not counts, because a dialect that misreads a quoted
    /// line break finds more rows.
    fn score(&self, likelihood: Likelihood) -> usize {
        /// What a clearer separator is forgiven: a few rows with a cell too many or too few.
        const ALLOWANCE: usize = 100;
        let even = if likelihood == Likelihood::Tab { self.with_two_sides } else { self.even };
        1000 * (self.split + even + self.with_two_sides) / (3 * self.rows)
            + ALLOWANCE * likelihood as usize / 2
    }
}
