//! Finds a picture for a pair by looking its words up.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{Face, Languages, Media, Pair};

use crate::decks::{heading, side};

/// The emoji for each word, folded.
type Dictionary = HashMap<String, Arc<str>>;

/// The `pairs` with the pictures that their sides' `dictionaries` have, and how many those are. The
/// dictionary of a side that is in none of the `languages` is a guess.
pub(super) fn add(
    pairs: &[Pair],
    mut dictionaries: [Option<&Dictionary>; 2],
    languages: Languages,
) -> (Vec<Pair>, usize) {
    let found_on = |side: usize| {
        pairs.iter().filter_map(|pair| look_up(&pair[side], dictionaries[side]?)).count()
    };
    // Only the side with more words in it is guessed at: a German "Rock" is a skirt.
    let found = [found_on(0), found_on(1)];
    for side in [0, 1] {
        let is_other_likelier = found[side] < found[1 - side] || found[0] == found[1] && side == 0;
        let is_other_english = languages[1 - side].is_some_and(|other| other.primary() == "en");
        if languages[side].is_none()
            && (is_other_english || languages == [None; 2] && is_other_likelier)
        {
            dictionaries[side] = None;
        }
    }
    let (mut pairs, mut added) = (pairs.to_vec(), 0);
    for pair in pairs.iter_mut().filter(|pair| pair.iter().all(is_only_words)) {
        let on_side = |side: usize| look_up(&pair[side], dictionaries[side]?);
        // A word may have several meanings, and its translation says which is meant.
        let emoji = match dictionaries {
            [Some(_), Some(_)] => on_side(0).filter(|first| on_side(1).as_ref() == Some(first)),
            _ => on_side(0).or_else(|| on_side(1)),
        };
        // The picture goes with the meaning, so that it does not give the word away.
        if let Some(emoji) = emoji {
            let is_twin = pair[0] == pair[1];
            for face in &mut pair[usize::from(!is_twin)..] {
                *face = face.clone().with_picture(Some(Media::Emoji(emoji.clone())));
            }
            added += 1;
        }
    }
    (pairs, added)
}

fn is_only_words(face: &Face) -> bool {
    face.is_text() && face.picture().is_none()
}

/// Goes by its first meaning, without its article: "the dog (pet), hound".
fn look_up(face: &Face, dictionary: &Dictionary) -> Option<Arc<str>> {
    let label = side::folded(face.label()).replace('’', "'");
    let first = label.split([',', ';', '/', '(', '（', '、']).next()?.trim();
    let without_article = first
        .split_once(' ')
        .filter(|(article, _)| *article != "to" && heading::is_article(article))
        .map(|(_, noun)| noun)
        .or_else(|| first.strip_prefix("l'"));
    let word = without_article.unwrap_or(first);
    // CLDR has "socks" and "cat", where a list may have "sock" and "cats". A short word with an "s"
    // is likelier to be another word.
    let singular = word.strip_suffix('s').filter(|stem| stem.len() >= 3 && !stem.ends_with('s'));
    let plural = (word.len() >= 4 && !word.ends_with('s')).then(|| format!("{word}s"));
    [Some(first), Some(word), singular, plural.as_deref()]
        .into_iter()
        .flatten()
        .find_map(|form| dictionary.get(form))
        .cloned()
}
