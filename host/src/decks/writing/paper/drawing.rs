//! The HTML of a face, and of the page's own few words.

use std::io::{self, Write};
use std::task::Poll;

use hashbrown::HashMap;
use parlour_core::cards::Colour;
use parlour_core::deck::{Face, FaceKind, Media};
use parlour_core::message;
use parlour_core::words::Message;

use super::hyphens::{SHORTEST_BROKEN, pieces_of};
use crate::decks::preparing::Ready;

use crate::decks::{Cancelled, cell_text, data_url, emoji_svg};
use crate::words::{escaped, sentence_as_html};

/// Puts the few words that a page has of its own into the reader's language.
pub(in crate::decks::writing) type Say<'a> = &'a dyn Fn(Message) -> String;

pub(super) struct Drawing<'a> {
    say: Say<'a>,
    /// The number of each picture that has been defined.
    pictures: HashMap<Media, usize>,
    has_emoji: bool,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(say: Say<'a>) -> Self {
        Self { say, pictures: HashMap::new(), has_emoji: false }
    }

    pub(super) fn define_pictures_of(
        &mut self,
        ready: &Ready,
        to: &mut impl Write,
    ) -> io::Result<()> {
        for picture in ready.pair.iter().filter_map(Face::picture) {
            let bytes = match picture {
                _ if self.pictures.contains_key(picture) => None,
                Media::Emoji(emoji) => match emoji_svg(emoji) {
                    Poll::Ready(svg) => svg.map(str::as_bytes),
                    Poll::Pending => return Err(Cancelled.into()),
                },
                _ => ready.file_of(picture).map(|file| &file.bytes[..]),
            };
            let Some(bytes) = bytes else { continue };
            let (number, address) = (self.pictures.len(), data_url(bytes));
            writeln!(to, r#"<image id="p{number}" width="100%" height="100%" href="{address}"/>"#)?;
            self.pictures.insert(picture.clone(), number);
            self.has_emoji |= matches!(picture, Media::Emoji(_));
        }
        Ok(())
    }

    /// A `message` in the reader's language.
    pub(super) fn text(&self, message: Message) -> String {
        sentence_as_html(&(self.say)(message))
    }

    /// What to do with the page, which is shown on the screen and not printed.
    pub(super) fn advice(&self, advice: Message) -> String {
        format!(r#"<p class="advice">{}</p>"#, self.text(advice))
    }

    /// Whose the pictures are, if they are not the deck's own.
    pub(super) fn credit(&self) -> String {
        if !self.has_emoji {
            return String::new();
        }
        format!(r#"<span class="credit">{}</span>"#, self.text(message!("emoji-credit")))
    }

    /// A `face` as its tile shows it.
    pub(super) fn face(&self, face: &Face) -> String {
        if face.kind() == FaceKind::Picture { self.wordless(face) } else { self.with_words(face) }
    }

    /// A `face` with its words, even if it is a picture.
    pub(super) fn with_words(&self, face: &Face) -> String {
        self.picture_of(face).unwrap_or_default() + &words_of(face)
    }

    /// A `face` without its words, if it has anything else.
    pub(super) fn wordless(&self, face: &Face) -> String {
        self.picture_of(face).unwrap_or_else(|| words_of(face))
    }

    fn picture_of(&self, face: &Face) -> Option<String> {
        let content = match face.kind() {
            FaceKind::Colour(rgb) => format!(
                r##"<rect x="15%" y="5%" width="70%" height="90%" rx="8" fill="{}" stroke="#888"/>"##,
                cell_text::colour(rgb)
            ),
            FaceKind::Sound => r##"<use href="#speaker"/>"##.into(),
            _ => format!(r##"<use href="#p{}"/>"##, self.pictures.get(face.picture()?)?),
        };
        let label = escaped(face.label());
        Some(format!(r#"<svg class="picture" role="img" aria-label="{label}">{content}</svg>"#))
    }
}

/// The label of a `face`, under its reading.
pub(super) fn words_of(face: &Face) -> String {
    let is_red =
        matches!(face.picture(), Some(Media::Card(card)) if card.suit.colour() == Colour::Red);
    // A card can lie either way up.
    let is_reversible = matches!(face.label(), "6" | "9");
    let class = if is_red {
        " red"
    } else if is_reversible {
        " underlined"
    } else {
        ""
    };
    let language = face.language().map(|tag| format!(r#" lang="{tag}""#)).unwrap_or_default();
    let reading = face.reading().map(|reading| format!("<small>{}</small>", escaped(reading)));
    let (reading, label) = (
        reading.unwrap_or_default(),
        face.label().split(' ').map(breakable).collect::<Vec<_>>().join(" "),
    );
    format!(
        r#"<span class="words{class}"{language}>{reading}<span dir="auto">{label}</span></span>"#
    )
}

/// A long `word` goes to a new line whole, and only if it is wider than that is it given a hyphen.
fn breakable(word: &str) -> String {
    let (pieces, whole) = (pieces_of(word), escaped(word));
    if word.chars().count() < SHORTEST_BROKEN || pieces.len() == 1 {
        return whole;
    }
    let pieces: Vec<String> = pieces.into_iter().map(escaped).collect();
    format!(
        r#"<span class="long" title="{whole}">{}</span>"#,
        pieces.join(r#"<span class="hyphen"></span>"#)
    )
}
