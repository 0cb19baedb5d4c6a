//! What a worksheet and a test ask, and what their keys say.

use alloc::string::String;
use alloc::vec::Vec;

use crate::deck::{Deck, Face, FaceKind, Side, name_in_words};
use crate::exercise::{Lexicon, into_boards};
use crate::learning::Ask;
use crate::words::Message;
use crate::{Rng, message};

/// One pair as it is asked on paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What is given.
    pub prompt: Face,
    /// What is looked for, or written.
    pub answer: Face,
    /// Other answers that the deck has for the same prompt.
    pub also_right: Vec<String>,
}

/// Some items of a worksheet, whose answers are listed beside them.
pub struct Matching {
    /// From the top.
    pub items: Vec<Item>,
    /// For each line of the answers, the item that it belongs to. None is beside its own.
    pub answer_order: Vec<usize>,
}

impl Item {
    /// Whether both sides have one label, which a picture, a colour or a sound then has to do without.
    pub fn has_one_label(&self) -> bool {
        self.prompt.label() == self.answer.label()
    }
}

/// The pair at a `place` with this `side` shown. Twins are a picture or a sound against its name.
fn item_of(deck: &Deck, place: usize, side: Side) -> Item {
    let [mut prompt, mut answer] = side.leading(deck.pairs()[place].clone());
    // A sound can be read out from the key, but not looked for among others.
    if answer.kind() == FaceKind::Sound {
        if prompt.is_text() {
            core::mem::swap(&mut prompt, &mut answer);
        } else {
            answer = answer.known_by(FaceKind::Text);
        }
    }
    if prompt.essence() == answer.essence() && answer.has_words() {
        answer = answer.known_by(FaceKind::Text).with_picture(None);
    }
    Item { prompt, answer, also_right: Vec::new() }
}

/// Every place in a `deck` by chance, unless its pairs are all twin words.
fn shuffled_places(deck: &Deck, rng: &mut Rng) -> Result<Vec<usize>, Message> {
    if !deck.is_two_sided() && deck.pairs().iter().flatten().all(Face::is_text) {
        return Err(message!("paper-only-twins", deck = name_in_words(deck.name())));
    }
    let mut places: Vec<usize> = (0..deck.pairs().len()).collect();
    rng.shuffle(&mut places);
    Ok(places)
}

/// A worksheet of all of a `deck`, with at `most` so many pairs to choose among at a time.
pub fn worksheet(
    deck: &Deck,
    ask: Ask,
    most: usize,
    rng: &mut Rng,
) -> Result<Vec<Matching>, Message> {
    let boards = into_boards(deck, &shuffled_places(deck, rng)?, most);
    let mut parts = Vec::new();
    for (board, &side) in boards.iter().zip(ask.sides().iter().cycle()) {
        let items: Vec<Item> = board.iter().map(|&place| item_of(deck, place, side)).collect();
        parts.push(Matching { answer_order: one_cycle(items.len(), rng), items });
    }
    Ok(parts)
}

/// Sattolo's shuffle of the numbers below `count`, which leaves none in its place if there are two.
fn one_cycle(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for last in (1..count).rev() {
        order.swap(last, rng.below(last));
    }
    order
}

/// A test of every pair of a `deck` that has words to write.
pub fn test(deck: &Deck, ask: Ask, rng: &mut Rng) -> Result<Vec<Item>, Message> {
    let (places, lexicon, mut items) = (shuffled_places(deck, rng)?, Lexicon::of(deck), Vec::new());
    for (place, &wanted) in places.into_iter().zip(ask.sides().iter().cycle()) {
        let [prompt, answer] = wanted.leading(deck.pairs()[place].each_ref());
        // Nobody can write a picture or a sound.
        let is_turned = prompt.is_text() && !answer.is_text();
        let side = if is_turned { wanted.other() } else { wanted };
        let mut item = item_of(deck, place, side);
        item.also_right = lexicon.other_answers(place, side);
        if item.answer.has_words() {
            items.push(item);
        }
    }
    if items.is_empty() {
        return Err(message!("paper-no-words", deck = name_in_words(deck.name())));
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::deck::Media;

    fn deck(labels: &[[&str; 2]]) -> Deck {
        Deck::new("words", labels.iter().map(|pair| pair.map(Face::text)).collect())
    }

    #[test]
    fn no_answer_of_a_worksheet_is_beside_its_own_prompt() {
        let french = Deck::built_in("french").unwrap();
        for seed in 0..20 {
            let parts = worksheet(&french, Ask::A, 10, &mut Rng::new(Seed(seed))).unwrap();
            let asked: usize = parts.iter().map(|part| part.items.len()).sum();
            assert_eq!(asked, french.pairs().len());
            for Matching { answer_order, .. } in parts {
                assert!(answer_order.iter().enumerate().all(|(line, &item)| line != item));
            }
        }
    }

    #[test]
    fn a_key_has_every_answer_that_is_right() {
        let deck = deck(&[["car", "Auto"], ["car", "Wagen"], ["hotel", "hotel"]]);
        let items = test(&deck, Ask::A, &mut Rng::new(Seed(1))).unwrap();
        let others_of =
            |answer| &items.iter().find(|item| item.answer.label() == answer).unwrap().also_right;
        assert_eq!((items.len(), &others_of("Auto")[..]), (3, &["Wagen".into()][..]));
        assert!(others_of("hotel").is_empty());
    }

    #[test]
    fn a_picture_is_shown_and_its_name_is_written_whichever_way_is_asked() {
        let dog = Face::of_picture("dog", Media::Emoji("🐶".into()));
        for pair in [[dog.clone(), dog.clone()], [Face::text("dog"), dog]] {
            let deck = Deck::new("", [pair].into());
            let [item] = &test(&deck, Ask::A, &mut Rng::new(Seed(1))).unwrap()[..] else {
                panic!()
            };
            assert!(item.prompt.kind().is_picture() && item.has_one_label());
            assert_eq!(item.answer, Face::text("dog"));
        }
    }

    #[test]
    fn twin_words_ask_nothing() {
        let twins = deck(&[["1", "1"], ["2", "2"]]);
        assert_eq!(
            test(&twins, Ask::A, &mut Rng::new(Seed(1))).unwrap_err().key,
            "paper-only-twins"
        );
    }
}
