//! A deck that is being edited, and which of its pairs clash.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::deck::{Deck, Face, Pair};
use parlour_core::words::{count, short_list};
use parlour_host::decks::{Attachment, Files, MediaFault, Pack, as_read, is_blank};

use crate::job::Job;
use crate::media;

pub(super) struct Draft {
    /// Never none. A blank pair is only a place to type.
    pairs: Vec<Pair>,
    files: Arc<Files>,
    pub(super) has_changed: bool,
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
            has_changed: false,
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
            self.pairs[index] = pair;
            (self.has_changed, self.is_judged) = (true, false);
        }
    }

    /// The index of a blank pair at the end.
    pub(super) fn make_room(&mut self) -> usize {
        if !self.pairs.last().is_some_and(is_blank) {
            self.pairs.push(blank());
        }
        self.pairs.len() - 1
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.has_changed |= !is_blank(&self.pairs.remove(index));
        if self.pairs.is_empty() {
            self.pairs.push(blank());
        }
        // What was found is by place, and the places have moved.
        (self.verdict.groups, self.judging, self.is_judged) = (HashMap::new(), None, false);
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
