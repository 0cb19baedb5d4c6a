//! What a teacher chooses before she prints.

use parlour_core::Seed;
use parlour_core::deck::Showings;
use parlour_core::learning::Ask;
use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded};

use super::CardSize;

/// What is printed, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printing {
    /// What it is.
    pub printout: Printout,
    /// How many sets there are, each with a mark of its own. Those of a worksheet or a test each have
    /// an order of their own too.
    pub sets: usize,
    /// What the two sides show.
    pub show: Showings,
    /// The size of cards.
    pub size: CardSize,
    /// Whether each sheet of cards is followed by one of their backs.
    pub has_backs: bool,
    /// The side that a worksheet or a test gives.
    pub ask: Ask,
    /// What their order comes from.
    pub seed: Seed,
}

/// Something to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Printout {
    /// Cards to cut out.
    #[default]
    Cards,
    /// Two columns to match up, and a key.
    Worksheet,
    /// Answers to write, and a key.
    Test,
}

impl Printing {
    /// Enough for a set each.
    pub const MOST_SETS: usize = 40;

    /// Whether it is for both sides of the paper.
    pub fn is_two_sided(self) -> bool {
        self.has_backs && self.printout == Printout::Cards
    }
}

/// One set of cards.
impl Default for Printing {
    fn default() -> Self {
        let (printout, show, size, ask) = Default::default();
        Self { printout, sets: 1, show, size, has_backs: false, ask, seed: Seed(0) }
    }
}

impl Choice for Printout {
    const ALL: &'static [Self] = &[Self::Cards, Self::Worksheet, Self::Test];

    fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Worksheet => "worksheet",
            Self::Test => "test",
        }
    }
}

impl Worded for Printout {
    fn message(&self) -> Message {
        match self {
            Self::Cards => message!("printout-cards"),
            Self::Worksheet => message!("printout-worksheet"),
            Self::Test => message!("printout-test"),
        }
    }
}
