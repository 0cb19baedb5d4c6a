//! Tells how a deck was read: in brief before a game, in full, or as JSON.

use std::collections::BTreeMap;

use parlour_core::deck::{Face, Media};
use parlour_core::words::{Choice, Message, capitalised};
use parlour_host::decks::{Reading, Report, RowNote, Setting};
use parlour_host::words::english;
use serde::Serialize;

use super::flags::flag;
use crate::terminal::{Line, columns, count, style};

/// Of each kind of note about a row. JSON has them all.
const MOST_LISTED: usize = 20;

/// A paragraph, or nothing for a deck that was found by name and `lost` no pair in the deal.
pub(crate) fn in_brief(
    Reading { pack, mut report }: Reading,
    lost: Vec<RowNote>,
    path: &str,
) -> Option<String> {
    let pairs = pack.deck().pairs().len() - lost.len();
    report.skip_also(lost);
    if report.kind.is_none() && report.skipped.is_empty() {
        return None;
    }
    let mut sentences = vec![format!("{}: {}.", pack.deck().name(), english(report.tally(pairs)))];
    let findings: Vec<String> = report
        .findings()
        .map(|(setting, value)| format!("{} {}", flag(setting), english(value)))
        .collect();
    if !findings.is_empty() {
        sentences.push(format!("Read with {}.", findings.join("; ")));
    }
    sentences.extend(report.remarks.iter().map(|remark| english(remark.as_sentence())));
    if let Some(first) = report.skipped.first() {
        sentences.push(format!("Skipped {}.", english(report.explain(first))));
    }
    sentences.push(format!("To see it all: parlour deck show {path}"));
    Some(sentences.join(" "))
}

/// The pairs, and then the account, which is so left on the screen however long the deck.
pub(super) fn in_full(opened: &Reading) -> Vec<Line> {
    /// A longer first side is left out of line, so as not to push every second side along.
    const WIDEST: usize = 38;
    let pairs = opened.pack.deck().pairs().iter().map(|pair| pair.each_ref().map(side));
    let pairs: Vec<[Line; 2]> = pairs.collect();
    let width = pairs.iter().map(|[first, _]| first.width()).filter(|&width| width <= WIDEST).max();
    let line = |[first, second]: &[Line; 2]| {
        let spare = width.unwrap_or(0).saturating_sub(first.width());
        Line::default().gap(2).join(first).gap(spare + 2).join(second)
    };
    pairs.iter().map(line).chain([Line::default()]).chain(of_reading(opened)).collect()
}

fn side(face: &Face) -> Line {
    let kind = match face {
        Face::Picture { .. } => " (picture)",
        Face::Sound { .. } => " (sound)",
        Face::Text { .. } | Face::Colour { .. } => "",
    };
    Line::plain(face.label()).and(kind, style::QUIET)
}

pub(super) fn of_reading(Reading { pack, report }: &Reading) -> Vec<Line> {
    let deck = pack.deck();
    let mut lines = vec![Line::styled(
        &format!("{}: {}", deck.name(), english(report.tally(deck.pairs().len()))),
        style::TITLE,
    )];
    lines.extend(of_rows(report));
    if let clashing @ 1.. = deck.clashes().map(<[usize]>::len).sum() {
        lines.push(Line::plain(&format!(
            "{clashing} pairs share a side with others, and a board never has two that do, so the deck can fill {}.",
            count(deck.capacity(), "pair", "pairs"),
        )));
    }
    lines
}

/// The guesses with their flags, and the rows that need explaining.
pub(super) fn of_rows(report: &Report) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(kind) = report.kind {
        let change = if report.findings().next().is_none() {
            "."
        } else {
            ". To read it another way, give the flag:"
        };
        lines.push(Line::plain(&format!("Read as {}{change}", english(kind))));
    }
    let finding = |(setting, value): (Setting, Message)| {
        [Line::styled(&flag(setting), style::STRONG), Line::plain(&english(value))]
    };
    lines.extend(columns(report.findings().map(finding).collect(), &[]));
    lines.extend(report.remarks.iter().map(|remark| Line::plain(&english(remark.as_sentence()))));
    let notes = [
        ("skipped", &report.skipped),
        ("counted once", &report.repeats),
        ("kept, but for the cells at the end", &report.overfull),
    ];
    for (heading, rows) in notes.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        lines.push(Line::styled(&format!("{}:", capitalised(heading)), style::STRONG));
        lines.extend(
            rows.iter()
                .take(MOST_LISTED)
                .map(|note| Line::plain(&format!("  {}", english(report.explain(note))))),
        );
        if rows.len() > MOST_LISTED {
            let more =
                format!("  and {} more, which deck show --json lists", rows.len() - MOST_LISTED);
            lines.push(Line::styled(&more, style::QUIET));
        }
    }
    lines
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    name: &'a str,
    pairs: Vec<Sides>,
    skipped: Vec<Note>,
    repeats: Vec<Note>,
    overfull: Vec<Note>,
    /// By flag, without its hyphens.
    reading: BTreeMap<&'static str, String>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct Note {
    row: usize,
    why: String,
}

fn notes(rows: &[RowNote]) -> Vec<Note> {
    rows.iter().map(|note| Note { row: note.row, why: english(&note.why) }).collect()
}

#[derive(Serialize)]
struct Sides {
    a: Side,
    b: Side,
}

/// A file is left unnamed, so that a deck prints the same wherever its files lie.
#[derive(Serialize)]
#[serde(untagged)]
enum Side {
    Whole(Face),
    File { kind: &'static str, label: String },
}

impl<'a> Json<'a> {
    pub(super) fn of(Reading { pack, report }: &'a Reading) -> Self {
        let side = |face: &Face| match face.media() {
            Some(Media::File(_) | Media::Unread(_)) => {
                let kind = if matches!(face, Face::Sound { .. }) { "sound" } else { "picture" };
                Side::File { kind, label: face.label().into() }
            }
            _ => Side::Whole(face.clone()),
        };

        Self {
            name: pack.deck().name(),
            pairs: pack
                .deck()
                .pairs()
                .iter()
                .map(|[a, b]| Sides { a: side(a), b: side(b) })
                .collect(),
            skipped: notes(&report.skipped),
            repeats: notes(&report.repeats),
            overfull: notes(&report.overfull),
            reading: report
                .findings()
                .map(|(setting, value)| (setting.name(), english(value)))
                .collect(),
            remarks: report.remarks.iter().map(english).collect(),
        }
    }
}
