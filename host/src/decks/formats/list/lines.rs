//! Makes rows of a list's lines, where a row is not simply a line with separators in it.

use std::borrow::Cow;

use super::labels::{self, Labels};
use super::split::{Dialect, LaterGaps, SplitRow, Splitter};
use super::{bullets, within_line};
use crate::decks::{Fault, Separator, heading};

/// The most lines of a paragraph that are cells of their own.
const MOST_LINES: usize = 8;

/// A row of any layout.
pub(super) struct ListRow<'s, 'a> {
    pub(super) split: SplitRow<'s, 'a>,
    /// Whether its last cell has taken in a line that might have been a row.
    pub(super) is_continued: bool,
}

type Take<'t> = &'t mut dyn FnMut(ListRow<'_, '_>) -> Result<(), Fault>;

/// Hands over each row of a `text` whose first line has the number `first`.
pub(super) fn each_row(
    text: &str,
    dialect: &Dialect,
    first: usize,
    take: Take<'_>,
) -> Result<(), Fault> {
    let mut rows = Splitter::new(text, dialect, first);
    let is_split_already = matches!(
        dialect.cell,
        Separator::None
            | Separator::Dash
            | Separator::Tabs
            | Separator::Spaces
            | Separator::Text(_)
    );
    if is_split_already && !dialect.wraps {
        while let Some(split) = rows.next_row() {
            take(ListRow { split, is_continued: false })?;
        }
        return Ok(());
    }
    let habits = Habits::of(text, dialect);
    let mut card = Card { cells: Vec::new(), number: 0, open_cell: 0, is_continued: false, take };
    while let Some(row) = rows.next_row() {
        if row.is_comment && dialect.cell != Separator::Headings {
            card.end()?;
            (card.take)(ListRow { split: row, is_continued: false })?;
        } else {
            card.add(&row, dialect, &habits)?;
        }
    }
    card.end()
}

/// Whether a line reads like the rest of a definition, and not like a heading or a word by itself.
pub(super) fn could_go_on(line: &str) -> bool {
    let words = line.split_whitespace().count();
    let is_heading = looks_like_heading(line, false);
    !is_heading
        && (line.starts_with('(')
            || words >= 4
            || words >= 2 && !line.starts_with(char::is_uppercase))
}

fn looks_like_heading(line: &str, are_capitals_rare: bool) -> bool {
    line.ends_with(':')
        || heading::is_numbered_lesson(line)
        || are_capitals_rare && line.starts_with(char::is_uppercase)
}

/// What the start of a text shows about its lines.
struct Habits {
    labels: Labels,
    has_few_capitals: bool,
}

impl Habits {
    fn of(text: &str, dialect: &Dialect) -> Self {
        const SAMPLE: usize = 200;
        let starting = |case: fn(char) -> bool| {
            text.lines().take(SAMPLE).filter(|line| line.starts_with(case)).count()
        };
        let is_titled = text.trim_start().starts_with(char::is_uppercase);
        Self {
            labels: if dialect.cell == Separator::Labels {
                Labels::of(text)
            } else {
                Labels::default()
            },
            has_few_capitals: is_titled
                && 6 * starting(char::is_uppercase) <= starting(char::is_lowercase),
        }
    }
}

/// The row that is being gathered from several lines.
struct Card<'t> {
    cells: Vec<Cow<'static, str>>,
    number: usize,
    /// The cell that was filled last, which a further line goes on with.
    open_cell: usize,
    is_continued: bool,
    take: Take<'t>,
}

impl Card<'_> {
    /// Takes one line into this row, or ends this one and begins the next with it.
    fn add(
        &mut self,
        row: &SplitRow<'_, '_>,
        dialect: &Dialect,
        habits: &Habits,
    ) -> Result<(), Fault> {
        let (number, line, so_far) = (row.number, row.cells[0].trim(), self.cells.len());
        if line.is_empty() && row.cells.len() == 1 {
            let goes_on =
                matches!(dialect.cell, Separator::Headings | Separator::Labels | Separator::Lines);
            return if goes_on { Ok(()) } else { self.end() };
        }
        // Where paragraphs wrap, their second side is all that follows their first line.
        let most_lines = if dialect.wraps { 2 } else { MOST_LINES };
        match dialect.cell {
            Separator::Brackets => self.begin(number, within_line::at_brackets(line))?,
            Separator::Dots => self.begin(number, within_line::at_dots(line))?,
            Separator::Script if dialect.later_gaps == LaterGaps::All => {
                self.begin(number, within_line::around_pinyin(line))?;
            }
            Separator::Script => self.begin(number, within_line::at_change_of_script(line))?,
            Separator::Labels => {
                for piece in labels::pieces_of(line) {
                    self.add_labelled(number, piece, &habits.labels)?;
                }
            }
            Separator::Headings if row.is_comment => {
                self.begin(number, [line.trim_start_matches(['#', ' ']), ""])?;
            }
            Separator::Lines if so_far == 1 => self.add_cell(line),
            // A heading would otherwise put every pair below it out of step.
            Separator::Lines if looks_like_heading(line, habits.has_few_capitals) => {
                self.begin(number, [line])?;
                self.end()?;
            }
            Separator::Paragraphs if (1..most_lines).contains(&so_far) => self.add_cell(line),
            Separator::Paragraphs | Separator::Headings if so_far > 0 => self.go_on(line),
            Separator::Lines | Separator::Paragraphs | Separator::Headings => {
                self.begin(number, [line])?;
            }
            _ if row.cells.len() == 1 && so_far >= 2 && could_go_on(line) => {
                self.go_on(line);
                self.is_continued = true;
            }
            _ => self.begin(number, row.cells.iter().map(|cell| &**cell))?,
        }
        Ok(())
    }

    fn begin<'c>(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = &'c str>,
    ) -> Result<(), Fault> {
        self.end()?;
        self.number = number;
        for cell in cells {
            self.add_cell(cell);
        }
        Ok(())
    }

    fn add_cell(&mut self, text: &str) {
        self.open_cell = self.cells.len();
        self.cells.push(text.to_owned().into());
    }

    fn go_on(&mut self, line: &str) {
        self.cells[self.open_cell].to_mut().extend(["\n", line]);
    }

    fn add_labelled(&mut self, number: usize, line: &str, labels: &Labels) -> Result<(), Fault> {
        match labels.read(line) {
            None if labels.is_frame(line) => self.end()?,
            None if labels.has_bare_questions()
                && (self.cells.is_empty() || self.open_cell > 0) =>
            {
                self.begin(number, vec![""; labels.names.len()])?;
                (self.cells[0], self.open_cell) = (bullets::without(line).to_owned().into(), 0);
            }
            None if self.cells.is_empty() => self.begin(number, [line])?,
            None => self.go_on(line),
            Some((column, text)) => {
                if column == 0 || self.cells.get(column).is_none_or(|cell| !cell.is_empty()) {
                    self.begin(number, vec![""; labels.names.len()])?;
                }
                (self.cells[column], self.open_cell) = (text.to_owned().into(), column);
            }
        }
        Ok(())
    }

    fn end(&mut self) -> Result<(), Fault> {
        if !self.cells.is_empty() {
            let split =
                SplitRow { number: self.number, lines: 1, cells: &self.cells, is_comment: false };
            (self.take)(ListRow { split, is_continued: std::mem::take(&mut self.is_continued) })?;
            self.cells.clear();
        }
        Ok(())
    }
}
