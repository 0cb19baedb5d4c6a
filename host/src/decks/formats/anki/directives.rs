//! The lines at the top of Anki's text export, such as `#separator:tab`.

use crate::decks::Separator;
use crate::decks::heading::Term;

/// What those lines say.
#[derive(Default)]
pub(in crate::decks::formats) struct Directives<'a> {
    /// How many lines they take, with any comments among them.
    pub(in crate::decks::formats) lines: usize,
    pub(in crate::decks::formats) separator: Option<Separator>,
    pub(in crate::decks::formats) is_html: Option<bool>,
    /// The names of the columns, with the separator between them.
    pub(in crate::decks::formats) columns: Option<&'a str>,
    /// Columns that hold an id, a note type, a deck or tags, from 0.
    pub(in crate::decks::formats) terms: Vec<(usize, Term)>,
}

impl<'a> Directives<'a> {
    /// Reads them, and returns the text below the last.
    pub(in crate::decks::formats) fn read(text: &'a str) -> (Self, &'a str) {
        let (mut directives, mut read, mut taken) = (Self::default(), 0, 0);
        let top = text
            .split_inclusive('\n')
            .take_while(|line| line.starts_with('#') || line.trim().is_empty());
        for (number, line) in (1..).zip(top) {
            read += line.len();
            if directives.take(line.trim_end_matches('\n')).is_some() {
                (directives.lines, taken) = (number, read);
            }
        }
        (directives, &text[taken..])
    }

    /// The first column that is a field of the notes.
    pub(in crate::decks::formats) fn first_field(&self) -> usize {
        let is_field = |column: &usize| self.terms.iter().all(|(other, _)| other != column);
        (0..self.terms.len()).find(is_field).unwrap_or(self.terms.len())
    }

    fn take(&mut self, line: &'a str) -> Option<()> {
        let (key, whole) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that has saved the file pads every line with separators.
        let value =
            Some(whole.trim_end_matches([',', ';']).trim()).filter(|value| !value.is_empty());
        let value = value.or_else(|| whole.get(..1)).unwrap_or_default();
        let mut name_column = |term| {
            let column = value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            self.terms.extend(column.map(|column| (column, term)));
        };
        match key.trim().to_lowercase().as_str() {
            "guid column" | "notetype column" => name_column(Term::Bookkeeping),
            "deck column" => name_column(Term::Lesson),
            "tags column" => name_column(Term::Tags),
            "separator" => self.separator = value.parse().ok(),
            "html" => self.is_html = Some(value.eq_ignore_ascii_case("true")),
            "columns" => self.columns = Some(whole),
            "tags" | "notetype" | "deck" | "if matches" | "match scope" => {}
            _ => return None,
        }
        Some(())
    }
}
