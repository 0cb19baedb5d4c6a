//! Why a deck cannot fill a board.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Face, Pair};
use crate::words::{count, short_list};

/// A deck that cannot fill the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DeckTooSmall {
    /// The deck's name.
    pub deck: String,
    /// The most pairs that it can put on one board.
    pub capacity: usize,
    /// The pairs that the board needs.
    pub wanted: usize,
    /// The sets of pairs that are too alike to share a board, each in words.
    pub clashes: Vec<String>,
}

impl DeckTooSmall {
    /// The words for one of the `clashes`: `"2 + 2 / 4" and "1 + 3 / 4"`.
    pub fn clash_of<'a>(pairs: impl IntoIterator<Item = &'a Pair>) -> String {
        short_list(pairs.into_iter().map(|pair| match pair.each_ref().map(Face::label) {
            [first, second] if first == second => format!("\"{first}\""),
            [first, second] => format!("\"{first} / {second}\""),
        }))
    }
}

impl fmt::Display for DeckTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 3;
        let Self { deck, capacity, wanted, clashes } = self;
        let capacity = count(capacity, "pair", "pairs");
        write!(f, "the {deck} deck can fill {capacity}, and that board needs {wanted}")?;
        if !clashes.is_empty() {
            let named = clashes[..clashes.len().min(NAMED)].join("; ");
            write!(f, ". These are too alike to share a board: {named}")?;
        }
        match clashes.len().saturating_sub(NAMED) {
            0 => Ok(()),
            more => write!(f, "; and {}", count(more, "more set", "more sets")),
        }
    }
}
