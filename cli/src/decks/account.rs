//! Tells how a deck was read: in brief before a game, in full, or as JSON.

use std::collections::BTreeMap;

use parlour_core::deck::{Crop, Deck, Face, FaceKind, LanguageTag, Lesson, Lessons, Media, Rgb};
use parlour_core::words::{Choice, Message, all_of, capitalised, one_of};
use parlour_host::decks::{Reading, Report, RowFault, RowNote, Setting, language_name};
use parlour_host::words::english;
use serde::Serialize;

use super::flags::{flag, flags_for};
use crate::terminal::{Line, columns, count, style};

/// Of each kind of note about a row. JSON has them all.
const MOST_LISTED: usize = 20;

/// A paragraph, or nothing for a deck that was found by name and `lost` no pair in the deal.
pub(crate) fn in_brief(
    Reading { pack, mut report }: Reading,
    lost: Vec<RowNote>,
    path: &str,
) -> Option<String> {
    let pairs =
        pack.deck().pairs().len() - lost.iter().filter(|note| !note.keeps_its_pair()).count();
    report.skip_also(lost);
    if report.kind.is_none() && report.skipped.is_empty() && report.remarks.is_empty() {
        return None;
    }
    let summary = report.summary(pairs, pack.deck().lessons().len());
    let mut sentences = vec![format!("{}: {}.", pack.deck().name(), english(summary))];
    sentences.extend(report.remarks.iter().map(|remark| english(remark.as_sentence())));
    if let Some(first) = report.losses().next() {
        sentences.push(format!("Skipped {}.", english(report.explain(first))));
    }
    sentences.push(format!("To see it all: parlour deck show {path}"));
    Some(sentences.join(" "))
}

/// Why the reading may be wrong, and how to have it another way.
pub(crate) fn doubts(report: &Report) -> Vec<String> {
    let mut lines: Vec<String> =
        report.doubts.iter().map(|doubt| format!("Check this: {}", english(doubt))).collect();
    if !report.rivals.is_empty() {
        let rivals = english(one_of(report.rivals.iter().map(flags_for)));
        lines.push(format!("If that is wrong, try it with {rivals}"));
    }
    lines
}

/// The pairs, and then the account, which is so left on the screen however long the deck.
pub(super) fn in_full(opened: &Reading) -> Vec<Line> {
    /// A longer first side is left out of line, so as not to push every second side along.
    const WIDEST: usize = 38;
    let pairs = opened.pack.deck().pairs().iter().map(|pair| pair.each_ref().map(side));
    let pairs: Vec<[Line; 2]> = pairs.collect();
    let width = pairs.iter().map(|[first, _]| first.width()).filter(|&width| width <= WIDEST).max();
    let (mut lines, mut last_lesson) = (Vec::new(), None);
    for ([first, second], lesson) in pairs.iter().zip(main_lessons(opened.pack.deck())) {
        if std::mem::replace(&mut last_lesson, lesson) != lesson {
            lines.push(Line::styled(lesson.unwrap_or("(in no lesson)"), style::STRONG));
        }
        let spare = width.unwrap_or(0).saturating_sub(first.width());
        lines.push(Line::default().gap(2).join(first).gap(spare + 2).join(second));
    }
    lines.into_iter().chain([Line::default()]).chain(of_reading(opened)).collect()
}

/// The lesson of each pair. Of several, it is the one with the fewest pairs, which says the most.
fn main_lessons(deck: &Deck) -> Vec<Option<&str>> {
    let mut by_size: Vec<&Lesson> = deck.lessons().iter().collect();
    by_size.sort_by_key(|lesson| lesson.pairs.len());
    let mut names = vec![None; deck.pairs().len()];
    for lesson in by_size {
        for &pair in &lesson.pairs {
            names[pair].get_or_insert(lesson.name.as_str());
        }
    }
    names
}

/// Such as `会う [あう] (with sound)`.
fn side(face: &Face) -> Line {
    let main = face.main_media().map(|_| face.kind().name().to_owned());
    let is_extra = |media: &&Media| face.main_media() != Some(media);
    let extras = [("picture", face.picture()), ("sound", face.sound())].into_iter();
    let extras =
        extras.filter_map(|(name, media)| media.filter(is_extra).map(|_| format!("with {name}")));
    let parts: Vec<String> = main.into_iter().chain(extras).collect();
    let reading = face.reading().map(|reading| format!(" [{reading}]")).unwrap_or_default();
    let parts = if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) };
    Line::plain(face.label()).and(&(reading + &parts), style::QUIET)
}

/// What the sides of a `deck` are spoken in, if it has words to speak.
pub(super) fn of_languages(deck: &Deck) -> Option<Line> {
    let spoken = |side: &str, language: Option<LanguageTag>| match language {
        Some(language) if language.is_spoken() => {
            format!("the {side} side is spoken in {}", english(language_name(language)))
        }
        _ => format!("the {side} side is silent"),
    };
    let sentence = match (deck.languages(), deck.lacks_a_language()) {
        ([None, None], false) => return None,
        ([None, None], true) => {
            "To hear its words, name their languages, as in --speak es,en".into()
        }
        ([first, second], _) => {
            format!("Without --speak, {} and {}.", spoken("first", first), spoken("second", second))
        }
    };
    Some(Line::plain(&sentence))
}

