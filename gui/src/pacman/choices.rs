//! Setting Pac-Man up.

use eframe::egui::{Ui, vec2};
use parlour_core::pacman::{Density, ParseDensityError, Setup};
use parlour_core::words::count;
use parlour_core::{Rng, Size};
use serde::{Deserialize, Serialize};

use super::{Grid, poster};
use crate::play::{Form, Problem};
use crate::settings::Settings;
use crate::widgets::{choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    size: Size,
    cookie_percent: u8,
}

impl Default for Choices {
    fn default() -> Self {
        Self { size: Setup::USUAL_SIZE, cookie_percent: Density::default().percent() }
    }
}

impl Form for Choices {
    type Scene = Grid;

    fn within(settings: &mut Settings) -> &mut Self {
        &mut settings.pacman
    }

    fn show(&mut self, ui: &mut Ui) {
        let picture = |_: &mut Self, ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 288.0));
            poster(ui.painter(), rect);
        };
        side_by_side(ui, 0.5, self, [Self::show_grid, picture]);
    }

    fn summary(&self) -> Result<String, Problem> {
        Setup::check_size(self.size)?;
        let cookies = count(self.density()?.cookies_on(self.size), "cookie", "cookies");
        Ok(format!("{cookies} on a {} grid", self.size))
    }

    fn deal(&self, rng: &mut Rng) -> Result<Setup, Problem> {
        Ok(Setup::scatter(self.size, self.density()?, rng)?)
    }
}

impl Choices {
    fn density(&self) -> Result<Density, ParseDensityError> {
        Density::new(self.cookie_percent).ok_or(ParseDensityError)
    }

    fn show_grid(&mut self, ui: &mut Ui) {
        panel(ui, "Grid", |ui| {
            let square = |side| Size { rows: side, columns: side };
            let sizes = [(square(6), "Small"), (Setup::USUAL_SIZE, "Usual"), (square(16), "Large")];
            choice_row(ui, "Size", &mut self.size, &sizes);
            number_row(ui, "Rows", &mut self.size.rows, 1..=Setup::LONGEST_SIDE, 1);
            number_row(ui, "Columns", &mut self.size.columns, 1..=Setup::LONGEST_SIDE, 1);
            number_row(ui, "Cookies, in %", &mut self.cookie_percent, Density::PERCENT, 1);
        });
    }
}
