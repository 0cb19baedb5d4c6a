//! The house edge, found by playing.

use alloc::vec;

use super::{
    Blackjack, Chips, Command, Computer, DealerStep, Setup, SetupError, Strategy, TableRules, Terms,
};
use crate::simulation::play_out;
use crate::{Game, Player, Rng, Simulation, Tally};

/// One computer at a table. A trial is a round, and its figure is the chips lost on
/// [`Chips::LEAST_BET`].
pub struct ChartPlay {
    rules: TableRules,
    computer: Computer,
}

impl ChartPlay {
    /// Fails if a number in the rules is outside its limits.
    pub fn new(rules: TableRules) -> Result<Self, SetupError> {
        rules.check().map(|()| Self { rules, computer: Computer::new(rules) })
    }
}

impl Simulation for ChartPlay {
    type Outcome = Tally;

    /// A batch is one game, which is too short to lose all of the chips that it starts with.
    const BATCH: u16 = *Terms::ROUNDS.end();

    fn try_out(&self, rounds: u16, rng: &mut Rng) -> Tally {
        let mut held = Chips(*Terms::CHIPS.end());
        let terms = Terms { rules: self.rules, starting_chips: held, rounds };
        let setup = Setup::new(terms, rng.seed()).seating(vec![Player::computer(Strategy::Chart)]);
        let mut game = Blackjack::start(&setup).expect("the terms are within their limits");
        let mut losses = Tally::default();
        play_out(&mut game, &mut [self.computer.clone()], rng, |command, view| {
            if command == Command::Dealer(DealerStep::Settle) {
                losses.record(held.less(view.chips[0]));
                held = view.chips[0];
            }
        });
        losses
    }
}
