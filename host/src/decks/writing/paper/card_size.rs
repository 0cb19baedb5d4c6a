//! The sizes of cards. A sheet of any of them is within the margins of both A4 and Letter.

use parlour_core::message;
use parlour_core::words::{Choice, Message, Worded};

/// How large cards are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardSize {
    /// 37 mm square.
    Small,
    /// 47 mm square.
    #[default]
    Medium,
    /// 62 mm square.
    Large,
    /// 94 by 82 mm.
    Giant,
}

/// Lengths are in millimetres, and sizes of type in points.
pub(super) struct Measures {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Between the cut and anything that is printed, apart from a frame and a mark.
    pub(super) margin: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) largest_type: usize,
    /// The usual size is never less, and a word that has to be broken has this one.
    pub(super) smallest_type: usize,
}

impl CardSize {
    pub(super) fn measures(self) -> Measures {
        let (width, height, margin, columns, rows, largest_type, smallest_type) = match self {
            Self::Small => (37, 37, 4, 5, 6, 18, 9),
            Self::Medium => (47, 47, 5, 4, 5, 24, 11),
            Self::Large => (62, 62, 6, 3, 4, 32, 14),
            Self::Giant => (94, 82, 7, 2, 3, 48, 20),
        };
        Measures { width, height, margin, columns, rows, largest_type, smallest_type }
    }

    /// How many pairs fit on a sheet.
    pub(super) fn pairs_to_a_sheet(self) -> usize {
        let Measures { columns, rows, .. } = self.measures();
        columns * rows / 2
    }

    /// How large that is, and how many fit, as a sentence.
    pub fn about(self) -> Message {
        let Measures { width, height, .. } = self.measures();
        message!("card-size-about", width, height, pairs = self.pairs_to_a_sheet())
    }
}

impl Choice for CardSize {
    const ALL: &'static [Self] = &[Self::Small, Self::Medium, Self::Large, Self::Giant];

    fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
            Self::Giant => "giant",
        }
    }
}

impl Worded for CardSize {
    fn message(&self) -> Message {
        match self {
            Self::Small => message!("card-size-small"),
            Self::Medium => message!("card-size-medium"),
            Self::Large => message!("card-size-large"),
            Self::Giant => message!("card-size-giant"),
        }
    }
}
