//! What every kind of document is read into, and the tables that come of it.

use parlour_core::message;
use serde::{Deserialize, Serialize};

use crate::decks::extract::{Embedded, Extract, Kinship, PlacedPicture, Shape, Table};
use crate::decks::formats::list::Text;
use crate::decks::outline::Outline;
use crate::decks::rows::Rows;
use crate::decks::{Fault, Options, SourceKind, heading, limits, side};

#[derive(Default, Serialize, Deserialize)]
pub(in crate::decks::formats) struct Document {
    /// In order, each with the number of its line, its paragraph or its row.
    pub(super) blocks: Vec<(usize, Block)>,
    /// The first formula that could not be put in plain text.
    pub(super) hard_maths: Option<String>,
    /// Those in the cells of its tables, in order.
    pictures: Vec<PlacedPicture>,
    /// How many cells its tables have so far, empty ones included.
    cells: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Block {
    /// With its depth, from 1.
    Heading(usize, String),
    /// One line of running text, or an item of a list.
    Line(String),
    /// The first row of a table, and whether the format makes that a header.
    FirstRow(Vec<String>, bool),
    Row(Vec<String>),
}

impl Document {
    /// Adds a block of a document that has no lines to number them by.
    pub(super) fn push(&mut self, block: Block) -> Result<(), Fault> {
        self.blocks.push((self.blocks.len() + 1, block));
        Ok(limits::CELLS.check(self.blocks.len())?)
    }

    /// Adds a paragraph, which is a heading if it has a `depth`.
    pub(super) fn push_paragraph(&mut self, text: &str, depth: Option<usize>) -> Result<(), Fault> {
        match depth {
            Some(depth) if !text.trim().is_empty() => {
                self.push(Block::Heading(depth, side::cleaned(text)))
            }
            _ => text.split('\n').try_for_each(|line| self.push(Block::Line(line.into()))),
        }
    }

    /// Puts a `picture` into a `column` of the row that is added next.
    pub(super) fn put_picture(&mut self, column: usize, picture: Embedded) {
        self.pictures.push(PlacedPicture { row: self.blocks.len() + 1, column, picture });
    }

    /// Adds a row. Where a table's cells are each a whole column of words, it is several.
    pub(super) fn push_row(
        &mut self,
        mut cells: Vec<String>,
        mut is_first: bool,
    ) -> Result<(), Fault> {
        const A_COLUMN: usize = 4;
        while !is_first && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let lines = |cell: &String| -> Vec<String> {
            cell.lines().filter(|line| !line.trim().is_empty()).map(Into::into).collect()
        };
        let columns: Vec<Vec<String>> = cells.iter().map(lines).collect();
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let is_even = columns.iter().all(|column| column.is_empty() || column.len() == height);
        let is_several = is_even && height >= A_COLUMN;
        // An empty cell takes as much memory as a short word, and far less of the file.
        self.cells += 3 * cells.len() * if is_several { height } else { 1 };
        limits::CELLS.check(self.cells)?;
        let rows = if is_several {
            let row = |at: usize| {
                columns.iter().map(|column| column.get(at).cloned().unwrap_or_default()).collect()
            };
            (0..height).map(row).collect()
        } else {
            vec![cells]
        };
        for cells in rows {
            self.push(if std::mem::take(&mut is_first) {
                Block::FirstRow(cells, false)
            } else {
                Block::Row(cells)
            })?;
        }
        Ok(())
    }

    pub(super) fn into_extract(
        self,
        kind: SourceKind,
        options: &Options,
    ) -> Result<Extract, Fault> {
        let mut extract = Extract { kinship: Kinship::Sections, ..Extract::of(kind) };
        extract.tables = self.tables()?;
        let text = self.running_text();
        if text.lines().any(|line| !line.is_empty() && !line.starts_with('#')) {
            let mut table = Text::plain(&text).into_table(options)?;
            // Its headings were only written as comments.
            table.report.skipped.clear();
            extract.tables.push(table);
        }
        for (number, table) in (1..).zip(&mut extract.tables) {
            table.name = format!("{number}");
        }
        if let Some(formula) = &self.hard_maths {
            extract.report.doubt(message!("doubt-formula", example = side::excerpt(formula)));
        }
        Ok(extract)
    }

