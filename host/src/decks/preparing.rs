//! Reads the files of a pack's pairs.
//!
//! A file that is no use costs its pair if a face is known by it. Otherwise the pair does without.

use hashbrown::HashMap;
use parlour_core::deck::{Face, Media, Pair};

use super::media::{Memo, Prepared};
use super::{Cancelled, MediaKind, Pack, Progress, RowFault, RowNote, Watcher};
use crate::platform::map_in_parallel;

/// A pair whose faces name their files by content, and those files.
pub(super) struct Ready {
    /// Its place in the pack.
    pub(super) place: usize,
    pub(super) pair: Pair,
    pub(super) files: Vec<Prepared>,
    /// The files that it has to do without.
    pub(super) left_out: Vec<RowNote>,
}

/// Why a pair is not ready.
enum Unready {
    Unusable(RowNote),
    /// An errand has been asked for.
    Awaited,
}

impl Ready {
    /// The file that one of its faces names.
    pub(super) fn file_of(&self, media: &Media) -> Option<&Prepared> {
        self.files.iter().find(|file| media.content_hash() == Some(&file.hash))
    }
}

impl Pack {
    /// The pairs that are read between two reports of progress. Two go to a thread, and each thread
    /// may hold a whole decoded photo, so this also bounds the memory.
    pub(super) const AT_A_TIME: usize = 8;

    /// Reads every file. Returns the pack without what is no use, and the rows that it was in.
    pub fn checked(self, watch: Watcher<'_>) -> Result<(Self, Vec<RowNote>), Cancelled> {
        if self.files().is_empty() {
            return Ok((self, Vec::new()));
        }
        let (mut pairs, mut places, mut names) =
            (self.deck().pairs().to_vec(), Vec::new(), HashMap::new());
        let notes = self.prepare_all(watch, |ready| {
            places.push(ready.place);
            for (face, prepared) in pairs[ready.place].iter_mut().zip(&ready.pair) {
                for kind in MediaKind::BOTH {
                    match kind.in_face(face).zip(kind.in_face(prepared)) {
                        Some((own, lasting)) => drop(names.insert(own.clone(), lasting.clone())),
                        None => kind.put_in(face, None),
                    }
                }
            }
            Ok::<_, Cancelled>(())
        })?;
        let id = self.id();
        let mut pack =
            if notes.is_empty() { self } else { self.with_pairs(pairs).keeping(&places) };
        (pack.id, pack.lasting_names) = (id, names);
        Ok((pack, notes))
    }

    /// Hands over each pair in order with its files, a few at a time so that a large deck is never
    /// all in memory. Returns what was left out on the way.
    pub(super) fn prepare_all<E: From<Cancelled>>(
        &self,
        watch: Watcher<'_>,
        mut take: impl FnMut(Ready) -> Result<(), E>,
    ) -> Result<Vec<RowNote>, E> {
        let all: Vec<(usize, &Pair)> = self.deck().pairs().iter().enumerate().collect();
        let (mut notes, mut first_with) = (Vec::new(), HashMap::new());
        for batch in all.chunks(Self::AT_A_TIME) {
            watch(Progress { done: batch[0].0, total: all.len() })?;
            // Whatever else needs an errand is asked for now, so that one more try will do.
            let ask_for_the_rest = |_: &Cancelled| drop(self.prepare(&all[batch[0].0..], None));
            for prepared in self.prepare(batch, None).inspect_err(ask_for_the_rest)? {
                let mut ready = match prepared {
                    Ok(ready) => ready,
                    Err(note) => {
                        notes.push(note);
                        continue;
                    }
                };
                // Two copies of one file are only now seen to be the same.
                let row = self.rows()[ready.place];
                let essence = ready.pair.each_ref().map(Face::essence);
                if let Some(first) = first_with.get(&essence).copied() {
                    notes.push(RowNote::new(row, RowFault::Repeats(first)));
                    continue;
                }
                first_with.insert(essence, row);
                notes.append(&mut ready.left_out);
                take(ready)?;
            }
        }
        Ok(notes)
    }

    /// Reads the files of some `pairs`, each with its place, side by side where there are processors
    /// for it. It gives up if any needs an errand.
    pub(super) fn prepare(
        &self,
        pairs: &[(usize, &Pair)],
        memo: Option<&Memo>,
    ) -> Result<Vec<Result<Ready, RowNote>>, Cancelled> {
        let mut media = pairs.iter().flat_map(|(_, pair)| pair.iter().flat_map(Face::media));
        let prepare = |&(place, pair): &(usize, &Pair)| self.prepare_one(place, pair, memo);
        let outcomes = if media.any(|media| matches!(media, Media::Unread(_))) {
            map_in_parallel(pairs, prepare)
        } else {
            pairs.iter().map(prepare).collect()
        };
        let settled = |outcome| match outcome {
            Ok(ready) => Ok(Ok(ready)),
            Err(Unready::Unusable(note)) => Ok(Err(note)),
            Err(Unready::Awaited) => Err(Cancelled),
        };
        outcomes.into_iter().map(settled).collect()
    }

    fn prepare_one(
        &self,
        place: usize,
        pair: &Pair,
        memo: Option<&Memo>,
    ) -> Result<Ready, Unready> {
        let mut ready =
            Ready { place, pair: pair.clone(), files: Vec::new(), left_out: Vec::new() };
        // Twins have the same files, which are read once.
        let (mut read, mut is_awaited) = (HashMap::new(), false);
        for (face, prepared) in pair.iter().zip(&mut ready.pair) {
            for kind in MediaKind::BOTH {
                let Some(media) = kind.in_face(face) else { continue };
                let Some(file) = self.files().get(media) else { continue };
                match read.entry(media).or_insert_with(|| Prepared::of((kind, media), file, memo)) {
                    Ok(file) => kind.put_in(prepared, Some(Media::File(file.hash.clone()))),
                    Err(fault) if fault.is_awaited() => is_awaited = true,
                    Err(fault) => {
                        let name =
                            if media.content_hash().is_some() { face.label() } else { file.name() };
                        let why = RowFault::of_file(name, &*fault);
                        let row = self.rows()[place];
                        if face.main_media() == Some(media) {
                            return Err(Unready::Unusable(RowNote::new(row, why)));
                        }
                        kind.put_in(prepared, None);
                        ready.left_out.push(RowNote::new(row, RowFault::DoesWithout(why.into())));
                    }
                }
            }
        }
        ready.left_out.dedup();
        ready.files.extend(read.into_values().flatten());
        if is_awaited { Err(Unready::Awaited) } else { Ok(ready) }
    }
}
