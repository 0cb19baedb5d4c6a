//! The one place that turns rows into pairs.

mod body;
mod columns;
mod contents;
mod header;
mod numerals;
mod vocabulary;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use parlour_core::deck::{Deck, Face, Pair};

use self::body::Body;
use super::rows::{Cell, Extract, Row, Shape};
use super::{
    DeckName, Fault, Header, Options, Pack, Reading, Report, RowFault, RowNote, Separator, limits,
    side,
};

pub(super) fn pair_up(
    extract: Extract,
    name: &DeckName,
    options: &Options,
) -> Result<Reading, Fault> {
    let Extract { rows, shape, files, mut report, .. } = extract;
    let is_markdown = report.separator == Some(Separator::of("|"));
    let all: Vec<Row<'_>> = rows.iter().filter(|&row| !(is_markdown && is_rule(row))).collect();
    let body = match &shape {
        Shape::Free => below_header(&all, options.header, &mut report),
        Shape::Fields { names, not_sides } => Body { rows: &all, names: names.clone(), not_sides },
        Shape::Pairs => Body::unnamed(&all),
    };
    limits::ROWS.check(body.rows.len())?;
    let sides = match shape {
        Shape::Pairs => [0, 1],
        _ => columns::choose(&body, options.columns.as_ref(), &mut report)?,
    };

    // A spreadsheet has no separator that a cell could have been split at by mistake.
    let is_split = report.separator.is_some();
    let width = if is_split { usual_width(body.rows).max(body.names.len()) } else { usize::MAX };
    let (numbers, pairs) = pairs_in(body.rows, sides, width, &mut report);
    report.skipped.sort_by_key(|note| note.row);
    Ok(Reading { pack: Pack::new(Deck::new(name.as_str(), pairs), numbers, files), report })
}

/// The line under the header of a Markdown table.
fn is_rule(row: Row<'_>) -> bool {
    let is_dashes = |cell: &str| {
        cell.trim_matches(':').starts_with("---") && cell.trim_matches([':', '-']).is_empty()
    };
    row.label(0).is_empty() && row.labels().filter(|cell| is_dashes(cell)).count() == row.filled()
}

fn below_header<'a>(rows: &'a [Row<'a>], is_there: Option<bool>, report: &mut Report) -> Body<'a> {
    let Some(at) = header::find(rows, is_there) else {
        report.header = Some(Header::Absent);
        return Body::unnamed(rows);
    };
    for row in &rows[..at] {
        let words: Vec<&str> = row.labels().filter(|cell| !cell.is_empty()).collect();
        report.skip(row.number(), RowFault::AboveHeader(side::excerpt(&words.join(", "))));
    }
    let names: Vec<String> = rows[at].labels().map(Into::into).collect();
    let quoted = side::excerpt(names.join(", ").trim_start_matches([',', ' ']));
    report.header = Some(Header::Present { row: rows[at].number(), names: quoted });
    Body { names, ..Body::unnamed(&rows[at + 1..]) }
}

/// The commonest number of cells in a row that is split at all, and of two the smaller.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut by_width = BTreeMap::new();
    for row in rows.iter().filter(|row| row.width() > 1) {
        *by_width.entry(row.width()).or_insert(0_usize) += 1;
    }
    by_width.into_iter().rev().max_by_key(|&(_, rows)| rows).map_or(1, |(width, _)| width)
}

/// The pairs, and the number of the row of each.
fn pairs_in(
    rows: &[Row<'_>],
    sides: [usize; 2],
    width: usize,
    report: &mut Report,
) -> (Vec<usize>, Vec<Pair>) {
    let (mut numbers, mut pairs): (Vec<usize>, Vec<Pair>) =
        (Vec::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
    // Only indices, since a table of whole pairs would be many times the size of the cache.
    let (mut earlier, hasher) =
        (HashTable::with_capacity(rows.len()), DefaultHashBuilder::default());
    for &row in rows {
        let number = row.number();
        let Ok(pair) = pair_in(row, sides).map_err(|why| report.skip(number, why)) else {
            continue;
        };
        let hash = hasher.hash_one(&pair);
        if let Some(&first) = earlier.find(hash, |&index: &usize| pairs[index] == pair) {
            report.repeats.push(RowNote { row: number, why: RowFault::Repeats(numbers[first]) });
            continue;
        }
        earlier.insert_unique(hash, pairs.len(), |&index| hasher.hash_one(&pairs[index]));
        if row.len() > width {
            let extra: Vec<&str> = row.labels().skip(width).collect();
            let extra = side::excerpt(&extra.join(", "));
            let why = RowFault::ExtraCells { cells: row.len(), usual: width, extra };
            report.overfull.push(RowNote { row: number, why });
        }
        numbers.push(number);
        pairs.push(pair);
    }
    (numbers, pairs)
}

fn pair_in(row: Row<'_>, [first, second]: [usize; 2]) -> Result<Pair, RowFault> {
    let face = |column| match row.cell(column) {
        Cell::Text(text) => Ok(Face::text(text)),
        Cell::Face(face) => Ok(face.clone()),
        Cell::Absent(why) => Err(why.clone()),
    };
    let pair = [face(first)?, face(second)?];
    RowFault::in_labels(pair.each_ref().map(Face::label)).map_or(Ok(pair), Err)
}
