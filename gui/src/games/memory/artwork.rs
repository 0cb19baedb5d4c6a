//! What sort of thing the tiles of a board show, which says what shape suits them.

use parlour_core::Table;
use parlour_core::deck::{Face, Media};
use parlour_core::memory::{Memory, Review};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Artwork {
    PlayingCards,
    Photos,
    /// Built-in pictures, colours or sounds, with no words beside them.
    Emoji,
    Words,
}

impl Artwork {
    pub(super) fn at(table: &Table<Memory<Face>>) -> Self {
        Self::where_any(|passes| table.has_face(passes))
    }

    pub(super) fn in_review(review: &Review) -> Self {
        let faces = || review.board.layout.positions().filter_map(|tile| review.face_at(tile));
        Self::where_any(|passes| faces().any(passes))
    }

    /// `has_face` says whether any face of the board passes a test.
    fn where_any(has_face: impl Fn(fn(&Face) -> bool) -> bool) -> Self {
        if has_face(|face| face.picture().is_some_and(Media::is_file)) {
            Self::Photos
        } else if has_face(Face::is_text) {
            Self::Words
        } else if has_face(|face| matches!(face.picture(), Some(Media::Card(_)))) {
            Self::PlayingCards
        } else {
            Self::Emoji
        }
    }
}
