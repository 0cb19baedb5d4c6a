//! A deck's folder from somebody's library, zipped or not, or its `deck.json` alone.

use parlour_core::deck::{Face, Media};
use parlour_core::message;

use crate::decks::extract::Extract;
use crate::decks::files::Bundle;
use crate::decks::index::{self, Index};
use crate::decks::media::KEPT_EXTENSIONS;
use crate::decks::rows::{Attached, Rows, Shortfall};
use crate::decks::{Attachment, Fault, Files, MediaKind, RowFault, SourceKind, file_name, side};
use crate::unicode;

/// `None` if the files are not those of a kept deck.
pub(super) fn read(bundle: &mut Bundle) -> Result<Option<Extract>, Fault> {
    let mut indexes = Vec::new();
    for file in
        bundle.files().iter().filter(|file| file_name::last_part(file.name()) == index::NAME)
    {
        if is_index(file).unwrap_or(false) {
            indexes.push(file.clone());
        }
    }
    match &indexes[..] {
        [] => Ok(None),
        [only] => read_index(only, bundle).map(Some),
        several => {
            let folders =
                several.iter().map(|index| side::excerpt(file_name::folder(index.name())));
            Err(Fault::SeveralLists(folders.collect()))
        }
    }
}

/// Goes by how it starts, so that one which is damaged further on is reported.
pub(super) fn is_index(file: &Attachment) -> Result<bool, Fault> {
    const START: u64 = 4096;
    let start = file.read_start(START)?;
    let start = unicode::text(&start);
    let has = |field| start.contains(&format!("\"{field}\":"));
    Ok(start.trim_start().starts_with('{') && has("format") && has("pairs") && !has("game"))
}

/// Reads a `deck.json` whose files are `around` it.
pub(super) fn read_index(file: &Attachment, around: &mut Bundle) -> Result<Extract, Fault> {
    let Index { name, pairs, lessons, .. } = index::read(file).map_err(Fault::Index)?.0;
    let (mut extract, mut rows) = (Extract::of(SourceKind::KeptDeck), Rows::default());
    extract.title = Some(name);
    for ((row, lessons), pair) in (1..).zip(lessons.by_pair(pairs.len())).zip(pairs) {
        rows.begin_lessons(lessons);
        for face in pair {
            let folder = file_name::folder(file.name());
            match with_its_files(&face, folder, around, &mut extract.files) {
                Ok(found) => {
                    let is_any_missing = found.media().count() < face.media().count();
                    rows.push_face(&found, is_any_missing.then_some(Shortfall::MediaMissing));
                }
                absent => rows.push_attached(absent),
            }
        }
        rows.end_row(row)?;
    }
    Ok(extract.with_pairs(rows))
}

fn with_its_files(face: &Face, folder: &str, around: &mut Bundle, files: &mut Files) -> Attached {
    let mut face = side::face_as_read(face);
    for kind in MediaKind::BOTH {
        let Some(media @ Media::File(hash)) = kind.in_face(&face) else { continue };
        let attach = |ending| around.attach((folder, &format!("{hash}.{ending}")), "", files).ok();
        let found = KEPT_EXTENSIONS
            .into_iter()
            .find_map(attach)
            .and_then(|found| kind.in_face(&found).cloned());
        if found.is_none() && face.main_media() == Some(media) {
            return Err(RowFault::of_file(face.label(), message!("file-of-deck-missing")));
        }
        kind.put_in(&mut face, found);
    }
    Ok(face)
}
