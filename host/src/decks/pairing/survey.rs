//! A table as far as it can be known from its header and a sample of its rows.

use std::collections::BTreeMap;

use super::column::{self, Column, Contents};
use super::header::{self, Odds};
use super::roles::{self, Role};
use crate::decks::cell_text::{ExtraColumn, is_export_header};
use crate::decks::extract::{Seam, Shape, Table};
use crate::decks::heading::{self, Term};
use crate::decks::rows::Row;
use crate::decks::{Options, side};

/// The sample is this many runs of neighbouring rows. Every nth row would not do, since a list
/// with a heading at a regular step might then be all headings.
const RUNS: usize = 5;
const ROWS_IN_A_RUN: usize = 40;

pub(super) struct Survey<'a> {
    pub(super) table: &'a Table,
    /// Every row that is to be read.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) roles: Vec<Role>,
    /// The index of the row that is likeliest to be a header, and how likely that is.
    pub(super) header_odds: (usize, Odds),
    /// The name of each column, if they have any.
    pub(super) names: Vec<String>,
    /// Some of the rows that are meant as pairs.
    pub(super) sample: Vec<Row<'a>>,
    pub(super) columns: Vec<Column<'a>>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(table: &'a Table, options: &Options) -> Self {
        let reads_hidden = options.hidden == Some(true);
        let rows: Vec<Row<'a>> =
            table.rows.iter().filter(|row| reads_hidden || !row.is_hidden()).collect();
        let header_odds = match table.shape {
            Shape::Free | Shape::Headed | Shape::Unheaded => {
                header::find(&rows, &table.shape, options.header)
            }
            _ => (0, Odds::No),
        };
        let mut survey = Self {
            table,
            rows,
            roles: Vec::new(),
            header_odds,
            names: Vec::new(),
            sample: Vec::new(),
            columns: Vec::new(),
        };
        survey.names = match (&table.shape, survey.header()) {
            (Shape::Fields(names) | Shape::Card { names, .. }, _) => names.clone(),
            (_, Some(at)) => survey.rows[at].labels().map(Into::into).collect(),
            (_, None) => Vec::new(),
        };
        survey.roles = survey.roles_of(&survey.rows);
        survey.sample = survey.take_sample();
        survey.columns = survey.study_columns(reads_hidden);
        survey
    }

    /// The index of the row that is taken for the header.
    pub(super) fn header(&self) -> Option<usize> {
        let (at, odds) = self.header_odds;
        (odds >= Odds::Probably).then_some(at)
    }

    /// Whether Parlour wrote it, so that nothing has to be guessed.
    pub(super) fn is_export(&self) -> bool {
        self.header() == Some(0) && is_export_header(self.names.iter().map(String::as_str))
    }

    /// The role of each of its rows, or of the part of each that is in one block.
    pub(super) fn roles_of(&self, rows: &[Row<'_>]) -> Vec<Role> {
        if !matches!(self.table.shape, Shape::Free | Shape::Headed) {
            let role = |at| if Some(at) == self.header() { Role::Header } else { Role::Pair };
            return (0..rows.len()).map(role).collect();
        }
        let mut roles = roles::of(rows, self.header());
        if self.is_export() {
            // A deck may have any words at all, even "Front" and "Back".
            for (role, _) in roles.iter_mut().zip(rows).skip(1).filter(|(_, row)| row.filled() >= 2)
            {
                *role = Role::Pair;
            }
        }
        roles
    }

    /// The rows that are meant as pairs.
    pub(super) fn data(&self) -> impl Iterator<Item = Row<'a>> {
        self.rows
            .iter()
            .zip(&self.roles)
            .filter(|(_, role)| **role == Role::Pair)
            .map(|(row, _)| *row)
    }

    fn take_sample(&self) -> Vec<Row<'a>> {
        let step = self.data().count().div_ceil(RUNS).max(1);
        let in_runs = self.data().enumerate().filter(|(at, _)| at % step < ROWS_IN_A_RUN);
        in_runs.map(|(_, row)| row).collect()
    }

    fn study_columns(&self, reads_hidden: bool) -> Vec<Column<'a>> {
        let width = self.data().map(Row::len).max().unwrap_or(0).max(self.names.len());
        let mut columns: Vec<Column<'a>> = (0..width)
            .map(|at| {
                let told = self.table.terms.iter().find(|(column, _)| *column == at);
                let named = || match self.names.get(at)? {
                    name if ExtraColumn::is_heading(name) => Some(Term::Aside),
                    name => heading::term_in_header(name),
                };
                let mut column =
                    Column::of(&self.sample, at, told.map(|told| told.1).or_else(named));
                column.is_hidden = !reads_hidden && self.table.hidden_columns.contains(&at);
                // A program that numbers its rows leaves the heading blank.
                if column.contents == Contents::Numbering
                    && self.names.get(at).is_some_and(String::is_empty)
                {
                    column.term = Some(Term::Bookkeeping);
                }
                column
            })
            .collect();
        column::relate(&mut columns, &self.sample);
        columns
    }

    /// The commonest number of cells in a row that is split at all, and of two the smaller. `None`
    /// if there is no separator that a cell could have been split at by mistake.
    pub(super) fn usual_width(&self) -> Option<usize> {
        let mut by_width = BTreeMap::new();
        for row in self.sample.iter().filter(|row| row.width() > 1) {
            *by_width.entry(row.width()).or_insert(0_usize) += 1;
        }
        let usual = by_width.into_iter().rev().max_by_key(|&(_, rows)| rows);
        (self.table.seam != Seam::Stored)
            .then(|| usual.map_or(1, |(width, _)| width).max(self.names.len()))
    }

    /// Something to know a column by: its name, or else a cell from it.
    pub(super) fn title_of(&self, column: usize) -> String {
        let fullest = self.sample.iter().take(ROWS_IN_A_RUN).rev().max_by_key(|row| row.filled());
        let examples = fullest.into_iter().chain(&self.sample).map(|row| row.label(column));
        let mut titles = self.names.get(column).map(String::as_str).into_iter().chain(examples);
        side::excerpt(titles.find(|title| !title.is_empty()).unwrap_or_default())
    }
}
