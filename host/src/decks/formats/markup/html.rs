//! One field of a card: HTML, with Anki's own tags in square brackets.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{Baseline, maths};
use crate::decks::limits::LONGEST_SIDE;
use crate::decks::rows::Shortfall;
use crate::decks::script::{is_han, is_kana};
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
                _ => {}
            }
        }
        let field = Self::of_text(&reader.field.text);
        Self { media: [reader.field.media, field.media].concat(), ..field }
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
                None => field.text += piece,
            }
        }
        field
    }

    fn take_bracket(&mut self, before: &str, inside: &str) {
        let is_furigana =
            before.ends_with(is_han) && !inside.is_empty() && inside.chars().all(is_kana);
        if let Some(file) = inside.strip_prefix(&SOUND[1..]) {
            self.text += before;
            self.media.push((file.into(), String::new()));
        } else if inside.trim_start_matches('/').starts_with("anki:") {
            self.text += before;
        } else if is_furigana {
            // Anki marks where a word with furigana starts by a space, which it does not show.
            let (earlier, word) = before.rsplit_once(' ').unwrap_or(("", before));
            let is_shown = earlier.ends_with(|c: char| c.is_ascii_alphanumeric());
            self.text.extend([earlier, if is_shown { " " } else { "" }, word]);
        } else {
            self.text.extend([before, "[", inside, "]"]);
        }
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
            self.text = start.into();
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
