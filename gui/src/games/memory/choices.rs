//! Setting Memory up.

use std::sync::Arc;

use eframe::egui::{Painter, Rect, Ui};
use parlour_core::deck::{BuiltIn, DealPlan, Deck, Face, LanguageTag, Showings};
use parlour_core::memory::{Layout, LayoutError, Level, MOST_SEATS, Memory, Plan};
use parlour_core::words::{Choice, Message, capitalised};
use parlour_core::{Player, Size, message};
use parlour_host::Chance;
use parlour_host::decks::{Catalogue, Pack, Part, Topic, Vocabulary, is_same_name};
use serde::{Deserialize, Serialize};

use super::{Board, gallery, part_form, samples, sides_form};
use crate::games::{Deal, DealOf, Form, seats};
use crate::services::words::{label, said};
use crate::widgets::{choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    deck: String,
    #[serde(skip_serializing_if = "Part::is_whole")]
    part: Part,
    /// If there is one, the deck is a topic in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<LanguageTag>,
    #[serde(skip_serializing_if = "parlour_core::deck::is_as_in_the_deck")]
    show: Showings,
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
            part: Part::default(),
            language: None,
            show: [None; 2],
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

    fn paint_poster(painter: &Painter, rect: Rect) {
        samples::paint_poster(painter, rect);
    }

    fn show(&mut self, ui: &mut Ui, decks: &Catalogue, is_loading: bool) {
        // Last time's deck may have been removed since, or never kept.
        let is_there = match self.language {
            Some(_) => Topic::find(&self.deck).is_some(),
            None => is_loading || decks.find(&self.deck).is_some(),
        };
        if !is_there {
            self.pick(&Self::default().deck);
        }
        let tiles = |(choices, decks): &mut (&mut Self, &Catalogue), ui: &mut Ui| {
            let (mut deck, language) = (choices.deck.clone(), choices.language);
            gallery::show(ui, (&mut deck, &mut choices.language), decks);
            choices.pick(&deck);
            if choices.language.is_some() != language.is_some() {
                (choices.part, choices.show) = (Part::default(), [None; 2]);
                ui.ctx().request_repaint();
            }
        };
        let rest = |state: &mut (&mut Self, &Catalogue), ui: &mut Ui| {
            side_by_side(
                ui,
                0.5,
                state,
                [
                    |(choices, decks), ui| choices.show_part_and_size(ui, decks),
                    |(choices, _), ui| choices.show_seats(ui),
                ],
            );
        };
        side_by_side(ui, 0.6, &mut (self, decks), [tiles, rest]);
    }

    fn summary(&self, decks: &Catalogue) -> Result<Message, Message> {
        let pack = self.pack_in(decks)?;
        let deck = &*decks.as_shown(&pack, self.show);
        let layout = self.plan(Some(self.layout(deck)?)).layout_for(deck);
        deck.check_capacity(layout.pairs().into())?;
        let mut board =
            message!("memory-set-up-board", pairs = layout.pairs(), size = layout.size());
        if self.halves {
            board = message!("memory-category-in-halves", board);
        }
        Ok(message!(
            "memory-set-up-summary",
            board,
            deck = gallery::title(deck.name()),
            players = self.seats.len()
        ))
    }

    fn deal(&self, decks: &Catalogue, mut chance: Chance) -> DealOf<Memory<Face>> {
        let pack = self.pack_in(decks)?;
        let deck = &*decks.as_shown(&pack, self.show);
        // The usual size, and "as many as there are", are not sizes that somebody has asked for.
        let may_shrink = self.sized_by == SizedBy::Pairs
            && (self.pairs == Self::default().pairs || usize::from(self.pairs) > deck.capacity());
        let plan = Plan { may_shrink, ..self.plan(self.layout(deck).ok()) };
        if BuiltIn::find(deck.name()).is_some() {
            return Deal::ready(plan.deal(pack.deck(), &mut chance.rng)?, chance.origin);
        }
        Ok(Deal::slow(move |_| pack.clone(), plan, chance))
    }
}

impl Choices {
    /// Chooses a deck that is not a topic.
    pub(crate) fn choose(&mut self, deck_name: &str) {
        self.pick(deck_name);
        self.language = None;
    }

    fn pick(&mut self, deck_name: &str) {
        if !is_same_name(&self.deck, deck_name) {
            self.part = Part::default();
            // Every topic has the same sides, so somebody who is listening goes on listening.
            if self.language.is_none() || Topic::find(deck_name).is_none() {
                self.show = [None; 2];
            }
        }
        self.deck = deck_name.into();
    }

    /// Chooses a deck, and returns the last game's plan as far as the deck can fill it.
    pub(crate) fn choose_and_fit(&mut self, deck: &Deck) -> Plan {
        self.choose(deck.name());
        (self.part, self.show) = (Part::default(), [None; 2]);
        let layout = self
            .layout(deck)
            .ok()
            .filter(|layout| deck.check_capacity(layout.pairs().into()).is_ok());
        Plan { may_shrink: true, ..self.plan(layout) }
    }

    /// The chosen part of the chosen deck.
    fn pack_in(&self, decks: &Catalogue) -> Result<Arc<Pack>, Message> {
        if let Some((language, topic)) = self.language.zip(Topic::find(&self.deck)) {
            return Ok(Vocabulary::of(language)?.deck(topic).clone());
        }
        decks.part_of(
            decks.find(&self.deck).ok_or_else(|| message!("memory-deck-loading"))?,
            &self.part,
        )
    }

    fn show_part_and_size(&mut self, ui: &mut Ui, decks: &Catalogue) {
        let is_own = self.language.is_none() && BuiltIn::find(&self.deck).is_none();
        if let Some(own) = decks.find(&self.deck).filter(|_| is_own) {
            part_form::show(ui, own, &mut self.part);
        }
        let Ok(pack) = self.pack_in(decks) else { return self.show_size(ui, usize::MAX) };
        // The sides of the simple built-in decks stay as they are.
        if is_own || pack.deck().languages() != [None; 2] {
            sides_form::show(ui, &pack, decks, &mut self.show);
        }
        self.show_size(ui, decks.as_shown(&pack, self.show).capacity());
    }

    fn layout(&self, deck: &Deck) -> Result<Layout, LayoutError> {
        match self.sized_by {
            SizedBy::Pairs => Layout::of_pairs(self.pairs.min(most_pairs(deck.capacity())).into()),
            SizedBy::Size => Layout::of_size(self.size),
        }
    }

    fn plan(&self, layout: Option<Layout>) -> Plan {
        let (is_in_halves, showings, seats) = (self.halves, self.show, self.seats.clone());
        Plan { layout, is_in_halves, showings, seats, ..Plan::default() }
    }

    fn show_size(&mut self, ui: &mut Ui, capacity: usize) {
        panel(ui, label!("memory-board"), |ui| {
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
                    number_row(
                        ui,
                        label!("memory-columns"),
                        &mut self.size.columns,
                        1..=2 * most,
                        1,
                    );
                }
            }
            choice_row(
                ui,
                label!("memory-sides"),
                &mut self.halves,
                &[(false, label!("memory-mixed")), (true, label!("memory-in-halves"))],
            );
        });
    }

    fn show_seats(&mut self, ui: &mut Ui) {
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
