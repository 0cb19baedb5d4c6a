//! A deck's folder from somebody's library, zipped or not, or its `deck.json` alone.

use parlour_core::deck::Face;
use parlour_core::message;

use crate::decks::extract::Extract;
use crate::decks::files::Bundle;
use crate::decks::index::{self, Index};
use crate::decks::media::KEPT_EXTENSIONS;
use crate::decks::rows::{Attached, Rows};
use crate::decks::{Attachment, Fault, Files, RowFault, SourceKind, file_name, side};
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
            rows.push_attached(with_its_file(
                face,
                file_name::folder(file.name()),
                around,
                &mut extract.files,
            ));
        }
        rows.end_row(row)?;
    }
    Ok(extract.with_pairs(rows))
}

fn with_its_file(face: Face, folder: &str, around: &mut Bundle, files: &mut Files) -> Attached {
    let label = side::cleaned(face.label());
    let Some(hash) = face.content_hash() else { return Ok(face.labelled(label)) };
    let attach = |ending| around.attach((folder, &format!("{hash}.{ending}")), &label, files).ok();
    let attached = KEPT_EXTENSIONS.into_iter().find_map(attach);
    attached.ok_or_else(|| RowFault::of_file(&label, message!("file-of-deck-missing")))
}
