//! Cuts a text into a table, in whichever dialect the scorer likes best.

use std::borrow::Cow;

use parlour_core::message;

use super::bullets::{self, Marks};
use super::dialects;
use super::labels::Labels;
use super::lines::{self, ListRow};
use super::split::Dialect;
use crate::decks::extract::{Seam, Shape, Table};
use crate::decks::outline::Outline;
use crate::decks::pairing::{self, CLOSE, Points, Verdict};
use crate::decks::rows::{Rows, Shortfall};
use crate::decks::{
    Fault, Options, Report, RowFault, Separator, TextEncoding, heading, limits, side,
};

/// How much of a list is judged.
const SAMPLE_BYTES: usize = 48 * 1024;
const SAMPLE_LINES: usize = 250;

/// The text of a list, and what is known about it.
#[derive(Clone, Copy)]
pub(in crate::decks::formats) struct Text<'a> {
    /// With plain line ends.
    pub(in crate::decks::formats) lines: &'a str,
    /// The number of its first line.
    pub(super) first: usize,
    /// What the file says stands between its cells.
    pub(super) separator: Option<&'a Separator>,
    pub(super) is_ankis: bool,
    /// The encoding in which some of its bytes mean nothing, if they do.
    pub(super) garbled_in: Option<TextEncoding>,
}

/// Puts the cells of a row, which has this number, into some rows.
pub(super) type Push<'p> =
    &'p mut dyn FnMut(&mut Rows, usize, &[Cow<'_, str>]) -> Result<(), Fault>;

/// A dialect, and what the scorer made of the start of a text in it.
struct Tried {
    dialect: Dialect,
    seam: Seam,
    points: Points,
    pairs: Vec<[String; 2]>,
}

/// The dialect that a text is to be cut in.
pub(super) struct Cutting {
    pub(super) dialect: Dialect,
    seam: Seam,
    /// It has the doubts about that.
    report: Report,
}

impl<'a> Text<'a> {
    pub(in crate::decks::formats) fn plain(lines: &'a str) -> Self {
        Self { lines, first: 1, separator: None, is_ankis: false, garbled_in: None }
    }

    /// Its table, with plain text in the cells.
    pub(in crate::decks::formats) fn into_table(self, options: &Options) -> Result<Table, Fault> {
        self.cut(self.choose(options)?, None)
    }

    /// Guesses whatever the `options` and the file leave open.
    pub(super) fn choose(self, options: &Options) -> Result<Cutting, Fault> {
        let marks = match options.bullets {
            Some(true) => Marks::Bullets,
            None if !self.is_ankis => bullets::judge(self.sample().lines),
            _ => Marks::Words,
        };
        let has_bullets = matches!(marks, Marks::Bullets | Marks::PerhapsBullets);
        let mut tried = self.try_dialects(has_bullets, options)?;
        tried.sort_by(|a, b| b.points.total_cmp(&a.points));
        let (best, mut report) = (tried.remove(0), Report::default());
        let mut close: Vec<&Tried> =
            tried.iter().filter(|other| best.points - other.points < CLOSE).collect();
        close.dedup_by(|later, earlier| later.pairs == earlier.pairs);
        for other in close {
            let Some(example) = pairing::difference(&best.pairs, &other.pairs) else { continue };
            if report.doubts.is_empty() {
                report.doubt(pairing::close_second(example));
            }
            let row_separator = Some(other.dialect.row.clone())
                .filter(|_| !other.dialect.has_lines() || !best.dialect.has_lines());
            report.offer(Options {
                separator: Some(other.dialect.cell.clone()),
                row_separator,
                ..options.clone()
            });
        }
        report.separator = Some(best.dialect.cell.clone());
        if !best.dialect.has_lines() || options.row_separator.is_some() {
            report.row_separator = Some(best.dialect.row.clone());
        }
        if marks != Marks::Words || options.bullets.is_some() {
            report.has_bullets = Some(has_bullets);
        }
        // A number before a tab is a column of its own, which is judged as any other is.
        if matches!(marks, Marks::PerhapsWords | Marks::PerhapsBullets) && best.seam != Seam::Tab {
            report.doubt(if has_bullets {
                message!("doubt-numbers-left-out")
            } else {
                message!("doubt-hyphens-kept")
            });
            report.offer(Options { bullets: Some(!has_bullets), ..options.clone() });
        }
        Ok(Cutting { dialect: best.dialect, seam: best.seam, report })
    }

    /// Its first lines.
    fn sample(self) -> Self {
        let start = &self.lines[..self.lines.floor_char_boundary(SAMPLE_BYTES)];
        let mut ends = start.match_indices('\n').map(|(end, _)| end);
        let end = ends
            .clone()
            .nth(SAMPLE_LINES)
            .or(ends.next_back().filter(|_| start.len() < self.lines.len()));
        Self { lines: &start[..end.unwrap_or(start.len())], ..self }
    }

