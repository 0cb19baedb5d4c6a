//! A game of Sugar's Memorize activity: `game.xml`, with its pictures and sounds in folders beside it.

use super::xml::{Tag, Xml};
use crate::decks::extract::Extract;
use crate::decks::files::Bundle;
use crate::decks::rows::Rows;
use crate::decks::{Fault, FileKind, Files, SourceKind, file_name, limits};
use crate::unicode;

/// `None` if the files are not such a game.
pub(super) fn read_bundle(bundle: &mut Bundle) -> Result<Option<Extract>, Fault> {
    let Some(game) =
        bundle.files().iter().find(|file| file_name::last_part(file.name()) == "game.xml").cloned()
    else {
        return Ok(None);
    };
    let bytes = game.read(limits::LIST)?;
    let text = unicode::text(&bytes);
    text.contains("<memorize")
        .then(|| read(&text, (bundle, file_name::folder(game.name()))))
        .transpose()
}

/// Reads a game whose files are in a folder of a bundle.
pub(super) fn read(text: &str, mut media: (&mut Bundle, &str)) -> Result<Extract, Fault> {
    let (mut xml, mut rows) = (Xml::new(text, FileKind::SugarGame), Rows::default());
    let (mut extract, mut number) = (Extract::of(SourceKind::SugarMemorize), 0);
    while let Some(tag) = xml.next_tag()? {
        match tag.name() {
            "memorize" => {
                extract.title =
                    tag.attribute("name").filter(|name| !name.trim().is_empty()).map(Into::into);
            }
            "pair" => {
                for side in ['a', 'b'] {
                    push_side(&tag, side, &mut media, &mut extract.files, &mut rows);
                }
                number += 1;
                rows.end_row(number)?;
            }
            _ => {}
        }
    }
    Ok(extract.with_pairs(rows))
}

/// A side is its picture, with its text for a label; or else its text; or else its sound.
fn push_side(
    pair: &Tag<'_>,
    side: char,
    (bundle, folder): &mut (&mut Bundle, &str),
    files: &mut Files,
    rows: &mut Rows,
) {
    let part = |kind: &str| {
        pair.attribute(&format!("{side}{kind}")).filter(|value| !value.trim().is_empty())
    };
    let text = part("char").unwrap_or_default();
    let picture = part("img").map(|name| format!("images/{name}"));
    let sound = part("snd").filter(|_| text.is_empty()).map(|name| format!("sounds/{name}"));
    let names = picture.iter().chain(&sound).map(|name| (name.as_str(), &*text));
    match bundle.attach_first(folder, names, files) {
        Some(attached) if attached.is_ok() || text.is_empty() => rows.push_attached(attached),
        _ => rows.push(&text),
    }
}