    /// Everything outside the tables as a list, with each line in its own place.
    fn running_text(&self) -> String {
        let (mut text, mut line) = (String::new(), 1);
        for (number, block) in &self.blocks {
            let words = match block {
                Block::Heading(depth, heading) => {
                    format!("{} {heading}", "#".repeat((*depth).clamp(1, 6)))
                }
                Block::Line(words) => words.trim().into(),
                Block::FirstRow(..) | Block::Row(_) => continue,
            };
            let breaks = number.saturating_sub(line).max(usize::from(!text.is_empty()));
            text += &("\n".repeat(breaks) + &words);
            line += breaks;
        }
        text
    }

    /// Tables with the same columns are one, so that each has all the evidence.
    fn tables(&self) -> Result<Vec<Table>, Fault> {
        let mut tables: Vec<(Signature, Table)> = Vec::new();
        let (mut outline, mut caption, mut current) = (Outline::default(), "", 0);
        for (number, block) in &self.blocks {
            let cells = match block {
                Block::Heading(depth, heading) => {
                    outline.enter(*depth, heading);
                    caption = "";
                    continue;
                }
                Block::Line(line) => {
                    caption = if line.trim().is_empty() { caption } else { line.trim() };
                    continue;
                }
                Block::FirstRow(cells, is_header) => {
                    let signature = Signature::of(cells, *is_header);
                    let is_new;
                    (current, is_new) = signature.place_among(&mut tables, current, *is_header);
                    // People make a heading by making a line bold.
                    if could_be_heading(caption) {
                        outline
                            .enter(usize::MAX, std::mem::take(&mut caption).trim_end_matches(':'));
                    }
                    tables[current].1.rows.begin_lessons([outline.lesson()]);
                    if *is_header && !is_new {
                        continue;
                    }
                    cells
                }
                Block::Row(cells) => cells,
            };
            if let Some((_, table)) = tables.get_mut(current) {
                table.rows.push_row(*number, cells)?;
                let first = self.pictures.partition_point(|picture| picture.row < *number);
                let in_row =
                    self.pictures[first..].iter().take_while(|picture| picture.row == *number);
                table.pictures.extend(in_row.cloned());
            }
        }
        Ok(tables.into_iter().map(|(_, table)| table).collect())
    }
}

fn could_be_heading(line: &str) -> bool {
    let is_short = (1..=6).contains(&line.split_whitespace().count());
    is_short && !line.ends_with(['.', '!', '?', '。']) && !line.contains("__")
}

/// What tables have in common if they are one table in several pieces.
#[derive(PartialEq)]
struct Signature {
    width: usize,
    /// Empty if the first row does not seem to be a header.
    names: Vec<String>,
}

impl Signature {
    fn of(first_row: &[String], is_header: bool) -> Self {
        let names: Vec<String> = first_row.iter().map(|cell| side::folded(cell)).collect();
        let is_header =
            is_header || names.iter().filter_map(|name| heading::term(name)).count() >= 2;
        Self { width: names.len(), names: if is_header { names } else { Vec::new() } }
    }

    /// The index of the table that a piece belongs to, and whether that had to be begun.
    fn place_among(
        self,
        tables: &mut Vec<(Self, Table)>,
        last: usize,
        is_header: bool,
    ) -> (usize, bool) {
        /// How far back a table of the same kind is looked for.
        const RECENT: usize = 20;
        let goes_on = self.names.is_empty()
            && tables.get(last).is_some_and(|(known, _)| known.width == self.width);
        let same = (0..tables.len()).rev().take(RECENT).find(|&at| tables[at].0 == self);
        if let Some(at) = goes_on.then_some(last).or(same) {
            return (at, false);
        }
        let is_named = is_header && self.names.iter().any(|name| !name.is_empty());
        tables.push((
            self,
            Table::new(Rows::default(), if is_named { Shape::Headed } else { Shape::Free }),
        ));
        (tables.len() - 1, true)
    }
}
