//! How a deck is to be asked, and of whom.

use eframe::egui::Ui;
use parlour_core::learning::{Ask, Focus};
use parlour_core::marking::Accents;
use parlour_host::schedule::Learner;
use serde::{Deserialize, Serialize};

use crate::services::words::label;
use crate::widgets::choice_row;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub(crate) learner: Learner,
    pub(super) ask: Ask,
    pub(super) accents: Accents,
    pub(super) stopwatch: bool,
    /// It is not stored, since what is hard or due today may not be so at the next visit.
    #[serde(skip)]
    pub(crate) focus: Option<Focus>,
}

impl Choices {
    pub(crate) fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let pairs = [
            (None, label!("focus-any")),
            (Some(Focus::Hardest), label!("focus-hardest")),
            (Some(Focus::Due), label!("focus-due")),
        ];
        choice_row(ui, label!("focus"), &mut self.focus, &pairs);
        let sides = [
            (Ask::A, label!("ask-first")),
            (Ask::B, label!("ask-second")),
            (Ask::Both, label!("ask-both")),
        ];
        choice_row(ui, label!("ask"), &mut self.ask, &sides);
        let marking = [
            (Accents::Lenient, label!("accents-lenient")),
            (Accents::Strict, label!("accents-strict")),
        ];
        choice_row(ui, label!("accents"), &mut self.accents, &marking);
        let stopwatch = [(false, label!("switch-off")), (true, label!("switch-on"))];
        choice_row(ui, label!("stopwatch"), &mut self.stopwatch, &stopwatch);
    }
}
