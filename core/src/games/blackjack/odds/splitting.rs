//! What splitting is worth.
//!
//! Each hand is played as is best for its own cards, knowing that its sisters' first cards are
//! gone. Whatever else the sisters draw is unknown to that plan, and so changes nothing on average.
//! All that ties the hands together is which of their second cards match the pair, since a match
//! is split again. So it is enough to know what one hand wins with 0, 1, 2, … more matches gone.
//!
//! A seat that cannot pay for every double and resplit loses a shortfall, which `Purse` finds.

use alloc::vec::Vec;

use super::counts::Counts;

use super::dealer::Dealer;
use super::drawing::{Drawing, Plan};
use crate::cards::Rank;

/// What a seat has to go on with, beside the hand in play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Means {
    /// How many of its other hands are waiting for a second card.
    pub(super) waiting: u8,
    /// How many more times the table lets it split.
    pub(super) splits: u8,
    /// How many more stakes its chips would pay for.
    pub(super) stakes: u8,
}

/// What one hand wins, weighted by the chance that so many matches were drawn elsewhere.
#[derive(Clone, Copy)]
struct OneHand {
    /// Over every second card.
    any: f64,
    /// Over those that do not match, weighted by their chance too.
    unmatched: f64,
}

impl Means {
    /// What splitting a `pair` adds to the seat's winnings, weighted, with `rest` left in the shoe.
    pub(super) fn split_winnings(self, pair: Rank, rest: Counts, dealer: &Dealer<'_>) -> f64 {
        let after =
            Self { waiting: self.waiting + 2, splits: self.splits - 1, stakes: self.stakes - 1 };
        // A hand that is not split leaves the stake and the split to those that are waiting.
        after.waiting_hands(pair, rest, dealer) - self.waiting_hands(pair, rest, dealer)
    }

    /// What the waiting hands lose, weighted, if the hand in play takes a stake to double with.
    pub(super) fn cost_of_a_stake(self, pair: Rank, rest: Counts, dealer: &Dealer<'_>) -> f64 {
        let after = Self { stakes: self.stakes - 1, ..self };
        if after.pays_for_everything() {
            return 0.0;
        }
        self.waiting_hands(pair, rest, dealer) - after.waiting_hands(pair, rest, dealer)
    }

    fn pays_for_everything(self) -> bool {
        self.waiting == 0 || self.stakes >= self.waiting + 2 * self.splits
    }

    /// What the waiting hands win, weighted.
    fn waiting_hands(self, pair: Rank, rest: Counts, dealer: &Dealer<'_>) -> f64 {
        if self.waiting == 0 {
            return 0.0;
        }
        let resplits = if pair == Rank::Ace { 0 } else { self.splits.min(self.stakes) };
        let (hands, first) = (dealer.hands, dealer.hands.find([pair]));
        let plan = if pair == Rank::Ace { Plan::OneCard } else { Plan::Best };
        let plan = Drawing::new(dealer, rest.with(pair), first, plan);
        // The most second cards that are looked at before the last resplit is settled.
        let top = if resplits == 0 { 0 } else { self.waiting + 2 * resplits - 2 };
        let ladder = Ladder::new(pair, rest, top, self.stakes > 0, (dealer, &plan));
        let winnings = ladder.best(self.waiting, resplits);
        if self.stakes == 0 || pair == Rank::Ace || self.pays_for_everything() {
            return winnings;
        }
        let second_card = |(rank, id)| {
            let [stand, hit, double] = plan.winnings(id);
            SecondCard { rank, without_doubling: stand.max(hit), doubled: double }
        };
        let purse = Purse { pair, second_cards: hands[first].draws().map(second_card).collect() };
        winnings - purse.shortfall(Self { splits: resplits, ..self }, rest)
    }
}

/// Spends too few stakes as well as can be, on hands that are played one after another.
struct Purse {
    pair: Rank,
    second_cards: Vec<SecondCard>,
}

/// What a split hand wins with one second card, weighted.
struct SecondCard {
    rank: Rank,
    without_doubling: f64,
    doubled: f64,
}

