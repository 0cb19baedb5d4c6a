//! What players see happen.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::{Key, View};
use crate::deck::Face;
use crate::words::{count, list};
use crate::{Position, Seat};

/// Something that everybody at the table saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", bound = "T: AsRef<str>")]
pub enum Event<T> {
    /// A tile was turned up.
    Flipped {
        /// Who turned it.
        seat: Seat,
        /// Where it lies.
        #[serde(flatten)]
        position: Position,
        /// What it shows.
        #[serde(rename = "label", serialize_with = "label")]
        face: T,
        /// Which pair it belongs to.
        key: Key,
    },
    /// The two tiles of a turn are a pair. They stay up, and the seat goes again.
    Matched {
        /// Who found them.
        seat: Seat,
        /// Where they lie.
        tiles: [Position; 2],
        /// What they show.
        #[serde(rename = "labels", serialize_with = "labels")]
        faces: [T; 2],
    },
    /// The two tiles of a turn are not a pair.
    Missed {
        /// Who turned them.
        seat: Seat,
        /// Where they lie.
        tiles: [Position; 2],
        /// What they show.
        #[serde(rename = "labels", serialize_with = "labels")]
        faces: [T; 2],
    },
    /// A missed pair was turned down, and the turn passed on.
    TurnedBack {
        /// Where they lie.
        tiles: [Position; 2],
        /// Whose turn it is now.
        turn: Seat,
    },
    /// The last pair was found.
    Finished {
        /// The guesses of all seats together.
        guesses: u32,
        /// The seats with the most pairs.
        winners: Vec<Seat>,
    },
}

impl<T> Event<T> {
    /// The same event with each face shown another way.
    pub fn map<U>(&self, show: impl Fn(&T) -> U) -> Event<U> {
        match *self {
            Self::Flipped { seat, position, ref face, key } => {
                Event::Flipped { seat, position, face: show(face), key }
            }
            Self::Matched { seat, tiles, ref faces } => {
                Event::Matched { seat, tiles, faces: faces.each_ref().map(show) }
            }
            Self::Missed { seat, tiles, ref faces } => {
                Event::Missed { seat, tiles, faces: faces.each_ref().map(show) }
            }
            Self::TurnedBack { tiles, turn } => Event::TurnedBack { tiles, turn },
            Self::Finished { guesses, ref winners } => {
                Event::Finished { guesses, winners: winners.clone() }
            }
        }
    }
}

pub(super) fn label<S: Serializer>(face: &impl AsRef<str>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(face.as_ref())
}

pub(super) fn labels<S: Serializer>(
    faces: &[impl AsRef<str>; 2],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(faces.iter().map(AsRef::as_ref))
}

impl Event<Face> {
    pub(super) fn sentence(&self, view: &View<Face>) -> Option<String> {
        let names = &view.names;
        Some(match self {
            Self::Flipped { seat, position, face, .. } => {
                format!("{} turned up {} at {position}.", &names[*seat], face.label())
            }
            Self::Matched { faces: [a, b], .. } if a.label() == b.label() => "A match!".into(),
            Self::Matched { faces: [a, b], .. } => {
                format!("A match: {} and {}!", a.label(), b.label())
            }
            Self::Missed { faces: [a, b], .. } => {
                format!("No match: {} and {}.", a.label(), b.label())
            }
            Self::TurnedBack { .. } => return None,
            Self::Finished { guesses, winners } => {
                let pairs = view.layout.pairs();
                let all = format!("All {pairs} pairs found in {guesses} guesses.");
                if !names.has_company() {
                    return Some(all);
                }
                let who = list(winners.iter().map(|&seat| &names[seat]), "and");
                let best = count(view.scores.iter().max()?, "pair", "pairs");
                match winners.len() {
                    1 => format!("{all} {who} won, with {best}!"),
                    _ => format!("{all} It is a tie: {who} found {best} each."),
                }
            }
        })
    }
}
