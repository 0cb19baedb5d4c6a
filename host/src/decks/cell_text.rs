//! How a face is spelled in a cell: the one place that knows both directions.
//!
//! A cell is text, a file's name, or `![label](file)` for a file with a label of its own. In an
//! exported list, an apostrophe guards text that would be taken for one of the others or, by a
//! spreadsheet, for a formula.

use parlour_core::deck::{Face, Languages, Media, Rgb};

use super::{MediaKind, Side};

/// The header of an exported list, which is how its apostrophes are known to be guards.
pub(super) const EXPORT_HEADER: [&str; 2] = ["Front", "Back"];

/// The third column of an exported list, which it has only if the deck has lessons.
pub(super) const EXPORTED_LESSON: &str = "Lesson";

/// A column for one part of one side, which an exported list has only if some pair needs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExtraColumn {
    Reading,
    Picture,
    Crop,
    Sound,
    Language,
}

impl ExtraColumn {
    pub(super) const ALL: [Self; 5] =
        [Self::Reading, Self::Picture, Self::Crop, Self::Sound, Self::Language];

    /// Such as `Front reading`.
    pub(super) fn heading(self, side: Side) -> String {
        let part = ["reading", "picture", "crop", "sound", "language"][self as usize];
        format!("{} {part}", EXPORT_HEADER[side as usize])
    }

    /// Whether a `cell` is the heading of one, in any case, since people edit exports.
    pub(super) fn is_heading(cell: &str) -> bool {
        let is_of =
            |side| Self::ALL.iter().any(|column| column.heading(side).eq_ignore_ascii_case(cell));
        cell.contains(' ') && Side::BOTH.into_iter().any(is_of)
    }
}

pub(super) fn is_export_header<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let is_extra = |cell: &str| cell == EXPORTED_LESSON || ExtraColumn::is_heading(cell);
    cells.by_ref().take(2).eq(EXPORT_HEADER) && cells.all(is_extra)
}

/// The name of an exported sheet, which carries the `languages` of its sides: `Pairs (de, en)`.
pub(super) fn sheet_name(languages: Languages) -> String {
    match languages.map(|language| language.map_or("-".into(), |tag| tag.to_string())) {
        _ if languages == [None; 2] => SHEET.into(),
        // A sheet's name has at most 31 characters.
        [first, second] if first.len() + second.len() > 21 => SHEET.into(),
        [first, second] => format!("{SHEET} ({first}, {second})"),
    }
}

pub(super) fn languages_in_sheet_name(name: &str) -> Languages {
    let tags = || name.strip_prefix(SHEET)?.strip_prefix(" (")?.strip_suffix(')')?.split_once(", ");
    tags().map_or([None; 2], |(first, second)| [first.parse().ok(), second.parse().ok()])
}

const SHEET: &str = "Pairs";

const GUARD: char = '\'';

/// What a cell points to.
pub(super) struct Link<'a> {
    /// Empty if the file's name is to do.
    pub(super) label: &'a str,
    pub(super) target: &'a str,
}

impl<'a> Link<'a> {
    pub(super) fn in_cell(text: &'a str) -> Option<Self> {
        let bracketed = || text.strip_prefix("![")?.strip_suffix(')')?.rsplit_once("](");
        let named = || MediaKind::is_named_by(text).then_some(("", text));
        bracketed().or_else(named).map(|(label, target)| Self { label, target })
    }

    /// The face, if it is one that needs no file: `emoji:🦊`, `card:QH`, `synth:bell`, `#ff8c00`.
    pub(super) fn built_in(&self) -> Option<Face> {
        let label = self.label;
        if let Some(digits) = self.target.strip_prefix('#').filter(|digits| digits.len() == 6) {
            let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            return Some(Face::of_colour(label, Rgb(red, green, blue)));
        }
        match self.target.parse().ok()? {
            media @ (Media::Emoji(_) | Media::Card(_)) => Some(Face::of_picture(label, media)),
            media @ Media::Synth(_) => Some(Face::of_sound(label, media)),
            Media::File(_) | Media::Unread(_) => None,
        }
    }
}

pub(super) fn link(label: &str, target: &str) -> String {
    format!("![{label}]({target})")
}

pub(super) fn colour(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches(GUARD);
    bare.starts_with(['=', '+', '-', '@']) || Link::in_cell(bare).is_some()
}

pub(crate) fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("{GUARD}{text}") } else { text.into() }
}

/// A cell for a workbook. Its text is never run, so only Parlour's own reader needs guarding from.
pub(super) fn guarded_in_workbook(text: &str) -> String {
    let would_change = Link::in_cell(text).is_some() || unguarded(text).is_some();
    if would_change { guarded(text) } else { text.into() }
}

/// The text, if the cell is guarded.
pub(super) fn unguarded(cell: &str) -> Option<&str> {
    cell.strip_prefix(GUARD).filter(|text| needs_guard(text))
}
