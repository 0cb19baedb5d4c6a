//! How a face is spelled in a cell: the one place that knows both directions.
//!
//! A cell is text, a file's name, or `![label](file)` for a file with a label of its own. In an
//! exported list, an apostrophe guards text that would be taken for one of the others or, by a
//! spreadsheet, for a formula.

use parlour_core::deck::{Face, Media, Rgb};

use super::MediaKind;

/// The header of an exported list, which is how its apostrophes are known to be guards.
pub(super) const EXPORT_HEADER: [&str; 2] = ["Front", "Back"];

/// The third column of an exported list, which it has only if the deck has lessons.
pub(super) const EXPORTED_LESSON: &str = "Lesson";

pub(super) fn is_export_header<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    cells.clone().eq(EXPORT_HEADER) || cells.eq(EXPORT_HEADER.into_iter().chain([EXPORTED_LESSON]))
}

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
        let label = self.label.into();
        if let Some(digits) = self.target.strip_prefix('#').filter(|digits| digits.len() == 6) {
            let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            return Some(Face::Colour { label, rgb: Rgb(red, green, blue) });
        }
        match self.target.parse().ok()? {
            media @ (Media::Emoji(_) | Media::Card(_)) => Some(Face::Picture { label, media }),
            media @ Media::Synth(_) => Some(Face::Sound { label, media }),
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

pub(super) fn guarded(text: &str) -> String {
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
