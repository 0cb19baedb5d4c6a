//! A kept deck as plain files, for a backup to carry to another library.

use std::io;

use hashbrown::HashSet;
use parlour_core::deck::Deck;
use parlour_core::words::Message;

use super::{Library, Replacing};
use crate::decks::index::{self, Index};
use crate::decks::{Attachment, DeckName, Files, Pack, RowNote, Watcher, languages};

impl Pack {
    /// Hands `put` the name and the bytes of each of its files. Returns the rows that could not be read.
    pub(crate) fn carry_out(
        &self,
        put: &mut dyn FnMut(&str, &[u8]) -> io::Result<()>,
        watch: Watcher<'_>,
    ) -> io::Result<Vec<RowNote>> {
        let (mut pairs, mut places, mut written) = (Vec::new(), Vec::new(), HashSet::new());
        let skipped = self.prepare_all::<io::Error>(watch, |ready| {
            for file in ready.files.iter().filter(|file| written.insert(file.hash.clone())) {
                put(&file.hash.to_string(), &file.bytes)?;
            }
            pairs.push(ready.pair);
            places.push(ready.place);
            Ok(())
        })?;
        let lessons = self.deck().lessons().keeping(&places);
        let mut index = Index::new(self.deck().name(), self.id(), pairs, lessons);
        index.former_ids.clone_from(&self.former_ids);
        put(index::NAME, &index.to_bytes())?;
        Ok(skipped)
    }

    /// The pack whose files [`Self::carry_out`] gave, each of which `find` has by its name.
    pub(crate) fn carried_in(find: &dyn Fn(&str) -> Attachment) -> Result<Self, Message> {
        let (mut index, _) = index::read(&find(index::NAME))?;
        let files = Files::named_by(index.files(), |hash| find(&hash.to_string()));
        languages::add_by_script(&mut index.pairs);
        let mut pack =
            Self::numbered(Deck::new(index.name, index.pairs).in_lessons(&index.lessons), files);
        (pack.id, pack.former_ids) = (index.id, index.former_ids);
        Ok(pack)
    }
}

impl Library {
    /// Keeps a `pack` from another library, unless the same deck is among those `kept` here already.
    /// If another has its name, both stay. Returns the rows that could not be read.
    pub(crate) fn merge(
        &self,
        pack: &Pack,
        kept: &[Pack],
        watch: Watcher<'_>,
    ) -> Result<Vec<RowNote>, Message> {
        let (deck, mut name) = (pack.deck(), pack.deck().name().parse::<DeckName>()?);
        let is_same = |other: &Pack| {
            other.deck().name().to_lowercase().starts_with(&deck.name().to_lowercase())
                && other.deck().pairs() == deck.pairs()
                && other.deck().lessons() == deck.lessons()
        };
        if kept.iter().any(is_same) {
            return Ok(Vec::new());
        }
        if self.safe_replacing(&name, None).is_err() {
            name = self.name_beside(&name);
        }
        Ok(self.keep(pack, &name, &Replacing::Nothing, watch)?.skipped)
    }
}
