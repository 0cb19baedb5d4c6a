//! Where a player's chips went: to the house's edge, to mistakes, or to luck.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;
use serde::Serialize;

use super::corrector::NOTHING;
use super::{
    Blackjack, Cards, Chart, Chips, Command, DealerStep, Hint, Odds, Phase, Survey, Total, View,
};
use crate::cards::{Card, Rank};
use crate::words::{Decimal, Message, Worded, sentences};
use crate::{Name, Replay, Seat, message};

/// The rounds of a game that have been settled. All of its figures are in chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// How many rounds there were.
    pub rounds: u16,
    /// One for each person.
    pub seats: Vec<Account>,
    /// Everybody's, in the order that they were made.
    pub mistakes: Vec<Mistake>,
}

/// One player's game. The `result` is the sum of `house_edge`, `play` and `luck`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Account {
    /// The seat that is reviewed.
    pub seat: Seat,
    /// Their name.
    pub name: Name,
    /// How many choices they made, bets apart.
    pub choices: u32,
    /// What they won.
    pub result: i32,
    /// What best play would win on average with the same bets.
    pub house_edge: f64,
    /// What their mistakes won on average, beside best play. It is never above zero.
    pub play: f64,
    /// The rest.
    pub luck: f64,
    /// Their chips at the start, and after each round.
    pub chips: Vec<Chips>,
    /// The chips after each round, with the luck taken out.
    pub chips_without_luck: Vec<f64>,
}

/// A choice that was worth less than the best one, whatever came of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mistake {
    /// The seat that made the mistake.
    pub seat: Seat,
    /// In which round.
    pub round: u16,
    /// What they held.
    #[serde(flatten)]
    pub hand: Cards,
    /// What the dealer showed.
    pub upcard: Card,
    /// What they did.
    pub chose: Command,
    /// What was best.
    pub best: Command,
    /// The difference, on average.
    pub cost: f64,
    /// Whether it is what the chart says, which goes by totals and not by exact cards.
    pub by_the_chart: bool,
}

/// A choice in a round that has yet to be settled.
struct Decision {
    seat: Seat,
    mistake: Option<Mistake>,
}

impl Review {
    /// What the figures of an [`Account`] mean.
    pub fn key() -> Message {
        message!("blackjack-review-key")
    }

    pub(super) fn of(mut replay: Replay<Blackjack>) -> Self {
        let odds = Odds::at_table(replay.view().terms.rules);
        let Survey { house_edge, chart } = odds.survey();
        let seats = replay.pupils().iter().map(|&seat| Account::opening(seat, replay.view()));
        let mut review = Self { rounds: 0, seats: seats.collect(), mistakes: Vec::new() };
        // A long game meets the same hand many times.
        let (mut known, mut choices) = (HashMap::new(), Vec::new());
        while let Some(command) = replay.upcoming() {
            let view = replay.view();
            if let Some(seat) = view.phase.seat().filter(|seat| replay.pupils().contains(seat)) {
                let hint = Hint::at(view, &odds, |situation| {
                    known.entry(situation).or_insert_with(|| odds.of_situation(situation)).clone()
                });
                let judged =
                    |hint| Decision { seat, mistake: Mistake::find(command, &hint, &chart, view) };
                choices.extend(hint.map(judged));
            }
            replay.advance();
            if command == Command::Dealer(DealerStep::Settle) {
                review.rounds += 1;
                for account in &mut review.seats {
                    account.settle(&choices, house_edge, replay.view());
                }
                review.mistakes.extend(choices.drain(..).filter_map(|choice| choice.mistake));
            }
        }
        review
    }

    /// One player's mistakes, the costliest first.
    pub fn mistakes_of(&self, seat: Seat) -> Vec<&Mistake> {
        let mut mistakes: Vec<_> =
            self.mistakes.iter().filter(|mistake| mistake.seat == seat).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }

