//! Deals from a pack, reading only the files that land on the board.

use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, DealPlan, Deck, DeckTooSmall, Face, Media, Pair, ShownDeck};
use parlour_core::words::{Message, Worded};
use parlour_core::{DeckId, Rng, message};

use super::media::{Memo, Prepared};
use super::preparing::Ready;
use super::{Attachment, Cancelled, Files, Library, Pack, Progress, RowNote, Watcher};
use crate::StoreError;

/// A deal from a pack.
pub struct Dealt<Setup> {
    /// The opening, which names its pictures and sounds by their content.
    pub setup: Result<Setup, Message>,
    /// For the game's [`Origin`](parlour_core::Origin).
    pub deck_id: Option<DeckId>,
    /// Rows that were passed over, or do without a file, because that could not be read.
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
    skipped: Vec<RowNote>,
}

impl Pack {
    /// Deals a board. A pair whose file is no use gives its place to another.
    pub fn deal<Plan: DealPlan>(
        &self,
        plan: &Plan,
        rng: &mut Rng,
        watch: Watcher<'_>,
    ) -> Result<Dealt<Plan::Setup>, Cancelled> {
        let shown = self.deck().showing(plan.showings());
        let (deck, mut draw) = (&*shown.deck, Draw::default());
        let wanted = plan.pairs_wanted(deck);
        let goes_by_files = !self.files().is_empty()
            && deck.pairs().iter().flatten().any(|face| face.main_file().is_some());
        let pairs = if goes_by_files && wanted <= deck.capacity() {
            self.draw(&shown, wanted, &mut draw, rng, watch)?;
            let drawn = Deck::new(deck.name(), std::mem::take(&mut draw.pairs));
            plan.select(&drawn, rng).map_err(|error| DeckTooSmall {
                clashes: [draw.clashes(drawn.pairs()), deck.clashes_in_words()].concat(),
                ..error
            })
        } else {
            plan.select(deck, rng)
        };
        let setup = match pairs {
            Ok(pairs) => {
                Ok(plan.lay_out(deck, self.complete(pairs, &shown, &mut draw, watch)?, rng))
            }
            Err(error) => Err(error.into()),
        };
        draw.skipped.sort_by_cached_key(|note| note.row);
        let files = if setup.is_ok() { draw.files } else { BoardFiles::default() };
        Ok(Dealt { setup, deck_id: self.id(), skipped: draw.skipped, files })
    }

    /// Draws pairs until the `wanted` number have files that can be used, or there are no more.
    fn draw(
        &self,
        shown: &ShownDeck<'_>,
        wanted: usize,
        draw: &mut Draw,
        rng: &mut Rng,
        watch: Watcher<'_>,
    ) -> Result<(), Cancelled> {
        let (mut groups, memo) = (shown.deck.shuffled_groups(rng), Memo::default());
        while let missing @ 1.. = (wanted - draw.pairs.len()).min(groups.len()) {
            watch(Progress { done: draw.pairs.len(), total: wanted })?;
            let mut batch = groups.split_off(groups.len() - missing.min(Self::AT_A_TIME));
            let with_place = |index: usize| (shown.places[index], &shown.deck.pairs()[index]);
            let pairs: Vec<_> = batch.iter_mut().filter_map(Vec::pop).map(with_place).collect();
            for (ready, rest_of_group) in self.prepare(&pairs, Some(&memo))?.into_iter().zip(batch)
            {
                match ready {
                    Ok(ready) => draw.offer(ready),
                    Err(note) => {
                        draw.skipped.push(note);
                        groups.extend(Some(rest_of_group).filter(|rest| !rest.is_empty()));
                    }
                }
            }
        }
        Ok(())
    }

    /// Reads the files that only go along with the words of some `pairs`, and so can cost none.
    fn complete(
        &self,
        mut pairs: Vec<Pair>,
        shown: &ShownDeck<'_>,
        draw: &mut Draw,
        watch: Watcher<'_>,
    ) -> Result<Vec<Pair>, Cancelled> {
        let (total, memo) = (pairs.len(), Memo::default());
        for (done, batch) in (0..).step_by(Self::AT_A_TIME).zip(pairs.chunks_mut(Self::AT_A_TIME)) {
            let is_unkept = |media: &Media| {
                self.files().get(media).is_some()
                    && media.content_hash().is_none_or(|hash| !draw.files.0.contains_key(hash))
            };
            if !batch.iter().flatten().flat_map(Face::media).any(is_unkept) {
                continue;
            }
            watch(Progress { done, total })?;
            let place_of = |pair: &Pair| {
                let index = shown.deck.pairs().iter().position(|other| other == pair);
                shown.places[index.unwrap_or(0)]
            };
            let placed: Vec<_> = batch.iter().map(|pair| (place_of(pair), pair)).collect();
            for (ready, pair) in self.prepare(&placed, Some(&memo))?.into_iter().zip(batch) {
                if let Ok(ready) = ready {
                    *pair = draw.take_files_of(ready);
                }
            }
        }
        Ok(pairs)
    }
}

impl Draw {
    /// Copies of one photo under two names turn out to be alike only once they are read.
    fn offer(&mut self, ready: Ready) {
        let together = Deck::new("", [&self.pairs[..], std::slice::from_ref(&ready.pair)].concat());
        if let Some(clash) = together.clashes().next() {
            return self.likes.entry(clash[0]).or_default().push(ready.pair);
        }
        let pair = self.take_files_of(ready);
        self.pairs.push(pair);
    }

    fn take_files_of(&mut self, Ready { pair, files, left_out, .. }: Ready) -> Pair {
        self.files.add(files);
        self.skipped.extend(left_out);
        pair
    }

    /// Each of the `drawn` pairs that others were too like, in words.
    fn clashes(&self, drawn: &[Pair]) -> Vec<Message> {
        let in_words = |(index, pair)| {
            Some(DeckTooSmall::clash_of([pair].into_iter().chain(self.likes.get(&index)?)))
        };
        drawn.iter().enumerate().filter_map(in_words).collect()
    }
}

impl BoardFiles {
    pub(super) fn add(&mut self, files: Vec<Prepared>) {
        self.0.extend(files.into_iter().map(|file| (file.hash.clone(), file)));
    }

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
