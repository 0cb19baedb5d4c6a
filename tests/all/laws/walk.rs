//! A game in which the people play at random.

use parlour_core::{Next, Origin, Rng, Seed, Table};
use parlour_host::words::english;
use serde::Deserialize;
use serde_json::Value;

use super::Subject;

/// Two walks from one seed make the same choices.
pub(super) struct Walk<G: Subject> {
    /// As JSON, which is the only way to copy or inspect a setup.
    pub(super) setup: Value,
    pub(super) table: Table<G>,
    pub(super) events: Vec<G::Event>,
    people: Rng,
}

impl<G: Subject> Walk<G> {
    pub(super) fn new(seed: u64) -> Self {
        let setup = G::deal(&mut Rng::new(Seed(seed)), true);
        Self::from_setup(serde_json::to_value(setup).unwrap(), seed)
    }

    pub(super) fn from_setup(setup: Value, seed: u64) -> Self {
        let mut people = Rng::numbered(Seed(seed), 1);
        let origin = Origin { bot_seed: people.seed(), ..Origin::default() };
        let table = Table::new(G::Setup::deserialize(&setup).unwrap(), origin).unwrap();
        Self { setup, table, events: Vec::new(), people }
    }

    /// Makes one move, unless the game is over.
    pub(super) fn advance(&mut self) -> bool {
        let events = match self.table.next() {
            Next::Over => return false,
            Next::Person(_) => {
                let view = self.table.view();
                let moves = [G::legal(view), G::unlisted(view)].concat();
                self.table.play(self.people.pick(&moves).clone()).unwrap()
            }
            Next::Computer(_) | Next::Automatic(_) => self.table.step().unwrap(),
        };
        self.events.extend_from_slice(events);
        for event in self.table.latest() {
            let sentence = G::describe(event, self.table.view());
            assert!(sentence.is_none_or(|sentence| english(sentence).ends_with(['.', '!'])));
        }
        true
    }

    pub(super) fn after(mut self, moves: usize) -> Self {
        for _ in 0..moves {
            self.advance();
        }
        self
    }

    /// Tries every command that is not allowed, and returns what the table said.
    pub(super) fn refusals(&mut self) -> Vec<String> {
        let legal = [G::legal(self.table.view()), G::unlisted(self.table.view())].concat();
        let next = self.table.next();
        let mut commands = G::commands();
        commands
            .retain(|command| !legal.contains(command) && next != Next::Automatic(command.clone()));
        commands.into_iter().map(|command| english(self.table.play(command).unwrap_err())).collect()
    }

    pub(super) fn moves(&self) -> Vec<String> {
        Vec::deserialize(&serde_json::to_value(self.table.save()).unwrap()["moves"]).unwrap()
    }

    /// Makes copies of the game as it stands, without its table.
    pub(super) fn bare_games(&self) -> impl Fn() -> G {
        let setup = G::Setup::deserialize(&self.setup).unwrap();
        let moves: Vec<G::Command> = self.moves().iter().map(|m| m.parse().unwrap()).collect();
        move || {
            let mut game = G::start(&setup).unwrap();
            for command in &moves {
                game.apply(command.clone(), &mut Vec::new()).unwrap();
            }
            game
        }
    }
}
