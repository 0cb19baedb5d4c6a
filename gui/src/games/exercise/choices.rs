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
    /// Those that are not the usual one. A change of direction begins every pair afresh, so it must
    /// not spread to another deck or learner.
    directions: Vec<Direction>,
    pub(super) accents: Accents,
    pub(super) stopwatch: bool,
    /// It is not stored, since what is hard or due today may not be so at the next visit.
    #[serde(skip)]
    pub(crate) focus: Option<Focus>,
}

/// Which side of one deck one learner is shown.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Direction {
    learner: Learner,
    deck: String,
    ask: Ask,
}

impl Choices {
    pub(crate) fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    fn place_of_direction(&self, deck: &str) -> Option<usize> {
        self.directions
            .iter()
            .position(|chosen| chosen.learner == self.learner && chosen.deck == deck)
    }

    /// Which side of the `deck` of this name the learner is shown.
    pub(super) fn ask_in(&self, deck: &str) -> Ask {
        self.place_of_direction(deck).map_or(Ask::default(), |place| self.directions[place].ask)
    }

    fn set_ask_in(&mut self, deck: &str, ask: Ask) {
        if let Some(place) = self.place_of_direction(deck) {
            self.directions.remove(place);
        }
        if ask != Ask::default() {
            self.directions.push(Direction {
                learner: self.learner.clone(),
                deck: deck.into(),
                ask,
            });
        }
    }

    /// Offers the choices for the `deck` of this name.
    pub(crate) fn show(&mut self, ui: &mut Ui, deck: &str) {
        let pairs = [
            (None, label!("focus-any")),
            (Some(Focus::Hardest), label!("focus-hardest")),
            (Some(Focus::Due), label!("focus-due")),
        ];
        choice_row(ui, label!("focus"), &mut self.focus, &pairs);

        let mut ask = self.ask_in(deck);
        ask_row(ui, &mut ask);
        if ask != self.ask_in(deck) {
            self.set_ask_in(deck, ask);
        }
        let marking = [
            (Accents::Lenient, label!("accents-lenient")),
            (Accents::Strict, label!("accents-strict")),
        ];
        choice_row(ui, label!("accents"), &mut self.accents, &marking);
        let stopwatch = [(false, label!("switch-off")), (true, label!("switch-on"))];
        choice_row(ui, label!("stopwatch"), &mut self.stopwatch, &stopwatch);
    }
}

/// Offers the side that is shown.
pub(crate) fn ask_row(ui: &mut Ui, ask: &mut Ask) {
    let sides = [
        (Ask::A, label!("ask-first")),
        (Ask::B, label!("ask-second")),
        (Ask::Both, label!("ask-both")),
    ];
    choice_row(ui, label!("ask"), ask, &sides);
}
