//! Every hand that is not bust, each linked to those that one more card makes of it.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Index;

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::counts::Counts;
use crate::cards::Rank;
use crate::games::blackjack::Total;
use crate::games::blackjack::total::{VALUES, place_of, ranks};

/// No dealer ends this low, so it is as good to stand on as any total below it.
pub(super) const STIFF: u8 = 16;

/// A hand's place among the [`Hands`]. It is later than that of any hand that it grows from.
pub(super) type HandId = usize;

/// The order of the cards does not matter, which leaves about 3,000.
pub(super) struct Hands(Vec<Node>);

#[derive(Default)]
pub(super) struct Node {
    pub(super) cards: Counts,
    pub(super) total: Total,
    /// By the value of the next card, as far as that does not bust the hand.
    next: ArrayVec<HandId, VALUES>,
}

impl Hands {
    /// The hand with no cards.
    pub(super) const EMPTY: HandId = 0;

    pub(super) fn all() -> Self {
        let (mut nodes, mut ids) = (vec![Node::default()], HashMap::with_capacity(1 << 12));
        let mut id = Self::EMPTY;
        while let Some(&Node { cards, total, .. }) = nodes.get(id) {
            for rank in ranks().take_while(|&rank| !total.with_rank(rank).is_bust()) {
                let (cards, total) = (cards.with(rank), total.with_rank(rank));
                let next = *ids.entry(cards).or_insert_with(|| {
                    nodes.push(Node { cards, total, next: ArrayVec::new() });
                    nodes.len() - 1
                });
                nodes[id].next.push(next);
            }
            id += 1;
        }
        Self(nodes)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The hand of these cards, which must not be bust.
    pub(super) fn find(&self, cards: impl IntoIterator<Item = Rank>) -> HandId {
        cards.into_iter().fold(Self::EMPTY, |id, rank| self[id].next[place_of(rank)])
    }
}

impl Node {
    /// Each card that would not bust it, and the hand that the card makes.
    pub(super) fn draws(&self) -> impl Iterator<Item = (Rank, HandId)> {
        ranks().zip(self.next.iter().copied())
    }

    /// Whether anybody would. A hand that cannot bust and beats no dealer's is only stood on after
    /// a double, and a card cannot make it worse.
    pub(super) fn may_stand(&self) -> bool {
        !self.next.is_full() || self.total.points > STIFF || self.cards.len() <= 3
    }

    /// The rank that it is two of, if it is a pair.
    pub(super) fn pair(&self) -> Option<Rank> {
        ranks().find(|&rank| self.cards[rank] == 2).filter(|_| self.cards.len() == 2)
    }

    pub(super) fn is_natural(&self) -> bool {
        self.total.is_twenty_one() && self.cards.len() == 2
    }
}

impl Index<HandId> for Hands {
    type Output = Node;

    fn index(&self, id: HandId) -> &Node {
        &self.0[id]
    }
}
