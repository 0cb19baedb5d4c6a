//! One field of a note: HTML, with `[sound:…]` in it.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use parlour_core::message;

use crate::decks::files::Bundle;
use crate::decks::rows::Extract;

const SOUND: &str = "[sound:";

/// Tags that part the words on either side of them.
const BLOCKS: &str = "address article aside blockquote br center dd details div dl dt figcaption \
    figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tbody td tfoot th \
    thead tr ul";

/// What a field shows.
#[derive(Default)]
pub(in crate::decks::formats) struct Field {
    pub(in crate::decks::formats) text: String,
    /// The name of each file, with its label if it has one.
    media: Vec<(String, String)>,
}

impl Field {
    pub(in crate::decks::formats) fn of_html(html: &str) -> Self {
        if !html.contains(['<', '&']) {
            return Self::of_text(html);
        }
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let (mut field, mut is_code) = (Self::default(), false);
        let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            let (name, is_start) = match token {
                Token::String(text) if !is_code => {
                    field.text += &String::from_utf8_lossy(&text);
                    continue;
                }
                Token::StartTag(tag) => {
                    let attribute =
                        |name: &[u8]| tag.attributes.get(name).map(|value| lossy(value));
                    if let (b"img" | b"audio" | b"source", Some(file)) =
                        (&tag.name[..], attribute(b"src"))
                    {
                        field.media.push((file, attribute(b"alt").unwrap_or_default()));
                    }
                    (tag.name, true)
                }
                Token::EndTag(tag) => (tag.name, false),
                _ => continue,
            };
            is_code = is_start && matches!(&name[..], b"style" | b"script");
            if BLOCKS.split(' ').any(|block| block.as_bytes() == &name[..]) {
                field.text.push(' ');
            }
        }
        let Self { text, media } = Self::of_text(&field.text);
        Self { text, media: [field.media, media].concat() }
    }

    fn of_text(mut rest: &str) -> Self {
        let mut field = Self::default();
        while let Some((before, tag)) = rest.split_once(SOUND)
            && let Some((file, after)) = tag.split_once(']')
        {
            field.text += before;
            field.media.push((file.into(), String::new()));
            rest = after;
        }
        field.text += rest;
        field
    }

    /// Whether a cell of a list that does not say so seems to come from Anki all the same. A tag
    /// by itself is no sign, since the list may be one of tags.
    pub(in crate::decks::formats) fn is_suggested_by(cell: &str) -> bool {
        const SIGNS: [&str; 10] = [
            "<img ", "<br>", "<br/>", "<br />", "&nbsp;", "</div>", "</span>", "</font>", "</b>",
            "</i>",
        ];
        let shows_something =
            |field: Self| !field.text.trim().is_empty() || !field.media.is_empty();
        SIGNS.iter().any(|sign| cell.contains(sign)) && shows_something(Self::of_html(cell))
    }

    pub(in crate::decks::formats) fn has_sound_tag(cell: &str) -> bool {
        cell.contains(SOUND)
    }
}

/// Puts fields into an extract. One with text keeps its text, and one without is its first file.
pub(in crate::decks::formats) struct Fields<'a> {
    is_html: bool,
    media: &'a mut Bundle,
    folder: &'a str,
    with_text_and_media: usize,
    with_cloze: usize,
}

impl<'a> Fields<'a> {
    pub(in crate::decks::formats) fn new(
        is_html: bool,
        media: &'a mut Bundle,
        folder: &'a str,
    ) -> Self {
        Self { is_html, media, folder, with_text_and_media: 0, with_cloze: 0 }
    }

    pub(in crate::decks::formats) fn push(&mut self, source: &str, extract: &mut Extract) {
        let Field { text, media } =
            if self.is_html { Field::of_html(source) } else { Field::of_text(source) };
        if !text.trim().is_empty() {
            self.with_text_and_media += usize::from(!media.is_empty());
            self.with_cloze += usize::from(text.contains("{{c1::"));
            return extract.rows.push(&text);
        }
        let mut attach = |(file, label): &(String, String)| {
            self.media.attach((self.folder, file), label, &mut extract.files)
        };
        let mut tried = media.iter().map(&mut attach);
        match tried.next() {
            None => extract.rows.push(""),
            Some(first) => {
                extract
                    .rows
                    .push_attached(first.or_else(|why| tried.find_map(Result::ok).ok_or(why)));
            }
        }
    }

    pub(in crate::decks::formats) fn finish(self, extract: &mut Extract) {
        let remarks = &mut extract.report.remarks;
        if let fields @ 1.. = self.with_cloze {
            remarks.push(message!("remark-cloze", fields));
        }
        if let fields @ 1.. = self.with_text_and_media {
            remarks.push(message!("remark-text-and-media", fields));
        }
    }
}
