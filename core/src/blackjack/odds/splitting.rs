//! What splitting is worth.
//!
//! Each hand is played as is best for its own cards, knowing that its sisters' first cards are
//! gone. Whatever else the sisters draw is unknown to that plan, and so changes nothing on average.
//! All that ties the hands together is which of their second cards match the pair, since a match
//! is split again. So it is enough to know what one hand wins with 0, 1, 2, … more matches gone.

use alloc::vec::Vec;

use super::counts::Counts;
use super::dealer::Dealer;
use super::drawing::{Drawing, Plan};
use crate::cards::Rank;

/// Where a seat stands just before it splits a pair.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Split {
    /// How many of its other hands are waiting for a second card.
    pub(super) waiting: u8,
    /// How many more times it may split, this time included.
    pub(super) allowance: u8,
    /// Whether it would have the chips for another stake afterwards.
    pub(super) has_chips_left: bool,
}

/// What one hand wins, weighted by the chance that so many matches were drawn elsewhere.
#[derive(Clone, Copy)]
struct OneHand {
    /// Over every second card.
    any: f64,
    /// Over those that do not match, weighted by their chance too.
    unmatched: f64,
}

impl Split {
    /// What splitting a `pair` adds to the seat's winnings, weighted, with `rest` left in the shoe.
    pub(super) fn winnings(self, pair: Rank, rest: Counts, dealer: &Dealer<'_>) -> f64 {
        let Self { waiting, allowance, has_chips_left } = self;
        let resplits = if pair == Rank::Ace { 0 } else { allowance - 1 };
        let all_hands = |waiting: u8, resplits: u8, may_double| {
            // The most second cards that are looked at before the last resplit is settled.
            let top = if resplits == 0 { 0 } else { waiting + 2 * resplits - 2 };
            Ladder::new(pair, rest, top, may_double, dealer).best(waiting, resplits)
        };
        // A hand that is not split leaves the stake and the allowance to those that are waiting.
        let otherwise = if waiting == 0 { 0.0 } else { all_hands(waiting, allowance, true) };
        all_hands(waiting + 2, resplits, has_chips_left) - otherwise
    }
}

/// By how many more matches are gone. It ends early if the shoe runs out of them.
struct Ladder(Vec<OneHand>);

impl Ladder {
    fn new(pair: Rank, mut rest: Counts, top: u8, may_double: bool, dealer: &Dealer<'_>) -> Self {
        let (hands, first) = (dealer.hands, dealer.hands.find([pair]));
        let solve = |rest: Counts, plan| Drawing::new(dealer, rest.with(pair), first, plan);
        let plan = solve(rest, if pair == Rank::Ace { Plan::OneCard } else { Plan::Best });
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
        let (mut rungs, mut weight) = (alloc::vec![one_hand(&plan, 1.0)], 1.0);
        for _ in 0..top.min(rest[pair]) {
            weight *= rest.chance_of(pair);
            rest = rest.without(pair);
            rungs.push(one_hand(&solve(rest, Plan::AsIn(&plan)), weight));
        }
        Self(rungs)
    }

    /// What `waiting` hands win if they make as many of their `resplits` as it pays to.
    fn best(&self, waiting: u8, resplits: u8) -> f64 {
        (0..=resplits).map(|made| self.all_hands(waiting, made, 0, 0)).fold(f64::MIN, f64::max)
    }

    /// The same if they make all that they can, after so many second cards of each sort.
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
