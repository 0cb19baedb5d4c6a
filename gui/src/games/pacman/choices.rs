//! Setting Pac-Man up.

use eframe::egui::{Ui, Vec2, vec2};
use parlour_core::pacman::{Density, PacMan, ParseDensityError, Setup};
use parlour_core::words::Message;
use parlour_core::{Game, Rng, Seed, Size, message};
use parlour_host::Chance;
use parlour_host::decks::Catalogue;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::games::Deal;
use crate::games::DealOf;
use crate::games::Form;
use crate::services::words::label;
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

    fn show(&mut self, ui: &mut Ui, _: &Catalogue, _: bool) {
        side_by_side(ui, 0.5, self, [Self::show_grid, Self::show_sample]);
    }

    fn summary(&self, _: &Catalogue) -> Result<Message, Message> {
        Setup::check_size(self.size)?;
        let cookies = self.density()?.cookies_on(self.size);
        Ok(message!("pacman-set-up-summary", cookies, size = self.size))
    }

    fn deal(&self, _: &Catalogue, mut chance: Chance) -> DealOf<PacMan> {
        Deal::ready(self.scatter(&mut chance.rng)?, chance.origin)
    }
}

impl Choices {
    fn scatter(&self, rng: &mut Rng) -> Result<Setup, Message> {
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
        Grid::at_rest(sample.view()).show_floor(ui, rect, sample.view(), 1.0);
    }

    fn show_grid(&mut self, ui: &mut Ui) {
        panel(ui, label!("pacman-grid"), |ui| {
            let square = |side| Size { rows: side, columns: side };
            let sizes = [
                (square(6), label!("pacman-small")),
                (Setup::USUAL_SIZE, label!("pacman-usual")),
                (square(16), label!("pacman-large")),
            ];
            choice_row(ui, label!("pacman-size"), &mut self.size, &sizes);
            number_row(ui, label!("pacman-rows"), &mut self.size.rows, 1..=Setup::LONGEST_SIDE, 1);
            number_row(
                ui,
                label!("pacman-columns"),
                &mut self.size.columns,
                1..=Setup::LONGEST_SIDE,
                1,
            );
            number_row(ui, label!("pacman-density"), &mut self.cookie_percent, Density::PERCENT, 1);
        });
    }
}
