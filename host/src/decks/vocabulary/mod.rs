//! Words for emoji in many languages, from Unicode's CLDR: topics to learn, and pictures for words.

mod lists;
mod suggestion;
mod topic;

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;
use parlour_core::deck::{Deck, Face, LanguageTag, Media, Pair};
use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded, all_of};

pub use self::topic::Topic;
use super::outline::{self, LEVELS};
use super::{Pack, Part, language_name, side};
use crate::words::Locale;

/// The words of one language.
pub struct Vocabulary {
    /// A deck of pictures against words for each topic, in the order of [`Topic::ALL`].
    topics: Vec<Arc<Pack>>,
    /// The emoji for each word, folded.
    pictures: HashMap<String, Arc<str>>,
}

/// Why the words of a language are not to be had.
#[derive(Debug)]
pub enum NoVocabulary {
    /// Parlour has none.
    Unknown(LanguageTag),
    /// An errand is fetching them.
    Awaited,
    /// That has failed, for this reason.
    Unfetched(Message),
}

impl Worded for NoVocabulary {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(language) => message!(
                "vocabulary-unknown",
                name = language_name(*language),
                tags = all_of(lists::TAGS.iter().copied())
            ),
            Self::Awaited => message!("vocabulary-awaited"),
            Self::Unfetched(why) => why.clone(),
        }
    }
}

impl Vocabulary {
    /// The languages that there are words in.
    pub fn languages() -> Vec<LanguageTag> {
        lists::TAGS.iter().filter_map(|tag| tag.parse().ok()).collect()
    }

    /// The words of a `language`. A variety such as `es-MX` has those of `es`, in its own voice.
    pub fn of(language: LanguageTag) -> Result<Arc<Self>, NoVocabulary> {
        Self::for_reader(language, Locale::ENGLISH)
    }

    /// The same, with the pictures named in the `reader`'s own language.
    pub fn for_reader(language: LanguageTag, reader: Locale) -> Result<Arc<Self>, NoVocabulary> {
        static READ: Mutex<Vec<(LanguageTag, Locale, Arc<Vocabulary>)>> = Mutex::new(Vec::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., known)) = read.iter().find(|read| (read.0, read.1) == (language, reader)) {
            return Ok(known.clone());
        }
        let text = text_of(list_for(language).ok_or(NoVocabulary::Unknown(language))?)?;
        // Every list has the English names, so a page in English needs no second one.
        let own_text = if reader == Locale::ENGLISH { "".into() } else { text_of(reader.tag())? };
        let vocabulary = Arc::new(Self::read(&text, &own_text, language));
        read.push((language, reader, vocabulary.clone()));
        Ok(vocabulary)
    }

    /// The pictures take their names from `own_text`, the reader's list, where it has them.
    fn read(text: &str, own_text: &str, language: LanguageTag) -> Self {
        let own_names: HashMap<_, _> =
            lines_of(own_text).map(|[_, emoji, _, word]| (emoji, word)).collect();
        let (mut by_topic, mut pictures) = (HashMap::<&str, Vec<Pair>>::new(), HashMap::new());
        for [topic, emoji, english_name, word] in lines_of(text) {
            let label = side::cleaned(own_names.get(emoji).unwrap_or(&english_name));
            pictures.entry(side::folded(word)).or_insert_with(|| Arc::from(emoji));
            by_topic.entry(topic).or_default().push([
                Face::of_picture(label, Media::Emoji(emoji.into())),
                Face::text(side::cleaned(word)).in_language(Some(language)),
            ]);
        }
        let deck_of = |topic: &Topic| {
            let name = outline::path([topic.name(), language.as_str()]);
            Arc::new(Deck::new(name, by_topic.remove(topic.name()).unwrap_or_default()).into())
        };
        Self { topics: Topic::ALL.iter().map(deck_of).collect(), pictures }
    }

    /// Each topic, with its deck, which is called like `animals / es`.
    pub fn topics(&self) -> impl ExactSizeIterator<Item = (Topic, &Arc<Pack>)> {
        Topic::ALL.iter().copied().zip(&self.topics)
    }

    /// The deck of one `topic`.
    pub fn deck(&self, topic: Topic) -> &Arc<Pack> {
        let place = Topic::ALL.iter().position(|known| *known == topic);
        &self.topics[place.unwrap_or_default()]
    }

    /// The topic and the language that a game has this `name` for, if it is of one.
    pub fn named_in(name: &str) -> Option<(Topic, LanguageTag)> {
        let mut levels = name.split(LEVELS);
        let (topic, language) = (Topic::find(levels.next()?)?, levels.next()?.parse().ok()?);
        list_for(language).map(|_| (topic, language))
    }

    /// The deck of a topic, or the rows of one, that a game has this `name` for.
    pub(super) fn played_as(name: &str, reader: Locale) -> Option<Arc<Pack>> {
        let (whole, part) = Self::whole_and_part(name, reader)?;
        whole.part_to_play(&part).ok().map(Arc::new)
    }

    /// The same as the topic's whole deck, and the part of it.
    pub(super) fn whole_and_part(name: &str, reader: Locale) -> Option<(Arc<Pack>, Part)> {
        let (topic, language) = Self::named_in(name)?;
        let whole = Self::for_reader(language, reader).ok()?.deck(topic).clone();
        let (_, after_topic) = name.split_once(LEVELS)?;
        let part = Part::in_name(after_topic, &whole);
        Some((whole, part))
    }
}

fn text_of(list: &str) -> Result<Cow<'static, str>, NoVocabulary> {
    lists::text_of(list).ok_or(NoVocabulary::Awaited)?.map_err(NoVocabulary::Unfetched)
}

/// Each line is a topic or none, an emoji, its name in English, and its word.
fn lines_of(text: &str) -> impl Iterator<Item = [&str; 4]> {
    text.lines().filter_map(|line| line.split('\t').collect::<Vec<_>>().try_into().ok())
}

fn list_for(language: LanguageTag) -> Option<&'static str> {
    let is_traditional = ["Hant", "TW", "HK"].iter().any(|mark| language.as_str().contains(mark));
    let tag = match language.primary() {
        "zh" if is_traditional => "zh-Hant",
        "nb" => "no",
        primary => primary,
    };
    lists::TAGS.iter().copied().find(|known| *known == tag)
}

/// A picture for each of some `pairs` that has none and has a word that a vocabulary knows. Returns
/// all the pairs, and how many have been given one.
pub fn with_pictures(pairs: &[Pair]) -> Result<(Vec<Pair>, usize), NoVocabulary> {
    // Most lists have a side in English, whether or not they say so.
    let languages = parlour_core::deck::languages_of(pairs)
        .map(|known| known.filter(|known| known.is_spoken()));
    let vocabularies =
        languages.map(|known| match known.or("en".parse().ok()).map(Vocabulary::of) {
            None | Some(Err(NoVocabulary::Unknown(_))) => Ok(None),
            Some(outcome) => outcome.map(Some),
        });
    let [first, second] = vocabularies;
    let vocabularies = [first?, second?];
    let dictionaries =
        vocabularies.each_ref().map(|vocabulary| Some(&vocabulary.as_ref()?.pictures));
    Ok(suggestion::add(pairs, dictionaries, languages))
}
