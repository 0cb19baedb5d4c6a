//! One field of a card: HTML, with Anki's own tags in square brackets.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use parlour_core::deck::{Face, FaceKind, is_kana};

use super::{Baseline, maths};
use crate::decks::limits::LONGEST_SIDE;
use crate::decks::rows::{Attached, Rows, Shortfall};
use crate::decks::script::is_han;
use crate::decks::side;

const SOUND: &str = "[sound:";

/// Tags that part the words on either side of them.
const BLOCKS: &str = "address article aside blockquote br center dd details div dl dt figcaption \
    figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tbody td tfoot th \
    thead tr ul";
/// Tags that have no end.
const VOID: [&str; 6] = ["br", "hr", "img", "input", "source", "wbr"];

/// What a field shows.
#[derive(Default)]
pub(in crate::decks::formats) struct Field {
    /// Its lines have line breaks between them.
    pub(in crate::decks::formats) text: String,
    /// The same with each word that has kana above it in that kana, if any has.
    reading: Option<String>,
    /// The name of each file, with its label if it has one.
    pub(in crate::decks::formats) media: Vec<(String, String)>,
    pub(in crate::decks::formats) shortfall: Option<Shortfall>,
}

/// Goes through the tags of a field.
#[derive(Default)]
struct Reader {
    field: Field,
    baseline: Baseline,
    /// The tag whose contents are not shown, and how many of its kind are open.
    hiding: Option<(String, usize)>,
    /// Where in the text the word starts that the next ruby text is for.
    ruby_start: usize,
    /// The ruby text of each such word, with where that word is.
    rubies: Vec<(Range<usize>, String)>,
}

impl Field {
    pub(in crate::decks::formats) fn of_html(html: &str) -> Self {
        if !html.contains(['<', '&']) {
            return Self::of_text(html);
        }
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let mut reader = Reader::default();
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => reader.open(&tag),
                Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
                Token::String(text) if reader.hiding.is_none() => {
                    reader.baseline.push(&mut reader.field.text, &String::from_utf8_lossy(&text));
                }
                Token::String(text)
                    if reader.hiding.as_ref().is_some_and(|(tag, _)| tag == "rt") =>
                {
                    if let Some((_, ruby)) = reader.rubies.last_mut() {
                        *ruby += &String::from_utf8_lossy(&text);
                    }
                }
                _ => {}
            }
        }
        let field = Self::of_text(&reader.field.text);
        let reading =
            reader.reading().map(|reading| Self::of_text(&reading).text).or(field.reading);
        Self { media: [reader.field.media, field.media].concat(), reading, ..field }
    }

    pub(in crate::decks::formats) fn of_text(text: &str) -> Self {
        if !text.contains(['[', '\\']) {
            return Self { text: text.into(), ..Self::default() };
        }
        let (text, has_maths) = maths::in_text(text);
        let mut field =
            Self { shortfall: has_maths.then_some(Shortfall::Maths), ..Self::default() };
        // The last piece has no bracket to close it.
        for piece in text.split_inclusive(']') {
            let tag = piece.strip_suffix(']').and_then(|piece| {
                piece
                    .find(SOUND)
                    .or_else(|| piece.rfind('['))
                    .map(|open| (&piece[..open], &piece[open + 1..]))
            });
            match tag {
                Some((before, inside)) => field.take_bracket(before, inside),
                None => field.push(&[piece]),
            }
        }
        field
    }

    /// Adds `pieces` that are read as they are written.
    fn push(&mut self, pieces: &[&str]) {
        for text in [Some(&mut self.text), self.reading.as_mut()].into_iter().flatten() {
            text.extend(pieces.iter().copied());
        }
    }

    fn take_bracket(&mut self, before: &str, inside: &str) {
        let is_furigana =
            before.ends_with(is_han) && !inside.is_empty() && inside.chars().all(is_kana);
        if let Some(file) = inside.strip_prefix(&SOUND[1..]) {
            self.push(&[before]);
            self.media.push((file.into(), String::new()));
        } else if inside.trim_start_matches('/').starts_with("anki:") {
            self.push(&[before]);
        } else if is_furigana {
            // Anki marks where a word with furigana starts by a space, which it does not show.
            let (earlier, word) = before.rsplit_once(' ').unwrap_or(("", before));
            let is_shown = earlier.ends_with(|c: char| c.is_ascii_alphanumeric());
            // Kana in front of the kanji may be spelled out in the brackets too, or may not.
            let (kana, _) = word.split_at(word.trim_end_matches(is_han).len());
            let kana = if inside.starts_with(kana) || kana.contains(is_han) { "" } else { kana };
            self.push(&[earlier, if is_shown { " " } else { "" }]);
            self.reading.get_or_insert_with(|| self.text.clone()).extend([kana, inside]);
            self.text += word;
        } else {
            self.push(&[before, "[", inside, "]"]);
        }
    }

    /// Adds it to a row, with the face that was `found` for its files and whether any was missing.
    /// It is known by its text, if it has any.
    pub(in crate::decks::formats) fn push_with(
        &self,
        found: Option<(Attached, bool)>,
        rows: &mut Rows,
    ) {
        let has_text = !self.text.trim().is_empty();
        let (face, is_any_missing) = match found {
            None if self.reading.is_none() => return rows.push_marked(&self.text, self.shortfall),
            Some((Ok(face), is_any_missing)) => (face, is_any_missing),
            Some((absent, _)) if !has_text => return rows.push_attached(absent),
            found => (Face::text(""), found.is_some()),
        };
        let face = if has_text {
            let reading = self.reading.as_deref().unwrap_or_default();
            face.labelled(&*self.text).known_by(FaceKind::Text).with_reading(reading)
        } else {
            face
        };
        rows.push_face(&face, self.shortfall.or(is_any_missing.then_some(Shortfall::MediaMissing)));
    }

    /// Cuts a text that is too long for a tile down to its first line or sentence, if that will do.
    pub(in crate::decks::formats) fn shorten(&mut self) {
        if !side::is_too_long(&self.text) || !side::is_too_long(&side::cleaned(&self.text)) {
            return;
        }
        let line = side::cleaned(
            self.text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default(),
        );
        let start = if side::is_too_long(&line) {
            first_sentence(&line[..line.floor_char_boundary(4 * LONGEST_SIDE + 8)])
        } else {
            &line
        };
        // "The causes are:" only leads up to the answer.
        if !side::is_too_long(start) && !start.ends_with([':', '：']) {
            (self.text, self.reading) = (start.into(), None);
            self.shortfall = self.shortfall.or(Some(Shortfall::Shortened));
        }
    }

    /// Whether a cell of a list that does not say so seems to be HTML all the same. A tag by itself
    /// is no sign, since the list may be one of tags.
    pub(in crate::decks::formats) fn is_suggested_by(cell: &str) -> bool {
        const SIGNS: &str = "<img ,<br>,<br/>,<br />,&nbsp;,</div>,</span>,</font>,</b>,</i>,</p>,</sup>,</sub>,</ruby>";
        let shows_something =
            |field: Self| !field.text.trim().is_empty() || !field.media.is_empty();
        cell.contains(['<', '&'])
            && SIGNS.split(',').any(|sign| cell.contains(sign))
            && shows_something(Self::of_html(cell))
    }

    /// Whether `html`, which is one tag, is of a kind that changes how text is shown. Any other is
    /// likelier to be text, as in `List<T>`.
    pub(in crate::decks::formats) fn is_known_tag(html: &str) -> bool {
        const INLINE: &str =
            "a b i u s em strong span font small mark code kbd sup sub ruby rb rt rp img";
        let name = html.trim_start_matches(['<', '/']).split([' ', '>', '/', '\n']).next();
        html.starts_with("<!--")
            || BLOCKS.split_whitespace().chain(INLINE.split(' ')).any(|known| Some(known) == name)
    }

    pub(in crate::decks::formats) fn has_sound_tag(cell: &str) -> bool {
        cell.contains(SOUND)
    }
}

