//! Proposes the ways in which a list might be written, from what is in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_normalization::char::is_combining_mark;

use super::labels::Labels;
use super::split::{Dialect, LaterGaps, Splitter};
use super::{lines, within_line};
use crate::decks::Separator;
use crate::decks::extract::Seam;
use crate::decks::script::Writing;

/// In order of preference: decimal commas are why there are semicolons.
const WRITTEN: [&str; 3] = [";", "|", ","];
/// Marks that are part of a word or a sentence far more often than between two.
const NEVER_BETWEEN: &str = "()[]{}（）「」\"'`´‘’“”„«»?!¿¡？！.。…";
/// Marks that are often inside a side, unless they have spaces round them.
const OFTEN_INSIDE: [&str; 10] = ["-", "/", "&", "+", "*", "_", "、", "・", "·", "%"];

/// What might stand between the rows.
pub(super) fn row_separators(sample: &str) -> Vec<Separator> {
    // Quizlet offers a semicolon between rows, and then a line break is part of a definition.
    let has_semicolon_rows = sample.matches(';').count() > sample.trim().matches('\n').count() / 2;
    ["\n"].into_iter().chain(has_semicolon_rows.then_some(";")).map(Separator::of).collect()
}

/// What might stand between the cells, in order of preference.
pub(super) fn cell_separators(sample: &str, row: &Separator) -> Vec<Separator> {
    let if_found = |gap: &str| sample.contains(gap).then(|| Separator::of(gap));
    let mut found: Vec<Separator> = Vec::new();
    if sample.contains('\t') {
        found.push(if is_lined_up(sample, row) { Separator::Tabs } else { Separator::of("\t") });
    }
    found.extend(WRITTEN.into_iter().filter_map(if_found));
    found.extend(sample.contains(['-', '–', '—']).then_some(Separator::Dash));
    if row.is("\n") {
        found.extend((!Labels::of(sample).names.is_empty()).then_some(Separator::Labels));
    }
    for mark in common_marks(sample) {
        let spaced = if mark == ":" { ": ".into() } else { format!(" {mark} ") };
        found.extend(if_found(&spaced).into_iter().chain(if_found(&mark)));
    }
    if row.is("\n") {
        let by_rule = [
            (sample.contains("  ") || sample.contains('\u{3000}'), Separator::Spaces),
            (
                sample.contains("..") || sample.contains('…') || sample.contains(". ."),
                Separator::Dots,
            ),
            (sample.contains(['(', '[', '（']), Separator::Brackets),
            (!sample.is_ascii(), Separator::Script),
            (has_cards_under_headings(sample), Separator::Headings),
            (
                sample.lines().filter(|line| line.trim().is_empty()).count() >= 2,
                Separator::Paragraphs,
            ),
            (true, Separator::None),
            (sample.contains(' '), Separator::of(" ")),
            (true, Separator::Lines),
        ];
        found.extend(by_rule.into_iter().filter_map(|(could_be, cell)| could_be.then_some(cell)));
    }
    found.retain(|cell| cell != row);
    found
}

/// Whether there are headings, with too little under each to be a list.
fn has_cards_under_headings(sample: &str) -> bool {
    let lines = sample.lines().filter(|line| !line.trim().is_empty());
    let (headings, others): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with('#'));
    headings.len() >= 3 && others.len() < 2 * headings.len()
}

/// The runs of marks, such as `=` or `->`, that are in the most lines.
fn common_marks(sample: &str) -> Vec<String> {
    const MOST: usize = 4;
    let is_mark = |c: char| {
        !c.is_alphanumeric()
            && !c.is_whitespace()
            && !is_combining_mark(c)
            && !NEVER_BETWEEN.contains(c)
            && Writing::of(c).is_none()
    };
    let (mut in_lines, mut lines) = (BTreeMap::<&str, usize>::new(), 0);
    for line in sample.lines().filter(|line| !line.trim().is_empty()) {
        let mut marks: Vec<&str> =
            line.split(|c| !is_mark(c)).filter(|mark| !mark.is_empty()).collect();
        marks.sort_unstable();
        marks.dedup();
        for mark in marks {
            *in_lines.entry(mark).or_default() += 1;
        }
        lines += 1;
    }
    in_lines
        .retain(|mark, count| 3 * *count >= lines && !mark.contains([';', ',']) && *mark != "|");
    let mut marks: Vec<(&str, usize)> = in_lines.into_iter().collect();
    marks.sort_by_cached_key(|&(_, count)| Reverse(count));
    marks.into_iter().take(MOST).map(|(mark, _)| mark.into()).collect()
}

/// Whether the rows are two words each, with as many tabs as it took to line the second up.
fn is_lined_up(sample: &str, row: &Separator) -> bool {
    let [one, many] = [Separator::of("\t"), Separator::Tabs]
        .map(|cell| Fit::of(sample, &Dialect::plain(cell, row.clone())));
    one.widths.len() > 1 && many.widths.keys().eq([&2]) && many.with_two_sides == many.split
}

