//! Tells how a deck was read: in brief before a game, in full, or as JSON.

use std::collections::BTreeMap;

use parlour_core::deck::{Face, Media};
use parlour_core::words::{capitalised, count, sentence};
use parlour_host::decks::{Report, RowNote};
use serde::Serialize;

use super::Opened;
use super::flags::flag;
use crate::terminal::{Line, columns, style};

/// Of each kind of note about a row. JSON has them all.
const MOST_LISTED: usize = 20;

/// A paragraph, or nothing for a deck that was found by name and `lost` no pair in the deal.
pub(crate) fn in_brief(
    Opened { pack, mut report }: Opened,
    lost: Vec<RowNote>,
    path: &str,
) -> Option<String> {
    let pairs = pack.deck().pairs().len() - lost.len();
    report.skip_also(lost);
    if report.format.is_empty() && report.skipped.is_empty() {
        return None;
    }
    let findings =
        report.findings.iter().map(|found| format!("{} {}", flag(found.setting), found.value));
    let findings =
        Some(findings.collect::<Vec<_>>().join("; ")).filter(|findings| !findings.is_empty());
    let mut sentences = vec![format!("{}: {}.", pack.deck().name(), report.tally(pairs))];
    sentences.extend(findings.map(|findings| format!("Read with {findings}.")));
    sentences.extend(report.remarks.iter().map(|remark| sentence(remark)));
    sentences
        .extend(report.skipped.first().map(|first| format!("Skipped {}.", report.explain(first))));
    sentences.push(format!("To see it all: parlour deck show {path}"));
    Some(sentences.join(" "))
}

/// The pairs, and then the account, which is so left on the screen however long the deck.
pub(super) fn in_full(opened: &Opened) -> Vec<Line> {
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

pub(super) fn of_reading(Opened { pack, report }: &Opened) -> Vec<Line> {
    let deck = pack.deck();
    let mut lines = vec![Line::styled(
        &format!("{}: {}", deck.name(), report.tally(deck.pairs().len())),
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
    if !report.format.is_empty() {
        let change = if report.findings.is_empty() {
            "."
        } else {
            ". To read it another way, give the flag:"
        };
        lines.push(Line::plain(&format!("Read as {}{change}", report.format)));
    }
    let finding = |found: &parlour_host::decks::Finding| {
        [Line::styled(&flag(found.setting), style::STRONG), Line::plain(&found.value)]
    };
    lines.extend(columns(report.findings.iter().map(finding).collect(), &[]));
    lines.extend(report.remarks.iter().map(|remark| Line::plain(&sentence(remark))));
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
                .map(|note| Line::plain(&format!("  {}", report.explain(note)))),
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
    skipped: &'a [RowNote],
    repeats: &'a [RowNote],
    overfull: &'a [RowNote],
    /// By flag, without its hyphens.
    reading: BTreeMap<String, &'a str>,
    remarks: &'a [String],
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
    pub(super) fn of(Opened { pack, report }: &'a Opened) -> Self {
        let side = |face: &Face| match face.media() {
            Some(Media::File(_) | Media::Unread(_)) => {
                let kind = if matches!(face, Face::Sound { .. }) { "sound" } else { "picture" };
                Side::File { kind, label: face.label().into() }
            }
            _ => Side::Whole(face.clone()),
        };
        let findings = report.findings.iter();
        Self {
            name: pack.deck().name(),
            pairs: pack
                .deck()
                .pairs()
                .iter()
                .map(|[a, b]| Sides { a: side(a), b: side(b) })
                .collect(),
            skipped: &report.skipped,
            repeats: &report.repeats,
            overfull: &report.overfull,
            reading: findings
                .map(|found| (found.setting.name().replace(' ', "-"), &*found.value))
                .collect(),
            remarks: &report.remarks,
        }
    }
}
