//! A deck together with the files that its faces name.

use std::path::PathBuf;
use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{Deck, Face, Languages, Lessons, Media, Pair};
use parlour_core::learning::QuestionId;
use parlour_core::words::{Message, Worded};
use parlour_core::{DeckId, message};
use serde::{Deserialize, Serialize};

use super::{DeckName, Files, RowFault, as_read, is_blank, is_same_name};
use crate::persist::hash_of;

/// A deck with its pictures and sounds, which may still lie unread where they were found.
#[derive(Clone)]
pub struct Pack {
    deck: Deck,
    /// The row that each pair came from.
    rows: Vec<usize>,
    files: Arc<Files>,
    /// Its identity, where that is not to be worked out from the pairs that it has now.
    pub(super) id: Option<DeckId>,
    /// Its edition, if it is in the library.
    pub(super) edition: Option<Edition>,
    /// The lists or the package on the disk that it was read from, which must not be written over.
    pub(super) sources: Vec<PathBuf>,
    /// The names of the questions of the pairs that have been edited.
    pub(super) former_ids: Vec<[QuestionId; 2]>,
    /// What each file that has been checked would be kept as.
    pub(super) lasting_names: HashMap<Media, Media>,
}

/// Tells a kept deck from the same deck after any change to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(String);

impl Edition {
    pub(super) fn of(index: &[u8]) -> Self {
        Self(hash_of(index).to_string())
    }
}

/// A kept deck as it was when somebody began to change it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Original {
    /// Its name.
    pub name: String,
    /// Its edition.
    pub edition: Edition,
    id: Option<DeckId>,
}

/// A pair that somebody has left unfinished.
#[derive(Clone, Debug, PartialEq)]
pub struct Incomplete {
    /// Which pair, from 0.
    pub index: usize,
    why: Message,
}

impl Worded for Incomplete {
    fn message(&self) -> Message {
        message!("pair-incomplete", number = self.index + 1, why = self.why)
    }
}

impl From<Deck> for Pack {
    fn from(deck: Deck) -> Self {
        Self::numbered(deck, Files::default())
    }
}

impl Pack {
    pub(super) fn new(deck: Deck, rows: Vec<usize>, files: Files) -> Self {
        let (files, sources, lasting_names) = (Arc::new(files), Vec::new(), HashMap::new());
        let former_ids = Vec::new();
        Self { deck, rows, files, id: None, edition: None, sources, former_ids, lasting_names }
    }

    pub(super) fn numbered(deck: Deck, files: Files) -> Self {
        let rows = (1..=deck.pairs().len()).collect();
        Self::new(deck, rows, files)
    }

    /// A pack of pairs that were typed in, under the same rule as pairs that are read. Those with
    /// nothing on either side are left out.
    pub fn typed(
        name: &DeckName,
        pairs: &[Pair],
        lessons: &Lessons,
        files: Files,
    ) -> Result<Self, Incomplete> {
        let (mut clean, mut rows, mut first_with) = (Vec::new(), Vec::new(), HashMap::new());
        let pairs: Vec<Pair> = pairs.iter().map(as_read).collect();
        for (index, pair) in pairs.iter().enumerate() {
            if is_blank(pair) {
                continue;
            }
            if let Some(why) = RowFault::in_labels(pair.each_ref().map(Face::label)) {
                return Err(Incomplete { index, why: why.message() });
            }
            if let Some(first) = first_with.insert(pair.each_ref().map(Face::essence), index + 1) {
                return Err(Incomplete { index, why: message!("pair-repeats", first) });
            }
            clean.push(pair.clone());
            rows.push(index + 1);
        }
        let places: Vec<usize> = rows.iter().map(|row| row - 1).collect();
        Ok(Self::new(
            Deck::new(name.as_str(), clean).in_lessons(&lessons.keeping(&places)),
            rows,
            files,
        ))
    }

    /// The pairs.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Whether it goes by this `name`, whatever the case.
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(self.deck.name(), name)
    }

    /// The files that its faces name.
    pub fn files(&self) -> &Arc<Files> {
        &self.files
    }

    /// What a changed copy has to remember of it, if it is in the library.
    pub fn as_original(&self) -> Option<Original> {
        Some(Original {
            name: self.deck.name().into(),
            edition: self.edition.clone()?,
            id: self.id(),
        })
    }

    /// This pack as a changed copy of an `original`, whose high scores it goes on with.
    #[must_use]
    pub fn succeeding(self, original: &Original) -> Self {
        Self { id: original.id, ..self }
    }

    /// This pack with its pairs in no lessons, whose names may be private.
    #[must_use]
    pub fn without_lessons(self) -> Self {
        Self { deck: self.deck.in_lessons(&Lessons::default()), ..self }
    }

    /// This pack under another name.
    #[must_use]
    pub fn renamed(self, name: &DeckName) -> Self {
        Self { deck: self.deck.renamed(name.as_str()), ..self }
    }

    /// The number of the row of each pair.
    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// A new deck of only the pairs at these `places`, which are in order.
    pub(crate) fn keeping(&self, places: &[usize]) -> Self {
        let rows = places.iter().map(|&place| self.rows[place]).collect();
        let (deck, files, sources) =
            (self.deck.keeping(places), self.files.clone(), self.sources.clone());
        let (former_ids, lasting_names) = (self.former_ids.clone(), HashMap::new());
        Self { deck, rows, files, id: None, edition: None, sources, former_ids, lasting_names }
    }

    /// This pack under any `name`, even one that no deck could be kept under.
    pub(super) fn called_exactly(self, name: String) -> Self {
        Self { deck: self.deck.renamed(name), ..self }
    }

    /// This pack with other faces on the same `pairs`.
    #[must_use]
    pub fn with_pairs(&self, pairs: Vec<Pair>) -> Self {
        let deck = Deck::new(self.deck.name(), pairs).in_lessons(self.deck.lessons());
        Self { deck, ..self.clone() }
    }

    /// This pack with its sides in these `languages`. A side for which there is none stays as it is.
    #[must_use]
    pub fn in_languages(self, languages: Languages) -> Self {
        Self { deck: self.deck.in_languages(languages), ..self }
    }

    /// What a picture or a sound is called wherever its file lies, if that is known. A new file is
    /// named only once it has been [checked](Self::checked).
    pub fn lasting_name<'a>(&'a self, media: &'a Media) -> Option<&'a Media> {
        if let Media::Unread(_) = media { self.lasting_names.get(media) } else { Some(media) }
    }
}
