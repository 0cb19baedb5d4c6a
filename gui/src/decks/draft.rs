//! A deck that is being edited, what can be undone, and which of its pairs clash.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::deck::{Deck, Face, Pair};
use parlour_core::words::{count, short_list};
use parlour_host::decks::{Attachment, Files, MediaFault, Pack, as_read, is_blank};

use super::undo::{Splice, Undo};
use crate::job::Job;
use crate::media;

pub(super) struct Draft {
    /// Never none. A blank pair is only a place to type.
    pairs: Vec<Pair>,
    files: Arc<Files>,
    undo: Undo,
    /// The faces that are labelled with no more than their files' names.
    unlabelled: HashSet<Face>,
    /// How many changes there have been, to its name too.
    pub(super) changes: u64,
    verdict: Verdict,
    /// A long deck takes longer than a frame to judge.
    judging: Option<Job<Verdict>>,
    is_judged: bool,
}

#[derive(Default)]
struct Verdict {
    pairs: usize,
    /// For each pair that clashes, its whole group.
    groups: HashMap<usize, Arc<[usize]>>,
}

impl Draft {
    pub(super) fn of(pack: &Pack) -> Self {
        let pairs = pack.deck().pairs();
        let pairs = if pairs.is_empty() { vec![blank()] } else { pairs.to_vec() };
        let files = pack.files().clone();
        Self {
            pairs,
            files,
            undo: Undo::default(),
            unlabelled: HashSet::new(),
            changes: 0,
            verdict: Verdict::default(),
            judging: None,
            is_judged: false,
        }
    }

    pub(super) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    pub(super) fn set(&mut self, index: usize, pair: Pair) {
        if self.pairs[index] != pair {
            let before = self.splice(Splice { at: index, removing: 1, inserting: vec![pair] });
            self.undo.note(before, &self.pairs);
        }
    }

    /// Adds pairs at the end, in place of a blank one there. Returns the index of the last.
    pub(super) fn extend(&mut self, pairs: Vec<Pair>) -> usize {
        if !pairs.is_empty() {
            let at = self.make_room();
            let before = self.splice(Splice { at, removing: 1, inserting: pairs });
            self.undo.note(before, &self.pairs);
        }
        self.pairs.len() - 1
    }

    pub(super) fn can_undo(&self) -> bool {
        self.undo.has_past()
    }

    /// Returns the index of the pair that it changed, if there was anything to undo.
    pub(super) fn undo(&mut self) -> Option<usize> {
        let step = self.undo.take_past()?;
        let opposite = self.splice(step);
        let at = opposite.at;
        self.undo.put_future(opposite);
        Some(at.min(self.pairs.len() - 1))
    }

    /// The same for what has been undone.
    pub(super) fn redo(&mut self) -> Option<usize> {
        let step = self.undo.take_future()?;
        let opposite = self.splice(step);
        let at = opposite.at;
        self.undo.put_past(opposite);
        Some(at.min(self.pairs.len() - 1))
    }

    /// Makes a change, and returns the one that reverses it.
    fn splice(&mut self, Splice { at, removing, inserting }: Splice) -> Splice {
        let inserted = inserting.len();
        let removed = self.pairs.splice(at..at + removing, inserting).collect();
        (self.changes, self.is_judged) = (self.changes + 1, false);
        if inserted != removing {
            // What was found is by place, and the places have moved.
            (self.verdict.groups, self.judging) = (HashMap::new(), None);
        }
        Splice { at, removing: inserted, inserting: removed }
    }

    /// The index of a blank pair at the end.
    pub(super) fn make_room(&mut self) -> usize {
        if !self.pairs.last().is_some_and(is_blank) {
            self.pairs.push(blank());
        }
        self.pairs.len() - 1
    }

    pub(super) fn remove(&mut self, index: usize) {
        let (changes, was_blank) = (self.changes, is_blank(&self.pairs[index]));
        let inserting = if self.pairs.len() == 1 { vec![blank()] } else { Vec::new() };
        let before = self.splice(Splice { at: index, removing: 1, inserting });
        self.undo.note(before, &self.pairs);
        if was_blank {
            self.changes = changes;
        }
    }

    /// What somebody has called a face, which a new picture or sound for it keeps.
    pub(super) fn typed_label<'a>(&self, face: &'a Face) -> &'a str {
        if self.unlabelled.contains(face) { "" } else { face.label() }
    }

    /// A face for a file. An empty `label` leaves that to the file's name.
    pub(super) fn attach(
        &mut self,
        ctx: &Context,
        file: &Attachment,
        label: &str,
    ) -> Result<Face, MediaFault> {
        let face = Arc::make_mut(&mut self.files).attach(file, label);
        media::offer(ctx, &self.files);
        self.unlabelled.extend(face.iter().filter(|_| label.trim().is_empty()).cloned());
        face
    }

    /// Call at the end of every frame.
    pub(super) fn judge(&mut self, ctx: &Context) {
        if let Some(verdict) = Job::finish(&mut self.judging) {
            self.verdict = verdict;
            ctx.request_repaint();
        }
        if !self.is_judged && self.judging.is_none() {
            let pairs = self.pairs.clone();
            self.judging = Some(Job::start(ctx, move |_| Verdict::of(&pairs)));
            self.is_judged = true;
        }
    }

    pub(super) fn clashes(&self, index: usize) -> bool {
        self.verdict.groups.contains_key(&index)
    }

    /// Which others a pair is never dealt with, in a sentence.
    pub(super) fn clash_of(&self, index: usize) -> Option<String> {
        let group = self.verdict.groups.get(&index)?;
        let others = group.iter().filter(|&&other| other != index).map(|other| other + 1);
        let noun = if group.len() == 2 { "pair" } else { "pairs" };
        Some(format!(
            "Never dealt together with {noun} {}, since a side of one could be taken for another’s.",
            short_list(others)
        ))
    }

    pub(super) fn summary(&self) -> String {
        let pairs = count(self.verdict.pairs, "pair", "pairs");
        match self.verdict.groups.len() {
            0 => pairs,
            clashing => format!("{pairs}, of which {clashing} share a side with another"),
        }
    }
}

impl Verdict {
    fn of(pairs: &[Pair]) -> Self {
        let deck = Deck::new("", pairs.iter().map(as_read).collect());
        let members = deck.clashes().flat_map(|group| {
            let shared: Arc<[usize]> = group.into();
            group.iter().map(move |&index| (index, shared.clone()))
        });
        Self {
            pairs: pairs.iter().filter(|pair| !is_blank(pair)).count(),
            groups: members.collect(),
        }
    }
}

fn blank() -> Pair {
    [Face::text(""), Face::text("")]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_picture_keeps_a_typed_label_and_not_the_name_of_the_old_file() {
        let (ctx, mut draft) = (Context::default(), Draft::of(&Deck::new("", Vec::new()).into()));
        let named = draft.attach(&ctx, &Attachment::of_bytes("IMG_1.jpg", []), "").unwrap();
        assert_eq!((named.label(), draft.typed_label(&named)), ("IMG_1", ""));
        assert_eq!(draft.typed_label(&named.labelled("Oma")), "Oma");
    }
}
