//! What a user can say about a file, in place of a guess.

use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded};

use super::Separator;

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
    /// Whether its rows start with bullets or numbers that are no part of the words.
    pub bullets: Option<bool>,
    /// A sheet, by name or by number from 1, or else [`Self::EVERY_SHEET`].
    pub sheet: Option<String>,
    /// Whether a sheet's hidden rows and columns are read.
    pub hidden: Option<bool>,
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
    /// Whether rows start with bullets.
    Bullets,
    /// Which sheet is read.
    Sheet,
    /// Whether hidden rows and columns are read.
    Hidden,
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
        Self::Bullets,
        Self::Sheet,
        Self::Hidden,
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
            Self::Bullets => "bullets",
            Self::Sheet => "sheet",
            Self::Hidden => "hidden",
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
            Self::Bullets => message!("noun-bullets"),
            Self::Sheet => message!("noun-sheet"),
            Self::Hidden => message!("noun-hidden"),
            Self::Header => message!("noun-header"),
            Self::Columns => message!("noun-columns"),
        }
    }
}

impl Options {
    /// In place of a sheet's name. No spreadsheet allows it in one.
    pub const EVERY_SHEET: &str = "*";

    /// The settings that are not left to a guess.
    pub fn given(&self) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(|&setting| self.value(setting).is_some())
    }

    /// What would be typed to give a setting the value that it has here, if it has one.
    pub fn value(&self, setting: Setting) -> Option<String> {
        let yes_or_no = |answer: bool| if answer { "yes" } else { "no" }.to_owned();
        match setting {
            Setting::Encoding => self.encoding.map(|encoding| encoding.to_string()),
            Setting::Separator => self.separator.as_ref().map(Separator::as_typed),
            Setting::RowSeparator => self.row_separator.as_ref().map(Separator::as_typed),
            Setting::Html => self.html.map(yes_or_no),
            Setting::Bullets => self.bullets.map(yes_or_no),
            Setting::Sheet => self.sheet.clone(),
            Setting::Hidden => self.hidden.map(yes_or_no),
            Setting::Header => self.header.map(yes_or_no),
            Setting::Columns => self.columns.as_ref().map(Columns::to_string),
        }
    }
}

/// The columns of the two sides, and of two more for each further pair in a row. Each is a number
/// from 1, a name in the header, a spreadsheet's letter, or two of those with `+` between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub(super) Vec<String>);

impl Columns {
    /// These two, counted from 0.
    pub fn at(sides: [usize; 2]) -> Self {
        Self(sides.map(|column| (column + 1).to_string()).into())
    }
}

/// One column alone gives identical pairs.
impl FromStr for Columns {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut columns: Vec<String> = text.split(',').map(|name| name.trim().into()).collect();
        if let [only] = &columns[..] {
            columns.push(only.clone());
        }
        let is_whole = columns.len().is_multiple_of(2) && !columns.contains(&String::new());
        is_whole.then_some(Self(columns)).ok_or_else(|| message!("option-not-columns"))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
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
