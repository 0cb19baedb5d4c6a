//! Finds the lessons that rows are in.

use std::sync::Arc;

use hashbrown::HashSet;
use parlour_core::deck::Lessons;

use super::column::{Column, Contents};
use super::layout::Block;
use super::roles;
use super::verdict::Verdict;
use crate::decks::heading::{self, Term};
use crate::decks::outline::{self, LEVELS};
use crate::decks::rows::{LessonNames, Row};
use crate::decks::side;

/// Follows the rows of one block from top to bottom, and knows which lessons each is in.
pub(super) struct Tracker<'a> {
    /// The sheet, if the deck is several.
    sheet: Option<&'a str>,
    column: Option<LessonColumn>,
    heading: String,
    cell: &'a str,
    by_reader: Option<&'a LessonNames>,
    /// What those make, unless one of them has changed since.
    current: Option<LessonNames>,
}

#[derive(Clone, Copy)]
struct LessonColumn {
    at: usize,
    has_tags: bool,
    /// Whether a lesson is named only in its first row, as a merged cell names it.
    is_sparse: bool,
    /// Whether Parlour wrote it, so that each cell is exactly a lesson's name.
    is_exact: bool,
}

impl<'a> Tracker<'a> {
    pub(super) fn new(verdict: &Verdict<'_>, block: &Block, sheet: Option<&'a str>) -> Self {
        let column = lesson_column(verdict, block);
        Self { sheet, column, heading: String::new(), cell: "", by_reader: None, current: None }
    }

    pub(super) fn pass_heading(&mut self, row: Row<'a>) {
        (self.heading, self.cell, self.current) = (roles::lesson_in(row), "", None);
        self.by_reader = row.lessons();
    }

    pub(super) fn lessons_of(&mut self, row: Row<'a>) -> LessonNames {
        let cell = match self.column.map(|column| (row.label(column.at), column.is_sparse)) {
            Some(("", true)) | None => self.cell,
            Some((cell, _)) => cell,
        };
        let is_same = |a: Option<&LessonNames>, b: Option<&LessonNames>| {
            a.map(Arc::as_ptr) == b.map(Arc::as_ptr)
        };
        if !is_same(row.lessons(), self.by_reader) {
            (self.heading, self.by_reader, self.current) = (String::new(), row.lessons(), None);
        }
        if cell != self.cell {
            (self.cell, self.current) = (cell, None);
        }
        let current = self.current.take().unwrap_or_else(|| self.names());
        self.current.insert(current).clone()
    }

    fn names(&self) -> LessonNames {
        let by_reader = self.by_reader.map_or(&[][..], |names| names);
        let within_sheet: Vec<String> = match self.column {
            Some(column) if column.is_exact => vec![self.cell.into()],
            Some(column) if column.has_tags && !self.cell.is_empty() => {
                tags_in(self.cell).map(outline::nested).collect()
            }
            Some(_) if !self.cell.is_empty() => vec![outline::nested(self.cell)],
            _ if by_reader.len() > 1 => by_reader.into(),
            _ => vec![outline::path(by_reader.iter().chain([&self.heading]))],
        };
        let in_sheet = |name: &String| outline::path([self.sheet.unwrap_or_default(), name]);
        within_sheet.iter().map(in_sheet).filter(|name| !name.is_empty()).collect()
    }
}

/// Tags have spaces between them only where they have none inside them, as in Anki.
fn tags_in(cell: &str) -> impl Iterator<Item = &str> {
    let is_spaced =
        !cell.contains([',', ';']) && !heading::is_numbered_lesson(cell) || cell.contains('_');
    let tags = cell.split(move |c| matches!(c, ',' | ';') || is_spaced && c == ' ');
    tags.map(str::trim).filter(|tag| !tag.is_empty())
}

/// The column that names lessons: by its heading, or else by having a few values in long runs.
fn lesson_column(verdict: &Verdict<'_>, block: &Block) -> Option<LessonColumn> {
    let survey = &verdict.survey;
    let is_free = |&(at, column): &(usize, &Column<'_>)| {
        block.columns.contains(&at) && !verdict.layout().uses(at) && !column.is_hidden
    };
    let free = || survey.columns.iter().enumerate().filter(is_free);
    // A sample could miss a column that is filled once for each lesson.
    let varies = |at: usize| {
        let mut cells = survey.data().map(|row| row.label(at));
        cells.next().is_some_and(|first| cells.any(|other| other != first))
    };
    let named = |term| free().find(|&(at, column)| column.term == Some(term) && varies(at));
    let is_exact = survey.is_export();
    let (at, column) = named(Term::Lesson).or_else(|| named(Term::Tags)).or_else(|| {
        free().find(|(_, column)| column.term.is_none() && seems_to_name_lessons(column))
    })?;
    let has_tags = column.term == Some(Term::Tags);
    let starts_at_the_top = survey.sample.first().is_some_and(|row| row.has(at));
    let is_sparse =
        !is_exact && !has_tags && starts_at_the_top && 2 * column.filled <= survey.sample.len();
    Some(LessonColumn { at, has_tags, is_sparse, is_exact })
}

fn seems_to_name_lessons(column: &Column<'_>) -> bool {
    let runs: Vec<&str> = column.cells.chunk_by(|a, b| a == b).map(|run| run[0]).collect();
    let comes_once = runs.iter().collect::<HashSet<_>>().len() == runs.len();
    let is_in_runs = column.contents == Contents::Categories && comes_once;
    runs.len() >= 2 && (is_in_runs || column.share(heading::is_numbered_lesson) > 0.9)
}

/// The lessons of a deck of so many `pairs`, without whatever tells no pair from another.
pub(super) fn worth_naming(members: &[(usize, LessonNames)], pairs: usize) -> Lessons {
    /// Past this many, lessons of one pair each are something else, such as notes.
    const A_FEW: usize = 20;
    let named =
        members.iter().flat_map(|(pair, names)| names.iter().map(|name| (*pair, name.as_str())));
    let all: Lessons = named.collect();
    let are_notes =
        all.iter().filter(|lesson| lesson.pairs.len() == 1).count() > A_FEW.max(pairs / 2);
    let telling = || {
        all.iter()
            .filter(|lesson| (1 + usize::from(are_notes)..pairs).contains(&lesson.pairs.len()))
    };
    let root = common_root(telling().map(|lesson| lesson.name.as_str()));
    let shortened: Vec<(String, &[usize])> = telling()
        .map(|lesson| {
            let name = outline::path(lesson.name.split(LEVELS).skip(root));
            (side::lesson_name(&name), &lesson.pairs[..])
        })
        .collect();
    shortened
        .iter()
        .flat_map(|(name, pairs)| pairs.iter().map(|&pair| (pair, name.as_str())))
        .collect()
}

/// How many levels every name starts with, such as the title of the whole deck.
fn common_root<'a>(names: impl Iterator<Item = &'a str> + Clone) -> usize {
    let first: Vec<&str> = names.clone().next().unwrap_or_default().split(LEVELS).collect();
    // The last level of a name always stays.
    let shared = |name: &str| {
        let outer = name.rsplit_once(LEVELS).into_iter().flat_map(|(outer, _)| outer.split(LEVELS));
        outer.zip(&first).take_while(|(a, b)| a == *b).count()
    };
    names.map(shared).min().unwrap_or(0)
}
