//! The layouts in which no separator stands between the sides: each is cut by a rule of its own.

use std::borrow::Cow;

use super::bullets;
use super::split::{Dialect, SplitRow, Splitter};
use crate::decks::script::Writing;
use crate::decks::{Fault, Separator, heading, side};

/// The most lines that a card of its own paragraph or labels has.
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
    let labels = if dialect.cell == Separator::Labels { labels_in(text) } else { Vec::new() };
    let mut card = Card { cells: Vec::new(), number: 0, last: 0, is_continued: false, take };
    while let Some(row) = rows.next_row() {
        let line = row.cells[0].trim();
        match &dialect.cell {
            Separator::Headings if row.is_comment => {
                card.begin(row.number, [line.trim_start_matches(['#', ' ']), ""])?
            }
            _ if row.is_comment => {
                card.end()?;
                (card.take)(ListRow { split: row, is_continued: false })?;
            }
            Separator::Headings | Separator::Labels | Separator::Lines if line.is_empty() => {}
            _ if line.is_empty() && row.cells.len() == 1 => card.end()?,
            Separator::Brackets => card.begin(row.number, before_brackets(line))?,
            Separator::Script => card.begin(row.number, at_change_of_script(line))?,
            Separator::Labels => card.take_labelled(row.number, line, &labels)?,
            Separator::Lines if card.cells.len() == 1 => card.cells.push(line.to_owned().into()),
            Separator::Paragraphs
                if (1..MOST_LINES).contains(&card.cells.len()) && !dialect.wraps
                    || card.cells.len() == 1 =>
            {
                card.cells.push(line.to_owned().into());
            }
            Separator::Paragraphs | Separator::Headings if !card.cells.is_empty() => {
                card.go_on(line)
            }
            Separator::Lines | Separator::Paragraphs | Separator::Headings => {
                card.begin(row.number, [line])?
            }
            _ if row.cells.len() == 1 && card.cells.len() >= 2 && could_go_on(line) => {
                card.go_on(line);
                card.is_continued = true;
            }
            _ => card.begin(row.number, row.cells.iter().map(|cell| &**cell))?,
        }
    }
    card.end()
}

/// The row that is being gathered from several lines.
struct Card<'t> {
    cells: Vec<Cow<'static, str>>,
    number: usize,
    /// The cell that a line with no label belongs to, if that is not the last.
    last: usize,
    is_continued: bool,
    take: Take<'t>,
}

