//! A game as it is stored: the opening and the moves.
//!
//! Loading replays the moves, so no file can make an impossible game, and a better computer player
//! cannot break an old save.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::{Deserialize, Serialize, Serializer};

use crate::words::{Message, Worded};
use crate::{DeckId, Game, GameId, GameKind, Origin, Playable, Ranking, Seed, Table, message};

/// A save that has been read but not yet checked. [`Table::load`] checks it.
#[derive(Deserialize)]
#[serde(bound = "G: Playable")]
pub struct SaveRecord<G: Game> {
    #[serde(default)]
    id: GameId,
    #[serde(default)]
    ranking: Ranking,
    #[serde(default)]
    bot_seed: Seed,
    deck_id: Option<DeckId>,
    setup: G::Setup,
    moves: Vec<String>,
    #[serde(default)]
    seen: Seen,
}

/// What each move showed when it was made. See [`Playable::mark_shown_by`].
type Seen = BTreeMap<String, u16>;

/// The writing side of [`SaveRecord`], which borrows because secrets cannot be cloned.
#[derive(Serialize)]
struct Written<'a, Setup, Command: Display, Summary> {
    format: u64,
    game: GameKind,
    id: GameId,
    ranking: Ranking,
    bot_seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck_id: Option<DeckId>,
    setup: &'a Setup,
    #[serde(serialize_with = "spelled_out")]
    moves: &'a [Command],
    #[serde(skip_serializing_if = "Seen::is_empty")]
    seen: Seen,
    summary: Summary,
}

fn spelled_out<S: Serializer>(moves: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(ToString::to_string))
}

/// Why a save is not a game that the rules allow.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayError {
    /// The opening is impossible.
    Setup(Message),
    /// A move is unreadable, or impossible after that opening.
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// The move as the save spells it.
        command: String,
        /// What the rules said.
        why: Message,
    },
}

impl Worded for ReplayError {
    fn message(&self) -> Message {
        match self {
            Self::Setup(why) => message!("replay-setup", why),
            Self::Move { number, command, why } => message!("replay-move", number, command, why),
        }
    }
}

impl<G: Playable> Table<G> {
    /// The game, ready to be written out. It holds the secrets, and only serialising reveals them.
    pub fn save(&self) -> impl Serialize {
        let Origin { id, ranking, bot_seed, deck_id } = self.origin;
        let marks = self.moves.iter().filter_map(|command| {
            G::mark_shown_by(command, &self.setup).map(|mark| (command.to_string(), mark))
        });
        Written {
            format: G::lowest_format(&self.setup),
            game: G::kind(self.view()),
            id,
            ranking,
            bot_seed,
            deck_id,
            setup: &self.setup,
            moves: &self.moves,
            seen: marks.collect(),
            summary: G::summary(self.view()),
        }
    }

    /// Replays a save, all of it or nothing.
    pub fn load(save: SaveRecord<G>) -> Result<Self, ReplayError> {
        let SaveRecord { id, ranking, bot_seed, deck_id, setup, moves, seen } = save;
        let mut table = Self::new(setup, Origin { id, ranking, bot_seed, deck_id })
            .map_err(|error| ReplayError::Setup(error.message()))?;
        if let Some(flaw) = G::flaw_in(&table.setup) {
            return Err(ReplayError::Setup(flaw));
        }
        for (number, command) in (1..).zip(moves) {
            table.apply_spelled(&command).map_err(|why| ReplayError::Move {
                number,
                command,
                why,
            })?;
        }
        table.check_against(&seen).map(|()| table)
    }

    /// Catches the edits that leave every move legal but change what one of them showed.
    fn check_against(&self, seen: &Seen) -> Result<(), ReplayError> {
        for (number, played) in (1..).zip(&self.moves) {
            let Some(mark) = G::mark_shown_by(played, &self.setup) else { continue };
            let command = played.to_string();
            if seen.get(&command).is_some_and(|&earlier| earlier != mark) {
                let why = message!("replay-showed-otherwise");
                return Err(ReplayError::Move { number, command, why });
            }
        }
        Ok(())
    }

    fn apply_spelled(&mut self, command: &str) -> Result<(), Message> {
        self.apply(command.parse()?)?;
        Ok(())
    }
}