    /// There is at least one.
    fn try_dialects(self, has_bullets: bool, options: &Options) -> Result<Vec<Tried>, Fault> {
        let sample = self.sample();

        let given = options.separator.as_ref().or(self.separator);
        let rows = options
            .row_separator
            .clone()
            .map_or_else(|| dialects::row_separators(sample.lines), |row| vec![row]);
        // Columns that are named may be there in one dialect alone, and their lack is reported later.
        let unnamed = Options { columns: None, ..options.clone() };
        let (mut tried, mut refusal) = (Vec::new(), None);
        for row in rows.iter().filter(|&row| Some(row) != given || rows.len() == 1) {
            let mut cells = given.map_or_else(
                || dialects::cell_separators(sample.lines, row),
                |cell| vec![cell.clone()],
            );
            cells.extend(cells.is_empty().then_some(Separator::None));
            for cell in cells {
                let dialect = Dialect {
                    has_bullets,
                    has_slashed_comments: !self.is_ankis,
                    ..Dialect::plain(cell, row.clone())
                };
                let (dialect, seam) = dialects::fitted(sample.lines, dialect);
                match sample.cut(
                    Cutting { dialect: dialect.clone(), seam, report: Report::default() },
                    None,
                ) {
                    Ok(table) => {
                        let verdict = Verdict::on(&table, &unnamed)?;
                        tried.push(Tried {
                            dialect,
                            seam,
                            points: verdict.points(),
                            pairs: verdict.sample(),
                        });
                    }
                    Err(fault) => refusal = refusal.or(Some(fault)),
                }
            }
        }
        let gives_nothing =
            |tried: &Tried| tried.pairs.iter().flatten().all(|side| side::is_too_long(side));
        refusal.filter(|_| tried.iter().all(gives_nothing)).map_or(Ok(tried), Err)
    }

    /// The table of all of it. Its cells are plain text, unless there is another way to `push` them.
    pub(super) fn cut(
        self,
        Cutting { dialect, seam, report }: Cutting,
        mut push: Option<Push<'_>>,
    ) -> Result<Table, Fault> {
        let shape = match dialect.cell {
            Separator::Labels => Shape::Fields(Vec::new()),
            _ if self.is_ankis => Shape::Unheaded,
            _ => Shape::Free,
        };
        let mut table = Table { shape, seam, report, ..Table::default() };
        if dialect.cell == Separator::Labels {
            let labels = Labels::of(self.lines).names.into_iter().enumerate();
            table.terms.extend(
                labels.filter_map(|(column, label)| Some((column, heading::term(&label)?))),
            );
        }
        let (mut outline, mut swallowing) = (Outline::default(), Vec::new());
        lines::each_row(
            self.lines,
            &dialect,
            self.first,
            &mut |ListRow { split: row, is_continued }| {
                let Table { rows, report, .. } = &mut table;
                if row.is_comment {
                    let words = row.cells[0].trim_start_matches(['#', '/']);
                    outline.enter(
                        row.cells[0].len() - words.len(),
                        words.trim_end_matches([',', ';', '#', '\t', ' ']),
                    );
                    rows.begin_lessons([outline.lesson()]);
                    report.skip(row.number, RowFault::Comment(side::excerpt(&row.cells[0])));
                    return Ok(limits::ROWS.check(report.skipped.len())?);
                }
                if let Some(encoding) = self.garbled_in
                    && row.cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER))
                {
                    report.skip(row.number, RowFault::Garbled(encoding));
                    return Ok(limits::ROWS.check(report.skipped.len())?);
                }
                if row.lines > 1 && row.cells.iter().any(|cell| seems_to_hold_rows(cell, &dialect))
                {
                    swallowing.push(row.number);
                }
                if dialect.cell.is("|")
                    && row.cells.iter().all(|cell| cell.trim_matches([' ', ':', '-']).is_empty())
                {
                    return Ok(());
                }
                if let Some(push) = &mut push {
                    return push(rows, row.number, row.cells);
                }
                for (column, cell) in (1..).zip(row.cells) {
                    rows.push_marked(
                        cell,
                        (is_continued && column == row.cells.len()).then_some(Shortfall::Continued),
                    );
                }
                rows.end_row(row.number)
            },
        )?;
        if let [row, ..] = swallowing[..] {
            table.report.doubt(message!("doubt-stray-quote", cells = swallowing.len(), row));
        }
        Ok(table)
    }
}

/// Whether each line of a cell but the last has the separator in it, and not as punctuation.
fn seems_to_hold_rows(cell: &str, dialect: &Dialect) -> bool {
    let (Some((lines, _)), Separator::Text(gap)) = (cell.rsplit_once('\n'), &dialect.cell) else {
        return false;
    };
    lines.lines().all(|line| {
        line.split_once(gap).is_some_and(|(_, after)| !after.is_empty() && !after.starts_with(' '))
    })
}
