//! Tables whose cells are not laid out as rows of sides at all.

use parlour_core::message;

use super::list::Text;
use crate::decks::cell_text::is_export_header;
use crate::decks::extract::{Extract, Seam, Shape, Table};
use crate::decks::pairing::{Points, Verdict};
use crate::decks::rows::{Row, Rows};
use crate::decks::{Columns, Fault, Options, heading};

/// How many rows are judged.
const SAMPLE: usize = 60;
/// What a list has if nearly every line is cut at a plain separator into two sides of words.
const A_CLEAR_LIST: Points = 100.0;

/// Makes rows of sides of any table that has a whole pair in each cell, or a side in each row.
pub(super) fn reshape(extract: &mut Extract, options: &Options) -> Result<(), Fault> {
    if options.columns.is_some() && options.separator.is_none() {
        return Ok(());
    }
    let is_export =
        |table: &Table| table.rows.iter().next().is_some_and(|row| is_export_header(row.labels()));
    let is_free = |table: &&mut Table| matches!(table.shape, Shape::Free) && !is_export(table);
    for table in extract.tables.iter_mut().filter(is_free) {
        if !matches!(table.seam, Seam::Space | Seam::Faint) {
            turn_if_sideways(table, options)?;
        }
        if table.seam == Seam::Stored || table.seam == Seam::Tab && options.separator.is_none() {
            split_whole_pairs(table, options)?;
        }
    }
    Ok(())
}

/// Two long rows are the words and their meanings, and not two pairs with much beside them.
fn turn_if_sideways(table: &mut Table, options: &Options) -> Result<(), Fault> {
    const FEWEST: usize = 6;
    let [top, bottom] = table.rows.iter().take(3).collect::<Vec<_>>()[..] else { return Ok(()) };
    let is_header = top.words().filter_map(heading::term).count() >= 2;
    if is_header
        || top.filled() < FEWEST
        || top.filled() != bottom.filled()
        || hides_anything(table)
    {
        return Ok(());
    }
    let mut rows = Rows::default();
    for column in 0..top.len() {
        rows.push_row(column + 1, [top.label(column), bottom.label(column)])?;
    }
    (table.rows, table.pictures) = (rows, Vec::new());
    table.report.doubt(message!("doubt-sideways"));
    table.report.offer(Options { columns: Some(Columns::at([0, 1])), ..options.clone() });
    Ok(())
}

/// Reads the cells as the lines of a list, if they are one.
fn split_whole_pairs(table: &mut Table, options: &Options) -> Result<(), Fault> {
    let is_one_column = shown_rows(table, options).take(SAMPLE).all(|(_, cells)| cells.len() < 2);
    if !has_whole_pairs(table, is_one_column, options)? {
        return Ok(());
    }
    let hidden_rows = table.rows.iter().filter(|row| row.is_hidden()).count();
    let list = Text::plain(&lines(shown_rows(table, options))).into_table(options)?;
    // Only in one column do the rows keep their numbers. Their pictures go after the two sides.
    let mut pictures = std::mem::take(&mut table.pictures);
    pictures.retain(|_| is_one_column);
    for picture in &mut pictures {
        picture.column = 2;
    }
    *table = Table {
        name: std::mem::take(&mut table.name),
        is_hidden: table.is_hidden,
        pictures,
        ..list
    };
    if hidden_rows > 0 && options.hidden.is_none() {
        table.report.doubt(message!("doubt-hidden-rows", rows = hidden_rows));
        table.report.offer(Options { hidden: Some(true), ..options.clone() });
    }
    if let Some(first) =
        table.rows.iter().next().filter(|_| !is_one_column && options.separator.is_none())
    {
        let example = first.excerpt();
        table.report.doubt(message!("doubt-whole-cells", example));
        table.report.offer(Options { columns: Some(Columns::at([0, 1])), ..options.clone() });
    }
    Ok(())
}

/// What is hidden would not be known in the new shape, so such a table keeps its own.
fn hides_anything(table: &Table) -> bool {
    !table.hidden_columns.is_empty() || table.rows.iter().any(Row::is_hidden)
}

/// The number and the filled cells of each row, without what is hidden unless that is asked for.
fn shown_rows<'a>(
    table: &'a Table,
    options: &Options,
) -> impl Iterator<Item = (usize, Vec<&'a str>)> + use<'a> {
    let reads_hidden = options.hidden == Some(true);
    let left_out = if reads_hidden { &[] } else { &table.hidden_columns[..] };
    let shown = table.rows.iter().filter(move |row| reads_hidden || !row.is_hidden());
    shown.map(move |row| (row.number(), row.words_outside(left_out)))
}

fn has_whole_pairs(table: &Table, is_one_column: bool, options: &Options) -> Result<bool, Fault> {
    let unnamed = Options { columns: None, ..options.clone() };
    let sample = lines(shown_rows(table, options).take(SAMPLE));
    let Ok(list) = Text::plain(&sample).into_table(&unnamed) else {
        return Ok(false);
    };
    let cut_rows = list.rows.iter().filter(|row| row.filled() >= 2).count();
    // Beside another column, "go, went, gone" is one side. Only a mark between every two will do.
    let is_marked = matches!(list.seam, Seam::Typed | Seam::Punctuation | Seam::Written)
        && !list.report.separator.as_ref().is_some_and(|gap| gap.is(",") || gap.is(";"))
        && 10 * cut_rows >= 9 * list.rows.len();
    Ok(cut_rows >= 2
        && (is_one_column || is_marked)
        && Verdict::on(&list, &unnamed)?.points() >= A_CLEAR_LIST)
}

/// Each cell on a line of its own, which in one column has the number of its row.
fn lines<'a>(rows: impl Iterator<Item = (usize, Vec<&'a str>)>) -> String {
    /// A blank stretch that is longer than this is not worth its bytes.
    const LONGEST_GAP: usize = 100;
    let (mut text, mut last) = (String::new(), 0);
    for (number, cells) in rows {
        text += &"\n".repeat(number.saturating_sub(last).saturating_sub(1).min(LONGEST_GAP));
        text.extend(cells.into_iter().flat_map(|cell| [cell, "\n"]));
        last = number;
    }
    text
}
