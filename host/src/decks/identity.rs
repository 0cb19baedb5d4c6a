//! Works out a deck's identity from its pairs. It is stored with scores, so it must never change.

use hashbrown::HashSet;
use parlour_core::DeckId;
use parlour_core::deck::{BuiltIn, Face, Media};
use parlour_core::words::Choice;

use super::{Attachment, Pack};

impl Pack {
    /// What tells it from other decks of its name, unless it is built in. The order of its pairs
    /// and of their sides makes no difference.
    pub fn id(&self) -> Option<DeckId> {
        if self.id.is_some() || BuiltIn::find(self.deck().name()).is_some() {
            return self.id;
        }
        let of_pair = |[first, second]: &[Face; 2]| {
            digest(&self.digest_of(first).wrapping_add(self.digest_of(second)).to_le_bytes())
        };
        Some(DeckId(self.deck().pairs().iter().map(of_pair).fold(0, u64::wrapping_add)))
    }

    /// Whether most of its pairs, going by their labels, are those of the deck that it replaces.
    pub(super) fn is_correction_of(&self, old: &Self) -> bool {
        let (pairs, old) = (self.deck().pairs(), old.deck().pairs());
        let known: HashSet<_> = old.iter().map(|pair| pair.each_ref().map(Face::label)).collect();
        let unchanged =
            pairs.iter().filter(|pair| known.contains(&pair.each_ref().map(Face::label)));
        2 * unchanged.count() > pairs.len()
    }

    pub(super) fn digest_of(&self, face: &Face) -> u64 {
        let content = match face.main_media() {
            None => 0,
            // Reading every photo would hold up the deal, and its size tells it from most others.
            Some(file @ Media::Unread(_)) => {
                digest(&self.files().get(file).map_or(0, Attachment::size).to_le_bytes())
            }
            Some(named) => digest(named.to_string().as_bytes()),
        };
        digest(face.label().as_bytes()) ^ content
    }
}

/// FNV-1a, with its high bits folded in so that sums of digests do not cancel.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let hash =
        bytes.iter().fold(OFFSET, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    (hash ^ hash >> 32).wrapping_mul(PRIME)
}
