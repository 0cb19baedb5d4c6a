//! The one place that turns rows into pairs.
//!
//! A table is surveyed, each way of laying pairs out proposes its layouts, and one scorer ranks them.
//! The best is harvested, and a close second is a doubt.

mod asked;
mod column;
mod companions;
mod doubts;
mod harvest;
mod header;
mod layout;
mod lessons;
mod likeness;
mod numerals;
mod pronunciation;
mod propose;
mod roles;
mod score;
mod share;
mod survey;
mod tables;
mod verdict;

use parlour_core::deck::Deck;
use parlour_core::message;

pub(super) use self::doubts::close_second;
pub(super) use self::score::{CLOSE, Points};
pub(super) use self::verdict::{Verdict, difference};
use super::extract::{Extract, Shape};
use super::rows::Row;
use super::{
    DeckName, Fault, Header, Options, Pack, Reading, Report, RowFault, RowNote, heading, languages,
    side,
};

pub(super) fn pair_up(
    extract: Extract,
    name: &DeckName,
    options: &Options,
) -> Result<Reading, Fault> {
    let Extract { tables, kinship, files, mut report, .. } = extract;
    let tables::Chosen { verdicts, main } = tables::choose(&tables, kinship, options, &mut report)?;
    for verdict in &verdicts {
        report.absorb(&verdict.survey.table.report);
    }
    describe(&verdicts[main], options, &mut report);
    doubts::raise(&verdicts[main], options, &mut report);
    // One doubt of a kind is enough, however many sheets have it.
    for verdict in &verdicts {
        if report.doubts.is_empty() {
            doubts::raise(verdict, options, &mut report);
        }
    }

    let mut harvest = harvest::gather(&verdicts, kinship, &mut report)?;
    drop(verdicts);
    drop(tables);
    report.sort_skipped();
    doubt_losses(harvest.pairs.len(), &mut report);
    languages::add_by_script(&mut harvest.pairs);
    let lessons = lessons::worth_naming(&harvest.members, harvest.pairs.len());
    let deck = Deck::new(name.as_str(), harvest.pairs).in_lessons(&lessons);
    Ok(Reading { pack: Pack::new(deck, harvest.numbers, files), report })
}

/// Tells the report how the main table is laid out.
fn describe(verdict: &Verdict<'_>, options: &Options, report: &mut Report) {
    let survey = &verdict.survey;
    if matches!(survey.table.shape, Shape::Pairs) {
        return;
    }
    if matches!(survey.table.shape, Shape::Free | Shape::Headed | Shape::Unheaded) {
        report.header = Some(survey.header().map_or(Header::Absent, |at| {
            let names = survey.rows[at].excerpt();
            Header::Present { row: survey.rows[at].number(), names }
        }));
    }
    let hides_rows = survey.table.rows.iter().any(Row::is_hidden);
    if hides_rows || !survey.table.hidden_columns.is_empty() || options.hidden.is_some() {
        report.reads_hidden = Some(options.hidden == Some(true));
    }
    report.columns = (0..survey.columns.len()).map(|column| survey.title_of(column)).collect();
    report.sides = Some(verdict.layout().sides());
    report.layout = Some(verdict.layout().as_option());
    let short = |name: &str| side::excerpt(heading::without_advice(name));
    report.side_names = verdict.side_names().map(|names| names.map(short));
}

/// A few rows may well be unfinished. Many suggest that the file was misunderstood.
fn doubt_losses(pairs: usize, report: &mut Report) {
    let (lost, overfull) = (report.losses().count(), report.overfull.len());
    let is_many = |rows: usize| pairs > 0 && rows >= 2 && 10 * rows >= pairs + lost || rows >= 50;
    let has_formula = |note: &&RowNote| note.why == RowFault::Formula;
    let example =
        report.losses().find(has_formula).or(report.losses().next().filter(|_| is_many(lost)));
    if let Some(example) =
        example.map(|note| report.explain(note)).filter(|_| !report.has_files_for_rows)
    {
        report.doubt(message!("doubt-rows-left-out", rows = lost, example));
    }
    if is_many(overfull) {
        let example = report.explain(&report.overfull[0]);
        report.doubt(message!("doubt-overfull", rows = overfull, example));
    }
}