impl Card<'_> {
    fn begin<'c>(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = &'c str>,
    ) -> Result<(), Fault> {
        self.end()?;
        self.cells.extend(cells.into_iter().map(|cell| cell.to_owned().into()));
        (self.number, self.last) = (number, usize::MAX);
        Ok(())
    }

    fn go_on(&mut self, line: &str) {
        let last = self.last.min(self.cells.len() - 1);
        self.cells[last].to_mut().extend(["\n", line]);
    }

    fn take_labelled(&mut self, number: usize, line: &str, labels: &[String]) -> Result<(), Fault> {
        let known = label_of(without_bullet(line)).and_then(|(label, text)| {
            Some((labels.iter().position(|known| *known == label)?, text))
        });
        match known {
            None if self.cells.is_empty() => self.begin(number, [line])?,
            None => self.go_on(line),
            Some((column, text)) => {
                if column == 0 || self.cells.get(column).is_none_or(|cell| !cell.is_empty()) {
                    self.begin(number, vec![""; labels.len()])?;
                }
                (self.cells[column], self.last) = (text.to_owned().into(), column);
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

/// Whether a line reads like the rest of a definition, and not like a heading or a word by itself.
pub(super) fn could_go_on(line: &str) -> bool {
    let words = line.split_whitespace().count();
    let is_heading = line.ends_with(':') || heading::is_numbered_lesson(line);
    !is_heading && (words >= 4 || words >= 2 && !line.starts_with(char::is_uppercase))
}

/// The label that a line starts with, in lower case and without a number, and the rest of it.
fn label_of(line: &str) -> Option<(String, &str)> {
    const LONGEST: usize = 24;
    let end =
        line.char_indices().take(LONGEST).find(|(_, c)| matches!(c, ':' | '：' | '.' | ')'))?;
    let label = line[..end.0].trim_end_matches(|c: char| c.is_numeric() || c == ' ');
    let is_label = !label.is_empty() && label.chars().all(|c| c.is_alphabetic() || c == ' ');
    // A full stop ends a label only as in "Q." or "A1.".
    let is_ended = matches!(end.1, ':' | '：') || label.len() == 1;
    (is_label && is_ended)
        .then(|| (side::folded(label), line[end.0 + end.1.len_utf8()..].trim_start()))
}

fn without_bullet(line: &str) -> &str {
    bullets::at_start_of(line).map_or(line, |(length, _)| &line[length..])
}

/// The labels that come again and again, in their order, if there are two or more.
pub(super) fn labels_in(text: &str) -> Vec<String> {
    const SAMPLE: usize = 300;
    let mut counts: Vec<(String, usize)> = Vec::new();

    for (label, _) in
        text.lines().take(SAMPLE).filter_map(|line| label_of(without_bullet(line).trim()))
    {
        match counts.iter_mut().find(|(known, _)| *known == label) {
            Some((_, count)) => *count += 1,
            None => counts.push((label, 1)),
        }
    }
    let (all, most) =
        counts.iter().fold((0, 0), |(all, most), (_, count)| (all + count, most.max(*count)));
    counts.retain(|(_, count)| *count >= 2 && 4 * count >= most);
    let are_most = 3 * counts.iter().map(|(_, count)| count).sum::<usize>() >= 2 * all;
    if !are_most || !(2..=MOST_LINES).contains(&counts.len()) {
        return Vec::new();
    }
    counts.into_iter().map(|(label, _)| label).collect()
}

/// What comes before the last brackets of a line, what is in them, and any words after them.
fn before_brackets(line: &str) -> Vec<&str> {
    let cut = || {
        let (end, close) = line.char_indices().rfind(|(_, c)| matches!(c, ')' | ']' | '）'))?;
        let open = match close {
            ')' => '(',
            ']' => '[',
            _ => '（',
        };
        let mut depth = 1;
        let start = line[..end].rfind(|c| {
            depth += i32::from(c == close) - i32::from(c == open);
            depth == 0
        })?;
        let after = Some(&line[end + close.len_utf8()..])
            .filter(|after| after.contains(char::is_alphanumeric));
        Some(
            [&line[..start], &line[start + open.len_utf8()..end]]
                .into_iter()
                .chain(after)
                .collect::<Vec<_>>(),
        )
    };
    cut().filter(|sides| !sides[0].is_empty()).unwrap_or_else(|| vec![line])
}

/// A line cut where its first word in another script starts. What is in brackets does not count.
fn at_change_of_script(line: &str) -> Vec<&str> {
    let (mut first, mut depth, mut word_start) = (None, 0_usize, 0);
    let mut cuts = Vec::new();
    for (at, character) in line.char_indices() {
        match (character, Writing::of(character)) {
            ('(' | '[' | '（', _) => depth += 1,
            (')' | ']' | '）', _) => depth = depth.saturating_sub(1),
            (_, None) if character.is_whitespace() && depth == 0 => word_start = at,
            (_, Some(writing)) if depth == 0 => {
                if *first.get_or_insert(writing) != writing {
                    // The "T" of "T恤" goes with its own word.
                    let has_letters = line[..word_start].contains(char::is_alphabetic);
                    let is_one_letter =
                        at - word_start <= 2 || !line[word_start..at].contains(char::is_alphabetic);
                    cuts.push(if has_letters && is_one_letter { word_start } else { at });
                    break;
                }
            }
            _ => {}
        }
    }
    let is_gap = |c: char| c.is_whitespace() || "-–—=:：,，;；|~".contains(c);
    match cuts[..] {
        [cut] => vec![line[..cut].trim_end_matches(is_gap), line[cut..].trim_start_matches(is_gap)],
        _ => vec![line],
    }
}
