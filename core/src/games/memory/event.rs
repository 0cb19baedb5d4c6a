//! What players see happen.

use alloc::vec::Vec;

use serde::Serialize;

use super::labels::{label, labels};
use super::{Key, View};
use crate::deck::Face;
use crate::words::{Message, all_of, sentences};
use crate::{Position, Seat, message};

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

impl Event<Face> {
    pub(super) fn sentence(&self, view: &View<Face>) -> Option<Message> {
        Some(match self {
            Self::Missed { .. } if view.is_gentle => crate::gentle::encouragement(),
            Self::Finished { .. } if view.is_gentle => crate::gentle::praise(),
            Self::Flipped { seat, position, face, .. } => {
                message!("memory-flipped", position, name = view.names[*seat], face = face.label())
            }
            Self::Matched { faces, .. } => match faces.each_ref().map(Face::label) {
                [first, second] if first == second => message!("memory-matched-twins"),
                [first, second] => message!("memory-matched", first, second),
            },
            Self::Missed { faces, .. } => {
                let [first, second] = faces.each_ref().map(Face::label);
                message!("memory-missed", first, second)
            }
            Self::TurnedBack { .. } => return None,
            Self::Finished { guesses, winners } => ending(*guesses, winners, view),
        })
    }
}

fn ending(guesses: u32, winners: &[Seat], view: &View<Face>) -> Message {
    let all = message!("memory-finished", guesses, pairs = view.layout.pairs());
    let names = all_of(winners.iter().map(|&seat| &view.names[seat]));
    let pairs = view.scores.iter().max().unwrap_or(&0);
    match winners {
        _ if !view.names.has_company() => all,
        [_] => sentences([all, message!("memory-won-with", pairs, name = names)]),
        _ => sentences([all, message!("memory-tied-with", names, pairs)]),
    }
}
