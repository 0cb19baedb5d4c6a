//! The game as perfect recall sees it: only how many pairs are left and how many tiles are known.
//!
//! Such a player takes any known pair, and otherwise starts a turn with a new tile.

use alloc::vec;
use alloc::vec::Vec;

use super::{Half, Layout};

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

/// For a turn that starts with a question, and with an answer, if a new one is left.
pub(super) type Openings = [Option<Prospects>; 2];

/// Works back from the empty table, where the value is 0, and returns the values for a full one.
pub(super) fn solve(
    layout: Layout,
    mut value: impl FnMut(Knowledge, Openings) -> f64,
) -> Layer<f64> {
    (1..=layout.pairs()).fold(Layer::new(0, layout), |fewer, pairs| {
        let mut layer = Layer::new(pairs, layout);
        for questions in (0..=pairs).rev() {
            let most_answers = if layout.halves().is_some() { pairs - questions } else { 0 };
            for answers in (0..=most_answers).rev() {
                let knowledge = Knowledge { pairs, known: [questions, answers] };
                let openings = match layout.halves() {
                    None => [Some(mixed(knowledge, &fewer, &layer)), None],
                    Some(_) => [Half::Questions, Half::Answers]
                        .map(|first| in_halves(knowledge, first, &fewer, &layer)),
                };
                layer.set(knowledge.known, value(knowledge, openings));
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

fn in_halves(
    knowledge: Knowledge,
    first: Half,
    fewer: &Layer<f64>,
    same: &Layer<f64>,
) -> Option<Prospects> {
    let Knowledge { pairs, known } = knowledge;
    // Counted in the half of the first tile and in the other, and then the right way round again.
    let order = |[a, b]: [u16; 2]| if first == Half::Questions { [a, b] } else { [b, a] };
    let [near, far] = order(known);
    let new = pairs - far;
    (near < pairs).then(|| Prospects {
        first_matches: prospect(far, pairs - near, fewer.get(order([near, far.saturating_sub(1)]))),
        second_matches: prospect(1, new, fewer.get(known)),
        second_exposes: prospect(near, new, fewer.get(known)),
        second_is_single: prospect(
            new.saturating_sub(near + 1),
            new,
            same.get(order([near + 1, far + 1])),
        ),
        held_back: (far > 0).then(|| same.get(order([near + 1, far]))),
    })
}

/// How many guesses perfect recall needs on average to clear a board. In halves, it starts each
/// turn with a question while there is a new one.
pub fn expected_guesses(layout: Layout) -> f64 {
    let after = |guesses: f64, prospect: Prospect| prospect.chance * (guesses + prospect.value);
    let of_turn = |turn: Prospects| {
        let second = after(1.0, turn.second_matches)
            + after(2.0, turn.second_exposes)
            + after(1.0, turn.second_is_single);
        after(1.0, turn.first_matches) + (1.0 - turn.first_matches.chance) * second
    };
    solve(layout, |_, [question, answer]| question.or(answer).map_or(0.0, of_turn)).get([0, 0])
}
