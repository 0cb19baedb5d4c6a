//! The decks that come with Parlour.
//!
//! A seed picks pairs by their place in a deck, so changing a deck changes what shared seeds deal.
//! Saves hold their own faces and are not affected.

mod french;
mod pictures;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Deck, Face, Media, Pair, Rgb, Selection};
use crate::cards::Card;
use crate::message;
use crate::words::{Choice, Message, UnknownChoice};

/// A deck that comes with Parlour.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    name: &'static str,
    /// Its title, and what is in it.
    words: fn() -> [Message; 2],
    pairs: fn() -> Vec<Pair>,
    selection: Selection,
}

impl BuiltIn {
    /// The deck of the classic game.
    pub const NUMBERS: Self = Self {
        selection: Selection::FromTheStart,
        ..Self::new("numbers", numbers, || {
            [message!("deck-numbers"), message!("deck-numbers-about")]
        })
    };

    const fn new(
        name: &'static str,
        pairs: fn() -> Vec<Pair>,
        words: fn() -> [Message; 2],
    ) -> Self {
        Self { name, words, pairs, selection: Selection::Random }
    }

    /// The deck's name as a heading: "Times tables".
    pub fn title(self) -> Message {
        let [title, _] = (self.words)();
        title
    }

    /// What is in the deck, in a few words.
    pub fn about(self) -> Message {
        let [_, about] = (self.words)();
        about
    }

    /// The deck with its pictures, colours and sounds named in the language that `say` speaks. Its
    /// pairs are in the same places, so a seed deals the same board.
    pub fn deck_in_words_of(self, say: impl Fn(&Message) -> String) -> Deck {
        let named = |face: Face| {
            let name = face.label().replace(' ', "-");
            // A language that has no word of its own gives the name back.
            match (!face.is_text()).then(|| say(&message!("built-in-label", name))) {
                Some(label) if label != name => face.labelled(label),
                _ => face,
            }
        };
        self.deck_of((self.pairs)().into_iter().map(|pair| pair.map(named)).collect())
    }

    /// The deck itself, which is made afresh at each call.
    pub fn deck(self) -> Deck {
        self.deck_of((self.pairs)())
    }

    fn deck_of(self, pairs: Vec<Pair>) -> Deck {
        Deck { selection: self.selection, ..Deck::new(self.name, pairs) }
    }
}

impl Deck {
    /// The built-in deck called `name`.
    pub fn built_in(name: &str) -> Result<Self, UnknownChoice> {
        BuiltIn::named(name, message!("noun-deck")).map(BuiltIn::deck)
    }
}

impl Choice for BuiltIn {
    const ALL: &'static [Self] = &[
        Self::NUMBERS,
        Self::new("letters", letters, || {
            [message!("deck-letters"), message!("deck-letters-about")]
        }),
        Self::new("colours", colours, || {
            [message!("deck-colours"), message!("deck-colours-about")]
        }),
        Self::new(
            "animals",
            || emoji(pictures::ANIMALS),
            || [message!("deck-animals"), message!("deck-animals-about")],
        ),
        Self::new(
            "toys",
            || emoji(pictures::TOYS),
            || [message!("deck-toys"), message!("deck-toys-about")],
        ),
        Self::new(
            "symbols",
            || emoji(pictures::SYMBOLS),
            || [message!("deck-symbols"), message!("deck-symbols-about")],
        ),
        Self::new(
            "treasure",
            || emoji(pictures::TREASURE),
            || [message!("deck-treasure"), message!("deck-treasure-about")],
        ),
        Self::new("playing-cards", playing_cards, || {
            [message!("deck-playing-cards"), message!("deck-playing-cards-about")]
        }),
        Self::new("sums", sums, || [message!("deck-sums"), message!("deck-sums-about")]),
        Self::new("times-tables", times_tables, || {
            [message!("deck-times-tables"), message!("deck-times-tables-about")]
        }),
        Self::new("french", french::pairs, || {
            [message!("deck-french"), message!("deck-french-about")]
        }),
        Self::new("sounds", sounds, || [message!("deck-sounds"), message!("deck-sounds-about")]),
    ];

    fn name(self) -> &'static str {
        self.name
    }
}

fn twins(faces: impl IntoIterator<Item = Face>) -> Vec<Pair> {
    faces.into_iter().map(|face| [face.clone(), face]).collect()
}

fn numbers() -> Vec<Pair> {
    /// Enough for Memory's largest board.
    const HIGHEST: u16 = 200;
    twins((1..=HIGHEST).map(|number| Face::text(number.to_string())))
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
    twins(colours.map(|(name, rgb)| Face::of_colour(name, rgb)))
}

fn emoji(pictures: &[(&str, &str)]) -> Vec<Pair> {
    let face = |&(emoji, label): &(&str, &str)| Face::of_picture(label, Media::Emoji(emoji.into()));
    twins(pictures.iter().map(face))
}

fn playing_cards() -> Vec<Pair> {
    let face = |card: Card| Face::of_picture(card.to_string(), Media::Card(card));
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
    twins(names.map(|name| Face::of_sound(name, Media::Synth(name.into()))))
}
