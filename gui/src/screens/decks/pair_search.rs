//! Narrows the editor's list to the pairs that have some words, or that are left to mend.

use eframe::egui::{Key, Modifiers, Rect, Ui};
use parlour_core::deck::Face;
use parlour_host::decks::plain;

use super::draft::Draft;
use crate::services::words::label;
use crate::widgets::layout::Cut;
use crate::widgets::theme::CONTROL;
use crate::widgets::zoom::is_narrow;
use crate::widgets::{LONGEST_NAME, choose, field, focus};

/// A phone has no room to spare for searching a list that is nearly all in view.
const FEWEST_ON_A_PHONE: usize = 6;

#[derive(Default)]
pub(super) struct PairSearch {
    words: String,
    is_mending: bool,
    /// The indices of the pairs that were found, and how many pairs there were then. A pair stays
    /// among them while it is changed.
    found: Option<(Vec<usize>, usize)>,
}

impl PairSearch {
    /// Takes the room for its controls off the top of the `list`.
    pub(super) fn show(&mut self, ui: &mut Ui, list: &mut Rect, draft: &Draft) {
        let before = (self.words.clone(), self.is_mending);
        let is_worth_it = !is_narrow(ui.ctx()) || draft.pairs().len() >= FEWEST_ON_A_PHONE;
        if is_worth_it || draft.has_left_out_rows() || !self.words.is_empty() {
            let mut row = list.cut_top(CONTROL, 6.0);
            if draft.has_left_out_rows() {
                let ways = [(false, label!("editor-all")), (true, label!("editor-to-mend"))];
                choose(
                    ui,
                    row.cut_end(row.width() * 0.55, 6.0),
                    label!("preview-show"),
                    &mut self.is_mending,
                    &ways,
                );
            }
            let what = label!("editor-search");
            let search = field(ui, row, what, &mut self.words, what, LONGEST_NAME);
            if focus::is_in_front(ui)
                && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F))
            {
                search.request_focus();
            }
        }
        let have_moved =
            self.found.as_ref().is_some_and(|(_, pairs)| *pairs != draft.pairs().len());
        if have_moved || before != (self.words.clone(), self.is_mending) {
            self.find(draft);
        }
    }

    fn find(&mut self, draft: &Draft) {
        let wanted = plain(self.words.trim());
        let is_found = |&index: &usize| {
            let sides = draft.pairs()[index].iter().map(Face::label);
            let mut texts = sides.chain(draft.lessons_of(index).iter().map(String::as_str));
            (!self.is_mending || draft.is_unmended(index))
                && texts.any(|text| plain(text).contains(&wanted))
        };
        let is_narrowed = self.is_mending || !wanted.is_empty();
        let pairs = draft.pairs().len();
        self.found = is_narrowed.then(|| ((0..pairs).filter(is_found).collect(), pairs));
    }

    /// The indices of the pairs to list, unless that is all of them.
    pub(super) fn found(&self) -> Option<&[usize]> {
        self.found.as_ref().map(|(found, _)| &found[..])
    }

    /// The pair that is listed after this one, if there is one.
    pub(super) fn after(&self, index: usize, draft: &Draft) -> Option<usize> {
        match self.found() {
            Some(found) => found.iter().copied().find(|&other| other > index),
            None => Some(index + 1).filter(|&next| next < draft.pairs().len()),
        }
    }
}
