//! Setting blackjack up.

use eframe::egui::Ui;
use parlour_core::blackjack::{
    Blackjack, Payout, Setup, ShuffleRule, Soft17, Strategy, TableRules, Terms,
};
use parlour_core::words::{Choice, count};
use parlour_core::{Game, Playable, Player, Seed, Table};
use serde::{Deserialize, Serialize};

use super::Felt;
use crate::art::Icon;
use crate::decks::Shelf;
use crate::play::{self, Form, Problem, seats};
use crate::screens::Route;
use crate::settings::Settings;
use crate::shared::Shared;
use crate::widgets::{Button, choice_row, number_row, panel, side_by_side};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    terms: Terms,
    seats: Vec<Player<Strategy>>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { terms: Terms::default(), seats: Player::solo() }
    }
}

impl Form for Choices {
    type Scene = Felt;

    fn within(settings: &mut Settings) -> &mut Self {
        &mut settings.blackjack
    }

    fn show(&mut self, ui: &mut Ui, _: &Shelf) {
        side_by_side(ui, 0.5, self, [Self::show_game, Self::show_rules]);
    }

    fn summary(&self, _: &Shelf) -> Result<String, Problem> {
        let trial = Blackjack::start(&self.setup(Seed(0)))?;
        let (rounds, chips) =
            (count(self.terms.rounds, "round", "rounds"), self.terms.starting_chips);
        let ranking = match Blackjack::score(trial.view()) {
            Ok(_) => "It counts for the high scores.".into(),
            Err(why) => format!("It is not ranked: {why}."),
        };
        Ok(format!("{rounds}, from {chips} chips. {ranking}"))
    }

    fn start(&self, shared: &mut Shared) -> Option<Route> {
        play::start::<Felt>(shared, |origin, rng| Ok(Table::new(self.setup(rng.seed()), origin)?))
    }
}

impl Choices {
    fn setup(&self, seed: Seed) -> Setup {
        Setup::new(self.terms, seed).seating(self.seats.clone())
    }

    fn show_game(&mut self, ui: &mut Ui) {
        panel(ui, "Game", |ui| {
            number_row(ui, "Rounds", &mut self.terms.rounds, Terms::ROUNDS, 1);
            number_row(ui, "Chips", &mut self.terms.starting_chips.0, Terms::CHIPS, 100);
        });
        let levels = [(Strategy::Chart, "Computer".into(), String::new())];
        seats(ui, &mut self.seats, (*Setup::SEATS.end()).into(), &levels);
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        panel(ui, "Table rules", |ui| {
            let rules = &mut self.terms.rules;
            number_row(ui, "Decks", &mut rules.decks, TableRules::DECKS, 1);
            let pays: Vec<_> = Payout::ALL.iter().map(|&odds| (odds, odds.name())).collect();
            choice_row(ui, "Blackjack pays", &mut rules.pays, &pays);
            choice_row(
                ui,
                "Dealer on soft 17",
                &mut rules.soft17,
                &[(Soft17::Stand, "Stands"), (Soft17::Hit, "Hits")],
            );
            let hands: Vec<_> = TableRules::SPLIT_TO.map(|most| (most, most.to_string())).collect();
            choice_row(ui, "Most split hands", &mut rules.split_to, &hands);
            choice_row(ui, "Surrender", &mut rules.surrender, &[(false, "No"), (true, "Allowed")]);
            let shuffles =
                [(ShuffleRule::CutCard, "Cut card"), (ShuffleRule::EveryRound, "Each round")];
            choice_row(ui, "Shuffle", &mut rules.shuffle, &shuffles);
            let reset = Button::new("Back to the default table").icon(Icon::Again);
            if self.terms != Terms::default() && reset.show(ui) {
                self.terms = Terms::default();
            }
        });
    }
}
