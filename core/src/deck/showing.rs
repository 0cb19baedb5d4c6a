//! What the tiles of each side show, which is the player's choice.

use serde::{Deserialize, Serialize};

use super::{Face, FaceKind, LanguageTag, Pair};
use crate::message;
use crate::words::{Choice, Message, Worded};

/// What the tiles of one side show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    /// The label and its reading, which are also heard.
    Word,
    /// The picture, in silence.
    Picture,
    /// Nothing: the recording or a voice is heard.
    Sound,
    /// The picture, with the word.
    WordAndPicture,
}

/// The choice for the first side and for the second. `None` is as the deck has it.
pub type Showings = [Option<Showing>; 2];

/// Whether nothing has been chosen, so that a file need not say so.
pub fn is_as_in_the_deck(showings: &Showings) -> bool {
    *showings == [None; 2]
}

impl Choice for Showing {
    const ALL: &'static [Self] = &[Self::Word, Self::Picture, Self::Sound, Self::WordAndPicture];

    fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Picture => "picture",
            Self::Sound => "sound",
            Self::WordAndPicture => "word-and-picture",
        }
    }
}

impl Worded for Showing {
    fn message(&self) -> Message {
        match self {
            Self::Word => message!("showing-word"),
            Self::Picture => message!("showing-picture"),
            Self::Sound => message!("showing-sound"),
            Self::WordAndPicture => message!("showing-word-and-picture"),
        }
    }
}

impl Showing {
    /// One `side` of a `pair` as this shows it, if it has what that takes. Both sides are about one
    /// thing, so a side with no picture takes that of the other.
    pub(super) fn of(self, pair: &Pair, side: usize) -> Option<Face> {
        let face = &pair[side];
        let pictured = || {
            let owner =
                [face, &pair[1 - side]].into_iter().find(|face| face.picture().is_some())?;
            Some(face.clone().with_picture(owner.picture().cloned()).with_crop(owner.crop()))
        };
        match self {
            Self::Word => {
                face.has_words().then(|| face.clone().known_by(FaceKind::Text).with_picture(None))
            }
            Self::Picture => {
                let silent = pictured()?.with_sound(None).with_reading("").in_language(None);
                Some(silent.known_by(FaceKind::Picture))
            }
            Self::Sound => {
                let has_voice =
                    face.has_words() && face.language().is_some_and(LanguageTag::is_spoken);
                (face.sound().is_some() || has_voice)
                    .then(|| face.clone().with_picture(None).known_by(FaceKind::Sound))
            }
            Self::WordAndPicture if !face.has_words() => face.picture().map(|_| face.clone()),
            Self::WordAndPicture if face.kind().is_picture() => {
                Some(face.clone().known_by(FaceKind::CaptionedPicture))
            }
            Self::WordAndPicture => Some(pictured()?.known_by(FaceKind::Text)),
        }
    }
}

/// A `pair` as it goes on the board, unless it lacks something that is to be shown.
pub(super) fn shown(pair: &Pair, showings: Showings) -> Option<Pair> {
    let side = |side: usize| match showings[side] {
        Some(showing) => showing.of(pair, side),
        None if is_named_photo(pair) => Showing::WordAndPicture.of(pair, side),
        None => Some(pair[side].clone()),
    };
    Some([side(0)?, side(1)?])
}

/// A `pair` as it goes on the board if the player chooses nothing.
pub fn as_dealt(pair: &Pair) -> Pair {
    shown(pair, [None; 2]).unwrap_or_else(|| pair.clone())
}

/// Only twins show their name unasked. On any other pair it would give the partner away.
pub(super) fn is_named_photo([first, second]: &Pair) -> bool {
    first.kind() == FaceKind::Picture
        && first.main_file().is_some()
        && first.essence() == second.essence()
        && first.has_words()
}
