//! What stands between the cells of a text list, or between its rows.

use std::fmt;
use std::str::FromStr;

use parlour_core::message;
use parlour_core::words::Message;

/// What stands between cells or rows. It parses from a name such as `tab`, or from the text itself,
/// in which `\t` is a tab and `\n` a line break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Nothing: the text is not split.
    None,
    /// A hyphen or a dash between spaces. Word processors turn only some of the one into the other.
    Dash,
    /// One tab or more, as people use to line a column up.
    Tabs,
    /// Two spaces or more, for the same purpose.
    Spaces,
    /// A row of dots, for the same purpose.
    Dots,
    /// The second side is in brackets at the end of the line.
    Brackets,
    /// The second side starts where the letters turn to another script.
    Script,
    /// Each line starts with a label that says what it is, such as `Q:` or `A:`.
    Labels,
    /// The first side is a heading, and the second is the text under it.
    Headings,
    /// Each cell is a line, and a blank line ends the row.
    Paragraphs,
    /// The sides are on alternate lines.
    Lines,
    /// Exactly this, which is never empty.
    Text(String),
}

impl Separator {
    const KINDS: [(&str, Self); 11] = [
        ("dots", Self::Dots),
        ("none", Self::None),
        ("dash", Self::Dash),
        ("tabs", Self::Tabs),
        ("spaces", Self::Spaces),
        ("brackets", Self::Brackets),
        ("script", Self::Script),
        ("labels", Self::Labels),
        ("headings", Self::Headings),
        ("paragraphs", Self::Paragraphs),
        ("lines", Self::Lines),
    ];
    const TEXTS: [(&str, &str); 7] = [
        ("tab", "\t"),
        ("comma", ","),
        ("semicolon", ";"),
        ("pipe", "|"),
        ("colon", ":"),
        ("space", " "),
        ("newline", "\n"),
    ];

    /// Exactly this `text`.
    pub fn of(text: &str) -> Self {
        if text.is_empty() { Self::None } else { Self::Text(text.into()) }
    }

    /// Whether it is exactly this `text`.
    pub(super) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Text(own) if own == text)
    }

    fn named() -> impl Iterator<Item = (&'static str, Self)> {
        Self::KINDS.into_iter().chain(Self::TEXTS.map(|(name, text)| (name, Self::of(text))))
    }

    fn name(&self) -> Option<&'static str> {
        Self::named().find(|(_, known)| known == self).map(|(name, _)| name)
    }

    /// What it parses from.
    pub(super) fn as_typed(&self) -> String {
        match (self.name(), self) {
            (None, Self::Text(text)) => text.replace('\t', r"\t").replace('\n', r"\n"),
            (name, _) => name.unwrap_or_default().into(),
        }
    }
}

impl FromStr for Separator {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.is_empty() {
            return Err(message!("option-not-a-separator"));
        }
        let named = Self::named().find(|(name, _)| name.eq_ignore_ascii_case(text));
        Ok(named.map_or_else(
            || {
                let line_breaks = [r"\r\n", r"\n", r"\r", "\r\n", "\r"];
                let text = text.replace(r"\t", "\t");
                Self::Text(line_breaks.iter().fold(text, |text, end| text.replace(end, "\n")))
            },
            |(_, separator)| separator,
        ))
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "\"{}\"", self.as_typed()),
        }
    }
}
