//! A game of Sugar's Memorize activity: `game.xml`, with its pictures and sounds in folders beside it.

use parlour_core::deck::{Face, FaceKind};

use super::xml::{Tag, Xml};
use crate::decks::extract::Extract;
use crate::decks::files::Bundle;
use crate::decks::rows::{Rows, Shortfall};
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

/// A side is known by its picture, or else by its text, or else by its sound, and keeps all three.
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
    let sound = part("snd").map(|name| format!("sounds/{name}"));
    let names = picture.iter().chain(&sound).map(|name| (name.as_str(), &*text));
    let (face, is_any_missing) = match bundle.attach_together(folder, names, files) {
        Some((Ok(face), is_any_missing)) => (face, is_any_missing),
        Some((absent, _)) if text.is_empty() => return rows.push_attached(absent),
        found => (Face::text(&*text), found.is_some()),
    };
    let is_known_by_text = face.picture().is_none() && !text.is_empty();
    let face = if is_known_by_text { face.known_by(FaceKind::Text) } else { face };
    // The name of an eSpeak voice, such as `es` or `en-us`.
    let language = part("speak").and_then(|voice| voice.rsplit('/').next()?.parse().ok());
    rows.push_face(&face.in_language(language), is_any_missing.then_some(Shortfall::MediaMissing));
}
