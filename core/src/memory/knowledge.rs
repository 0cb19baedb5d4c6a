//! The game as perfect recall sees it: only how many pairs are left and how many tiles are known.
//!
//! Such a player takes any known pair, and otherwise starts a turn with a new tile. On a board in
//! halves that tile is a question, while a new question is left.

use alloc::vec;
use alloc::vec::Vec;

use super::Layout;

/// How things stand at the start of a turn, with no known pair to take.
#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    /// The pairs on the table.
    pub(super) pairs: u16,
    /// The known questions and answers. A board without halves counts them all as questions.
    pub(super) known: [u16; 2],
}

/// What a turn can come to, each with its chance and the value of how things then stand.
pub(super) struct Prospects {
    /// The first tile's partner is known.
    pub(super) first_matches: Prospect,
    /// If not, and the second tile is new too, one of these three follows. It is the partner:
    pub(super) second_matches: Prospect,
    /// It is the partner of another known tile. The value is once that pair has been taken.
    pub(super) second_exposes: Prospect,
    /// It matches nothing.
    pub(super) second_is_single: Prospect,
    /// The value if the second tile is a known one instead, where there is one to turn.
    pub(super) held_back: Option<f64>,
}

#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub(super) chance: f64,
    pub(super) value: f64,
}

/// Something for every way that things can stand with the same number of pairs.
#[derive(Clone)]
pub(super) struct Layer<T> {
    answers: usize,
    cells: Vec<T>,
}

impl<T: Copy + Default> Layer<T> {
    pub(super) fn new(pairs: u16, layout: Layout) -> Self {
        let side = usize::from(pairs) + 1;
        let answers = if layout.halves().is_some() { side } else { 1 };
        Self { answers, cells: vec![T::default(); side * answers] }
    }

    fn place(&self, [questions, answers]: [u16; 2]) -> usize {
        usize::from(questions) * self.answers + usize::from(answers)
    }

    /// What cannot happen has the default.
    pub(super) fn get(&self, known: [u16; 2]) -> T {
        self.cells.get(self.place(known)).copied().unwrap_or_default()
    }

    pub(super) fn set(&mut self, known: [u16; 2], to: T) {
        let place = self.place(known);
        self.cells[place] = to;
    }
}

/// Works back from the empty table, where the value is 0, and returns the values for a full one.
pub(super) fn solve(
    layout: Layout,
    mut value: impl FnMut(Knowledge, Prospects) -> f64,
) -> Layer<f64> {
    let prospects = if layout.halves().is_some() { in_halves } else { mixed };
    (1..=layout.pairs()).fold(Layer::new(0, layout), |fewer, pairs| {
        let mut layer = Layer::new(pairs, layout);
        for questions in (0..=pairs).rev() {
            let most_answers = if layout.halves().is_some() { pairs - questions } else { 0 };
            for answers in (0..=most_answers).rev() {
                let knowledge = Knowledge { pairs, known: [questions, answers] };
                let value = value(knowledge, prospects(knowledge, &fewer, &layer));
                layer.set(knowledge.known, value);
            }
        }
        layer
    })
}

fn prospect(tiles: u16, among: u16, value: f64) -> Prospect {
    Prospect { chance: f64::from(tiles) / f64::from(among.max(1)), value }
}

fn mixed(knowledge: Knowledge, fewer: &Layer<f64>, same: &Layer<f64>) -> Prospects {
    let Knowledge { pairs, known: [known, _] } = knowledge;
    let new = 2 * pairs - known;
    let singles = new.saturating_sub(known + 2);
    Prospects {
        first_matches: prospect(known, new, fewer.get([known.saturating_sub(1), 0])),
        second_matches: prospect(1, new - 1, fewer.get([known, 0])),
        second_exposes: prospect(known, new - 1, fewer.get([known, 0])),
        second_is_single: prospect(singles, new - 1, same.get([known + 2, 0])),
        held_back: (known > 0).then(|| same.get([known + 1, 0])),
    }
}

fn in_halves(knowledge: Knowledge, fewer: &Layer<f64>, same: &Layer<f64>) -> Prospects {
    let Knowledge { pairs, known: known @ [questions, answers] } = knowledge;
    let new = pairs - answers;
    let singles = new.saturating_sub(questions + 1);
    Prospects {
        first_matches: match pairs - questions {
            0 => prospect(1, 1, fewer.get([questions - 1, 0])),
            among => prospect(answers, among, fewer.get([questions, answers.saturating_sub(1)])),
        },
        second_matches: prospect(1, new, fewer.get(known)),
        second_exposes: prospect(questions, new, fewer.get(known)),
        second_is_single: prospect(singles, new, same.get([questions + 1, answers + 1])),
        held_back: (answers > 0).then(|| same.get([questions + 1, answers])),
    }
}

/// How many guesses perfect recall needs on average to clear a board.
pub fn expected_guesses(layout: Layout) -> f64 {
    let after = |guesses: f64, prospect: Prospect| prospect.chance * (guesses + prospect.value);
    let guesses = solve(layout, |_, turn| {
        let second = after(1.0, turn.second_matches)
            + after(2.0, turn.second_exposes)
            + after(1.0, turn.second_is_single);
        after(1.0, turn.first_matches) + (1.0 - turn.first_matches.chance) * second
    });
    guesses.get([0, 0])
}
