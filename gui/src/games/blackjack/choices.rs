//! Setting blackjack up.

use eframe::egui::Ui;
use parlour_core::blackjack::{
    Blackjack, Payout, Setup, ShuffleRule, Soft17, Strategy, TableRules, Terms,
};
use parlour_core::words::{Choice, Message, sentences};
use parlour_core::{Game, Playable, Player, Seed, message};
use parlour_host::Chance;
use parlour_host::decks::Catalogue;
use serde::{Deserialize, Serialize};

use super::felt::Felt;
use crate::games::{Deal, DealOf, Form, seats};
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::{Button, choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    terms: Terms,
    seats: Vec<Player<Strategy>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    corrected: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { terms: Terms::default(), seats: Player::solo(), corrected: false }
    }
}

impl Form for Choices {
    type Scene = Felt;

    const HAS_DRILL: bool = true;

    fn show(&mut self, ui: &mut Ui, _: &Catalogue, _: bool) {
        side_by_side(ui, 0.5, self, [Self::show_game, Self::show_rules]);
    }

    fn summary(&self, _: &Catalogue) -> Result<Message, Message> {
        let trial = Blackjack::start(&self.setup(Seed(0)))?;
        let Terms { rounds, starting_chips: chips, .. } = self.terms;
        let ranking = match Blackjack::score(trial.view()) {
            Ok(_) => message!("blackjack-set-up-ranked"),
            Err(why) => message!("blackjack-set-up-unranked", why),
        };
        Ok(sentences([message!("blackjack-set-up-summary", rounds, chips), ranking]))
    }

    fn deal(&self, _: &Catalogue, mut chance: Chance) -> DealOf<Blackjack> {
        Deal::ready(self.setup(chance.rng.seed()), chance.origin)
    }
}

impl Choices {
    pub(crate) fn rules(&self) -> TableRules {
        self.terms.rules
    }

    fn setup(&self, seed: Seed) -> Setup {
        Setup::new(self.terms, seed).seating(self.seats.clone()).correcting(self.corrected)
    }

    fn show_game(&mut self, ui: &mut Ui) {
        panel(ui, label!("blackjack-game"), |ui| {
            number_row(ui, label!("blackjack-rounds"), &mut self.terms.rounds, Terms::ROUNDS, 1);
            number_row(
                ui,
                label!("blackjack-chips-label"),
                &mut self.terms.starting_chips.0,
                Terms::CHIPS,
                100,
            );
            let options = [(false, label!("blackjack-no")), (true, label!("blackjack-at-once"))];
            choice_row(ui, label!("blackjack-correct-me"), &mut self.corrected, &options);
        });
        let levels = [(Strategy::Chart, say!("name-computer"), String::new())];
        seats(ui, &mut self.seats, (*Setup::SEATS.end()).into(), &levels);
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        panel(ui, label!("blackjack-table-rules"), |ui| {
            let rules = &mut self.terms.rules;
            number_row(ui, label!("blackjack-decks"), &mut rules.decks, TableRules::DECKS, 1);
            let pays: Vec<_> = Payout::ALL.iter().map(|&odds| (odds, odds.name())).collect();
            choice_row(ui, label!("blackjack-blackjack-pays"), &mut rules.pays, &pays);
            choice_row(
                ui,
                label!("blackjack-dealer-on-soft-17"),
                &mut rules.soft17,
                &[
                    (Soft17::Stand, label!("blackjack-stands")),
                    (Soft17::Hit, label!("blackjack-hits")),
                ],
            );
            let hands: Vec<_> = TableRules::SPLIT_TO.map(|most| (most, most.to_string())).collect();
            choice_row(ui, label!("blackjack-most-split-hands"), &mut rules.split_to, &hands);
            choice_row(
                ui,
                label!("blackjack-surrender-label"),
                &mut rules.surrender,
                &[(false, label!("blackjack-no")), (true, label!("blackjack-allowed"))],
            );
            let shuffles = [
                (ShuffleRule::CutCard, label!("blackjack-cut-card")),
                (ShuffleRule::EveryRound, label!("blackjack-each-round")),
            ];
            choice_row(ui, label!("blackjack-shuffle"), &mut rules.shuffle, &shuffles);
            let reset = Button::new(label!("blackjack-reset-table")).icon(Icon::Again);
            if self.terms != Terms::default() && reset.show(ui) {
                self.terms = Terms::default();
            }
        });
    }
}
