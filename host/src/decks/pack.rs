//! A deck together with the files that its faces name.

use std::path::PathBuf;
use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{Deck, Face, Lessons, Media, Pair};
use parlour_core::words::{Message, Worded};
use parlour_core::{DeckId, message};
use serde::{Deserialize, Serialize};

use super::media::{Memo, Prepared};
use super::{
    Cancelled, DeckName, Files, Progress, RowFault, RowNote, Watcher, as_read, is_blank,
    is_same_name,
};
use crate::persist::hash_of;
use crate::platform::map_in_parallel;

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

/// A pair whose faces name their files by content, and those files.
pub(super) struct Ready {
    /// Its place in the pack.
    pub(super) place: usize,
    pub(super) pair: Pair,
    pub(super) files: [Option<Prepared>; 2],
}

impl From<Deck> for Pack {
    fn from(deck: Deck) -> Self {
        Self::numbered(deck, Files::default())
    }
}

impl Pack {
    /// The pairs that are read between two reports of progress. Two go to a thread, and each thread
    /// may hold a whole decoded photo, so this also bounds the memory.
    pub(super) const AT_A_TIME: usize = 8;

    pub(super) fn new(deck: Deck, rows: Vec<usize>, files: Files) -> Self {
        Self { deck, rows, files: Arc::new(files), id: None, edition: None, sources: Vec::new() }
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
        for (index, pair) in pairs.iter().enumerate() {
            let pair = as_read(pair);
            if is_blank(&pair) {
                continue;
            }
            if let Some(why) = RowFault::in_labels(pair.each_ref().map(Face::label)) {
                return Err(Incomplete { index, why: why.message() });
            }
            if let Some(first) = first_with.insert(pair.clone(), index + 1) {
                return Err(Incomplete { index, why: message!("pair-repeats", first) });
            }
            clean.push(pair);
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

    /// Reads every file, and returns the pack less the pairs whose files are no use, and their rows.
    pub fn checked(self, watch: Watcher<'_>) -> Result<(Self, Vec<RowNote>), Cancelled> {
        if self.files.is_empty() {
            return Ok((self, Vec::new()));
        }
        let mut places = Vec::new();
        let lost = self.prepare_all(watch, |ready| {
            places.push(ready.place);
            Ok::<_, Cancelled>(())
        })?;
        Ok((
            if lost.is_empty() { self } else { Self { id: self.id(), ..self.keeping(&places) } },
            lost,
        ))
    }

    /// The number of the row of each pair.
    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// A new deck of only the pairs at these `places`, which are in order.
    pub(super) fn keeping(&self, places: &[usize]) -> Self {
        let rows = places.iter().map(|&place| self.rows[place]).collect();
        let (deck, files, sources) =
            (self.deck.keeping(places), self.files.clone(), self.sources.clone());
        Self { deck, rows, files, id: None, edition: None, sources }
    }

    /// This pack under any `name`, even one that no deck could be kept under.
    pub(super) fn called_exactly(self, name: String) -> Self {
        Self { deck: self.deck.renamed(name), ..self }
    }

    /// Hands over each pair in order with its files, a few at a time so that a large deck is never
    /// all in memory. Returns the rows that were lost on the way.
    pub(super) fn prepare_all<E: From<Cancelled>>(
        &self,
        watch: Watcher<'_>,
        mut take: impl FnMut(Ready) -> Result<(), E>,
    ) -> Result<Vec<RowNote>, E> {
        let indices: Vec<usize> = (0..self.rows.len()).collect();
        let (mut lost, mut first_with) = (Vec::new(), HashMap::new());
        for batch in indices.chunks(Self::AT_A_TIME) {
            watch(Progress { done: batch[0], total: indices.len() })?;
            for (&index, prepared) in batch.iter().zip(self.prepare(batch, None)) {
                let row = self.rows[index];
                match prepared {
                    Err(note) => lost.push(note),
                    // Two copies of one file are only now seen to be the same.
                    Ok(ready) => match *first_with.entry(ready.pair.clone()).or_insert(index) {
                        first if first == index => take(ready)?,
                        first => lost.push(RowNote::new(row, RowFault::Repeats(self.rows[first]))),
                    },
                }
            }
        }
        Ok(lost)
    }

    /// Reads the files of the pairs at `indices`, side by side where there are processors for it.
    pub(super) fn prepare(
        &self,
        indices: &[usize],
        memo: Option<&Memo>,
    ) -> Vec<Result<Ready, RowNote>> {
        let is_unread = |face: &Face| matches!(face.media(), Some(Media::Unread(_)));
        let is_slow = indices.iter().any(|&index| self.deck.pairs()[index].iter().any(is_unread));
        let prepare = |&index: &usize| self.prepare_one(index, memo);
        if is_slow {
            map_in_parallel(indices, prepare)
        } else {
            indices.iter().map(prepare).collect()
        }
    }

    fn prepare_one(&self, index: usize, memo: Option<&Memo>) -> Result<Ready, RowNote> {
        let pair = &self.deck.pairs()[index];
        let read = |face: &Face| {
            let Some(file) = face.media().and_then(|media| self.files.get(media)) else {
                return Ok(None);
            };
            Prepared::of(face, file, memo).map(Some).map_err(|fault| {
                let is_kept = matches!(face.media(), Some(Media::File(_)));
                let name = if is_kept { face.label() } else { file.name() };
                RowNote::new(self.rows[index], RowFault::of_file(name, fault))
            })
        };
        let first = read(&pair[0])?;
        let second =
            if pair[0].media() == pair[1].media() { first.clone() } else { read(&pair[1])? };
        let (mut pair, files) = (pair.clone(), [first, second]);
        for (face, file) in pair.iter_mut().zip(&files) {
            if let Some(file) = file {
                *face = face.clone().showing(Media::File(file.hash.clone()));
            }
        }
        Ok(Ready { place: index, pair, files })
    }
}
