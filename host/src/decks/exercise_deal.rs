//! Deals an exercise from a pack, reading only the files that it shows.

use hashbrown::{HashMap, HashSet};
use parlour_core::Rng;
use parlour_core::deck::{Deck, Face, Pair};
use parlour_core::exercise::{Plan, Setup, Sketch};

use super::media::Memo;
use super::{BoardFiles, Cancelled, Dealt, Pack, Progress, RowNote, Watcher};

/// Once so many pairs have failed, reading every file is quicker than dealing again and again.
const MANY_UNUSABLE: usize = 200;

impl Pack {
    /// Deals an exercise. A pair whose file is no use gives its place to another.
    pub fn deal_exercise(
        &self,
        plan: &Plan,
        rng: &Rng,
        watch: Watcher<'_>,
    ) -> Result<Dealt<Setup>, Cancelled> {
        let (shown, ids) =
            (self.deck().showing(plan.showings_in(self.deck())), self.question_ids());
        let (mut unusable, mut skipped, memo) = (HashSet::new(), Vec::new(), Memo::default());
        let (setup, files) = loop {
            let mut sketch = match plan.sketch(&shown, &ids, &unusable, &mut rng.clone()) {
                Ok(sketch) => sketch,
                Err(why) => break (Err(why), BoardFiles::default()),
            };
            let (files, failed) = self.read_files_of(&mut sketch, &memo, &mut skipped, watch)?;
            if failed.is_empty() {
                break (Ok(sketch.into_setup()), files);
            }
            let was_few = unusable.len() < MANY_UNUSABLE;
            unusable.extend(failed);
            if was_few && unusable.len() >= MANY_UNUSABLE {
                unusable.extend(self.all_unusable(&mut skipped, watch)?);
            }
        };
        skipped.sort_by_cached_key(|note| note.row);
        skipped.dedup();
        // Only a match against the stopwatch has scores to keep apart.
        let deck_id = match &plan.part {
            _ if !plan.terms.stopwatch => None,
            Some(places) if places.len() < ids.len() => self.keeping(places).id(),
            _ => self.id(),
        };
        Ok(Dealt { setup, deck_id, skipped, files })
    }

    /// The place of every pair that is no use.
    fn all_unusable(
        &self,
        skipped: &mut Vec<RowNote>,
        watch: Watcher<'_>,
    ) -> Result<HashSet<usize>, Cancelled> {
        let mut places: HashSet<usize> = (0..self.deck().pairs().len()).collect();
        skipped.extend(self.prepare_all(watch, |ready| {
            places.remove(&ready.place);
            Ok(())
        })?);
        Ok(places)
    }

    /// Has the faces of a `sketch` name their files by content. Returns those files, and the places of
    /// the pairs that have turned out to be no use.
    fn read_files_of(
        &self,
        sketch: &mut Sketch,
        memo: &Memo,
        skipped: &mut Vec<RowNote>,
        watch: Watcher<'_>,
    ) -> Result<(BoardFiles, Vec<usize>), Cancelled> {
        let mut faces = sketch.faces();
        faces.retain(|(_, face)| face.media().any(|media| self.files().get(media).is_some()));
        let (mut files, mut failed, total) = (BoardFiles::default(), Vec::new(), faces.len());
        let mut first_read_as = HashMap::new();
        for (done, batch) in (0..).step_by(Self::AT_A_TIME).zip(faces.chunks_mut(Self::AT_A_TIME)) {
            watch(Progress { done, total })?;
            let twins: Vec<Pair> =
                batch.iter().map(|(_, face)| [(); 2].map(|()| Face::clone(face))).collect();
            let placed: Vec<_> = batch.iter().map(|(place, _)| *place).zip(&twins).collect();
            for (ready, (place, face)) in self.prepare(&placed, Some(memo))?.into_iter().zip(batch)
            {
                let Ok(ready) = ready.map_err(|note| skipped.push(note)) else {
                    failed.push(*place);
                    continue;
                };
                // Copies of one photo under two names turn out to be alike only once they are read.
                if let Some((own, read)) = face.main_file().zip(ready.pair[0].main_file()) {
                    let first = first_read_as
                        .entry((read.clone(), face.crop()))
                        .or_insert((own.clone(), *place));
                    if first.0 != *own && first.1 != *place {
                        failed.push(*place);
                    }
                }
                files.add(ready.files);
                skipped.extend(ready.left_out);
                face.clone_from(&ready.pair[0]);
            }
        }
        Ok((files, failed))
    }

    /// Some pairs of it as the tiles of Memory would show them, in the order of their `places`.
    pub fn pairs_as_shown(
        &self,
        places: &[usize],
        showings: parlour_core::deck::Showings,
    ) -> Vec<Pair> {
        let pairs = places.iter().map(|&place| self.deck().pairs()[place].clone()).collect();
        Deck::new("", pairs).showing(showings).deck.pairs().to_vec()
    }
}
