//! What a teacher has set.

use std::fmt;

use parlour_core::class::{Assignment, ClassGame, Stock};
use parlour_core::learning::Ask;
use parlour_core::marking::Accents;
use parlour_core::message;
use parlour_core::words::Message;
use serde::{Deserialize, Serialize};

use super::packing::{Unreadable, pack, unpack};
use crate::Format;
use crate::persist::hash_of;

/// Some pairs, and what to do with them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Homework {
    /// What its results are gathered under.
    pub id: HomeworkId,
    /// The pairs.
    pub stock: Stock,
    /// The game.
    pub assignment: Assignment,
}

/// A digest of a piece of homework, so that its link and its file have the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HomeworkId(u64);

/// It never looks like the six digits of a room.
impl fmt::Display for HomeworkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "h{:010x}", self.0)
    }
}

/// A code ends in this. It might otherwise end in a sign, which a chat takes for the end of a sentence.
const LAST_LETTER: char = 'z';

impl Homework {
    pub(super) fn new(mut stock: Stock, mut assignment: Assignment) -> Self {
        // A choice that changes nothing for a pupil must not part the results.
        assignment.pairs = Some(stock.homework_size(assignment));
        if assignment.game == ClassGame::Memory {
            assignment.ask = Ask::default();
        }
        if assignment.game != ClassGame::Spell {
            stock.terms.accents = Accents::default();
        }
        let json = serde_json::to_vec(&(&stock, assignment)).expect("it is plain data");
        let id = u64::from_str_radix(&hash_of(&json).to_string()[..10], 16).unwrap_or_default();
        Self { id: HomeworkId(id), stock, assignment }
    }

    /// The homework as base64, in the letters that an address may have.
    pub(super) fn to_code(&self) -> String {
        let code = pack(Format::Homework, self).replace('+', "-").replace('/', "_");
        format!("{code}{LAST_LETTER}")
    }

    /// The homework in the `code` of a link or a file. An error is for the pupil.
    pub fn from_code(code: &str) -> Result<Self, Message> {
        let code = code.strip_suffix(LAST_LETTER).unwrap_or(code);
        unpack(Format::Homework, &code.replace('-', "+").replace('_', "/")).map_err(|why| match why
        {
            Unreadable::Damaged => message!("homework-damaged"),
            Unreadable::Newer => message!("homework-newer"),
        })
    }
}
