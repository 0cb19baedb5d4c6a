//! Setting Memory up.

use eframe::egui::Ui;
use parlour_core::deck::Deck;
use parlour_core::memory::{Layout, LayoutError, Level, MOST_SEATS, Plan};
use parlour_core::words::{Choice, capitalised, count};
use parlour_core::{Player, Size, Table};
use serde::{Deserialize, Serialize};

use super::{Board, deal_own, gallery};
use crate::decks::Shelf;
use crate::play::{self, Form, Problem, seats};
use crate::screens::Route;
use crate::settings::Settings;
use crate::shared::Shared;
use crate::widgets::{choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    deck: String,
    sized_by: SizedBy,
    pairs: u16,
    size: Size,
    halves: bool,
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
            halves: false,
            seats: Player::solo(),
        }
    }
}

impl Form for Choices {
    type Scene = Board;

    const HAS_DECKS: bool = true;

    fn within(settings: &mut Settings) -> &mut Self {
        &mut settings.memory
    }

    fn show(&mut self, ui: &mut Ui, decks: &Shelf) {
        // Last time's deck may have been removed since, or never kept.
        if decks.named(&self.deck).is_none() && !decks.is_loading() {
            self.deck = Self::default().deck;
        }
        let capacity = decks.named(&self.deck).map_or(usize::MAX, Deck::capacity);
        let tiles = |(choices, decks, _): &mut (&mut Self, &Shelf, usize), ui: &mut Ui| {
            gallery::show(ui, &mut choices.deck, decks);
        };
        let rest = |state: &mut (&mut Self, &Shelf, usize), ui: &mut Ui| {
            side_by_side(
                ui,
                0.5,
                state,
                [
                    |(choices, _, capacity), ui| choices.show_size(ui, *capacity),
                    |(choices, ..), ui| choices.show_seats(ui),
                ],
            );
        };
        side_by_side(ui, 0.6, &mut (self, decks, capacity), [tiles, rest]);
    }

    fn summary(&self, decks: &Shelf) -> Result<String, Problem> {
        let deck = decks.named(&self.deck).ok_or("the deck is still being read")?;
        let layout = self.plan(Some(self.layout(deck)?)).layout_for(deck);
        deck.check_capacity(layout.pairs().into())?;
        let (title, players) =
            (gallery::title(deck.name()), count(self.seats.len(), "player", "players"));
        let halves = if self.halves { " in halves" } else { "" };
        Ok(format!("{title}, {} pairs ({}){halves}, {players}", layout.pairs(), layout.size()))
    }

    fn start(&self, shared: &mut Shared) -> Option<Route> {
        let deck = shared.shelf.named(&self.deck)?;
        // The usual size, and "as many as there are", are not sizes that somebody has asked for.
        let may_shrink = self.sized_by == SizedBy::Pairs
            && (self.pairs == Self::default().pairs || usize::from(self.pairs) > deck.capacity());
        let plan = Plan { may_shrink, ..self.plan(self.layout(deck).ok()) };
        if let Some(deck) = Shelf::built_in(&self.deck) {
            return play::start::<Board>(shared, |origin, rng| {
                Ok(Table::new(plan.deal(deck, rng)?, origin)?)
            });
        }
        deal_own(shared.shelf.own_named(&self.deck)?.clone(), plan, None, shared);
        None
    }
}

impl Choices {
    pub(crate) fn choose(&mut self, deck: &Deck) {
        self.deck = deck.name().into();
    }

    /// Chooses a deck, and returns the last game's plan as far as the deck can fill it.
    pub(crate) fn choose_and_fit(&mut self, deck: &Deck) -> Plan {
        self.choose(deck);
        let layout = self
            .layout(deck)
            .ok()
            .filter(|layout| deck.check_capacity(layout.pairs().into()).is_ok());
        Plan { may_shrink: true, ..self.plan(layout) }
    }

    fn layout(&self, deck: &Deck) -> Result<Layout, LayoutError> {
        match self.sized_by {
            SizedBy::Pairs => Layout::of_pairs(self.pairs.min(most_pairs(deck.capacity())).into()),
            SizedBy::Size => Layout::of_size(self.size),
        }
    }

    fn plan(&self, layout: Option<Layout>) -> Plan {
        Plan { layout, is_in_halves: self.halves, seats: self.seats.clone(), ..Plan::default() }
    }

    fn show_size(&mut self, ui: &mut Ui, capacity: usize) {
        panel(ui, "Board", |ui| {
            let ways = [(SizedBy::Pairs, "Pairs"), (SizedBy::Size, "Grid")];
            choice_row(ui, "Size by", &mut self.sized_by, &ways);
            let (fewest, most) = Layout::PAIRS.into_inner();
            match self.sized_by {
                SizedBy::Pairs => {
                    // One small deck must not shrink the boards of those that come after it.
                    let shown = self.pairs.min(most_pairs(capacity));
                    let mut pairs = shown;
                    number_row(ui, "Pairs", &mut pairs, fewest..=most_pairs(capacity), 1);
                    if pairs != shown {
                        self.pairs = pairs;
                    }
                }
                SizedBy::Size => {
                    number_row(ui, "Rows", &mut self.size.rows, 1..=2 * most, 1);
                    number_row(ui, "Columns", &mut self.size.columns, 1..=2 * most, 1);
                }
            }
            choice_row(ui, "Sides", &mut self.halves, &[(false, "Mixed"), (true, "In halves")]);
        });
    }

    fn show_seats(&mut self, ui: &mut Ui) {
        let levels: Vec<_> = Level::ALL
            .iter()
            .map(|&level| (level, capitalised(level.name()), capitalised(level.about())))
            .collect();
        seats(ui, &mut self.seats, MOST_SEATS, &levels);
    }
}

fn most_pairs(capacity: usize) -> u16 {
    let (fewest, most) = Layout::PAIRS.into_inner();
    capacity.clamp(fewest.into(), most.into()) as u16
}
