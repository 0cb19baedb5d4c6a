//! A deck on its way to pupils, with the choices that have been made for playing it.

use std::sync::Arc;

use eframe::egui::Ui;
use parlour_core::class::StockTerms;
use parlour_core::learning::Ask;
use parlour_host::decks::{Pack, Part};

use super::deck_choice::show_part_rows;
use super::exercise::ask_row;

#[derive(Clone)]
pub(crate) struct Handout {
    pub(crate) whole: Arc<Pack>,
    pub(crate) part: Part,
    pub(crate) terms: StockTerms,
    pub(crate) ask: Ask,
}

impl Handout {
    /// All of a deck, as it is.
    pub(crate) fn of(whole: Arc<Pack>) -> Self {
        let (part, terms, ask) = Default::default();
        Self { whole, part, terms, ask }
    }

    /// Offers its lessons and rows, if it has enough to choose among.
    pub(crate) fn show_part(&mut self, ui: &mut Ui) {
        show_part_rows(ui, &self.whole, &mut self.part);
    }

    pub(crate) fn show_ask(&mut self, ui: &mut Ui) {
        ask_row(ui, &mut self.ask);
    }
}
