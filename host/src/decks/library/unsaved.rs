//! Keeps a copy of a deck while it is being edited, since a phone closes a page without asking.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Deck, Lessons, Media, Pair};
use serde::{Deserialize, Serialize};

use super::mirrored::{FileMap, MirroredDecks};
use super::storage::DeckStorage;
use crate::JsonText;
use crate::decks::media::Prepared;
use crate::decks::{Files, MediaFault, MediaKind, Original, Pack, index, limits};
use crate::persist::Format;

const UNSAVED: &str = "unsaved/";
const INDEX: &str = "edit.json";

/// Tells one edit from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StashId(u32);

/// An edit that was neither saved nor given up.
pub struct UnsavedDeck {
    /// Its stash.
    pub id: StashId,
    /// The kept deck that it is a change to, if any.
    pub original: Option<Original>,
    /// Its name and its pairs, just as they were typed.
    pub pack: Pack,
}

#[derive(Serialize, Deserialize)]
struct StoredEdit {
    format: u64,
    name: String,
    original: Option<Original>,
    pairs: Vec<Pair>,
    #[serde(default, skip_serializing_if = "Lessons::is_empty")]
    lessons: Lessons,
}

/// The copy of one edit.
pub struct Stash {
    id: StashId,
    /// What each newly brought file is stored as. `None` for one that cannot be read.
    hashes: HashMap<Media, Option<ContentHash>>,
    /// The edit as it was last written.
    latest: Arc<[u8]>,
}

impl StashId {
    /// One that no other tab will pick.
    pub fn fresh() -> Self {
        Self(getrandom::u32().unwrap_or_default())
    }

    fn prefix(self) -> String {
        format!("{UNSAVED}{}/", self.0)
    }
}

impl Stash {
    /// Nothing is written until [`Self::write`].
    pub fn new(id: StashId) -> Self {
        Self { id, hashes: HashMap::new(), latest: Arc::default() }
    }

    /// Which edit it is of.
    pub fn id(&self) -> StashId {
        self.id
    }

    /// Writes the edit, with those of its new files that are ready. Until an errand has seen to one,
    /// its face does without. Returns whether that was all.
    pub fn write(
        &mut self,
        mirrored: &MirroredDecks,
        (name, original): (&str, Option<&Original>),
        (pairs, lessons): (&[Pair], &Lessons),
        files: &Files,
    ) -> bool {
        let (mut pairs, mut written, mut is_whole) = (pairs.to_vec(), FileMap::new(), true);
        for face in pairs.iter_mut().flatten() {
            for kind in MediaKind::BOTH {
                let Some(media @ Media::Unread(_)) = kind.in_face(face) else { continue };
                let stored = self.store((kind, media), files, &mut written);
                is_whole &= self.hashes.contains_key(media);
                kind.put_in(face, stored.map(Media::File));
            }
        }
        let edit = StoredEdit {
            format: index::format_for(&pairs, lessons),
            name: name.into(),
            original: original.cloned(),
            pairs,
            lessons: lessons.clone(),
        };
        let edit: Arc<[u8]> = serde_json::json!(edit).to_string().into_bytes().into();
        if edit != self.latest {
            self.latest = edit.clone();
            written.insert(self.id.prefix() + INDEX, edit);
            mirrored.write(written);
        }
        is_whole
    }

    /// What a new file is stored as, if it can be. The first time, it is added to what is `written`.
    fn store(
        &mut self,
        (kind, media): (MediaKind, &Media),
        files: &Files,
        written: &mut FileMap,
    ) -> Option<ContentHash> {
        if !self.hashes.contains_key(media) {
            let prepared =
                match files.get(media).map(|file| Prepared::of((kind, media), file, None)) {
                    // It is waiting for the worker, or the worker has yet to be fetched.
                    Some(Err(MediaFault::Unreadable(_))) => return None,
                    outcome => outcome.and_then(Result::ok),
                };
            self.hashes.insert(media.clone(), prepared.as_ref().map(|file| file.hash.clone()));
            written.extend(
                prepared.map(|file| (format!("{}{}", self.id.prefix(), file.hash), file.bytes)),
            );
        }
        self.hashes[media].clone()
    }
}

impl MirroredDecks {
    /// The edits that have a stash.
    pub fn unsaved_decks(&self) -> Vec<UnsavedDeck> {
        let open = |name: String| {
            let number = name.strip_prefix(UNSAVED)?.strip_suffix(INDEX)?.strip_suffix('/')?;
            self.unsaved_deck(StashId(number.parse().ok()?))
        };
        self.under(UNSAVED).into_keys().filter_map(open).collect()
    }

    /// The edit with this stash, if that is still there.
    pub fn unsaved_deck(&self, id: StashId) -> Option<UnsavedDeck> {
        let bytes = self.named(&(id.prefix() + INDEX))?.read(limits::UNPACKED).ok()?;
        let json = JsonText::open(&bytes, Format::UnsavedDeck).ok()?;
        let StoredEdit { name, original, pairs, lessons, .. } = json.parse().ok()?;
        let folder =
            original.as_ref().and_then(|original| self.find(&original.name)).unwrap_or_default();
        let files = Files::named_by(index::files_of(&pairs), |hash| {
            self.named(&format!("{}{hash}", id.prefix()))
                .unwrap_or_else(|| self.file(&folder, hash))
        });
        Some(UnsavedDeck {
            id,
            original,
            pack: Pack::numbered(Deck::new(name, pairs).in_lessons(&lessons), files),
        })
    }

    /// Deletes the stash of an edit that has been saved or given up.
    pub fn discard_unsaved(&self, id: StashId) {
        if !self.under(&id.prefix()).is_empty() {
            self.clear(id.prefix());
        }
    }
}
