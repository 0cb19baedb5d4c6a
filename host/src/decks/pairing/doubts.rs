//! What may be wrong with the best reading of a table, and which others are worth offering.

use parlour_core::message;
use parlour_core::words::{Message, first_few};

use super::column::{Column, Contents};
use super::header::Odds;
use super::layout::Place;
use super::roles::Role;
use super::score::{CLOSE, Ranked};
use super::verdict::{Verdict, difference};
use crate::decks::extract::{Seam, Shape};
use crate::decks::heading::{self, Term};
use crate::decks::script::Writing;
use crate::decks::{Options, Report, Separator, side};

/// Tells the `report`. Nothing is doubted that the `options` have settled.
pub(super) fn raise(verdict: &Verdict<'_>, options: &Options, report: &mut Report) {
    if options.columns.is_none() && !matches!(verdict.survey.table.shape, Shape::Pairs) {
        about_columns(verdict, options, report);
    }
    if options.header.is_none() {
        about_header(verdict, options, report);
    }
    if options.hidden.is_none() {
        about_what_is_hidden(verdict, options, report);
    }
    let is_unsplit = verdict.survey.table.seam == Seam::None && options.separator.is_none();
    let has_room_for_two = |cell: &str| cell.contains([' ', ',', ';', ':', '=']);
    if let Some(column) =
        verdict.side_columns().next().filter(|_| is_unsplit && report.doubts.is_empty())
        && (column.share(has_room_for_two) > 0.6 && column.share(has_only_an_article) < 0.5
            || column.share(|cell| {
                Writing::of_text(cell).is_some_and(|own| Some(own) != column.writing)
            }) > 0.3)
    {
        report.doubt(message!("doubt-unsplit", example = side::excerpt(column.cells[0])));
        report.offer(Options { separator: Some(Separator::of(" ")), ..options.clone() });
    }
}

/// "der Hund" is one side, though it has a space.
fn has_only_an_article(cell: &str) -> bool {
    cell.split_once(' ')
        .is_some_and(|(first, rest)| heading::is_article(first) && !rest.contains(' '))
}

fn about_columns(verdict: &Verdict<'_>, options: &Options, report: &mut Report) {
    let (survey, ours) = (&verdict.survey, verdict.sample());
    let mut others: Vec<&Ranked> =
        verdict.ranked[1..].iter().filter(|other| !other.layout.is_twinned()).collect();
    let unused = unused_columns(verdict);
    // Whoever has columns left over is likeliest to want the reading that uses them all.
    let uses_them_all = |other: &Ranked| {
        let is_plausible = verdict.points() - other.points < 3.0 * CLOSE;
        is_plausible
            && other.layout.blocks.len() > 1
            && unused.iter().all(|&at| other.layout.uses(at))
    };
    others.sort_by_cached_key(|other| unused.is_empty() || !uses_them_all(other));
    let differing =
        |other: &Ranked| difference(&ours, &other.layout.labels_in(&survey.sample)).cloned();
    let mut rivals: Vec<(&Ranked, [String; 2])> = others
        .into_iter()
        .filter_map(|other| Some((other, differing(other)?)))
        .take(Report::MOST_RIVALS)
        .collect();

    let is_close = |other: &Ranked| verdict.points() - other.points < CLOSE;
    let doubt = match rivals.first() {
        _ if !unused.is_empty() => {
            let titles =
                unused.iter().map(|&at| message!("doubt-quoted", text = survey.title_of(at)));
            message!("doubt-unused-columns", count = unused.len(), columns = first_few(titles))
        }
        Some((other, example)) if is_close(other) => {
            let doubt = close_second(example);
            rivals.retain(|(other, _)| is_close(other));
            doubt
        }
        Some(_)
            if has_no_meaning(verdict) && survey.usual_width().is_none_or(|width| width > 2) =>
        {
            message!("doubt-no-meaning", example = in_words(&ours[0]))
        }
        _ => return,
    };
    report.doubt(doubt);
    for (rival, _) in rivals {
        report.offer(Options { columns: Some(rival.layout.as_option()), ..options.clone() });
    }
}

/// The doubt about a reading that came close to the best, and has this pair.
pub(in crate::decks) fn close_second(example: &[String; 2]) -> Message {
    if example[0] == example[1] {
        return message!("doubt-plain-list", example = side::excerpt(&example[0]));
    }
    message!("doubt-close-second", example = in_words(example))
}

pub(super) fn in_words([first, second]: &[String; 2]) -> Message {
    message!("pair-in-words", first = side::excerpt(first), second = side::excerpt(second))
}

/// The columns of words that the reading does not use, and that nothing else accounts for.
fn unused_columns(verdict: &Verdict<'_>) -> Vec<usize> {
    let survey = &verdict.survey;
    if matches!(survey.table.shape, Shape::Card { .. }) || survey.is_export() {
        return Vec::new();
    }
    let are_named =
        verdict.side_columns().all(|column| column.term.is_some_and(Term::names_a_side));
    let is_unused = |&at: &usize| {
        let column = &survey.columns[at];
        // Beside "word" and "meaning", a column with some other name is for something else.
        let has_other_use = are_named
            && survey.names.get(at).is_some_and(|name| !name.is_empty())
            && !column.term.is_some_and(Term::names_a_side);
        let is_in_use =
            column.filled >= survey.sample.len().min(2) && 4 * column.filled > survey.sample.len();
        column.has_plain_words() && is_in_use && !has_other_use && !verdict.layout().uses(at)
    };
    (0..survey.columns.len()).filter(is_unused).collect()
}

/// Whether a side is something that is hardly ever meant as one.
fn has_no_meaning(verdict: &Verdict<'_>) -> bool {
    let is_quiz = verdict.layout().blocks[0]
        .sides
        .iter()
        .any(|side| matches!(side, Place::RightAnswer { .. }));
    let is_odd = |column: &Column<'_>| {
        let is_odd = matches!(
            column.contents,
            Contents::Forms
                | Contents::Examples
                | Contents::Categories
                | Contents::Grammar
                | Contents::Codes
        );
        match column.term {
            Some(term) if term.names_a_side() => false,
            Some(Term::Form | Term::Choice) => true,
            _ => is_odd,
        }
    };
    !is_quiz && !verdict.sample().is_empty() && verdict.side_columns().any(is_odd)
}

fn about_header(verdict: &Verdict<'_>, options: &Options, report: &mut Report) {
    let (at, odds) = verdict.survey.header_odds;
    let Some(row) = verdict.survey.rows.get(at) else { return };
    let words = row.excerpt();
    report.doubt(match odds {
        Odds::Probably => message!("doubt-pair-as-header", words),
        Odds::Possibly if verdict.survey.roles[at] == Role::Pair => {
            message!("doubt-header-as-pair", words)
        }
        _ => return,
    });
    report.offer(Options { header: Some(odds == Odds::Possibly), ..options.clone() });
}

fn about_what_is_hidden(verdict: &Verdict<'_>, options: &Options, report: &mut Report) {
    let survey = &verdict.survey;
    let hides_words = survey.columns.iter().any(|column| column.is_hidden && column.filled > 0);
    report.doubt(match survey.table.rows.len() - survey.rows.len() {
        // A learner hides the meanings in order to test herself.
        0 if hides_words && options.columns.is_none() && !verdict.is_a_list() => {
            message!("doubt-hidden-columns")
        }
        0 => return,
        rows => message!("doubt-hidden-rows", rows),
    });
    report.offer(Options { hidden: Some(true), ..options.clone() });
}
