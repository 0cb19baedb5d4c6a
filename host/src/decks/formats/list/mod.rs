//! Text with a pair on each row: CSV and its kin, pasted text, and Anki's text exports.

mod bullets;
mod dialects;
mod labels;
mod lines;
mod split;
mod table;
mod within_line;

use std::borrow::Cow;

use self::split::{Dialect, Splitter};
pub(super) use self::table::Text;
use super::anki::{Directives, Notes};
use super::markup::Field;
use crate::decks::cell_text::is_export_header;
use crate::decks::extract::{Extract, Shape};
use crate::decks::files::Bundle;
use crate::decks::rows::Rows;
use crate::decks::{Fault, Options, Separator, SourceKind, TextEncoding, side};

/// Reads a `text` with plain line ends, which may name files in a folder of a bundle.
pub(super) fn read(
    text: &str,
    garbled_in: Option<TextEncoding>,
    media: (&mut Bundle, &str),
    options: &Options,
) -> Result<Extract, Fault> {
    let (hint, text) = separator_hint(text);
    let (anki, lines) = Directives::read(text);
    let (is_ankis, is_export) = (anki.lines > 0, is_export(lines));
    let first = 1 + usize::from(hint.is_some()) + anki.lines;
    let implied = if is_export {
        ","
    } else if is_ankis && lines.contains('\t') {
        "\t"
    } else {
        ""
    };
    let separator =
        anki.separator.clone().or(hint).or((!implied.is_empty()).then(|| Separator::of(implied)));
    let text = Text { lines, first, separator: separator.as_ref(), is_ankis, garbled_in };
    let mut cutting = text.choose(options)?;
    if is_export {
        cutting.dialect = Dialect::plain(cutting.dialect.cell, cutting.dialect.row);
    }
    let dialect = cutting.dialect.clone();
    let is_html = options
        .html
        .or(anki.is_html)
        .unwrap_or_else(|| !is_export && seems_to_be_html(lines, &dialect));

    let mut extract = Extract::of(if is_ankis { SourceKind::AnkiText } else { SourceKind::List });
    if is_html || options.html.is_some() || anki.is_html.is_some() {
        extract.report.is_html = Some(is_html);
    }
    let mut notes = Notes { is_html, media, files: &mut extract.files };
    let mut push_note = |rows: &mut Rows, number, cells: &[Cow<'_, str>]| {
        let fields: Vec<&str> = cells.iter().map(|cell| &**cell).collect();
        notes.push(rows, number, &fields, &[anki.first_field()])
    };
    let has_notes = is_html || is_ankis || !is_export && lines.contains("{{c1::");
    let mut table = text.cut(cutting, if has_notes { Some(&mut push_note) } else { None })?;
    if let Some(row) = Splitter::new(anki.columns.unwrap_or_default(), &dialect, 1).next_row() {
        table.shape = Shape::Fields(row.cells.iter().map(|name| side::cleaned(name)).collect());
    }
    table.terms.extend(anki.terms);
    extract.tables.push(table);
    Ok(extract)
}

/// Whether it starts as Anki's text exports do.
pub(super) fn is_ankis(text: &str) -> bool {
    Directives::read(text).0.lines > 0
}

/// Whether it starts as a list that Parlour has written does.
fn is_export(text: &str) -> bool {
    let commas = Dialect::plain(Separator::of(","), Separator::of("\n"));
    Splitter::new(text, &commas, 1)
        .next_row()
        .is_some_and(|row| is_export_header(row.cells.iter().map(|cell| &**cell)))
}

/// CR CR LF is what a program leaves when it writes CR LF to a file that adds a CR of its own.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match line.strip_suffix("\r\n") {
            Some(line) => plain.extend([line.strip_suffix('\r').unwrap_or(line), "\n"]),
            None => plain.push_str(line),
        }
    }
    if plain.contains('\r') { plain.replace('\r', "\n") } else { plain }.into()
}

/// The `sep=;` that tells Excel the separator, and the text below it.
fn separator_hint(text: &str) -> (Option<Separator>, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let hinted = line
        .trim_matches('"')
        .split_at_checked(4)
        .filter(|(key, _)| key.eq_ignore_ascii_case("sep="));
    match hinted.and_then(|(_, value)| value.split_at_checked(1)) {
        Some((separator, padding))
            if padding.trim_matches(|c| separator.contains(c)).trim().is_empty()
                && !separator.contains(char::is_alphanumeric) =>
        {
            (Some(Separator::of(separator)), rest)
        }
        _ => (None, text),
    }
}

/// Older Anki exports have no lines to say what they are, but they always have tabs.
fn seems_to_be_html(text: &str, dialect: &Dialect) -> bool {
    let has_markup =
        || text.contains(['<', '&']) && text.split(['\t', '\n']).any(Field::is_suggested_by);
    Field::has_sound_tag(text) || dialect.cell.is("\t") && has_markup()
}
