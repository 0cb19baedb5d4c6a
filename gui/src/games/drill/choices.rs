//! What a drill has to have chosen, besides its table and its learner.

use eframe::egui::Ui;
use parlour_core::drill::Setup;
use serde::{Deserialize, Serialize};

use crate::services::words::label;
use crate::widgets::number_row;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub(crate) hands: usize,
}

impl Default for Choices {
    fn default() -> Self {
        Self { hands: Setup::USUAL_HANDS }
    }
}

impl Choices {
    pub(crate) fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        number_row(ui, label!("drill-hands"), &mut self.hands, Setup::HANDS, 5);
    }
}
