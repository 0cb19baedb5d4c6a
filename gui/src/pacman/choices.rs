//! Setting Pac-Man up.

use eframe::egui::{Ui, Vec2, vec2};
use parlour_core::pacman::{Density, PacMan, ParseDensityError, Setup};
use parlour_core::words::count;
use parlour_core::{Game, Rng, Seed, Size, Table};
use serde::{Deserialize, Serialize};

use super::Grid;
use crate::decks::Shelf;
use crate::play::{self, Form, Problem, Scene};
use crate::screens::Route;
use crate::settings::Settings;
use crate::shared::Shared;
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

    fn show(&mut self, ui: &mut Ui, _: &Shelf) {
        side_by_side(ui, 0.5, self, [Self::show_grid, Self::show_sample]);
    }

    fn summary(&self, _: &Shelf) -> Result<String, Problem> {
        Setup::check_size(self.size)?;
        let cookies = count(self.density()?.cookies_on(self.size), "cookie", "cookies");
        Ok(format!("{}, with {cookies}", self.size))
    }

    fn start(&self, shared: &mut Shared) -> Option<Route> {
        play::start::<Grid>(shared, |origin, rng| Ok(Table::new(self.scatter(rng)?, origin)?))
    }
}

impl Choices {
    fn scatter(&self, rng: &mut Rng) -> Result<Setup, Problem> {
        Ok(Setup::scatter(self.size, self.density()?, rng)?)
    }

    fn density(&self) -> Result<Density, ParseDensityError> {
        Density::new(self.cookie_percent).ok_or(ParseDensityError)
    }

    /// A grid of this kind. The game itself gets other cookies.
    fn show_sample(&mut self, ui: &mut Ui) {
        let setup = self.scatter(&mut Rng::new(Seed(0))).ok();
        let Some(sample) = setup.and_then(|setup| PacMan::start(&setup).ok()) else { return };
        let room = vec2(ui.available_width(), ui.available_height().max(288.0));
        let (_, rect) = ui.allocate_space(room.min(Vec2::splat(room.x)));
        Grid::new(sample.view()).show_floor(ui, rect, sample.view(), 1.0);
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
