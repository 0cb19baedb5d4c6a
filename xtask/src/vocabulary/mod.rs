//! Writes `host/vocabulary`, which has a file of words for each language.
//!
//! To add a language, make an empty file with its tag for a name, run `cargo xtask vocabulary`, and
//! list it in `host/src/decks/vocabulary/lists.rs`.

mod cldr;
mod plain_words;
mod topics;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use parlour_core::deck::{BuiltIn, Deck, Face, Media};
use parlour_core::words::Choice;
use twemoji_assets::svg::SvgTwemojiAsset;

use self::cldr::Annotations;
use self::topics::{ENGLISH_WORDS, OTHERS, PICTURE_DECKS, TOPICS};
use crate::shell::{Outcome, workspace};

/// The file of each language.
pub(crate) fn files() -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(workspace().join("host/vocabulary"))?.flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension() == Some("tsv".as_ref()));
    files.sort();
    Ok(files)
}

/// The picture of each emoji that those files or the built-in decks name, for the page: a line has the
/// emoji, a tab and the SVG.
pub(crate) fn pictures() -> Outcome<String> {
    let decks: Vec<Deck> = BuiltIn::ALL.iter().map(|deck| deck.deck()).collect();
    let (mut text, mut all) = (String::new(), every_emoji());
    for picture in decks.iter().flat_map(Deck::pairs).flatten().filter_map(Face::picture) {
        if let Media::Emoji(emoji) = picture {
            all.insert(emoji);
        }
    }
    for emoji in all {
        let picture = picture_of(emoji)?;
        writeln!(text, "{}\t{}", picture.emoji, picture.data.0.replace('\n', " "))?;
    }
    Ok(text)
}

/// CLDR leaves out the selectors that ask for a picture, and Twemoji needs them in a sequence.
fn picture_of(emoji: &str) -> Outcome<&'static SvgTwemojiAsset> {
    let spellings = [
        emoji.into(),
        format!("{emoji}\u{fe0f}"),
        emoji.replace('\u{200d}', "\u{fe0f}\u{200d}") + "\u{fe0f}",
    ];
    let picture = spellings.iter().find_map(|spelling| SvgTwemojiAsset::from_emoji(spelling));
    Ok(picture.ok_or_else(|| format!("Twemoji has no {emoji}"))?)
}

fn every_emoji() -> BTreeSet<&'static str> {
    let lists = TOPICS.iter().chain(&PICTURE_DECKS).map(|(_, list)| *list).chain([OTHERS]);
    let entries = lists.flat_map(str::split_whitespace);
    entries.flat_map(|entry| entry.split('&').take(1).flat_map(|own| own.split('|'))).collect()
}

pub(crate) fn write_all() -> Outcome {
    let folder = cldr::fetch()?;
    let english = Annotations::read(&folder, "en")?;
    for file in files()? {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut text = text_of(&Annotations::read(&folder, &tag)?, &english)?;
        if tag == "en" {
            for [emoji, word] in ENGLISH_WORDS.split_whitespace().collect::<Vec<_>>().as_chunks().0
            {
                writeln!(text, "\t{}\t\t{word}", picture_of(emoji)?.emoji)?;
            }
        }
        fs::write(&file, text)?;
    }
    Ok(())
}

/// Each line is a topic, an emoji, its name in English and its name in the `language`. A line with
/// no topic is only for looking a word up.
fn text_of(language: &Annotations, english: &Annotations) -> Outcome<String> {
    let mut text = format!(
        "# From {}, with a few model-made words. © Unicode, Inc. See LICENSE.\n",
        cldr::PACKAGE
    );
    let mut known = BTreeSet::new();
    for (topic, list) in TOPICS.iter().chain(&PICTURE_DECKS) {
        let mut in_topic = BTreeSet::new();
        for entry in list.split_whitespace() {
            let (Some((emoji, word)), Some((_, label))) =
                (plainest(language, entry), plainest(english, entry))
            else {
                continue;
            };
            if in_topic.insert(word) {
                known.insert(word);
                writeln!(text, "{topic}\t{}\t{label}\t{word}", picture_of(emoji)?.emoji)?;
            }
        }
    }
    let mut others = BTreeMap::new();
    for emoji in every_emoji() {
        others.extend(language.name(emoji).map(|name| (name, emoji)));
    }
    for (word, emoji) in others.into_iter().filter(|(word, _)| !known.contains(word)) {
        writeln!(text, "\t{}\t\t{word}", picture_of(emoji)?.emoji)?;
    }
    Ok(text)
}

/// The emoji of an `entry` that has the plainest name, with that name, unless it is far from plain.
fn plainest<'a>(language: &'a Annotations, entry: &'a str) -> Option<(&'a str, &'a str)> {
    const MOST_WORDS: usize = 4;
    let (entry, sibling) = entry.split_once('&').unwrap_or((entry, ""));
    if let Some(word) = language.shared_word(entry, sibling) {
        return Some((entry, word));
    }
    let words = |name: &str| name.split([' ', '-']).count();
    // Chinese and Japanese have no spaces, and put "male" or "female" in front.
    let characters = |name: &str| name.chars().filter(|&c| c >= '\u{2e80}').count();
    let named = entry.split('|').filter_map(|emoji| Some((emoji, language.name(emoji)?)));
    named
        .filter(|(_, name)| !name.contains(['(', '/', ':', ',', '（']) && words(name) <= MOST_WORDS)
        .min_by_key(|(_, name)| (words(name), characters(name)))
}
