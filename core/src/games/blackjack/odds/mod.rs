//! Exact expected values.
//!
//! They are for a fresh shoe less the upcard, the hand, and the first card of each hand that it was
//! split from, as a player who counts no cards sees it, and given that the dealer has no blackjack.

#![expect(clippy::inline_always, reason = "code is compiled for AVX2 only where it is inlined")]

mod counts;
mod dealer;
mod drawing;
mod factors;
mod hands;
mod lanes;
mod splitting;
mod values;

use alloc::string::ToString;
use alloc::vec::Vec;

use self::counts::Counts;
use self::dealer::Dealer;
use self::drawing::{Drawing, Plan};
use self::hands::{HandId, Hands};
use self::splitting::Means;
pub use self::values::Values;
use super::total::{place_of, plain, ranks};
use super::{Action, Chips, Command, Insurance, Phase, SetupError, TableRules, Total, View};
use crate::cards::Rank;
use crate::message;
use crate::words::{Choice, Message, Worded};

/// A calculator for one table.
///
/// ```
/// use parlour_core::blackjack::{Action, Command, Odds, TableRules};
/// use parlour_core::cards::Rank::{King, Six, Ten};
///
/// let values = Odds::new(TableRules::default())?.of_hand(&[King, Six], Ten)?;
/// let (best, value) = values.best();
/// assert_eq!((best, format!("{value:.4}")), (Command::Act(Action::Hit), "-0.5347".into()));
/// # Ok::<(), parlour_core::words::Message>(())
/// ```
pub struct Odds {
    pub(super) rules: TableRules,
    hands: Hands,
}

/// Cards that cannot be waiting for a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandError {
    /// It has not been dealt yet.
    TooShort,
    /// It is lost already.
    Bust,
    /// With the upcard, it takes more of a card than the shoe has.
    TooMany {
        /// The card.
        rank: Rank,
        /// The decks in the shoe.
        decks: u8,
        /// How many of it they hold.
        most: u8,
    },
}

impl Worded for HandError {
    fn message(&self) -> Message {
        match self {
            Self::TooShort => message!("blackjack-hand-too-short"),
            Self::Bust => message!("blackjack-hand-bust"),
            Self::TooMany { rank, decks, most } => {
                message!("blackjack-hand-too-many", decks, most, rank = rank.to_string())
            }
        }
    }
}

/// A choice, reduced to what its values depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    upcard: Rank,
    hand: HandId,
    /// The first cards of the seat's other hands.
    sisters: Counts,
    may_double: bool,
    may_surrender: bool,
    may_split: bool,
    means: Means,
}

/// A hand of two cards, as it is dealt against some upcard.
pub(super) struct Opening {
    pub(super) ranks: [Rank; 2],
    pub(super) total: Total,
    pub(super) pair: Option<Rank>,
    /// The chance of being dealt it, and of the dealer then having no blackjack.
    pub(super) chance: f64,
    pub(super) values: Values,
    /// What it adds to the average winnings of a round, a dealer's blackjack included.
    pub(super) share: f64,
}

impl Odds {
    /// Fails if a number in the rules is outside its limits.
    pub fn new(rules: TableRules) -> Result<Self, SetupError> {
        rules.check().map(|()| Self::at_table(rules))
    }

    /// For rules that a game has started with.
    pub(crate) fn at_table(rules: TableRules) -> Self {
        Self { rules, hands: Hands::all() }
    }

    /// The value of each action that the rules allow on a hand that has not been split. A hand of
    /// 21 stands by itself in a game, but gets its other values here too.
    pub fn of_hand(&self, hand: &[Rank], upcard: Rank) -> Result<Values, HandError> {
        let mut total = Total::default();
        for &rank in hand {
            total =
                Some(total.with_rank(rank)).filter(|sum| !sum.is_bust()).ok_or(HandError::Bust)?;
        }
        if hand.len() < 2 {
            return Err(HandError::TooShort);
        }
        let (decks, shoe) = (self.rules.decks, self.shoe());
        let cards = Counts::of(hand.iter().copied()).with(upcard);
        if let Some(rank) = ranks().find(|&rank| cards[rank] > shoe[rank]) {
            return Err(HandError::TooMany { rank, decks, most: shoe[rank] });
        }
        Ok(self.of_situation(self.unsplit(self.hands.find(hand.iter().copied()), upcard)))
    }

    /// The chance that the dealer shows `upcard`.
    pub(super) fn chance_of_upcard(&self, upcard: Rank) -> f64 {
        self.shoe().chance_of(upcard)
    }

