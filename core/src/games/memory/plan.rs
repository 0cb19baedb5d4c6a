//! What the players choose before a deal, apart from the deck.

use alloc::vec::Vec;

use super::{Layout, Level, Memory, Setup};
use crate::deck::{BuiltIn, DealPlan, Deck, DeckTooSmall, Face, Pair, Practice, Showings};
use crate::words::Choice;
use crate::{Player, Rng, Table, gentle};

/// A board and its players, to be dealt from any deck.
#[derive(Clone)]
pub struct Plan {
    /// `None` is the classic size, or as near to it as the deck allows.
    pub layout: Option<Layout>,
    /// Whether a deck that cannot fill `layout` gets the largest board that it can fill.
    pub may_shrink: bool,
    /// Whether the two sides of the pairs lie apart.
    pub is_in_halves: bool,
    /// What the two sides show.
    pub showings: Showings,
    /// The players. The first of them starts.
    pub seats: Vec<Player<Level>>,
    /// Pairs that have to be on the board. With any, the game is not ranked.
    pub practised: Vec<Pair>,
    /// Whether it is [gentle] play.
    pub is_gentle: bool,
}

/// The classic game for one person.
impl Default for Plan {
    fn default() -> Self {
        Self {
            layout: None,
            may_shrink: false,
            is_in_halves: false,
            showings: [None; 2],
            seats: Player::solo(),
            practised: Vec::new(),
            is_gentle: false,
        }
    }
}

impl Plan {
    /// This plan as gentle play for one person, with at most so many `pairs`.
    #[must_use]
    pub fn gentle(self, pairs: usize) -> Self {
        let (layout, seats) = (Layout::of_pairs(pairs).ok(), Player::solo());
        Self { layout, may_shrink: true, seats, is_gentle: true, ..self }
    }

    /// This plan on a board that is just large enough for the first few of some `pairs`, which are
    /// as the tiles are to show them.
    #[must_use]
    pub fn practising(self, mut pairs: Vec<Pair>) -> Self {
        pairs.truncate(self.layout.map_or(Layout::CLASSIC_PAIRS, |layout| layout.pairs().into()));
        let layout = Layout::of_pairs(pairs.len().max(2)).ok();
        Self { layout, may_shrink: true, practised: pairs, ..self }
    }

    /// The game that ends a session of learning.
    pub fn after_learning(practice: &Practice) -> Self {
        Self { is_in_halves: true, ..Self::default() }.practising(practice.missed.clone())
    }

    /// The board that `deck` gets.
    #[expect(clippy::missing_panics_doc, reason = "the number of pairs is clamped to a valid one")]
    pub fn layout_for(&self, deck: &Deck) -> Layout {
        let filled = |most: usize| {
            let fewest = usize::from(*Layout::PAIRS.start());
            Layout::of_pairs(deck.capacity().clamp(fewest, most)).expect("it is within the limits")
        };
        let layout = match self.layout {
            None => filled(Layout::CLASSIC_PAIRS),
            Some(asked) if self.may_shrink && deck.capacity() < asked.pairs().into() => {
                filled(asked.pairs().into())
            }
            Some(asked) => asked,
        };
        if self.is_in_halves { layout.in_halves() } else { layout }
    }

    /// The whole deal, with a language on every face that has one, even in a built-in `deck`.
    pub(crate) fn deal_spoken(
        &self,
        deck: &Deck,
        rng: &mut Rng,
    ) -> Result<Setup<Face>, DeckTooSmall> {
        let deck = deck.showing(self.showings).deck;
        Ok(self.board_of(&deck, self.select(&deck, rng)?, rng))
    }

    fn board_of(&self, deck: &Deck, pairs: Vec<Pair>, rng: &mut Rng) -> Setup<Face> {
        let layout = self.layout_for(deck);
        let mut setup = Setup::from_pairs(pairs, layout.size().columns);
        if layout.halves().is_some() {
            setup = setup.in_halves();
        }
        let (deck, practice) = (deck.name().into(), !self.practised.is_empty());
        let setup = Setup { deck, practice, gentle: self.is_gentle, show: self.showings, ..setup };
        setup.shuffled(rng).seating(self.seats.clone())
    }

    pub(super) fn of<T>(setup: &Setup<T>, layout: Layout) -> Self {
        let (is_in_halves, seats) = (setup.halves, setup.seats.clone());
        let (layout, showings, is_gentle) = (Some(layout), setup.show, setup.gentle);
        Self { layout, is_in_halves, showings, seats, is_gentle, ..Self::default() }
    }
}

impl DealPlan for Plan {
    type Setup = Setup<Face>;

    fn showings(&self) -> Showings {
        self.showings
    }

    fn pairs_wanted(&self, deck: &Deck) -> usize {
        self.layout_for(deck).pairs().into()
    }

    fn select(&self, deck: &Deck, rng: &mut Rng) -> Result<Vec<Pair>, DeckTooSmall> {
        deck.select_including(&self.practised, self.pairs_wanted(deck), rng)
    }

    fn lay_out(&self, deck: &Deck, mut pairs: Vec<Pair>, rng: &mut Rng) -> Setup<Face> {
        // A built-in deck can be asked for its languages, which leaves its saves in format 1.
        if BuiltIn::find(deck.name()).is_some() && self.showings == [None; 2] {
            pairs = pairs.into_iter().map(|pair| pair.map(|face| face.in_language(None))).collect();
        }
        self.board_of(deck, pairs, rng)
    }
}

impl<T: Clone> Table<Memory<T>> {
    /// The plan for another game like this one. A gentle one grows or shrinks by how this went.
    pub fn plan(&self) -> Plan {
        let (view, plan) = (self.view(), Plan::of(&self.setup, self.view().layout));
        if !view.is_gentle {
            return plan;
        }
        let pairs = usize::from(view.layout.pairs());
        let misses = (view.guesses as usize).saturating_sub(pairs);
        // Even a perfect memory misses about once for each pair, in finding out where they are.
        plan.gentle(gentle::next_size(pairs, misses.saturating_sub(pairs)))
    }
}

impl Table<Memory<Face>> {
    /// Whether any tile's face passes a test. It tells nothing of where that tile lies.
    pub fn has_face(&self, passes: fn(&Face) -> bool) -> bool {
        self.setup.tiles.iter().any(|tile| passes(&tile.face))
    }
}

impl Setup<Face> {
    /// The characters of the longest label that is written on a tile.
    pub(crate) fn longest_label(&self) -> usize {
        let written = self.tiles.iter().filter(|tile| tile.face.is_text());
        written.map(|tile| tile.face.label().chars().count()).max().unwrap_or(0)
    }
    /// A shuffled board from `deck`, for one person. With no `layout` it is the classic size, or
    /// as near to it as the deck allows.
    pub fn deal(deck: &Deck, layout: Option<Layout>, rng: &mut Rng) -> Result<Self, DeckTooSmall> {
        Plan { layout, ..Plan::default() }.deal(deck, rng)
    }
}
