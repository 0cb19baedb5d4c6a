//! The house edge, found by playing.
//!
//! A round is played here with the rules' own small functions, but with no commands, events or view,
//! which would take most of the time. A test holds it to [`Blackjack`](super::Blackjack), chip for chip.

use arrayvec::ArrayVec;

use super::shoe::Shoe;
use super::{Action, Cards, Cell, Chart, Chips, Hand, Row, SetupError, Status, TableRules, Terms};
use crate::cards::Rank;
use crate::{Rng, Simulation, Tally};

/// One computer at a table. A trial is a round, and its figure is the chips lost on
/// [`Chips::LEAST_BET`].
pub struct ChartPlay {
    rules: TableRules,
    chart: &'static Chart,
}

type Hands = ArrayVec<Hand, { *TableRules::SPLIT_TO.end() as usize }>;

impl ChartPlay {
    /// Fails if a number in the rules is outside its limits.
    pub fn new(rules: TableRules) -> Result<Self, SetupError> {
        rules.check().map(|()| Self { rules, chart: Chart::of(rules) })
    }

    /// Plays a round, and returns the chips lost.
    fn round(&self, shoe: &mut Shoe) -> i32 {
        let (mut hands, mut dealer) = (Hands::new(), Cards::default());
        hands.push(Hand::new(Chips::LEAST_BET));
        for _ in 0..2 {
            hands[0].cards.push(shoe.draw(drop));
            dealer.push(shoe.draw(drop));
        }
        if !dealer.is_natural() {
            self.play(&mut hands, dealer[0].rank, shoe);
        }
        if hands.iter().any(Hand::is_left_to_beat) {
            while self.rules.dealer_draws_to(dealer.total()) {
                dealer.push(shoe.draw(drop));
            }
        }
        let loss = |hand: &Hand| hand.stake.less(hand.against(&dealer, self.rules.pays).payout);
        hands.iter().map(loss).sum()
    }

    fn play(&self, hands: &mut Hands, upcard: Rank, shoe: &mut Shoe) {
        let mut index = 0;
        while index < hands.len() {
            let (held, hand) = (hands.len(), &mut hands[index]);
            if hand.cards.len() == 1 {
                hand.cards.push(shoe.draw(drop));
            }
            match self.last_action(hand, held, upcard, shoe) {
                Action::Hit | Action::Stand => {}
                Action::Surrender => hand.status = Status::Surrendered,
                Action::Double => {
                    hand.double();
                    hand.cards.push(shoe.draw(drop));
                }
                Action::Split => {
                    let second = hand.split_off();
                    hands.insert(index + 1, second);
                    continue;
                }
            }
            index += 1;
        }
    }

    /// Hits a `hand`, which is one of so many `held`, until the chart says to do something else.
    fn last_action(&self, hand: &mut Hand, held: usize, upcard: Rank, shoe: &mut Shoe) -> Action {
        if !hand.is_open() {
            return Action::Stand;
        }
        let may = |action| self.rules.check_action(action, hand, held).is_ok();
        let cell = Cell::of(hand, upcard, may);
        let mut action = self.chart.advice(cell).action(may);
        while action == Action::Hit {
            hand.cards.push(shoe.draw(drop));
            // Three cards can only hit or stand, and a total of 21 or more stands.
            action =
                self.chart.advice(Cell { row: Row::Total(hand.cards.total()), ..cell }).otherwise;
        }
        action
    }
}

impl Simulation for ChartPlay {
    type Outcome = Tally;

    /// A batch is as long as the longest game, and starts from a fresh shoe.
    const BATCH: u16 = *Terms::ROUNDS.end();

    fn try_out(&self, rounds: u16, rng: &mut Rng) -> Tally {
        let mut shoe = Shoe::new(self.rules.decks, rng.seed(), &[]).expect("nothing is stacked");
        let mut losses = Tally::default();
        for _ in 0..rounds {
            losses.record(self.round(&mut shoe));
            shoe.end_round(self.rules.shuffle);
        }
        losses
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use super::*;
    use crate::blackjack::{Blackjack, Command, DealerStep, Payout, Setup, ShuffleRule, Strategy};
    use crate::cards::Card;
    use crate::words::Choice;
    use crate::{Next, Origin, Player, Seed, Table};

    /// What a computer loses in each round of a real game.
    fn losses_at_the_table(rules: TableRules, seed: Seed, stack: &[Card]) -> Vec<i32> {
        let mut held = Chips(*Terms::CHIPS.end());
        let terms = Terms { rules, starting_chips: held, rounds: ChartPlay::BATCH };
        let setup = Setup::new(terms, seed).seating(vec![Player::computer(Strategy::Chart)]);
        let mut table =
            Table::<Blackjack>::new(setup.stacked(stack.into()), Origin::default()).unwrap();
        let mut losses = Vec::new();
        while table.next() != Next::Over {
            let is_settling = table.next() == Next::Automatic(Command::Dealer(DealerStep::Settle));
            table.step();
            if is_settling {
                losses.push(held.less(table.view().chips[0]));
                held = table.view().chips[0];
            }
        }
        losses
    }

    #[test]
    fn it_agrees_with_a_game_chip_for_chip_under_every_set_of_rules() {
        let (mut rng, mut worst_loss) = (Rng::new(Seed(1)), 0);
        for mut rules in TableRules::with_each_chart() {
            for (&pays, &shuffle) in Payout::ALL
                .iter()
                .flat_map(|pays| ShuffleRule::ALL.iter().map(move |shuffle| (pays, shuffle)))
            {
                (rules.pays, rules.shuffle) = (pays, shuffle);
                // A shoe that starts with only a few ranks is split to the limit.
                let ranks = [(); 3].map(|()| *rng.pick(&Rank::ALL));
                let shoe = (0..rules.decks).flat_map(|_| Card::deck());
                let mut stack: Vec<Card> = shoe.filter(|card| ranks.contains(&card.rank)).collect();
                rng.shuffle(&mut stack);

                let (seed, play) = (rng.seed(), ChartPlay::new(rules).unwrap());
                let mut shoe = Shoe::new(rules.decks, seed, &stack).unwrap();
                for (round, loss) in
                    losses_at_the_table(rules, seed, &stack).into_iter().enumerate()
                {
                    assert_eq!(play.round(&mut shoe), loss, "round {round} of {rules:?}");
                    shoe.end_round(shuffle);
                    worst_loss = worst_loss.max(loss);
                }
            }
        }
        assert!(worst_loss >= 60, "no round was split and doubled several times");
    }
}
