//! Chooses which of a source's tables are the deck.

use parlour_core::message;
use parlour_core::words::{Worded, all_of, first_few};

use super::column::Contents;
use super::doubts;
use super::score::{CLOSE, Points};
use super::share::share;
use super::verdict::{Verdict, difference};
use crate::decks::extract::{Kinship, Seam, Table};
use crate::decks::{Fault, Options, Report, Setting, side};

/// The tables that are read, in their own order.
pub(super) struct Chosen<'a> {
    pub(super) verdicts: Vec<Verdict<'a>>,
    /// The index of the one that the report describes.
    pub(super) main: usize,
}

pub(super) fn choose<'a>(
    tables: &'a [Table],
    kinship: Kinship,
    options: &Options,
    report: &mut Report,
) -> Result<Chosen<'a>, Fault> {
    let has_sheets = kinship == Kinship::Sheets || kinship != Kinship::Whole && tables.len() > 1;
    let asked = options.sheet.as_deref().filter(|_| has_sheets);
    let wants_all = asked == Some(Options::EVERY_SHEET);
    let in_play: Vec<&Table> = match asked {
        Some(name) if !wants_all => vec![&tables[named(tables, name)?]],
        _ if tables.iter().all(|table| table.is_hidden || table.rows.len() == 0) => {
            tables.iter().collect()
        }
        _ => tables.iter().filter(|table| !table.is_hidden).collect(),
    };
    let mut verdicts = judge(&in_play, kinship, options)?;
    let main = main_among(&verdicts, kinship);
    for other in (0..verdicts.len()).filter(|_| kinship != Kinship::Whole) {
        if is_other_way_round(&verdicts[main], &verdicts[other]) {
            verdicts[other].ranked[0].layout.turn_round();
        }
    }
    let is_read = |at: &usize| {
        let other = &verdicts[*at];
        *at == main
            || wants_all && other.is_a_list()
            || belongs_with(&verdicts[main], other, kinship)
    };
    let (read, unread): (Vec<usize>, Vec<usize>) = (0..verdicts.len()).partition(is_read);
    if asked.is_none() {
        let unread: Vec<&Verdict<'_>> = unread.iter().map(|&at| &verdicts[at]).collect();
        doubt_leaving_out(&verdicts[main], &unread, kinship, options, report);
    }

    let numbered = verdicts.into_iter().enumerate();
    let verdicts: Vec<Verdict<'a>> = numbered
        .filter(|(at, _)| read.binary_search(at).is_ok())
        .map(|(_, verdict)| verdict)
        .collect();
    if has_sheets {
        tell_of_sheets(tables, &verdicts, kinship, report);
    }
    Ok(Chosen { verdicts, main: read.partition_point(|&at| at < main) })
}

fn named(tables: &[Table], name: &str) -> Result<usize, Fault> {
    let by_name = tables.iter().position(|table| side::folded(&table.name) == side::folded(name));
    let by_number =
        || name.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < tables.len());
    by_name.or_else(by_number).ok_or_else(|| Fault::NoSuch {
        what: Setting::Sheet.message(),
        given: name.into(),
        choices: tables.iter().map(|table| message!("quoted", text = table.name)).collect(),
    })
}

/// A verdict on each table that has rows, and the columns that are asked for. There is at least one.
fn judge<'a>(
    tables: &[&'a Table],
    kinship: Kinship,
    options: &Options,
) -> Result<Vec<Verdict<'a>>, Fault> {
    let (mut verdicts, mut refused) = (Vec::new(), Vec::new());
    for &table in tables.iter().filter(|table| table.rows.len() > 0 || kinship == Kinship::Whole) {
        match Verdict::on(table, options) {
            Ok(verdict) => verdicts.push(verdict),
            Err(fault) => refused.push((table, fault)),
        }
    }
    if verdicts.is_empty() {
        return Err(refused.into_iter().next().map_or(Fault::Empty, |(_, fault)| fault));
    }
    // A kind of note that has no such field still has its own two sides.
    for (table, _) in refused.into_iter().filter(|_| kinship == Kinship::Whole) {
        verdicts.push(Verdict::on(table, &Options { columns: None, ..options.clone() })?);
    }
    Ok(verdicts)
}

/// What a table has to offer: its points, and ten more for ten times as many pairs.
fn appeal(verdict: &Verdict<'_>) -> Points {
    verdict.points() + 10.0 * share(verdict.pairs().max(1), 1).log10()
}

