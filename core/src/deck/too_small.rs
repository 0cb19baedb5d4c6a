//! Why a deck cannot fill a board.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Face, Pair};
use crate::message;
use crate::words::{Message, Worded, first_few, semicolons};

/// A deck that cannot fill the board.
#[derive(Clone, Debug, PartialEq)]
pub struct DeckTooSmall {
    /// The deck's name.
    pub deck: String,
    /// The most pairs that it can put on one board.
    pub capacity: usize,
    /// The pairs that the board needs.
    pub wanted: usize,
    /// The sets of pairs that are too alike to share a board, each in words.
    pub clashes: Vec<Message>,
}

impl DeckTooSmall {
    /// The words for one of the `clashes`: `"2 + 2 / 4" and "1 + 3 / 4"`.
    pub fn clash_of<'a>(pairs: impl IntoIterator<Item = &'a Pair>) -> Message {
        first_few(pairs.into_iter().map(|pair| match pair.each_ref().map(Face::label) {
            [text, second] if text == second => message!("quoted", text),
            [first, second] => message!("quoted-pair", first, second),
        }))
    }
}

impl Worded for DeckTooSmall {
    fn message(&self) -> Message {
        const NAMED: usize = 3;
        let Self { deck, capacity, wanted, clashes } = self;
        let shortfall = message!("deck-too-small", capacity, wanted, deck = name_in_words(deck));
        if clashes.is_empty() {
            return shortfall;
        }
        let left_out = clashes.len().saturating_sub(NAMED);
        let more = (left_out > 0).then(|| message!("deck-more-clashes", left_out));
        let clashes = semicolons(clashes.iter().take(NAMED).cloned().chain(more));
        message!("deck-too-alike", shortfall, clashes)
    }
}

/// A deck's name within a sentence, where a language may have its own for a built-in deck.
pub(crate) fn name_in_words(name: &str) -> Message {
    message!("deck-name", name)
}
