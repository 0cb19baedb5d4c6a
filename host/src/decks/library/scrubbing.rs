//! Takes the metadata out of pictures and sounds that were kept with it.

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Face, Media};

use super::storage::{DeckStorage, LibraryError, Replacing};
use crate::StoreError;
use crate::decks::index::Index;
use crate::decks::media::Prepared;
use crate::decks::{Attachment, MediaFault, Pack, limits};

/// Rewrites a kept deck, and the copies of its files that saves use. Every pair stays, even one
/// whose file cannot be read. A file that is away is looked for again the next time.
pub(super) fn scrub(storage: &dyn DeckStorage, pack: &Pack) -> Result<(), LibraryError> {
    let Some(original) = pack.as_original() else { return Ok(()) };
    let replacing = Replacing::Edition(original.edition);
    storage.commit(&original.name, &replacing, &mut |put| {
        let (mut pairs, mut successors) = (pack.deck().pairs().to_vec(), HashMap::new());
        let mut is_any_away = false;
        for face in pairs.iter_mut().flatten() {
            let Some(hash) = face.content_hash().cloned() else { continue };
            if !successors.contains_key(&hash) {
                let bare = bare_file(pack, face);
                is_any_away |= matches!(bare, Err(MediaFault::Lost));
                let bare = bare.ok().filter(|bare| bare.hash != hash);
                bare.iter().try_for_each(&mut *put)?;
                scrub_saved_file(storage, &hash)?;
                successors
                    .insert(hash.clone(), bare.map_or_else(|| hash.clone(), |bare| bare.hash));
            }
            *face = face.clone().showing(Media::File(successors[&hash].clone()));
        }
        let mut index = Index::new(&original.name, pack.id(), pairs, pack.deck().lessons().clone());
        index.bare = !is_any_away;
        let bytes = index.to_bytes();
        Ok((index, bytes))
    })?;
    Ok(())
}

fn bare_file(pack: &Pack, face: &Face) -> Result<Prepared, MediaFault> {
    let file = face.media().and_then(|media| pack.files().get(media));
    Prepared::of(face, file.ok_or(MediaFault::Lost)?, None)
}

/// The file keeps its name, although that is no longer its hash, since saves know it by that.
pub(super) fn scrub_saved_file(
    storage: &dyn DeckStorage,
    hash: &ContentHash,
) -> Result<(), StoreError> {
    let read = |file: Attachment| file.read(limits::MEDIA).ok().map(Prepared::hashed);
    let Some(file) = storage.saved_file(hash).and_then(read) else { return Ok(()) };
    match file.clone().without_metadata() {
        Ok(bare) if bare.hash != file.hash => storage.keep_for_saves(hash, &bare),
        _ => Ok(()),
    }
}