/// The index of the table that the others are measured by.
fn main_among(verdicts: &[Verdict<'_>], kinship: Kinship) -> usize {
    // A sheet of notes often comes first.
    let is_sheet_of_pairs = |verdict: &Verdict<'_>| verdict.is_a_list() && verdict.pairs() >= 2;
    let first_sheet =
        verdicts.iter().position(is_sheet_of_pairs).filter(|_| kinship == Kinship::Sheets);
    let worth = |verdict: &Verdict<'_>| match kinship {
        Kinship::Whole => share(verdict.pairs(), 1),
        Kinship::Sheets | Kinship::Views => appeal(verdict),
        // Of a document's lists the longest, however plain.
        Kinship::Sections => {
            appeal(verdict) + if verdict.is_a_list() { share(verdict.pairs(), 1) } else { 0.0 }
        }
    };
    let best = verdicts.iter().map(worth).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1));
    first_sheet.or(best.map(|(index, _)| index)).unwrap_or(0)
}

/// Whether the `other` table is more of the same deck.
fn belongs_with(main: &Verdict<'_>, other: &Verdict<'_>, kinship: Kinship) -> bool {
    let has_same_names = names_of(main) == names_of(other);
    match kinship {
        Kinship::Whole => true,
        // A workbook may have a sheet about the pupils too, so nothing less will do.
        Kinship::Sheets => are_alike(main, other) && has_same_names,
        Kinship::Sections => {
            are_alike(main, other)
                && (other.survey.table.seam == Seam::Stored || other.pairs() >= 3)
        }
        Kinship::Views => are_alike(main, other) && has_same_names && main.side_names().is_some(),
    }
}

/// Whether both are lists, with the same sort of thing in the same writing on each side.
fn are_alike(main: &Verdict<'_>, other: &Verdict<'_>) -> bool {
    let sorts = |verdict: &Verdict<'_>| -> Vec<_> {
        let is_number = |contents| {
            matches!(contents, Contents::Numbers | Contents::Numbering | Contents::Codes)
        };
        verdict.side_columns().map(|column| (column.writing, is_number(column.contents))).collect()
    };
    main.is_a_list() && other.is_a_list() && sorts(main) == sorts(other)
}

fn names_of(verdict: &Verdict<'_>) -> Option<[String; 2]> {
    verdict.side_names().map(|names| names.map(side::folded))
}

/// Whether the `other` has the same names for its sides, with the second first.
fn is_other_way_round(main: &Verdict<'_>, other: &Verdict<'_>) -> bool {
    matches!([names_of(main), names_of(other)], [Some([a, b]), Some([c, d])] if a != b && (&a, &b) == (&d, &c))
}

fn doubt_leaving_out(
    main: &Verdict<'_>,
    others: &[&Verdict<'_>],
    kinship: Kinship,
    options: &Options,
    report: &mut Report,
) {
    let with_sheet = |name: &str| Options { sheet: Some(name.into()), ..options.clone() };
    if main.survey.table.is_hidden {
        report.doubt(message!("doubt-hidden-sheet", sheet = main.survey.table.name));
    }
    let mut lists = others.iter().copied().filter(|other| other.is_a_list() && other.pairs() >= 2);
    if kinship == Kinship::Views {
        if let Some(close) = lists.find(|other| appeal(main) - appeal(other) < CLOSE)
            && let Some(example) = difference(&main.sample(), &close.sample())
        {
            report.doubt(doubts::close_second(example));
            report.offer(with_sheet(&close.survey.table.name));
        }
        return;
    }
    let lists: Vec<&Verdict<'_>> = lists.collect();
    let Some(first) = lists.first() else { return };
    let names = lists.iter().map(|other| message!("doubt-quoted", text = other.survey.table.name));
    report.doubt(match (kinship, first.sample().first()) {
        (Kinship::Sections, Some(example)) => {
            message!("doubt-other-lists", example = doubts::in_words(example))
        }
        _ => message!("doubt-other-sheets", count = lists.len(), sheets = first_few(names)),
    });
    report.offer(with_sheet(Options::EVERY_SHEET));
    report.offer(with_sheet(&first.survey.table.name));
}

fn tell_of_sheets(tables: &[Table], read: &[Verdict<'_>], kinship: Kinship, report: &mut Report) {
    report.sheets = tables.iter().map(|table| table.name.clone()).collect();
    report.sheets_read = read.iter().map(|verdict| verdict.survey.table.name.clone()).collect();
    let is_unread =
        |table: &&Table| table.rows.len() > 0 && !report.sheets_read.contains(&table.name);
    let unread: Vec<&str> =
        tables.iter().filter(is_unread).map(|table| table.name.as_str()).collect();
    if kinship == Kinship::Sheets && !unread.is_empty() {
        report.remarks.push(message!("remark-other-sheets", sheets = all_of(unread)));
    }
}
