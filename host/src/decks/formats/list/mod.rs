//! Text with a pair on each row: CSV and its kin, pasted text, and Anki's text exports.

mod bullets;
mod dialect;
mod encoding;
mod split;

use std::borrow::Cow;

use parlour_core::message;

use self::encoding::Decoded;
use self::split::{Dialect, SplitRow, Splitter};
use super::anki::{Directives, Field, Fields};
use super::foreign;
use crate::decks::cell_text::EXPORT_HEADER;
use crate::decks::files::Bundle;
use crate::decks::rows::{Extract, Shape};
use crate::decks::{Fault, Options, RowFault, Separator, SourceKind, limits, side};

pub(super) fn read(
    bytes: &[u8],
    around: &mut Bundle,
    folder: &str,
    options: &Options,
) -> Result<Extract, Fault> {
    let decoded = encoding::decode(bytes, options.encoding)?;
    foreign::refuse_text(&decoded.text)?;
    let text = with_plain_line_ends(&decoded.text);
    let (hint, text) = separator_hint(&text);
    let (anki, text) = Directives::read(text);
    let first_line = 1 + usize::from(hint.is_some()) + anki.lines;
    let cell = options.separator.as_ref().or(anki.separator.as_ref()).or(hint.as_ref());
    let dialect = Dialect::guess(text, cell, options.row_separator.as_ref());
    let is_html = options.html.or(anki.is_html).unwrap_or_else(|| seems_to_be_html(text, &dialect));

    let mut extract = if anki.lines == 0 {
        Extract::of(SourceKind::List, Shape::Free)
    } else {
        anki_extract(&anki, &dialect)
    };
    extract.report.encoding = Some(decoded.encoding);
    dialect.tell(&mut extract.report, options);
    if is_html || options.html.is_some() || anki.is_html.is_some() {
        extract.report.is_html = Some(is_html);
    }

    if decoded.is_guessed_code_page {
        extract
            .report
            .remarks
            .push(message!("remark-code-page", encoding = decoded.encoding.to_string()));
    }
    let has_bullets = options.separator.is_none() && dialect.is_typed() && bullets::are_in(text);
    if has_bullets {
        extract.report.remarks.push(message!("remark-bullets"));
    }

    let mut fields = (is_html || anki.lines > 0).then(|| Fields::new(is_html, around, folder));
    let (mut rows, mut swallowing) = (Splitter::new(text, &dialect, first_line), Vec::new());
    while let Some(row) = rows.next_row() {
        if let Some(why) = flaw_in(&row, &decoded) {
            extract.report.skip(row.number, why);
            limits::ROWS.check(extract.report.skipped.len())?;
            continue;
        }
        if row.lines > 1 && row.cells.iter().any(|cell| seems_to_hold_rows(cell, &dialect)) {
            swallowing.push(row.number);
        }
        for (column, cell) in row.cells.iter().enumerate() {
            let cell = if has_bullets && column == 0 { bullets::without(cell) } else { cell };
            match &mut fields {
                Some(fields) => fields.push(cell, &mut extract),
                None => extract.rows.push(cell),
            }
        }
        extract.rows.end_row(row.number)?;
    }
    if let [first, ..] = swallowing[..] {
        extract.report.remarks.push(message!(
            "remark-stray-quote",
            cells = swallowing.len(),
            row = first
        ));
    }
    if let Some(fields) = fields {
        fields.finish(&mut extract);
    }
    Ok(extract)
}

/// Why a row is not data at all, if it is not.
fn flaw_in(row: &SplitRow<'_, '_>, decoded: &Decoded<'_>) -> Option<RowFault> {
    if row.is_comment {
        return Some(RowFault::Comment(side::excerpt(&row.cells[0])));
    }
    let is_garbled = |cell: &Cow<'_, str>| cell.contains(char::REPLACEMENT_CHARACTER);
    (decoded.has_errors && row.cells.iter().any(is_garbled))
        .then_some(RowFault::Garbled(decoded.encoding))
}

/// Whether each line of a cell but the last has the separator in it, and not as punctuation.
fn seems_to_hold_rows(cell: &str, dialect: &Dialect) -> bool {
    let (Some((lines, _)), Separator::Text(gap)) = (cell.rsplit_once('\n'), &dialect.cell) else {
        return false;
    };
    lines.lines().all(|line| {
        line.split_once(gap).is_some_and(|(_, after)| !after.is_empty() && !after.starts_with(' '))
    })
}

fn anki_extract(anki: &Directives<'_>, dialect: &Dialect) -> Extract {
    let mut line = Splitter::new(anki.columns.unwrap_or_default(), dialect, 1);
    let names =
        line.next_row().map(|row| row.cells.iter().map(|name| side::cleaned(name)).collect());
    let shape = match (names, &anki.not_sides[..]) {
        // People put `#separator:` above a list of their own, header and all.
        (None, []) => Shape::Free,
        (names, not_sides) => {
            Shape::Fields { names: names.unwrap_or_default(), not_sides: not_sides.into() }
        }
    };
    Extract::of(SourceKind::AnkiText, shape)
}

/// CR CR LF is what a program leaves when it writes CR LF to a file that adds a CR of its own.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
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
    let is_export =
        Splitter::new(text, dialect, 1).next_row().is_some_and(|row| row.cells == EXPORT_HEADER);
    let has_markup =
        || text.contains(['<', '&']) && text.split(['\t', '\n']).any(Field::is_suggested_by);
    let has_tabs = dialect.cell == Separator::of("\t");
    (has_tabs || !is_export) && Field::has_sound_tag(text) || has_tabs && has_markup()
}
