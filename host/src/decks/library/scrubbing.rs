//! Takes the metadata out of pictures and sounds that were kept with it.

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Face, Media, Pair};

use super::storage::{DeckStorage, LibraryError, Replacing};
use crate::StoreError;
use crate::decks::index::Index;
use crate::decks::media::Prepared;
use crate::decks::{Cancelled, MediaFault, MediaKind, Pack};

/// Rewrites a kept deck, and the copies of its files that saves use. Every pair stays, even one
/// whose file cannot be read. A file that is away is looked for again the next time.
pub(super) fn scrub(storage: &dyn DeckStorage, pack: &Pack) -> Result<(), LibraryError> {
    let Some(original) = pack.as_original() else { return Ok(()) };
    let replacing = Replacing::Edition(original.edition);
    storage.commit(&original.name, &replacing, &mut |put| {
        let (mut pairs, mut successors) = (pack.deck().pairs().to_vec(), HashMap::new());
        let (mut is_any_away, mut is_awaited) = (false, false);
        for (face, kind) in faces_and_kinds(&pairs) {
            let Some(media @ Media::File(hash)) = kind.in_face(face) else { continue };
            if successors.contains_key(media) {
                continue;
            }
            let file = pack.files().get(media).ok_or(MediaFault::Lost);
            let bare = file.and_then(|file| Prepared::of((kind, media), file, None));
            is_awaited |= bare.as_ref().is_err_and(MediaFault::is_awaited);
            is_any_away |= matches!(bare, Err(MediaFault::Lost | MediaFault::Unreadable(_)));
            let bare = bare.ok().filter(|bare| bare.hash != *hash);
            bare.iter().try_for_each(&mut *put)?;
            is_any_away |= !scrub_saved_file(storage, hash)?;
            successors.insert(media.clone(), bare.map(|bare| Media::File(bare.hash)));
        }
        // An index that is written again unchanged would set another tab scrubbing, and that this one.
        if is_awaited || is_any_away && successors.values().all(Option::is_none) {
            return Err(Cancelled.into());
        }
        for face in pairs.iter_mut().flatten() {
            for kind in MediaKind::BOTH {
                if let Some(Some(successor)) =
                    kind.in_face(face).and_then(|old| successors.get(old))
                {
                    kind.put_in(face, Some(successor.clone()));
                }
            }
        }
        let mut index = Index::new(&original.name, pack.id(), pairs, pack.deck().lessons().clone());
        index.bare = !is_any_away;
        let bytes = index.to_bytes();
        Ok((index, bytes))
    })?;
    Ok(())
}

fn faces_and_kinds(pairs: &[Pair]) -> impl Iterator<Item = (&Face, MediaKind)> {
    pairs.iter().flatten().flat_map(|face| MediaKind::BOTH.map(|kind| (face, kind)))
}

/// The file keeps its name, although that is no longer its hash, since saves know it by that.
/// Returns whether it has been seen to, and is neither away nor waiting for an errand.
pub(super) fn scrub_saved_file(
    storage: &dyn DeckStorage,
    hash: &ContentHash,
) -> Result<bool, StoreError> {
    let Some(file) = storage.saved_file(hash) else { return Ok(true) };
    let bare =
        file.shared().map_err(MediaFault::from).and_then(|bytes| Prepared::scrubbed(&file, &bytes));
    match bare {
        Ok(Some(bare)) => storage.keep_for_saves(hash, &bare).map(|()| true),
        Ok(None) => Ok(true),
        Err(fault) => Ok(!matches!(fault, MediaFault::Unreadable(_))),
    }
}