    /// Every hand that can be dealt against `upcard`.
    pub(super) fn openings(&self, upcard: Rank) -> Vec<Opening> {
        let dealer = Dealer::new(upcard, self.rules, &self.hands);
        let shoe = self.shoe().without(upcard);
        let drawing = Drawing::new(&dealer, shoe, Hands::EMPTY, Plan::Best);
        let opening = |[low, high]: [Rank; 2]| {
            let id = self.hands.find([low, high]);
            let (hand, pair) = (&self.hands[id], (low == high).then_some(low));
            let orders = if pair.is_some() { 1.0 } else { 2.0 };
            let dealt = orders * shoe.chance_of(low) * shoe.without(low).chance_of(high);
            let chance = dealt * dealer.no_blackjack(drawing.left_by(id));
            let values = self.values(self.unsplit(id, upcard), &dealer, &drawing);
            let lost_at_once = if hand.is_natural() { 0.0 } else { dealt - chance };
            let share = chance * values.best().1 - lost_at_once;
            Opening { ranks: [low, high], total: hand.total, pair, chance, values, share }
        };
        let two_cards =
            ranks().flat_map(|high| ranks().take(place_of(high) + 1).map(move |low| [low, high]));
        two_cards.map(opening).collect()
    }

    /// The choice that the hand in play has, if one is in play.
    pub(super) fn situation(&self, view: &View) -> Option<Situation> {
        let Phase::Playing { seat, hand: index } = view.phase else { return None };
        let hands = &view.places[seat.0].hands;
        let (cards, held) = (&hands[index].cards, u8::try_from(hands.len()).ok()?);
        let may = |action| view.allows(action);
        let waiting = u8::try_from(hands.len() - index - 1).ok()?;
        let stakes = u8::try_from(view.chips[seat.0].0 / hands[index].stake.0).unwrap_or(u8::MAX);
        let (splits, stakes) = (self.rules.split_to - held, stakes.min(self.enough_stakes()));
        Some(Situation {
            upcard: plain(view.dealer.cards[0].rank),
            hand: self.hands.find(cards.iter().map(|card| card.rank)),
            sisters: Counts::of((1..held).map(|_| cards[0].rank)),
            may_double: may(Action::Double),
            may_surrender: may(Action::Surrender),
            may_split: may(Action::Split),
            means: Means { waiting, splits, stakes },
        })
    }

    /// Enough to make every split and double every hand.
    fn enough_stakes(&self) -> u8 {
        2 * self.rules.split_to
    }

    fn unsplit(&self, hand: HandId, upcard: Rank) -> Situation {
        let is_as_dealt = self.hands[hand].cards.len() == 2;
        Situation {
            upcard,
            hand,
            sisters: Counts::default(),
            may_double: is_as_dealt,
            may_surrender: is_as_dealt && self.rules.surrender,
            may_split: true,
            means: Means {
                waiting: 0,
                splits: self.rules.split_to - 1,
                stakes: self.enough_stakes(),
            },
        }
    }

    pub(super) fn of_situation(&self, situation: Situation) -> Values {
        let Situation { upcard, hand, sisters, .. } = situation;
        let dealer = Dealer::new(upcard, self.rules, &self.hands);
        let drawing =
            Drawing::new(&dealer, self.shoe().without(upcard) - sisters, hand, Plan::Best);
        self.values(situation, &dealer, &drawing)
    }

    fn values(&self, situation: Situation, dealer: &Dealer<'_>, drawing: &Drawing<'_>) -> Values {
        let (hand, rest) = (&self.hands[situation.hand], drawing.left_by(situation.hand));
        let weight = dealer.no_blackjack(rest);
        let [stand, hit, double] = drawing.winnings(situation.hand).map(|won| won / weight);
        let value = |action| match action {
            Action::Stand if hand.is_natural() => {
                Some(per_chip(|bet| self.rules.pays.winnings(bet)))
            }
            Action::Stand => Some(stand),
            Action::Hit => Some(hit),
            Action::Double => situation.may_double.then(|| {
                let pair = ranks().find(|&rank| situation.sisters[rank] > 0);
                let cost = pair.map(|pair| situation.means.cost_of_a_stake(pair, rest, dealer));
                double - cost.unwrap_or_default() / weight
            }),
            Action::Split => {
                let pair = hand.pair().filter(|_| situation.may_split)?;
                Some(situation.means.split_winnings(pair, rest, dealer) / weight)
            }
            Action::Surrender => {
                situation.may_surrender.then(|| per_chip(super::Hand::refund_on) - 1.0)
            }
        };
        Values::new(
            Action::ALL.iter().filter_map(|&action| Some((Command::Act(action), value(action)?))),
        )
    }

    /// What insurance is worth to a player who holds `hand`.
    pub(super) fn of_insurance(&self, hand: impl IntoIterator<Item = Rank>) -> Values {
        let blackjack = (self.shoe() - Counts::of(hand).with(Rank::Ace)).chance_of(Rank::Ten);
        let won = per_chip(|bet| Insurance::winnings(Insurance::cost(bet)));
        let value = blackjack * won - (1.0 - blackjack) * per_chip(Insurance::cost);
        Values::new([(Command::Decline, 0.0), (Command::Insure, value)])
    }

    fn shoe(&self) -> Counts {
        Counts::of_decks(self.rules.decks)
    }
}

/// One of the rules' own sums, for each chip of the bet.
fn per_chip(sum: impl Fn(Chips) -> Chips) -> f64 {
    f64::from(sum(Chips::LEAST_BET).0) / f64::from(Chips::LEAST_BET.0)
}