pub(super) fn of_reading(opened: &Reading) -> Vec<Line> {
    let (deck, report) = (opened.pack.deck(), &opened.report);
    let mut lines = vec![Line::styled(
        &format!("{}: {}", deck.name(), english(opened.summary())),
        style::TITLE,
    )];
    if deck.lessons().len() >= 2 {
        let lessons = deck.lessons().iter().map(|lesson| {
            format!("{} ({})", lesson.name, count(lesson.pairs.len(), "pair", "pairs"))
        });
        let mut listed: Vec<String> = lessons.take(MOST_LISTED).collect();
        listed.extend(
            deck.lessons()
                .len()
                .checked_sub(MOST_LISTED + 1)
                .map(|more| format!("{} more", more + 1)),
        );
        lines.push(Line::plain(&format!("Lessons, for --lesson: {}.", english(all_of(listed)))));
    }
    lines.extend(of_languages(deck));
    lines.extend(of_rows(report));
    if let clashing @ 1.. = deck.clashes().map(<[usize]>::len).sum() {
        lines.push(Line::plain(&format!(
            "{clashing} pairs share a side with others, and a board never has two that do, so the deck can fill {}.",
            count(deck.capacity(), "pair", "pairs"),
        )));
    }
    lines.extend(of_doubts(report));
    lines
}

pub(super) fn of_doubts(report: &Report) -> Vec<Line> {
    doubts(report).iter().map(|doubt| Line::styled(doubt, style::ACTIVE)).collect()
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
    let (lost, passed_over): (Vec<_>, Vec<_>) =
        report.skipped.iter().partition(|note| note.is_loss());
    // Rows with no words would only be a screenful of numbers.
    let is_telling = |note: &&RowNote| !matches!(note.why, RowFault::Unused(_));
    let notes = [
        (
            "titles and headings, which are not pairs",
            passed_over.into_iter().filter(is_telling).collect(),
        ),
        ("skipped", lost),
        ("counted once", report.repeats.iter().collect()),
        ("kept, but for the cells at the end", report.overfull.iter().collect()),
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
    pairs: Vec<Sides<'a>>,
    skipped: Vec<Note>,
    repeats: Vec<Note>,
    overfull: Vec<Note>,
    /// By flag, without its hyphens.
    reading: BTreeMap<&'static str, String>,
    remarks: Vec<String>,
    doubts: Vec<String>,
    lessons: &'a Lessons,
    sheets: &'a [String],
}

#[derive(Serialize)]
struct Note {
    row: usize,
    why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
}

fn notes(rows: &[RowNote]) -> Vec<Note> {
    let note = |note: &RowNote| Note {
        row: note.row,
        why: english(note.matter()),
        sheet: note.sheet.as_deref().map(Into::into),
    };
    rows.iter().map(note).collect()
}

#[derive(Serialize)]
struct Sides<'a> {
    a: Side<'a>,
    b: Side<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<&'a str>,
}

/// A file goes by its content, so that a deck prints the same wherever its files lie.
#[derive(Serialize)]
struct Side<'a> {
    kind: &'static str,
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rgb: Option<Rgb>,
    /// Only if that is built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    media: Option<&'a Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<&'a Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crop: Option<Crop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<&'a Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<LanguageTag>,
}

impl<'a> Json<'a> {
    pub(super) fn of(Reading { pack, report }: &'a Reading) -> Self {
        let side = |face: &'a Face| Side {
            kind: face.kind().name(),
            label: face.label(),
            rgb: if let FaceKind::Colour(rgb) = face.kind() { Some(rgb) } else { None },
            media: face.main_media().filter(|media| !media.is_file()),
            picture: face.picture().and_then(|picture| pack.lasting_name(picture)),
            crop: face.crop(),
            sound: face.sound().and_then(|sound| pack.lasting_name(sound)),
            reading: face.reading(),
            language: face.language(),
        };
        Self {
            name: pack.deck().name(),
            pairs: pack
                .deck()
                .pairs()
                .iter()
                .zip(main_lessons(pack.deck()))
                .map(|([a, b], lesson)| Sides { a: side(a), b: side(b), lesson })
                .collect(),
            skipped: notes(&report.skipped),
            repeats: notes(&report.repeats),
            overfull: notes(&report.overfull),
            reading: report
                .findings()
                .map(|(setting, value)| (setting.name(), english(value)))
                .collect(),
            remarks: report.remarks.iter().map(english).collect(),
            doubts: report.doubts.iter().map(english).collect(),
            lessons: pack.deck().lessons(),
            sheets: &report.sheets_read,
        }
    }
}
