//! Best play between two who forget nothing.
//!
//! After a new tile that matches nothing, a second new one may hand the opponent a pair. Often it
//! is better to *hold back*: to turn a known tile, and give nothing away (Zwick and Paterson, "The
//! memory game", 1993). Their players may also pass, which stalls most games. Ours may not.

use alloc::vec::Vec;

use super::Layout;
use super::knowledge::{Knowledge, Layer, Prospect, solve};

/// When to hold back on one board, and what the game is worth.
pub struct Duel {
    /// By the pairs on the table.
    holds_back: Vec<Layer<bool>>,
    margins: Layer<f64>,
}

impl Duel {
    /// Works the table out.
    pub fn new(layout: Layout) -> Self {
        /// Where the two moves are equal but for rounding, the one that gets on with it is played.
        const EQUAL: f64 = 1e-10;
        let mut holds_back: Vec<_> =
            (0..=layout.pairs()).map(|pairs| Layer::new(pairs, layout)).collect();
        // A value is the mover's lead, so it changes sign whenever the turn passes.
        let takes = |prospect: Prospect| prospect.chance * (1.0 + prospect.value);
        let margins = solve(layout, |Knowledge { pairs, known }, turn| {
            let bold = takes(turn.second_matches)
                - takes(turn.second_exposes)
                - turn.second_is_single.chance * turn.second_is_single.value;
            let careful = turn.held_back.map(|value| -value).filter(|&value| value > bold + EQUAL);
            holds_back[usize::from(pairs)].set(known, careful.is_some());
            takes(turn.first_matches) + (1.0 - turn.first_matches.chance) * careful.unwrap_or(bold)
        });
        Self { holds_back, margins }
    }

    /// The mover's expected lead in pairs, on the full board with so many questions and answers
    /// `known`. A board without halves counts all of its known tiles as questions.
    pub fn margin(&self, known: [u16; 2]) -> f64 {
        self.margins.get(known)
    }

    /// Whether to hold back, in a turn that began with so many `pairs` left and tiles `known`.
    pub fn holds_back(&self, pairs: u16, known: [u16; 2]) -> bool {
        self.holds_back.get(usize::from(pairs)).is_some_and(|layer| layer.get(known))
    }
}