impl Purse {
    /// What the waiting hands lose for want of stakes. In this small part alone, a hand's value
    /// leaves out which second cards its sisters drew: that would take hundreds more solutions.
    fn shortfall(&self, means: Means, rest: Counts) -> f64 {
        self.best(Means { stakes: u8::MAX, ..means }, rest) - self.best(means, rest)
    }

    fn best(&self, means: Means, rest: Counts) -> f64 {
        let Means { waiting, splits, stakes } = means;
        if waiting == 0 {
            return 0.0;
        }
        let after_playing = self.best(Means { waiting: waiting - 1, ..means }, rest);
        let (mut after_doubling, mut after_splitting) = (f64::NEG_INFINITY, f64::NEG_INFINITY);
        if let Some(stakes) = stakes.checked_sub(1) {
            after_doubling = self.best(Means { waiting: waiting - 1, splits, stakes }, rest);
            if let Some(splits) = splits.checked_sub(1) {
                let means = Means { waiting: waiting + 1, splits, stakes };
                after_splitting = self.best(means, rest.without(self.pair));
            }
        }
        let share = |card: &SecondCard| {
            let played = (card.without_doubling + after_playing).max(card.doubled + after_doubling);
            let best = if card.rank == self.pair { played.max(after_splitting) } else { played };
            rest.chance_of(card.rank) * best
        };
        self.second_cards.iter().map(share).sum()
    }
}

/// By how many more matches are gone. It ends early if the shoe runs out of them.
struct Ladder(Vec<OneHand>);

impl Ladder {
    fn new(
        pair: Rank,
        mut rest: Counts,
        top: u8,
        may_double: bool,
        (dealer, plan): (&Dealer<'_>, &Drawing<'_>),
    ) -> Self {
        let (hands, first) = (dealer.hands, dealer.hands.find([pair]));
        // Of standing, hitting and doubling, a split ace has only the first.
        let open = if pair == Rank::Ace { 1 } else { 2 + usize::from(may_double) };
        let one_hand = |drawing: &Drawing<'_>, weight: f64| {
            let (mut any, mut unmatched) = (0.0, 0.0);
            for (rank, id) in hands[first].draws() {
                let choices = plan.winnings(id).into_iter().zip(drawing.winnings(id)).take(open);
                let won = choices.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, won)| won);
                let won = weight * drawing.left_by(first).chance_of(rank) * won;
                any += won;
                unmatched += if rank == pair { 0.0 } else { won };
            }
            OneHand { any, unmatched }
        };
        let (mut rungs, mut weight) = (alloc::vec![one_hand(plan, 1.0)], 1.0);
        for _ in 0..top.min(rest[pair]) {
            weight *= rest.chance_of(pair);
            rest = rest.without(pair);
            let drawing = Drawing::new(dealer, rest.with(pair), first, Plan::AsIn(plan));
            rungs.push(one_hand(&drawing, weight));
        }
        Self(rungs)
    }

    /// What `waiting` hands win if they make as many of their `resplits` as it pays to.
    fn best(&self, waiting: u8, resplits: u8) -> f64 {
        (0..=resplits).map(|made| self.all_hands(waiting, made, 0, 0)).fold(f64::MIN, f64::max)
    }

    /// What `waiting` hands win if they make every resplit, after so many second cards of each sort.
    fn all_hands(&self, waiting: u8, resplits: u8, matches: u8, others: u8) -> f64 {
        if waiting > 0 && resplits > 0 {
            return self.all_hands(waiting + 1, resplits - 1, matches + 1, others)
                + self.all_hands(waiting - 1, resplits, matches, others + 1);
        }
        let mut won = 0.0;
        if others > 0 {
            won += f64::from(others) * self.beside(matches, others - 1, |hand| hand.unmatched);
        }
        if waiting > 0 {
            won += f64::from(waiting) * self.beside(matches, others, |hand| hand.any);
        }
        won
    }

    /// What one hand wins when so many cards of each sort have gone elsewhere, weighted by the
    /// chance of that. "No match" is "any card" less "a match", and any card makes no difference.
    fn beside(&self, matches: u8, others: u8, won: fn(&OneHand) -> f64) -> f64 {
        match others.checked_sub(1) {
            None => self.0.get(usize::from(matches)).map_or(0.0, won),
            Some(fewer) => self.beside(matches, fewer, won) - self.beside(matches + 1, fewer, won),
        }
    }
}
