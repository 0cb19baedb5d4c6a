//! Deals from a pack, reading only the files that land on the board.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, DealPlan, Deck, DeckTooSmall, Media, Pair};
use parlour_core::words::{Message, Worded};
use parlour_core::{DeckId, Rng, message};

use super::media::{Memo, Prepared};
use super::pack::Ready;
use super::{Attachment, Cancelled, Files, Library, Pack, Progress, RowNote, Watcher};
use crate::StoreError;

/// A deal from a pack.
pub struct Dealt<Setup> {
    /// The opening, which names its pictures and sounds by their content.
    pub setup: Result<Setup, DeckTooSmall>,
    /// For the game's [`Origin`](parlour_core::Origin).
    pub deck_id: Option<DeckId>,
    /// Rows that were passed over because their files could not be read.
    pub skipped: Vec<RowNote>,
    /// The board's pictures and sounds.
    pub files: BoardFiles,
}

/// The pictures and sounds of one board.
#[derive(Default)]
pub struct BoardFiles(HashMap<ContentHash, Prepared>);

/// Something that the player has to be told. The game goes on regardless.
#[derive(Debug)]
pub struct MediaUnsaved(StoreError);

impl Worded for MediaUnsaved {
    fn message(&self) -> Message {
        message!("media-unsaved", why = self.0)
    }
}

/// The pairs that have been drawn so far.
#[derive(Default)]
struct Draw {
    pairs: Vec<Pair>,
    /// For a pair in `pairs`, those that were put back for being too like it.
    likes: HashMap<usize, Vec<Pair>>,
    files: BoardFiles,
}

impl Pack {
    /// Deals a board. A pair whose file is no use gives its place to another.
    pub fn deal<Plan: DealPlan>(
        &self,
        plan: &Plan,
        rng: &mut Rng,
        watch: Watcher<'_>,
    ) -> Result<Dealt<Plan::Setup>, Cancelled> {
        let (deck, deck_id, mut skipped) = (self.deck(), self.id(), Vec::new());
        let wanted = plan.pairs_wanted(deck);
        if self.files().is_empty() || wanted > deck.capacity() {
            let (setup, files) = (plan.deal(deck, rng), BoardFiles::default());
            return Ok(Dealt { setup, deck_id, skipped, files });
        }
        let (mut groups, mut draw, memo) =
            (deck.shuffled_groups(rng), Draw::default(), Memo::default());
        while let missing @ 1.. = (wanted - draw.pairs.len()).min(groups.len()) {
            watch(Progress { done: draw.pairs.len(), total: wanted })?;
            let mut batch = groups.split_off(groups.len() - missing.min(Self::AT_A_TIME));
            let indices: Vec<usize> = batch.iter_mut().filter_map(Vec::pop).collect();
            for (ready, rest_of_group) in self.prepare(&indices, Some(&memo)).into_iter().zip(batch)
            {
                match ready {
                    Ok(ready) => draw.offer(ready),
                    Err(note) => {
                        skipped.push(note);
                        groups.extend(Some(rest_of_group).filter(|rest| !rest.is_empty()));
                    }
                }
            }
        }
        skipped.sort_by_key(|note| note.row);
        let setup = plan.deal(&Deck::new(deck.name(), draw.pairs.clone()), rng).map_err(|error| {
            DeckTooSmall { clashes: [draw.clashes(), deck.clashes_in_words()].concat(), ..error }
        });
        let files = if setup.is_ok() { draw.files } else { BoardFiles::default() };
        Ok(Dealt { setup, deck_id, skipped, files })
    }
}

impl Draw {
    /// Copies of one photo under two names turn out to be alike only once they are read.
    fn offer(&mut self, Ready { pair, files, .. }: Ready) {
        let together = Deck::new("", [&self.pairs[..], std::slice::from_ref(&pair)].concat());
        if let Some(clash) = together.clashes().next() {
            return self.likes.entry(clash[0]).or_default().push(pair);
        }
        self.pairs.push(pair);
        self.files.0.extend(files.into_iter().flatten().map(|file| (file.hash.clone(), file)));
    }

    fn clashes(&self) -> Vec<Message> {
        let in_words = |(index, pair)| {
            Some(DeckTooSmall::clash_of([pair].into_iter().chain(self.likes.get(&index)?)))
        };
        self.pairs.iter().enumerate().filter_map(in_words).collect()
    }
}

impl BoardFiles {
    /// Copies them to where a save will find them, whatever becomes of the deck.
    pub fn keep(&self, library: &Library) -> Result<(), MediaUnsaved> {
        self.0.values().try_for_each(|file| library.keep_for_saves(file)).map_err(MediaUnsaved)
    }

    /// The same files in memory, so that a game can be shown even if they could not be kept.
    pub fn in_memory(&self) -> Arc<Files> {
        let mut files = Files::default();
        for file in self.0.values() {
            let in_memory = Attachment::of_bytes(&file.file_name(), file.bytes.clone());
            files.insert(Media::File(file.hash.clone()), in_memory);
        }
        Arc::new(files)
    }
}