/// Up to the first full stop that ends a word of some length, and so is no abbreviation's.
fn first_sentence(text: &str) -> &str {
    let ends_sentence = |&(at, mark): &(usize, &str)| {
        let last_word = text[..at].rsplit([' ', '.']).next().unwrap_or_default();
        let goes_on = text[at + mark.len()..].strip_prefix(' ');
        !mark.is_ascii()
            || last_word.len() > 3
                && goes_on.is_some_and(|next| !next.starts_with(char::is_lowercase))
    };
    let end = text.match_indices(['.', '!', '?', '。', '！', '？']).find(ends_sentence);
    end.map_or(text, |(at, mark)| &text[..at + mark.len()])
}

impl Reader {
    /// The text with each word that has ruby text in that, if any has.
    fn reading(&self) -> Option<String> {
        let (text, mut reading, mut read) = (&self.field.text, String::new(), 0);
        for (word, ruby) in self.rubies.iter().filter(|(_, ruby)| !ruby.trim().is_empty()) {
            reading.extend([text.get(read..word.start)?, ruby]);
            read = word.end;
        }
        Some(reading + text.get(read..)?).filter(|_| read > 0)
    }

    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        let attribute = |name: &[u8]| {
            tag.attributes.get(name).map(|value| String::from_utf8_lossy(value).into_owned())
        };
        match &mut self.hiding {
            // Ruby text need not be closed.
            Some((hidden, _)) if is_ruby_text(hidden) && name == "rb" => self.hiding = None,
            Some((hidden, depth)) => return *depth += usize::from(*hidden == name),
            None => {}
        }
        let here = self.field.text.len();
        match &*name {
            "ruby" => self.ruby_start = here,
            "rt" => self
                .rubies
                .push((std::mem::replace(&mut self.ruby_start, here)..here, String::new())),
            _ => {}
        }
        let style = attribute(b"style").unwrap_or_default().replace(' ', "").to_lowercase();
        let is_hidden = is_ruby_text(&name)
            || matches!(&*name, "style" | "script" | "template")
            || attribute(b"hidden").is_some()
            || style.contains("display:none")
            || style.contains("visibility:hidden");
        match (&*name, attribute(b"src")) {
            _ if is_hidden => self.hiding = (!VOID.contains(&&*name)).then(|| (name.into(), 1)),
            ("img" | "audio" | "source", Some(file)) => {
                self.field.media.push((file, attribute(b"alt").unwrap_or_default()));
            }
            ("sup" | "sub", _) => self.baseline = Baseline::named(&name),
            ("anki-mathjax", _) => self.field.text += "\\(",
            _ => self.part_words_at(&name),
        }
    }

    fn close(&mut self, name: &str) {
        match (&mut self.hiding, name) {
            (Some((hidden, _)), "rt" | "rp" | "ruby") if is_ruby_text(hidden) => self.hiding = None,
            (Some((hidden, 1)), _) if hidden == name => self.hiding = None,
            (Some((hidden, depth)), _) => *depth -= usize::from(hidden == name),
            (None, "sup" | "sub") => self.baseline = Baseline::Normal,
            (None, "anki-mathjax") => self.field.text += "\\)",
            (None, _) => self.part_words_at(name),
        }
    }

    fn part_words_at(&mut self, tag: &str) {
        if BLOCKS.split_whitespace().any(|block| block == tag) {
            self.field.text.push('\n');
        }
    }
}

fn is_ruby_text(tag: &str) -> bool {
    matches!(tag, "rt" | "rp")
}
