//! What a user can say about a file, in place of a guess.

use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded};

/// How to read a source. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The columns that hold the two sides.
    pub columns: Option<Columns>,
    /// Whether the first full row names the columns.
    pub header: Option<bool>,
    /// What stands between the cells of a text list.
    pub separator: Option<Separator>,
    /// What stands between its rows.
    pub row_separator: Option<Separator>,
    /// How its characters are stored.
    pub encoding: Option<TextEncoding>,
    /// Whether its cells are HTML, as Anki's are.
    pub html: Option<bool>,
    /// A spreadsheet's sheet, by name or by number from 1.
    pub sheet: Option<String>,
}

/// Something about reading that [`Options`] can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// How characters are stored.
    Encoding,
    /// What stands between cells.
    Separator,
    /// What stands between rows.
    RowSeparator,
    /// Whether cells are HTML.
    Html,
    /// Which sheet is read.
    Sheet,
    /// Whether a row names the columns.
    Header,
    /// Which columns are the sides.
    Columns,
}

impl Choice for Setting {
    const ALL: &'static [Self] = &[
        Self::Encoding,
        Self::Separator,
        Self::RowSeparator,
        Self::Html,
        Self::Sheet,
        Self::Header,
        Self::Columns,
    ];

    /// That of its flag, and its key in JSON.
    fn name(self) -> &'static str {
        match self {
            Self::Encoding => "encoding",
            Self::Separator => "separator",
            Self::RowSeparator => "row-separator",
            Self::Html => "html",
            Self::Sheet => "sheet",
            Self::Header => "header",
            Self::Columns => "columns",
        }
    }
}

impl Worded for Setting {
    fn message(&self) -> Message {
        match self {
            Self::Encoding => message!("noun-encoding"),
            Self::Separator => message!("noun-separator"),
            Self::RowSeparator => message!("noun-row-separator"),
            Self::Html => message!("noun-html"),
            Self::Sheet => message!("noun-sheet"),
            Self::Header => message!("noun-header"),
            Self::Columns => message!("noun-columns"),
        }
    }
}

impl Options {
    /// The settings that are not left to a guess.
    pub fn given(&self) -> impl Iterator<Item = Setting> {
        let settings = [
            (Setting::Columns, self.columns.is_some()),
            (Setting::Header, self.header.is_some()),
            (Setting::Separator, self.separator.is_some()),
            (Setting::RowSeparator, self.row_separator.is_some()),
            (Setting::Encoding, self.encoding.is_some()),
            (Setting::Html, self.html.is_some()),
            (Setting::Sheet, self.sheet.is_some()),
        ];
        settings.into_iter().filter_map(|(setting, is_given)| is_given.then_some(setting))
    }
}

/// The columns of the two sides. It parses from `A,B`, or from one column for identical pairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// As typed: each a number from 1, a name in the header, or a spreadsheet's letter.
    Named([String; 2]),
    /// Counted from 0.
    At([usize; 2]),
}

impl FromStr for Columns {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [only] if !only.is_empty() => Ok(Self::Named([only.into(), only.into()])),
            [a, b] if !a.is_empty() && !b.is_empty() => Ok(Self::Named([a.into(), b.into()])),
            _ => Err(message!("option-not-columns")),
        }
    }
}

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
    /// Exactly this, which is never empty.
    Text(String),
}

impl Separator {
    const NAMES: [(&str, &str); 7] = [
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
}

impl FromStr for Separator {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.to_lowercase();
        Ok(match Self::NAMES.iter().find(|(known, _)| *known == name) {
            Some((_, separator)) => Self::of(separator),
            None if name == "none" => Self::None,
            None if name == "tabs" => Self::Tabs,
            None if name == "dash" => Self::Dash,
            None if text.is_empty() => return Err(message!("option-not-a-separator")),
            None => {
                let line_breaks = [r"\r\n", r"\n", r"\r", "\r\n", "\r"];
                let text = text.replace(r"\t", "\t");
                Self::Text(line_breaks.iter().fold(text, |text, end| text.replace(end, "\n")))
            }
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Dash => f.write_str("dash"),
            Self::Tabs => f.write_str("tabs"),
            Self::Text(text) => match Self::NAMES.iter().find(|(_, known)| known == text) {
                Some((name, _)) => f.write_str(name),
                None => write!(f, "\"{}\"", text.replace('\t', r"\t").replace('\n', r"\n")),
            },
        }
    }
}

/// A way of storing text. It parses from the names that the web uses, and a few more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(pub(super) &'static Encoding);

impl FromStr for TextEncoding {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_lowercase().replace(['_', ' '], "-");
        let label = match name.as_str() {
            "utf-8-sig" | "utf-8-bom" => "utf-8",
            "utf16" | "utf16le" | "utf-16-le" => "utf-16le",
            "utf16be" | "utf-16-be" => "utf-16be",
            "latin-1" | "ansi" | "1252" => "windows-1252",
            "1250" => "windows-1250",
            "1251" => "windows-1251",
            "cp874" => "windows-874",
            "cp932" | "shiftjis" => "shift-jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "mac-roman" | "macroman" => "macintosh",
            other => other,
        };
        let known = Encoding::for_label_no_replacement(label.as_bytes()).map(Self);
        known.ok_or_else(|| message!("option-not-an-encoding"))
    }
}

impl fmt::Display for TextEncoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}
