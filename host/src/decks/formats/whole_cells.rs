//! A table whose cells are each a whole pair, as when a list has been pasted into one column.

use parlour_core::message;

use super::list::Text;
use crate::decks::extract::{Extract, Seam, Shape, Table};
use crate::decks::pairing::{Points, Verdict};
use crate::decks::rows::Row;
use crate::decks::{Fault, Options, Separator, side};

/// How many rows are judged.
const SAMPLE: usize = 60;
/// What a list has if nearly every line is cut at a plain separator into two sides of words.
const A_CLEAR_LIST: Points = 100.0;

/// Reads the cells of every such table as the lines of a list.
pub(super) fn split(extract: &mut Extract, options: &Options) -> Result<(), Fault> {
    if options.columns.is_some() && options.separator.is_none() {
        return Ok(());
    }
    let is_of_cells =
        |table: &&mut Table| table.seam == Seam::Stored && matches!(table.shape, Shape::Free);
    for table in extract.tables.iter_mut().filter(is_of_cells) {
        let is_one_column = table.rows.iter().take(SAMPLE).all(|row| row.filled() < 2);
        if options.separator == Some(Separator::None) {
            table.report.separator = Some(Separator::None);
        } else if has_whole_pairs(table, is_one_column, options)? {
            let list = Text::plain(&lines(table.rows.iter())).into_table(options)?;
            *table =
                Table { name: std::mem::take(&mut table.name), is_hidden: table.is_hidden, ..list };
            if !is_one_column && options.separator.is_none() {
                let example =
                    table.rows.iter().next().map(|row| row.words().collect::<Vec<_>>().join(", "));
                table.report.doubt(message!(
                    "doubt-whole-cells",
                    example = side::excerpt(&example.unwrap_or_default())
                ));
                table.report.offer(Options { separator: Some(Separator::None), ..options.clone() });
            }
        }
    }
    Ok(())
}

fn has_whole_pairs(table: &Table, is_one_column: bool, options: &Options) -> Result<bool, Fault> {
    let unnamed = Options { columns: None, ..options.clone() };
    let Ok(list) = Text::plain(&lines(table.rows.iter().take(SAMPLE))).into_table(&unnamed) else {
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
fn lines<'a>(rows: impl Iterator<Item = Row<'a>>) -> String {
    /// A blank stretch that is longer than this is not worth its bytes.
    const LONGEST_GAP: usize = 100;
    let (mut text, mut last) = (String::new(), 0);
    for row in rows.filter(|row| !row.is_hidden()) {
        text += &"\n".repeat(row.number().saturating_sub(last).saturating_sub(1).min(LONGEST_GAP));
        text.extend(row.words().flat_map(|cell| [cell, "\n"]));
        last = row.number();
    }
    text
}
