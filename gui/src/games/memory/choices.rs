//! Setting Memory up.

use eframe::egui::Ui;
use parlour_core::deck::{BuiltIn, DealPlan, Deck, Face};
use parlour_core::memory::{Layout, LayoutError, Level, MOST_SEATS, Memory, Plan};
use parlour_core::words::{Choice, Message, capitalised};
use parlour_core::{Player, Size, gentle, message};
use parlour_host::Chance;
use parlour_host::decks::Catalogue;
use serde::{Deserialize, Serialize};

use super::Board;
use crate::games::{Deal, DealOf, DeckChoice, Form, deck_title, seats};
use crate::services::words::{label, said};
use crate::widgets::{choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    #[serde(flatten)]
    pub(crate) deck: DeckChoice,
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
    fn default() -> Self {
        Self {
            deck: DeckChoice::default(),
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

    fn show(&mut self, ui: &mut Ui, decks: &Catalogue, is_loading: bool) {
        type State<'a> = (&'a mut Choices, &'a Catalogue, bool);
        let tiles = |(choices, decks, is_loading): &mut State<'_>, ui: &mut Ui| {
            choices.deck.show_gallery(ui, decks, *is_loading);
        };
        let rest = |state: &mut State<'_>, ui: &mut Ui| {
            side_by_side(
                ui,
                0.5,
                state,
                [
                    |(choices, decks, _), ui| choices.show_part_and_size(ui, decks),
                    |(choices, ..), ui| choices.show_seats(ui),
                ],
            );
        };
        side_by_side(ui, 0.6, &mut (self, decks, is_loading), [tiles, rest]);
    }

    fn summary(&self, decks: &Catalogue) -> Result<Message, Message> {
        let pack = self.deck.pack_in(decks)?;
        let deck = &*decks.as_shown(&pack, self.deck.show);
        let layout = self.plan(Some(self.layout(deck)?)).layout_for(deck);
        deck.check_capacity(layout.pairs().into())?;
        if self.deck.gentle.is_some() {
            return Ok(message!("memory-set-up-gentle", deck = deck_title(deck.name())));
        }
        let mut board =
            message!("memory-set-up-board", pairs = layout.pairs(), size = layout.size());
        if self.halves {
            board = message!("memory-category-in-halves", board);
        }
        Ok(message!(
            "memory-set-up-summary",
            board,
            deck = deck_title(deck.name()),
            players = self.seats.len()
        ))
    }

    fn deal(&self, decks: &Catalogue, mut chance: Chance) -> DealOf<Memory<Face>> {
        let pack = self.deck.pack_in(decks)?;
        let deck = &*decks.as_shown(&pack, self.deck.show);
        // The usual size, and "as many as there are", are not sizes that somebody has asked for.
        let may_shrink = self.sized_by == SizedBy::Pairs
            && (self.pairs == Self::default().pairs || usize::from(self.pairs) > deck.capacity());
        let mut plan = self.plan(self.layout(deck).ok());
        plan.may_shrink |= may_shrink;
        if BuiltIn::find(deck.name()).is_some() {
            return Deal::ready(plan.deal(pack.deck(), &mut chance.rng)?, chance.origin);
        }
        Ok(Deal::slow(move |_| pack.clone(), plan, chance))
    }
}

impl Choices {
    /// Chooses a deck, and returns the last game's plan as far as the deck can fill it.
    pub(crate) fn choose_and_fit(&mut self, deck: &Deck) -> Plan {
        self.deck.choose_afresh(deck.name());
        let layout = self
            .layout(deck)
            .ok()
            .filter(|layout| deck.check_capacity(layout.pairs().into()).is_ok());
        Plan { may_shrink: true, ..self.plan(layout) }
    }

    fn show_part_and_size(&mut self, ui: &mut Ui, decks: &Catalogue) {
        self.deck.show_part_and_sides(ui, decks);
        let capacity = match self.deck.pack_in(decks) {
            Ok(pack) => decks.as_shown(&pack, self.deck.show).capacity(),
            Err(_) => usize::MAX,
        };
        panel(ui, label!("memory-board"), |ui| {
            if self.deck.gentle.is_none() {
                self.show_size(ui, capacity);
            }
            self.deck.show_gentle_switch(ui);
        });
    }

    fn layout(&self, deck: &Deck) -> Result<Layout, LayoutError> {
        match self.sized_by {
            SizedBy::Pairs => Layout::of_pairs(self.pairs.min(most_pairs(deck.capacity())).into()),
            SizedBy::Size => Layout::of_size(self.size),
        }
    }

    fn plan(&self, layout: Option<Layout>) -> Plan {
        let plan = Plan { showings: self.deck.show, ..Plan::default() };
        if self.deck.gentle.is_some() {
            return plan.gentle(gentle::FIRST_SIZE);
        }
        Plan { layout, is_in_halves: self.halves, seats: self.seats.clone(), ..plan }
    }

    fn show_size(&mut self, ui: &mut Ui, capacity: usize) {
        let ways =
            [(SizedBy::Pairs, label!("memory-pairs")), (SizedBy::Size, label!("memory-grid"))];
        choice_row(ui, label!("memory-size-by"), &mut self.sized_by, &ways);
        let (fewest, most) = Layout::PAIRS.into_inner();
        match self.sized_by {
            SizedBy::Pairs => {
                // One small deck must not shrink the boards of those that come after it.
                let shown = self.pairs.min(most_pairs(capacity));
                let mut pairs = shown;
                number_row(
                    ui,
                    label!("memory-pairs"),
                    &mut pairs,
                    fewest..=most_pairs(capacity),
                    1,
                );
                if pairs != shown {
                    self.pairs = pairs;
                }
            }
            SizedBy::Size => {
                number_row(ui, label!("memory-rows"), &mut self.size.rows, 1..=2 * most, 1);
                number_row(ui, label!("memory-columns"), &mut self.size.columns, 1..=2 * most, 1);
            }
        }
        choice_row(
            ui,
            label!("memory-sides"),
            &mut self.halves,
            &[(false, label!("memory-mixed")), (true, label!("memory-in-halves"))],
        );
    }

    fn show_seats(&mut self, ui: &mut Ui) {
        if self.deck.gentle.is_some() {
            return;
        }
        let levels: Vec<_> = Level::ALL
            .iter()
            .map(|&level| (level, said(level.title()), capitalised(&said(level.about()))))
            .collect();
        seats(ui, &mut self.seats, MOST_SEATS, &levels);
    }
}

fn most_pairs(capacity: usize) -> u16 {
    let (fewest, most) = Layout::PAIRS.into_inner();
    capacity.clamp(fewest.into(), most.into()) as u16
}