    /// How one player chose: "3 mistakes in 24 choices".
    pub fn record_of(&self, account: &Account) -> Message {
        let choices = account.choices;
        match self.mistakes.iter().filter(|mistake| mistake.seat == account.seat).count() {
            0 if choices == 0 => message!("blackjack-no-choices"),
            0 => message!("blackjack-no-mistakes", choices),
            mistakes => message!("blackjack-mistakes", mistakes, choices),
        }
    }

    pub(super) fn verdict(&self) -> Message {
        sentences(self.seats.iter().map(|account| {
            let (name, mut record) = (&account.name, self.record_of(account));
            if account.play < 0.0 {
                record = message!(
                    "blackjack-mistakes-costing",
                    record,
                    cost = Decimal::new(-account.play, 2)
                );
            }
            let luck = Decimal::new(account.luck.abs(), 1);
            if account.luck < 0.0 {
                message!("blackjack-verdict-unlucky", name, record, luck)
            } else {
                message!("blackjack-verdict-lucky", name, record, luck)
            }
        }))
    }
}

impl Account {
    fn opening(seat: Seat, view: &View) -> Self {
        let start = view.terms.starting_chips;
        Self {
            seat,
            name: view.names[seat].clone(),
            choices: 0,
            result: 0,
            house_edge: 0.0,
            play: 0.0,
            luck: 0.0,
            chips: vec![start],
            chips_without_luck: vec![start.0.into()],
        }
    }

    fn settle(&mut self, choices: &[Decision], house_edge: f64, view: &View) {
        let (place, chips) = (&view.places[self.seat.0], view.chips[self.seat.0]);
        if !place.hands.is_empty() {
            self.house_edge -= house_edge * f64::from(place.last_bet.0);
        }
        for choice in choices.iter().filter(|choice| choice.seat == self.seat) {
            self.choices += 1;
            self.play -= choice.mistake.as_ref().map_or(0.0, |mistake| mistake.cost);
        }
        self.result = chips.less(view.terms.starting_chips);
        self.luck = f64::from(self.result) - self.house_edge - self.play;
        self.chips.push(chips);
        self.chips_without_luck.push(f64::from(chips.0) - self.luck);
    }

    /// The parts of the result and then the result, each under its heading.
    pub fn figures(&self) -> [(Message, Decimal); 4] {
        [
            (message!("blackjack-house-edge"), Decimal::signed(self.house_edge, 1)),
            (message!("blackjack-play"), Decimal::signed(self.play, 1)),
            (message!("blackjack-luck"), Decimal::signed(self.luck, 1)),
            (message!("blackjack-result"), Decimal::signed(self.result.into(), 0)),
        ]
    }
}

impl Mistake {
    fn find(chose: Command, hint: &Hint, chart: &Chart, view: &View) -> Option<Self> {
        let (seat, (best, _)) = (view.phase.seat()?, hint.values.best());
        let cost = hint.in_chips(best)? - hint.in_chips(chose)?;
        let hand = if let Phase::Playing { hand, .. } = view.phase { hand } else { 0 };
        (cost > NOTHING).then(|| Self {
            seat,
            round: view.round,
            hand: view.places[seat.0].hands[hand].cards.clone(),
            upcard: view.dealer.cards[0],
            chose,
            best,
            cost,
            by_the_chart: chart.action_at(view).map(Command::Act) == Some(chose),
        })
    }

    /// The choice without its suits: "10, 6 (16) against K".
    pub fn situation(&self) -> Message {
        let ranks: Vec<Rank> = self.hand.iter().map(|card| card.rank).collect();
        Total::against(&ranks, self.upcard.rank)
    }

    /// What was chosen, in a word or a few.
    pub fn choice(&self) -> Message {
        if self.by_the_chart {
            message!("blackjack-as-the-chart", choice = self.chose)
        } else {
            self.chose.message()
        }
    }

    /// The cost to two places, never rounded away to nothing.
    pub fn cost_in_figures(&self) -> Message {
        if self.cost < 0.005 {
            message!("less-than", number = Decimal::new(0.01, 2))
        } else {
            Message::verbatim(&Decimal::new(self.cost, 2))
        }
    }
}
