//! Deals from a pack, reading only the files that land on the board.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::Rng;
use parlour_core::deck::{Deck, DeckTooSmall, Face, Media};
use parlour_core::memory::{Plan, Setup};

use super::media::Prepared;
use super::{Attachment, Cancelled, Files, Library, Pack, Progress, RowNote, Watcher};
use crate::StoreError;

/// A deal from a pack.
pub struct Dealt {
    /// The board, which names its pictures and sounds by their content.
    pub setup: Result<Setup<Face>, DeckTooSmall>,
    /// Rows that were passed over because their files could not be read.
    pub skipped: Vec<RowNote>,
    prepared: Vec<Prepared>,
}

/// Something that the player has to be told. The game goes on regardless.
#[derive(Debug, thiserror::Error)]
#[error("This game's pictures and sounds are not being saved: {0}")]
pub struct MediaUnsaved(StoreError);

impl Pack {
    /// Deals a board. A pair whose file is no use gives its place to another.
    pub fn deal(&self, plan: &Plan, rng: &mut Rng, watch: Watcher<'_>) -> Result<Dealt, Cancelled> {
        let deck = self.deck();
        let (mut skipped, mut prepared) = (Vec::new(), Vec::new());
        let wanted = usize::from(plan.layout_for(deck).pairs());
        if self.files().is_empty() || wanted > deck.capacity() {
            return Ok(Dealt { setup: plan.deal(deck, rng), skipped, prepared });
        }
        let (mut groups, mut hand) =
            (deck.shuffled_groups(rng), Deck::new(deck.name(), Vec::new()));
        // Copies of one photo under two names turn out to be one pair only once they are read.
        while let missing @ 1.. = (wanted - hand.capacity()).min(groups.len()) {
            watch(Progress { done: hand.capacity(), total: wanted })?;
            let mut batch = groups.split_off(groups.len() - missing.min(Self::AT_A_TIME));
            let indices: Vec<usize> = batch.iter_mut().filter_map(Vec::pop).collect();
            let mut pairs = hand.pairs().to_vec();
            for (ready, rest_of_group) in self.prepare(&indices).into_iter().zip(batch) {
                match ready {
                    Ok(ready) => {
                        pairs.push(ready.pair);
                        prepared.extend(ready.files.into_iter().flatten());
                    }
                    Err(note) => {
                        skipped.push(note);
                        groups.extend(Some(rest_of_group).filter(|rest| !rest.is_empty()));
                    }
                }
            }
            hand = Deck::new(deck.name(), pairs);
        }
        skipped.sort_by_key(|note| note.row);
        Ok(Dealt { setup: plan.deal(&hand, rng), skipped, prepared })
    }
}

impl Dealt {
    /// Copies the board's files to where a save will find them, whatever becomes of the deck.
    pub fn keep_files(&self, library: &Library) -> Result<(), MediaUnsaved> {
        let on_board = self.prepared.iter().filter(|_| self.setup.is_ok());
        let distinct: HashMap<_, _> = on_board.map(|file| (&file.hash, file)).collect();
        distinct.values().try_for_each(|file| library.keep_for_saves(file)).map_err(MediaUnsaved)
    }

    /// The same files in memory, so that a game can be shown even if they could not be kept.
    pub fn files(&self) -> Arc<Files> {
        let mut files = Files::default();
        for file in &self.prepared {
            let held = Attachment::of_bytes(&file.file_name(), file.bytes.clone());
            files.insert(Media::File(file.hash.clone()), held);
        }
        Arc::new(files)
    }
}
