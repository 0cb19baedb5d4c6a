//! The lines at the top of Anki's text export, such as `#separator:tab`.

use crate::decks::Separator;

/// What those lines say.
#[derive(Default)]
pub(in crate::decks::formats) struct Directives<'a> {
    /// How many lines they take.
    pub(in crate::decks::formats) lines: usize,
    pub(in crate::decks::formats) separator: Option<Separator>,
    pub(in crate::decks::formats) is_html: Option<bool>,
    /// The names of the columns, with the separator between them.
    pub(in crate::decks::formats) columns: Option<&'a str>,
    /// Columns that hold an id, a note type, a deck or tags, from 0.
    pub(in crate::decks::formats) not_sides: Vec<usize>,
}

impl<'a> Directives<'a> {
    /// Reads them, and returns the text below.
    pub(in crate::decks::formats) fn read(mut text: &'a str) -> (Self, &'a str) {
        let mut directives = Self::default();
        loop {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if directives.take(line).is_none() {
                return (directives, text);
            }
            directives.lines += 1;
            text = rest;
        }
    }

    fn take(&mut self, line: &'a str) -> Option<()> {
        let (key, whole) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that has saved the file pads every line with separators.
        let value =
            Some(whole.trim_end_matches([',', ';']).trim()).filter(|value| !value.is_empty());
        let value = value.or_else(|| whole.get(..1)).unwrap_or_default();
        match key.trim().to_lowercase().as_str() {
            "separator" => self.separator = value.parse().ok(),
            "html" => self.is_html = Some(value.eq_ignore_ascii_case("true")),
            "columns" => self.columns = Some(whole),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.not_sides
                    .extend(value.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
            }
            "tags" | "notetype" | "deck" | "if matches" | "match scope" => {}
            _ => return None,
        }
        Some(())
    }
}
