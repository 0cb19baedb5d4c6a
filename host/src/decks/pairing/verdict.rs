//! The best way of reading one table, and the ways that came after it.

use hashbrown::HashSet;

use super::column::Column;
use super::layout::Layout;
use super::score::{self, Points, Ranked};
use super::survey::Survey;
use super::{asked, propose};
use crate::decks::extract::{Shape, Table};
use crate::decks::{Fault, Options};

pub(in crate::decks) struct Verdict<'a> {
    pub(super) survey: Survey<'a>,
    /// The best first. There is at least one.
    pub(super) ranked: Vec<Ranked>,
}

impl<'a> Verdict<'a> {
    pub(in crate::decks) fn on(table: &'a Table, options: &Options) -> Result<Self, Fault> {
        let survey = Survey::of(table, options);
        let layouts = match &options.columns {
            Some(columns) if !matches!(table.shape, Shape::Pairs) => {
                vec![asked::layout(&survey, columns)?]
            }
            _ => propose::layouts(&survey),
        };
        Ok(Self { ranked: score::rank(&survey, layouts), survey })
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.ranked[0].layout
    }

    pub(in crate::decks) fn points(&self) -> Points {
        self.ranked[0].points
    }

    /// The words of the pairs in a sample of the rows.
    pub(in crate::decks) fn sample(&self) -> Vec<[String; 2]> {
        self.layout().labels_in(&self.survey.sample)
    }

    /// How many pairs the table has, repeats included.
    pub(super) fn pairs(&self) -> usize {
        let in_row =
            |row| self.layout().blocks.iter().filter(|block| block.has_pair_in(row)).count();
        self.survey.data().map(in_row).sum()
    }

    /// Whether the table is pairs of two different sides, and not prose or a column of words.
    pub(super) fn is_a_list(&self) -> bool {
        self.points() >= score::A_LIST && !self.layout().is_twinned()
    }

    pub(super) fn side_columns(&self) -> impl Iterator<Item = &Column<'a>> {
        self.layout().sides().into_iter().filter_map(|at| self.survey.columns.get(at))
    }

    /// The names that the header gives the two sides, if it gives them any.
    pub(super) fn side_names(&self) -> Option<[&str; 2]> {
        let name = |at: usize| {
            self.survey.names.get(at).map(String::as_str).filter(|name| !name.is_empty())
        };
        let [first, second] = self.layout().sides();
        Some([name(first)?, name(second)?])
    }
}

/// A pair that only the `other` reading has, if the two differ in more than a few.
pub(in crate::decks) fn difference<'a>(
    best: &[[String; 2]],
    other: &'a [[String; 2]],
) -> Option<&'a [String; 2]> {
    let known: HashSet<&[String; 2]> = best.iter().collect();
    let shared = other.iter().filter(|pair| known.contains(pair)).count();
    let example = other.iter().find(|pair| !known.contains(pair)).or(other.first());
    example.filter(|_| 10 * shared < 7 * best.len().max(other.len()))
}
