//! Best play between two who forget nothing.
//!
//! After a new tile that matches nothing, a second new one may hand the opponent a pair. Often it
//! is better to *hold back*: to turn a known tile, and give nothing away (Zwick and Paterson, "The
//! memory game", 1993). Their players may also pass, which stalls most games. Ours may not.

use alloc::vec::Vec;

use super::knowledge::{Knowledge, Layer, Prospect, Prospects, solve};
use super::{Half, Layout};

/// How to play every turn on one board, and what the game is worth.
pub struct Duel {
    /// By the pairs on the table.
    tactics: Vec<Layer<Tactic>>,
    margins: Layer<f64>,
}

/// How to play a turn that has no known pair to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    /// Where to turn a new tile first. A board without halves has only questions.
    pub first: Half,
    /// Whether to hold back if that tile matches nothing.
    pub holds_back: bool,
}

impl Default for Tactic {
    fn default() -> Self {
        Self { first: Half::Questions, holds_back: false }
    }
}

/// Of two moves that are equal but for rounding, the plainer is played.
const EQUAL: f64 = 1e-10;

impl Duel {
    /// Works the table out.
    pub fn new(layout: Layout) -> Self {
        let mut tactics: Vec<_> =
            (0..=layout.pairs()).map(|pairs| Layer::new(pairs, layout)).collect();
        let margins = solve(layout, |Knowledge { pairs, known }, [question, answer]| {
            let openings = [(Half::Questions, question), (Half::Answers, answer)].into_iter();
            let played = openings.filter_map(|(first, turn)| Some(best_way(first, &turn?)));
            let best =
                played.reduce(|best, other| if other.1 > best.1 + EQUAL { other } else { best });
            let (tactic, margin) = best.unwrap_or_default();
            tactics[usize::from(pairs)].set(known, tactic);
            margin
        });
        Self { tactics, margins }
    }

    /// The mover's expected lead in pairs, on the full board with so many questions and answers
    /// `known`. A board without halves counts all of its known tiles as questions.
    pub fn margin(&self, known: [u16; 2]) -> f64 {
        self.margins.get(known)
    }

    /// For a turn that begins with so many `pairs` left and tiles `known`.
    pub fn tactic(&self, pairs: u16, known: [u16; 2]) -> Tactic {
        self.tactics.get(usize::from(pairs)).map(|layer| layer.get(known)).unwrap_or_default()
    }
}

/// A value is the mover's lead, so it changes sign whenever the turn passes.
fn best_way(first: Half, turn: &Prospects) -> (Tactic, f64) {
    let takes = |prospect: Prospect| prospect.chance * (1.0 + prospect.value);
    let bold = takes(turn.second_matches)
        - takes(turn.second_exposes)
        - turn.second_is_single.chance * turn.second_is_single.value;
    let careful = turn.held_back.map(|value| -value).filter(|&value| value > bold + EQUAL);
    let margin =
        takes(turn.first_matches) + (1.0 - turn.first_matches.chance) * careful.unwrap_or(bold);
    (Tactic { first, holds_back: careful.is_some() }, margin)
}
