//! Deals homework, which goes through its pairs one board after another.

use alloc::vec::Vec;

use super::{Assignment, ClassGame, Deal, Stock};
use crate::Rng;
use crate::deck::Deck;
use crate::exercise::into_boards;
use crate::words::Message;

impl ClassGame {
    /// Those that somebody can play alone.
    pub const FOR_HOMEWORK: [Self; 4] = [Self::Memory, Self::Match, Self::Quiz, Self::Spell];
}

impl Stock {
    /// Homework has all of a stock's pairs, unless there are more than this.
    pub const USUAL_HOMEWORK: usize = 30;

    /// How many pairs an `assignment` comes to as homework.
    pub fn homework_size(&self, assignment: Assignment) -> usize {
        let wanted = assignment.pairs.unwrap_or(Self::USUAL_HOMEWORK);
        wanted.clamp(assignment.game.fewest_pairs(), Self::MOST_PAIRS).min(self.pairs.len())
    }

    /// Deals an `assignment` as homework: one list of questions, or as many boards as its pairs fill.
    pub fn deal_homework(
        &self,
        assignment: Assignment,
        rng: &mut Rng,
    ) -> Result<Vec<Deal>, Message> {
        let (Assignment { game, ask, .. }, size) = (assignment, self.homework_size(assignment));
        let deck = Deck::new(&self.deck, self.pairs.clone());
        let shown = deck.showing(self.terms.show);
        if game.has_questions() || shown.places.is_empty() {
            return Ok([self.deal(Assignment { pairs: Some(size), ..assignment }, rng)?].into());
        }
        let mut all: Vec<usize> = (0..shown.places.len()).collect();
        let chosen = rng.sample(&mut all, size.min(shown.places.len()));
        let mut deals = Vec::new();
        let boards = into_boards(&shown.deck, chosen, game.usual_size());
        for (board, &side) in boards.iter().zip(ask.sides().iter().cycle()) {
            deals.push(if game == ClassGame::Match {
                let asked = board.iter().map(|&at| (shown.places[at], side)).collect();
                self.deal_exercise(game, asked, board.len(), rng)?
            } else {
                let pairs = board.iter().map(|&at| shown.deck.pairs()[at].clone()).collect();
                Deal::Memory(self.memory_plan().practising(pairs).deal_spoken(&deck, rng)?)
            });
        }
        Ok(deals)
    }
}
