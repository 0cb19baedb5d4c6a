//! What the players choose before a deal, apart from the deck.

use alloc::vec::Vec;

use super::{Layout, Level, Memory, Setup};
use crate::deck::{BuiltIn, DealPlan, Deck, DeckTooSmall, Face, Pair, Showings};
use crate::words::Choice;
use crate::{Player, Rng, Table};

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
        }
    }
}

impl Plan {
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

    pub(super) fn of<T>(setup: &Setup<T>, layout: Layout) -> Self {
        let (is_in_halves, seats) = (setup.halves, setup.seats.clone());
        Self { layout: Some(layout), is_in_halves, seats, showings: setup.show, ..Self::default() }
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
        let layout = self.layout_for(deck);
        let mut setup = Setup::from_pairs(pairs, layout.size().columns);
        if layout.halves().is_some() {
            setup = setup.in_halves();
        }
        let (deck, practice) = (deck.name().into(), !self.practised.is_empty());
        let setup = Setup { deck, practice, show: self.showings, ..setup };
        setup.shuffled(rng).seating(self.seats.clone())
    }
}

impl<T: Clone> Table<Memory<T>> {
    /// The plan for another game like this one.
    pub fn plan(&self) -> Plan {
        Plan::of(&self.setup, self.view().layout)
    }
}

impl Table<Memory<Face>> {
    /// Whether any tile's face passes a test. It tells nothing of where that tile lies.
    pub fn has_face(&self, passes: fn(&Face) -> bool) -> bool {
        self.setup.tiles.iter().any(|tile| passes(&tile.face))
    }
}

impl Setup<Face> {
    /// A shuffled board from `deck`, for one person. With no `layout` it is the classic size, or
    /// as near to it as the deck allows.
    pub fn deal(deck: &Deck, layout: Option<Layout>, rng: &mut Rng) -> Result<Self, DeckTooSmall> {
        Plan { layout, ..Plan::default() }.deal(deck, rng)
    }
}
