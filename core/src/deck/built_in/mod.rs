//! The decks that come with Parlour.
//!
//! A seed picks pairs by their place in a deck, so changing a deck changes what shared seeds deal.
//! Saves hold their own faces and are not affected.

mod french;
mod pictures;

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Deck, Face, Media, Pair, Rgb, Selection};
use crate::cards::Card;
use crate::memory::Layout;
use crate::words::Choice;

/// A deck that comes with Parlour.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    name: &'static str,
    about: &'static str,
    pairs: fn() -> Vec<Pair>,
    selection: Selection,
}

impl BuiltIn {
    /// The deck of the classic game.
    pub const NUMBERS: Self = Self {
        selection: Selection::FromTheStart,
        ..Self::new("numbers", "the numbers from 1 up", numbers)
    };

    const fn new(name: &'static str, about: &'static str, pairs: fn() -> Vec<Pair>) -> Self {
        Self { name, about, pairs, selection: Selection::Random }
    }

    /// What is in the deck, in a few words.
    pub fn about(self) -> &'static str {
        self.about
    }

    /// Makes the deck.
    pub fn deck(self) -> Deck {
        Deck { selection: self.selection, ..Deck::new(self.name, (self.pairs)()) }
    }
}

impl Choice for BuiltIn {
    const WHAT: &'static str = "deck";
    const ALL: &'static [Self] = &[
        Self::NUMBERS,
        Self::new("letters", "a capital and its small letter", letters),
        Self::new("colours", "colours, with their names", colours),
        Self::new("animals", "pictures of animals", || emoji(pictures::ANIMALS)),
        Self::new("toys", "pictures of toys and games", || emoji(pictures::TOYS)),
        Self::new("symbols", "pictures of signs and shapes", || emoji(pictures::SYMBOLS)),
        Self::new("treasure", "pictures from a treasure hunt", || emoji(pictures::TREASURE)),
        Self::new("playing-cards", "the 52 playing cards", playing_cards),
        Self::new("sums", "a sum up to 10 + 10 and its answer", sums),
        Self::new("times-tables", "a product up to 12 × 12 and its answer", times_tables),
        Self::new("french", "a French word and its English", french::pairs),
        Self::new("sounds", "sounds to tell apart", sounds),
    ];

    fn name(self) -> &'static str {
        self.name
    }
}

fn twins(faces: impl IntoIterator<Item = Face>) -> Vec<Pair> {
    faces.into_iter().map(|face| [face.clone(), face]).collect()
}

fn numbers() -> Vec<Pair> {
    twins((1..=*Layout::PAIRS.end()).map(|number| Face::text(number.to_string())))
}

fn letters() -> Vec<Pair> {
    let pair = |capital: char| [capital, capital.to_ascii_lowercase()];
    ('A'..='Z').map(|capital| pair(capital).map(|letter| Face::text(letter.to_string()))).collect()
}

fn colours() -> Vec<Pair> {
    let colours = [
        ("red", Rgb(220, 30, 40)),
        ("orange", Rgb(255, 140, 0)),
        ("yellow", Rgb(255, 225, 30)),
        ("lime", Rgb(160, 230, 50)),
        ("green", Rgb(20, 140, 50)),
        ("teal", Rgb(0, 125, 130)),
        ("turquoise", Rgb(60, 225, 210)),
        ("sky blue", Rgb(140, 200, 255)),
        ("blue", Rgb(30, 90, 235)),
        ("navy", Rgb(15, 25, 105)),
        ("purple", Rgb(115, 35, 165)),
        ("lilac", Rgb(200, 165, 235)),
        ("magenta", Rgb(230, 30, 190)),
        ("pink", Rgb(255, 175, 195)),
        ("maroon", Rgb(115, 15, 35)),
        ("brown", Rgb(135, 85, 40)),
        ("beige", Rgb(225, 205, 165)),
        ("white", Rgb(255, 255, 255)),
        ("grey", Rgb(135, 135, 135)),
        ("black", Rgb(0, 0, 0)),
    ];
    twins(colours.map(|(name, rgb)| Face::Colour { label: name.into(), rgb }))
}

fn emoji(pictures: &[(&str, &str)]) -> Vec<Pair> {
    let face = |&(emoji, label): &(&str, &str)| Face::Picture {
        label: label.into(),
        media: Media::Emoji(emoji.into()),
    };
    twins(pictures.iter().map(face))
}

fn playing_cards() -> Vec<Pair> {
    let face =
        |card: Card| Face::Picture { label: card.to_string().into(), media: Media::Card(card) };
    twins(Card::deck().map(face))
}

fn sums() -> Vec<Pair> {
    arithmetic(1..=10, '+', |a, b| a + b)
}

fn times_tables() -> Vec<Pair> {
    arithmetic(2..=12, '×', |a, b| a * b)
}

fn arithmetic(operands: RangeInclusive<u8>, sign: char, answer: fn(u8, u8) -> u8) -> Vec<Pair> {
    let pair = |a, b| [format!("{a} {sign} {b}"), answer(a, b).to_string()].map(Face::text);
    let (least, most) = operands.into_inner();
    (least..=most).flat_map(|a| (least..=most).map(move |b| pair(a, b))).collect()
}

fn sounds() -> Vec<Pair> {
    let names = [
        "beep",
        "bell",
        "bubbles",
        "buzz",
        "chirp",
        "cuckoo",
        "doorbell",
        "drum",
        "fanfare",
        "gong",
        "heartbeat",
        "horn",
        "laser",
        "siren",
        "telephone",
        "tick-tock",
        "whistle",
        "wind",
    ];
    twins(names.map(|name| Face::Sound { label: name.into(), media: Media::Synth(name.into()) }))
}
