//! Setting Memory up.

use eframe::egui::Ui;
use parlour_core::deck::{Deck, Face};
use parlour_core::memory::{Layout, Level, MOST_SEATS, Setup};
use parlour_core::words::{Choice, capitalised, count};
use parlour_core::{Player, Rng, Size};
use serde::{Deserialize, Serialize};

use super::{Board, gallery};
use crate::play::{Form, Problem, seats};
use crate::settings::Settings;
use crate::widgets::{choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    deck: String,
    sized_by: SizedBy,
    pairs: u16,
    size: Size,
    seats: Vec<Player<Level>>,
}

/// Which of the two ways of giving a size is in use.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SizedBy {
    Pairs,
    Size,
}

impl Default for Choices {
    /// Pictures, since whoever starts without choosing may not read yet.
    fn default() -> Self {
        Self {
            deck: "animals".into(),
            sized_by: SizedBy::Pairs,
            pairs: Layout::CLASSIC_PAIRS as u16,
            size: Size { rows: 4, columns: 4 },
            seats: Player::solo(),
        }
    }
}

impl Form for Choices {
    type Scene = Board;

    fn within(settings: &mut Settings) -> &mut Self {
        &mut settings.memory
    }

    fn show(&mut self, ui: &mut Ui) {
        let decks = |choices: &mut Self, ui: &mut Ui| gallery::show(ui, &mut choices.deck);
        let rest = |choices: &mut Self, ui: &mut Ui| {
            side_by_side(ui, 0.5, choices, [Self::show_size, Self::show_seats]);
        };
        side_by_side(ui, 0.6, self, [decks, rest]);
    }

    fn summary(&self) -> Result<String, Problem> {
        let (deck, layout) = self.board()?;
        deck.check_capacity(layout.pairs().into())?;
        let (title, players) =
            (gallery::title(deck.name()), count(self.seats.len(), "player", "players"));
        Ok(format!("{title}, {} pairs ({}), {players}", layout.pairs(), layout.size()))
    }

    fn deal(&self, rng: &mut Rng) -> Result<Setup<Face>, Problem> {
        let (deck, layout) = self.board()?;
        Ok(Setup::deal(deck, Some(layout), rng)?.seating(self.seats.clone()))
    }
}

impl Choices {
    fn board(&self) -> Result<(&'static Deck, Layout), Problem> {
        let layout = match self.sized_by {
            SizedBy::Pairs => Layout::of_pairs(self.pairs.into())?,
            SizedBy::Size => Layout::of_size(self.size)?,
        };
        Ok((gallery::deck_named(&self.deck)?, layout))
    }

    fn show_size(&mut self, ui: &mut Ui) {
        panel(ui, "Board", |ui| {
            let ways = [(SizedBy::Pairs, "Pairs"), (SizedBy::Size, "Grid")];
            choice_row(ui, "Size by", &mut self.sized_by, &ways);
            let (fewest, most) = Layout::PAIRS.into_inner();
            match self.sized_by {
                SizedBy::Pairs => {
                    let capacity =
                        gallery::deck_named(&self.deck).map_or(usize::MAX, Deck::capacity);
                    let most = capacity.clamp(fewest.into(), most.into()) as u16;
                    number_row(ui, "Pairs", &mut self.pairs, fewest..=most, 1);
                }
                SizedBy::Size => {
                    number_row(ui, "Rows", &mut self.size.rows, 1..=2 * most, 1);
                    number_row(ui, "Columns", &mut self.size.columns, 1..=2 * most, 1);
                }
            }
        });
    }

    fn show_seats(&mut self, ui: &mut Ui) {
        let levels: Vec<_> =
            Level::ALL.iter().map(|&level| (level, capitalised(level.name()))).collect();
        seats(ui, &mut self.seats, MOST_SEATS, &levels);
    }
}
