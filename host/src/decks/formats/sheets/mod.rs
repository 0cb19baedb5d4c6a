//! Spreadsheets: choosing a sheet, whichever program wrote it.

mod numbers;
mod ods;
mod xls;
mod xlsx;

use std::sync::Arc;

use parlour_core::words::list;

use crate::decks::files::Archive;
use crate::decks::rows::{Rows, Shape, Table};
use crate::decks::{Attachment, Fault, Options, Setting, limits, side};

/// How the files of Office 97 to 2003 start, and newer ones that have a password.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

const WHAT: &str = "spreadsheet";

struct Sheet {
    name: String,
    is_hidden: bool,
}

trait Workbook {
    fn sheets(&self) -> Vec<Sheet>;

    /// The cells as the sheet shows them. Column A is the first, whether or not it is used.
    fn rows(&mut self, sheet: usize) -> Result<Rows, Fault>;
}

/// `None` if the zip is not a spreadsheet.
pub(super) fn read_zipped(
    file: &Attachment,
    zip: &Arc<Archive>,
    options: &Options,
) -> Result<Option<Table>, Fault> {
    const ODS: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
    let kind = zip.file("mimetype").map(|kind| kind.read_start(100)).transpose()?;
    let is_xlsx = zip.file("xl/workbook.xml").is_some();
    let ods = zip.file("content.xml").filter(|_| kind.is_some_and(|kind| kind.starts_with(ODS)));
    if !is_xlsx && ods.is_none() {
        return Ok(None);
    }
    limits::TABLE.check(
        zip.size_where(|name| !name.contains("/media/") && !name.starts_with("Pictures/")),
    )?;
    match ods {
        Some(content) => read(ods::Ods::open(&content)?, options),
        None => read(xlsx::Xlsx::open(file.read(limits::LIST)?)?, options),
    }
    .map(Some)
}

pub(super) fn read_xls(file: &Attachment, options: &Options) -> Result<Table, Fault> {
    let mut table = read(xls::Xls::open(&file.read(limits::LIST)?)?, options)?;
    let is_decimal = |cell: &str| cell.contains('.') && cell.parse::<f64>().is_ok();
    if table.rows.iter().any(|row| row.labels().any(is_decimal)) {
        let remark = "numbers in an .xls lose their formats, so that 50% is 0.5; save it as .xlsx to keep them";
        table.report.remarks.push(remark.into());
    }
    Ok(table)
}

fn read(mut workbook: impl Workbook, options: &Options) -> Result<Table, Fault> {
    let sheets = workbook.sheets();
    let (chosen, rows) = match &options.sheet {
        Some(name) => {
            let chosen = named(&sheets, name)?;
            (chosen, workbook.rows(chosen)?)
        }
        None => likeliest(&mut workbook, &sheets)?,
    };
    let mut table = Table { rows, ..Table::of("a spreadsheet", Shape::Free) };
    table.report.found(Setting::Sheet, &sheets[chosen].name);
    table.report.sheets = sheets.into_iter().map(|sheet| sheet.name).collect();
    let mut others = table.report.sheets.clone();
    others.remove(chosen);
    if !others.is_empty() {
        table
            .report
            .remarks
            .push(format!("its other sheets are not read: {}", list(others, "and")));
    }
    Ok(table)
}

fn named(sheets: &[Sheet], name: &str) -> Result<usize, Fault> {
    let by_name = sheets.iter().position(|sheet| side::folded(&sheet.name) == side::folded(name));
    let by_number =
        || name.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < sheets.len());
    by_name.or_else(by_number).ok_or_else(|| Fault::NoSuch {
        what: "sheet",
        given: name.into(),
        choices: list(sheets.iter().map(|sheet| format!("\"{}\"", sheet.name)), "and"),
    })
}

/// The first sheet with two rows of pairs, or else the longest: a sheet of notes often comes first.
fn likeliest(workbook: &mut impl Workbook, sheets: &[Sheet]) -> Result<(usize, Rows), Fault> {
    let mut order: Vec<usize> = (0..sheets.len()).collect();
    order.sort_by_key(|&sheet| sheets[sheet].is_hidden);
    let mut longest: Option<(usize, Rows)> = None;
    for sheet in order {
        if sheets[sheet].is_hidden && longest.is_some() {
            break;
        }
        let rows = workbook.rows(sheet)?;
        if rows.iter().filter(|row| row.filled() >= 2).nth(1).is_some() {
            return Ok((sheet, rows));
        }
        if rows.len() > longest.as_ref().map_or(0, |(_, rows)| rows.len()) {
            longest = Some((sheet, rows));
        }
    }
    longest.ok_or(Fault::Empty)
}

/// Makes rows of cells that come in reading order, each with its position from 0.
#[derive(Default)]
struct Grid {
    rows: Rows,
    row: usize,
}

impl Grid {
    fn put(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), Fault> {
        if row as usize != self.row {
            self.rows.end_row(self.row + 1)?;
            self.row = row as usize;
        }
        if !text.is_empty() {
            limits::COLUMNS.check(self.rows.columns_so_far().max(column as usize) + 1)?;
            self.rows.skip_to(column as usize);
            self.rows.push(text);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Rows, Fault> {
        self.rows.end_row(self.row + 1).map(|()| self.rows)
    }
}

fn sheets_of(metadata: &[calamine::Sheet]) -> Vec<Sheet> {
    let sheet = |sheet: &calamine::Sheet| Sheet {
        name: sheet.name.clone(),
        is_hidden: sheet.visible != calamine::SheetVisible::Visible,
    };
    metadata.iter().map(sheet).collect()
}
