//! The rooms and the homework that have results here.

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::Store;
use parlour_host::class::{Results, RoundResults};
use parlour_host::homework::{Collected, Inbox};
use parlour_room::KeptRoom;
use parlour_room::words::english;

use crate::terminal::Console;

pub(super) enum Kept {
    Room(KeptRoom),
    Homework(Collected),
}

impl Kept {
    /// The newest first.
    pub(super) fn all(console: &mut Console, store: &Store) -> Result<Vec<Self>, Message> {
        let (homework, problems) = Inbox::of(&store.library).all()?;
        for problem in problems {
            console.warn(&english(problem));
        }
        let rooms = KeptRoom::all(store)?.into_iter().map(Self::Room);
        let mut all: Vec<Self> = rooms.chain(homework.into_iter().map(Self::Homework)).collect();
        all.sort_by_key(|kept| {
            std::cmp::Reverse(match kept {
                Self::Room(room) => room.opened(),
                Self::Homework(collected) => Some(collected.results.opened),
            })
        });
        Ok(all)
    }

    pub(super) fn code(&self) -> &str {
        match self {
            Self::Room(room) => room.code(),
            Self::Homework(collected) => &collected.results.code,
        }
    }

    /// "room 482913".
    pub(super) fn name(&self) -> String {
        let kind = if let Self::Room(_) = self { "room" } else { "homework" };
        format!("{kind} {}", self.code())
    }

    /// What its `results` are of. The same pairs may have been set as homework in several games.
    pub(super) fn title(&self, results: &Results) -> String {
        match self {
            Self::Room(_) => results.deck.clone(),
            Self::Homework(collected) => format!("{} ({})", results.deck, english(collected.game)),
        }
    }

    /// The heading of the `round` with this `number`.
    pub(super) fn heading_of(&self, number: usize, round: &RoundResults) -> String {
        english(match self {
            Self::Room(_) => message!("teacher-round", number, game = round.game),
            Self::Homework(_) => message!("results-attempt", number, game = round.game),
        })
    }

    pub(super) fn results(&self, console: &mut Console) -> Result<Results, Message> {
        let (results, damage) = match self {
            Self::Room(room) => room.results()?,
            Self::Homework(collected) => (collected.results.clone(), None),
        };
        if let Some(damage) = damage {
            console.warn(&english(damage));
        }
        Ok(results)
    }

    pub(super) fn delete(&self, store: &Store) -> Result<(), Message> {
        match self {
            Self::Room(room) => room.delete(),
            Self::Homework(collected) => Ok(Inbox::of(&store.library).delete(collected.homework)?),
        }
    }
}
