//! Saves a deck that has been edited, which may have been renamed or changed elsewhere meanwhile.

use crate::decks::questions::Forebear;
use crate::decks::{
    DeckName, KeptDeck, Library, LibraryError, Original, Pack, Replacing, Watcher, is_same_name,
};

/// Why keeping a deck under a name would lose something, unless the player agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// Another deck has the name.
    NameTaken,
    /// The deck that was being edited has been changed by something else.
    ChangedElsewhere,
}

impl Library {
    /// What a deck can be kept in place of, under `name`, without losing anything. It may be an
    /// edit of an `original`.
    pub fn safe_replacing(
        &self,
        name: &DeckName,
        original: Option<&Original>,
    ) -> Result<Replacing, Conflict> {
        let Some(folder) = self.storage().find(name.as_str()) else {
            return Ok(Replacing::Nothing);
        };
        match original.filter(|original| is_same_name(name.as_str(), &original.name)) {
            None => Err(Conflict::NameTaken),
            Some(original) if self.storage().is_at(&folder, &original.edition) => {
                Ok(Replacing::Edition(original.edition.clone()))
            }
            Some(_) => Err(Conflict::ChangedElsewhere),
        }
    }

    /// A name like `taken` that no deck has: "Week 3 (2)".
    pub fn name_beside(&self, taken: &DeckName) -> DeckName {
        let mut number = 2;
        while self.storage().find(taken.numbered(number).as_str()).is_some() {
            number += 1;
        }
        taken.numbered(number)
    }

    /// Keeps a `pack` under a `name`, or beside another deck that has that name, unless it has been
    /// kept in that way before. Returns it as it is kept.
    pub fn keep_once(
        &self,
        pack: &Pack,
        name: &DeckName,
        watch: Watcher<'_>,
    ) -> Result<Pack, LibraryError> {
        let (mut candidate, mut number, id) = (name.clone(), 1, pack.id());
        while let Some(kept) = self.open(candidate.as_str())? {
            if kept.id() == id {
                return Ok(kept);
            }
            number += 1;
            candidate = name.numbered(number);
        }
        Ok(self.keep(pack, &candidate, &Replacing::Nothing, watch)?.pack)
    }

    /// Keeps a pack whose pairs are nowhere else, and so refuses rather than leave one out.
    ///
    /// If it is an edit of an `original` with another name, that deck is thereby renamed. The old
    /// one stays if something else has changed it.
    pub fn keep_edited(
        &self,
        pack: &Pack,
        name: &DeckName,
        original: Option<&Original>,
        replacing: &Replacing,
        watch: Watcher<'_>,
    ) -> Result<KeptDeck, LibraryError> {
        let (_, unusable) = pack.clone().checked(watch)?;
        if let Some(first) = unusable.into_iter().next() {
            return Err(LibraryError::UnusablePair(first));
        }
        let mut kept = match original.and_then(|old| self.open(&old.name).ok().flatten()) {
            Some(old) => self.keep_as(
                (pack, pack.id()),
                Some(Forebear::Edited(&old)),
                name,
                replacing,
                watch,
            )?,
            None => self.keep(pack, name, replacing, watch)?,
        };
        // The old name goes only now, so that a failure leaves two decks and never none.
        if let Some(old) = original.filter(|old| !is_same_name(name.as_str(), &old.name)) {
            kept.old_name_stays = self.storage().delete(&old.name, &old.edition).err();
        }
        Ok(kept)
    }
}