/// A `dialect` as the `sample` seems to use its separators, and the seam that it makes.
pub(super) fn fitted(sample: &str, dialect: Dialect) -> (Dialect, Seam) {
    let fit = Fit::of(sample, &dialect);
    let seam = seam_of(&dialect.cell, &fit);
    let wraps = match dialect.cell {
        Separator::Paragraphs => is_mostly_two_lines(sample),
        _ => {
            dialect.has_lines()
                && (1..=fit.split).contains(&fit.could_go_on)
                && (fit.is_most(fit.defining) || fit.in_brackets > 0)
        }
    };
    // Where there are lines they are likelier to be the rows, unless only the text ends as a row would.
    let ends_lines = sample.lines().rev().skip(1).any(|line| line.ends_with(';'));
    let is_ended = sample.trim_end().ends_with(';') && !ends_lines;
    let ignores_lines = !dialect.has_lines() && sample.trim().contains('\n') && !is_ended;
    let is_sure = matches!(seam, Seam::Written | Seam::Tab);
    let later_gaps = later_gaps(sample, &dialect, seam, &fit);
    (
        Dialect { later_gaps, wraps, ..dialect },
        if ignores_lines && is_sure { Seam::Typed } else { seam },
    )
}

fn seam_of(separator: &Separator, fit: &Fit) -> Seam {
    match separator {
        Separator::None => Seam::None,
        Separator::Tabs => Seam::Tab,
        Separator::Dash | Separator::Dots => Seam::Typed,
        Separator::Labels => Seam::Written,
        Separator::Spaces => Seam::Punctuation,
        Separator::Brackets | Separator::Script => Seam::Faint,
        Separator::Paragraphs | Separator::Headings => Seam::Paragraph,
        Separator::Lines => Seam::Alternation,
        Separator::Text(gap) => match gap.as_str() {
            "\t" => Seam::Tab,
            " " => Seam::Space,
            ";" | "," if fit.is_most(fit.spaced) => Seam::Punctuation,
            // It may be a decimal comma.
            "," if fit.is_most(fit.in_a_number) => Seam::Typed,
            ";" | "," | "|" => Seam::Written,
            // A time, a date or a fraction.
            ":" | "-" | "/" if fit.is_most(fit.in_a_number) => Seam::Space,
            ":" | ": " => Seam::Punctuation,
            gap if OFTEN_INSIDE.contains(&gap) => Seam::Faint,
            _ => Seam::Typed,
        },
    }
}

/// In a list of two columns, a further separator is part of the second side if a person typed it.
fn later_gaps(sample: &str, dialect: &Dialect, seam: Seam, fit: &Fit) -> LaterGaps {
    let could_be_a_column = dialect.cell.is(",") || dialect.cell == Separator::Spaces;
    let unspaced = Dialect { later_gaps: LaterGaps::Unspaced, ..dialect.clone() };
    let is_pinyin = || {
        5 * sample.lines().filter(|line| within_line::has_pinyin(line)).count()
            >= 4 * sample.lines().count()
    };
    match seam {
        _ if dialect.cell == Separator::Script && !is_pinyin() => LaterGaps::None,
        Seam::Space if fit.widths.len() > 1 && dialect.cell.is(" ") => LaterGaps::None,
        Seam::Typed | Seam::Punctuation if fit.usual_width() == 2 && !could_be_a_column => {
            LaterGaps::None
        }
        // A program that quotes its cells would have quoted one with a separator in it.
        Seam::Written if fit.is_most(fit.spaced) || sample.contains('"') => LaterGaps::All,
        Seam::Written if Fit::of(sample, &unspaced).usual_width() == 2 => LaterGaps::Unspaced,
        _ => LaterGaps::All,
    }
}

fn is_mostly_two_lines(sample: &str) -> bool {
    let lines: Vec<&str> = sample.lines().collect();
    let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
    let (of_two, others): (Vec<&[&str]>, Vec<&[&str]>) =
        paragraphs.partition(|lines| lines.len() == 2);
    of_two.len() >= others.len()
}

/// How a dialect splits some text, in numbers of rows.
#[derive(Default)]
struct Fit {
    split: usize,
    /// The rows that are split, by their number of cells.
    widths: BTreeMap<usize, usize>,
    with_two_sides: usize,
    /// Those with a space after the first separator.
    spaced: usize,
    /// Those with digits on both sides of it.
    in_a_number: usize,
    /// Those whose last cell has more words than their first, as a definition does.
    defining: usize,
    /// Those that are not split, and could be the rest of the row above.
    could_go_on: usize,
    /// Those of them that are a remark in brackets.
    in_brackets: usize,
}

impl Fit {
    fn of(sample: &str, dialect: &Dialect) -> Self {
        let (mut fit, mut follows_pair) = (Self::default(), false);
        let mut rows = Splitter::new(sample, dialect, 1);
        let words = |cell: &str| cell.split_whitespace().count();
        while let Some(row) = rows.next_row() {
            if let [first, second, ..] = row.cells {
                fit.split += 1;
                *fit.widths.entry(row.cells.len()).or_default() += 1;
                fit.with_two_sides +=
                    usize::from(row.cells.iter().filter(|cell| words(cell) > 0).count() >= 2);
                fit.spaced += usize::from(second.starts_with(' '));
                fit.in_a_number += usize::from(
                    first.ends_with(char::is_numeric) && second.starts_with(char::is_numeric),
                );
                fit.defining +=
                    usize::from(row.cells.last().is_some_and(|last| words(last) > words(first)));
            } else if follows_pair && !row.is_comment {
                fit.could_go_on += usize::from(lines::could_go_on(row.cells[0].trim()));
                fit.in_brackets += usize::from(row.cells[0].starts_with('('));
            }
            follows_pair = row.cells.len() >= 2;
        }
        fit
    }

    /// Whether so many `rows` are most of those that are split.
    fn is_most(&self, rows: usize) -> bool {
        2 * rows > self.split
    }

    /// The commonest, and of two the smaller.
    fn usual_width(&self) -> usize {
        self.widths.iter().rev().max_by_key(|&(_, rows)| rows).map_or(1, |(width, _)| *width)
    }
}
