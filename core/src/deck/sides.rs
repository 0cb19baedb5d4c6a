//! A deck's two sides: what each can show, and what language each is in.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::groups::VagueLabels;
use super::{Deck, Face, FaceKind, LanguageTag, Pair, Showing, Showings, showing};
use crate::message;
use crate::words::{Choice, Message, one_of};

/// The language of the first side and of the second, as far as they are known.
pub type Languages = [Option<LanguageTag>; 2];

/// A deck as it goes on the board.
pub struct ShownDeck<'a> {
    /// Those of its pairs that have what is to be shown, with nothing else on their faces.
    pub deck: Cow<'a, Deck>,
    /// The place of each in the whole deck.
    pub places: Vec<usize>,
}

impl Deck {
    /// The deck with its sides showing this. Its pairs clash by what is then to be seen or heard.
    pub fn showing(&self, showings: Showings) -> ShownDeck<'_> {
        if showings == [None; 2] && !self.pairs.iter().any(showing::is_named_photo) {
            return ShownDeck {
                deck: Cow::Borrowed(self),
                places: (0..self.pairs.len()).collect(),
            };
        }
        let vague = VagueLabels::among(&self.pairs);
        // A label that several files have is no caption.
        let uncaptioned = |face: Face| match face.kind() {
            FaceKind::CaptionedPicture if vague.include_that_of(&face) => {
                face.known_by(FaceKind::Picture)
            }
            _ => face,
        };
        let (mut places, mut pairs) = (Vec::new(), Vec::new());
        for (place, pair) in self.pairs.iter().enumerate() {
            if let Some(pair) = showing::shown(pair, showings) {
                places.push(place);
                pairs.push(pair.map(uncaptioned));
            }
        }
        let lessons = self.lessons.keeping(&places);
        let deck = Self { selection: self.selection, lessons, ..Self::new(self.name(), pairs) };
        ShownDeck { deck: Cow::Owned(deck), places }
    }

    /// What a `side` could show on enough tiles for a game.
    pub fn showings_for(&self, side: usize) -> Vec<Showing> {
        let is_possible = |showing: &Showing| {
            let can_show = |pair: &&Pair| {
                let has_word = *showing != Showing::WordAndPicture || pair[side].has_words();
                has_word && showing.of(pair, side).is_some()
            };
            self.pairs.iter().filter(can_show).nth(1).is_some()
        };
        Showing::ALL.iter().copied().filter(is_possible).collect()
    }

    /// Whether both sides can show what is asked of them.
    pub fn check_showings(&self, showings: Showings) -> Result<(), Message> {
        let can_show = |side: usize, showing| self.showings_for(side).contains(&showing);
        if let [Some(first), Some(second)] = showings
            && !(can_show(0, first) && can_show(1, second))
            && can_show(0, second)
            && can_show(1, first)
        {
            let swapped = [second.name(), first.name()].join(",");
            return Err(message!("showing-other-way-round", swapped));
        }
        for (side, showing) in showings.into_iter().enumerate() {
            let Some(showing) = showing else { continue };
            let possible = self.showings_for(side);
            if !possible.contains(&showing) {
                return Err(message!(
                    "showing-impossible",
                    showing = showing.name(),
                    number = side + 1,
                    possible = one_of(possible.into_iter().map(Showing::name))
                ));
            }
        }
        Ok(())
    }

    /// Whether its pairs are questions and answers, and not all twins.
    pub fn is_two_sided(&self) -> bool {
        self.pairs.iter().any(|[first, second]| first.essence() != second.essence())
    }

    /// The language of each side, which is that of the first face there to have one.
    pub fn languages(&self) -> Languages {
        languages_of(&self.pairs)
    }

    /// Whether a side has words that nothing says how to speak.
    pub fn lacks_a_language(&self) -> bool {
        let is_mute = |face: &Face| {
            face.is_text()
                && face.sound().is_none()
                && face.label().chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
        };
        let mostly_mute = |side: usize| {
            2 * self.pairs.iter().filter(|pair| is_mute(&pair[side])).count() > self.pairs.len()
        };
        (0..2).any(|side| self.languages()[side].is_none() && mostly_mute(side))
    }

    /// The language of the face with this `label`.
    pub fn language_of(&self, label: &str) -> Option<LanguageTag> {
        let mut namesakes = self.pairs.iter().flatten().filter(|face| face.label() == label);
        namesakes.find_map(Face::language)
    }

    /// The same deck with its sides in these `languages`. A side for which there is none stays as
    /// it is.
    #[must_use]
    pub fn in_languages(mut self, languages: Languages) -> Self {
        for pair in &mut self.pairs {
            put_in_languages(pair, languages);
        }
        self
    }
}

/// The language of each side of some `pairs`.
pub fn languages_of(pairs: &[Pair]) -> Languages {
    [0, 1].map(|side| pairs.iter().find_map(|pair| pair[side].language()))
}

/// Gives each face of a `pair` the language of its side, if there is one.
pub fn put_in_languages(pair: &mut Pair, languages: Languages) {
    for (face, language) in pair.iter_mut().zip(languages) {
        if language.is_some() && face.has_words() {
            *face = face.clone().in_language(language);
        }
    }
}
