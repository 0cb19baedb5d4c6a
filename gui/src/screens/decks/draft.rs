//! A deck that is being edited, what can be undone, and which of its pairs clash.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::deck::{Deck, Face, Pair};
use parlour_core::message;
use parlour_core::words::{Message, first_few};
use parlour_host::decks::{Attachment, Files, MediaFault, Pack, as_read, is_blank};

use super::undo::{Retracing, Splice, Undo};
use crate::services::job::Job;
use crate::services::media;

pub(crate) struct Draft {
    /// There is always at least one. A blank pair is only a place to type.
    pairs: Vec<Pair>,
    files: Arc<Files>,
    undo: Undo,
    /// The faces that are labelled with no more than their files' names.
    unlabelled: HashSet<Face>,
    /// How many changes there have been, to its name too.
    pub(crate) changes: u64,
    clashes: Clashes,
    /// A long deck takes longer than a frame to go through.
    finding: Option<Job<Clashes>>,
    is_up_to_date: bool,
}

#[derive(Default)]
struct Clashes {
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
            clashes: Clashes::default(),
            finding: None,
            is_up_to_date: false,
        }
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub(crate) fn files(&self) -> &Files {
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

    /// Undoes or redoes one change, if there is one. Returns the index of the pair that it changed.
    pub(super) fn retrace(&mut self, way: Retracing) -> Option<usize> {
        let change = self.undo.take(way)?;
        let reversal = self.splice(change);
        let changed = reversal.at.min(self.pairs.len() - 1);
        self.undo.put_back(way, reversal);
        Some(changed)
    }

    /// Makes a change, and returns the one that reverses it.
    fn splice(&mut self, Splice { at, removing, inserting }: Splice) -> Splice {
        let inserted = inserting.len();
        let removed = self.pairs.splice(at..at + removing, inserting).collect();
        (self.changes, self.is_up_to_date) = (self.changes + 1, false);
        if inserted != removing {
            // Clashes are known by the pairs' places, which have moved.
            (self.clashes.groups, self.finding) = (HashMap::new(), None);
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
    pub(super) fn find_clashes(&mut self, ctx: &Context) {
        if let Some(clashes) = Job::finish(&mut self.finding) {
            self.clashes = clashes;
            ctx.request_repaint();
        }
        if !self.is_up_to_date && self.finding.is_none() {
            let pairs = self.pairs.clone();
            self.finding = Some(Job::start(ctx, move |_| Clashes::of(&pairs)));
            self.is_up_to_date = true;
        }
    }

    pub(super) fn has_clash(&self, index: usize) -> bool {
        self.clashes.groups.contains_key(&index)
    }

    /// Which others a pair is never dealt with, in a sentence.
    pub(super) fn clash_of(&self, index: usize) -> Option<Message> {
        let group = self.clashes.groups.get(&index)?;
        let others = group.iter().filter(|&&other| other != index).map(|other| other + 1);
        Some(message!("editor-clash", count = group.len() - 1, others = first_few(others)))
    }

    pub(super) fn summary(&self) -> Message {
        let pairs = self.clashes.pairs;
        match self.clashes.groups.len() {
            0 => message!("pairs", pairs),
            clashing => message!("editor-clashes", pairs, clashing),
        }
    }
}

impl Clashes {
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
