//! A game with its computer players and its log of moves.

use alloc::vec::Vec;

use crate::words::{Message, Worded};
use crate::{Bot, Game, GameId, Origin, Ranking, Rng, Seat, Turn, message};

/// A game in play. It hands out views and events, and a [`SaveRecord`](crate::SaveRecord) on request.
pub struct Table<G: Game> {
    pub(crate) game: G,
    latest: Vec<G::Event>,
    pub(crate) bots: Vec<Option<G::Bot>>,
    pub(crate) setup: G::Setup,
    pub(crate) origin: Origin,
    pub(crate) moves: Vec<G::Command>,
}

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next<C> {
    /// A person's command, through [`Table::play`].
    Person(Seat),
    /// A computer's move, through [`Table::step`].
    Computer(Seat),
    /// A move that nobody chooses, through [`Table::step`].
    Automatic(C),
    /// Nothing: the game has ended.
    Over,
}

/// Why a person's command was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError<Refusal> {
    /// A computer has to move first.
    ComputersTurn,
    /// The rules do not allow it.
    Refused(Refusal),
}

impl<Refusal: Worded> Worded for PlayError<Refusal> {
    fn message(&self) -> Message {
        match self {
            Self::ComputersTurn => message!("play-computers-turn"),
            Self::Refused(error) => error.message(),
        }
    }
}

impl<G: Game> Table<G> {
    /// Starts a game and seats its computers.
    pub fn new(setup: G::Setup, origin: Origin) -> Result<Self, G::SetupError> {
        let game = G::start(&setup)?;
        let bots = G::bots(&setup, game.view());
        Ok(Self { game, bots, latest: Vec::new(), setup, origin, moves: Vec::new() })
    }

    /// What everybody sees now.
    pub fn view(&self) -> &G::View {
        self.game.view()
    }

    /// What the last move showed.
    pub fn latest(&self) -> &[G::Event] {
        &self.latest
    }

    /// How many moves have been made, automatic ones included.
    pub fn moves_made(&self) -> usize {
        self.moves.len()
    }

    /// The game's identity.
    pub fn id(&self) -> GameId {
        self.origin.id
    }

    /// Whether the way that it has been dealt and played lets it into the high scores.
    pub fn ranking(&self) -> Ranking {
        self.origin.ranking
    }

    /// What has to happen for the game to go on.
    pub fn next(&self) -> Next<G::Command> {
        match self.game.turn() {
            Turn::Seat(seat) if self.bots[seat.0].is_some() => Next::Computer(seat),
            Turn::Seat(seat) => Next::Person(seat),
            Turn::Automatic(command) => Next::Automatic(command),
            Turn::Over => Next::Over,
        }
    }

    /// Plays a person's command and returns what it showed.
    pub fn play(&mut self, command: G::Command) -> Result<&[G::Event], PlayError<G::Refusal>> {
        if let Next::Computer(_) = self.next() {
            return Err(PlayError::ComputersTurn);
        }
        self.apply(command).map_err(PlayError::Refused)
    }

    /// Plays one computer's or automatic move, if one is due, and returns what it showed.
    #[expect(clippy::missing_panics_doc, reason = "only a game that breaks its laws can panic")]
    pub fn step(&mut self) -> Option<&[G::Event]> {
        let command = match self.game.turn() {
            Turn::Seat(seat) => {
                // A running stream of chance would go another way after the game is resumed.
                let mut rng = Rng::numbered(self.origin.bot_seed, self.moves.len());
                self.bots[seat.0].as_ref()?.choose(self.game.view(), &mut rng)
            }
            Turn::Automatic(command) => command,
            Turn::Over => return None,
        };
        Some(self.apply(command).expect("computers and automatic moves obey the rules"))
    }

    /// Takes the game out of the high scores for good, because a program has played in it.
    pub fn mark_scripted(&mut self) {
        self.origin.ranking.withdraw(Ranking::Scripted);
    }

    pub(crate) fn apply(&mut self, command: G::Command) -> Result<&[G::Event], G::Refusal> {
        let older = self.latest.len();
        self.game.apply(command.clone(), &mut self.latest)?;
        self.latest.drain(..older);
        self.moves.push(command);
        for bot in self.bots.iter_mut().flatten() {
            self.latest.iter().for_each(|event| bot.observe(event));
        }
        Ok(&self.latest)
    }
}
