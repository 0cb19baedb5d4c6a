//! Spreadsheets: choosing a sheet, whichever program wrote it.

mod numbers;
mod ods;
mod workbook;
mod xls;
mod xlsx;

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Worded, all_of};

use self::workbook::{Sheet, Workbook};
use crate::decks::files::Archive;
use crate::decks::rows::{Extract, Rows, Shape};
use crate::decks::{Attachment, Fault, Options, Setting, SourceKind, limits, side};

/// `None` if the zip is not a spreadsheet.
pub(super) fn read_zipped(
    file: &Attachment,
    zip: &Arc<Archive>,
    options: &Options,
) -> Result<Option<Extract>, Fault> {
    const ODS: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
    let kind = zip.file("mimetype").map(|kind| kind.read_start(100)).transpose()?;
    let is_xlsx = zip.file("xl/workbook.xml").is_some();
    let ods = zip.file("content.xml").filter(|_| kind.is_some_and(|kind| kind.starts_with(ODS)));
    if !is_xlsx && ods.is_none() {
        return Ok(None);
    }
    limits::UNPACKED.check(
        zip.size_where(|name| !name.contains("/media/") && !name.starts_with("Pictures/")),
    )?;
    match ods {
        Some(content) => read(ods::Ods::open(&content)?, options),
        None => read(xlsx::Xlsx::open(file.read(limits::LIST)?)?, options),
    }
    .map(Some)
}

pub(super) fn read_xls(file: &Attachment, options: &Options) -> Result<Extract, Fault> {
    let mut extract = read(xls::Xls::open(&file.read(limits::LIST)?)?, options)?;
    let is_decimal = |cell: &str| cell.contains('.') && cell.parse::<f64>().is_ok();
    if extract.rows.iter().any(|row| row.labels().any(is_decimal)) {
        extract.report.remarks.push(message!("remark-xls-numbers"));
    }
    Ok(extract)
}

fn read(mut workbook: impl Workbook, options: &Options) -> Result<Extract, Fault> {
    let sheets = workbook.sheets();
    let (chosen, rows) = match &options.sheet {
        Some(name) => {
            let chosen = named(&sheets, name)?;
            (chosen, workbook.rows(chosen)?)
        }
        None => likeliest(&mut workbook, &sheets)?,
    };
    let mut extract = Extract { rows, ..Extract::of(SourceKind::Spreadsheet, Shape::Free) };
    extract.report.sheet = Some(sheets[chosen].name.clone());
    extract.report.sheets = sheets.into_iter().map(|sheet| sheet.name).collect();
    let mut others = extract.report.sheets.clone();
    others.remove(chosen);
    if !others.is_empty() {
        extract.report.remarks.push(message!("remark-other-sheets", sheets = all_of(others)));
    }
    Ok(extract)
}

fn named(sheets: &[Sheet], name: &str) -> Result<usize, Fault> {
    let by_name = sheets.iter().position(|sheet| side::folded(&sheet.name) == side::folded(name));
    let by_number =
        || name.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < sheets.len());
    by_name.or_else(by_number).ok_or_else(|| Fault::NoSuch {
        what: Setting::Sheet.message(),
        given: name.into(),
        choices: sheets.iter().map(|sheet| message!("quoted", text = sheet.name)).collect(),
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
