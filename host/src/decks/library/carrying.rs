//! A kept deck as plain files, for a backup to carry to another library.

use std::io;

use hashbrown::HashSet;
use parlour_core::deck::Deck;
use parlour_core::words::Message;

use super::{Library, Replacing};
use crate::decks::index::{self, Index};
use crate::decks::{Attachment, DeckName, Files, LibraryError, Pack, RowNote, Watcher, languages};

impl Pack {
    /// Hands `put` the name and the bytes of each of its files. Returns the rows that could not be read.
    /// If those are all of them, `put` gets nothing.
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
        if pairs.is_empty() {
            return Ok(skipped);
        }
        let lessons = self.deck().lessons().keeping(&places);
        let mut index = Index::new(self.deck().name(), self.id(), pairs, lessons);
        index.former_ids.clone_from(&self.former_ids);
        put(index::NAME, &index.to_bytes())?;
        Ok(skipped)
    }

    /// Whether it has the same pairs and lessons as an `other`, and the way to all of their progress.
    fn has_all_of(&self, other: &Self) -> bool {
        self.deck().pairs() == other.deck().pairs()
            && self.deck().lessons() == other.deck().lessons()
            && (other.former_ids.is_empty() || self.question_ids() == other.question_ids())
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
    /// Keeps a `pack` from another library under a `name`, unless the same deck is among those `kept`
    /// here already. If another has the name, both stay. Returns the rows that could not be read.
    pub(crate) fn merge(
        &self,
        pack: &Pack,
        mut name: DeckName,
        kept: &[Pack],
        watch: Watcher<'_>,
    ) -> Result<Vec<RowNote>, LibraryError> {
        if kept.iter().any(|other| other.has_all_of(pack)) {
            return Ok(Vec::new());
        }
        if self.safe_replacing(&name, None).is_err() {
            // It may have been restored before, less some rows whose files are damaged.
            let (usable, skipped) = pack.clone().checked(watch)?;
            if kept.iter().any(|other| other.has_all_of(&usable)) {
                return Ok(skipped);
            }
            name = self.name_beside(&name);
        }
        Ok(self.keep(pack, &name, &Replacing::Nothing, watch)?.skipped)
    }
}
