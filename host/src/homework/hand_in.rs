//! What a pupil sends back. It has all that the results need, so any computer can collect it.

use parlour_core::class::{ClassGame, Stock};
use serde::{Deserialize, Serialize};

use super::HomeworkId;
use super::packing::{Unreadable, pack, unpack};
use crate::Format;
use crate::class::{Tally, names};
use crate::decks::{cleaned, limits};

/// What a code stands between, so that it can be found in a mail or among others.
pub(super) const OPENING: &str = "PARLOUR1:";
pub(super) const CLOSING: &str = ":END";

/// One finished attempt at some homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// Which homework.
    pub homework: HomeworkId,
    /// What that is called.
    pub title: String,
    /// What was played.
    pub game: ClassGame,
    /// How many pairs it had.
    pub pairs: usize,
    /// Who played.
    pub player: Player,
    /// In Memory, the turns that they took.
    pub guesses: Option<u32>,
    /// Each pair that they answered. Memory has none.
    pub answers: Vec<Answered>,
}

/// A pupil at one device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// As they typed it.
    pub name: String,
    /// A number by chance, which tells two pupils of one name apart.
    pub device: u32,
    /// Which of their attempts this is, from 1.
    pub attempt: u32,
}

/// A pupil's answers about one pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "InBrief", into = "InBrief")]
pub struct Answered {
    /// The pair's place in the stock.
    pub(super) place: usize,
    pub(super) labels: [String; 2],
    pub(super) tally: Tally,
}

/// The place, the labels, and the answers that were right, slips and wrong. These are most of a
/// code, so it does without their names.
type InBrief = (usize, [String; 2], [usize; 3]);

impl From<InBrief> for Answered {
    fn from((place, labels, [right, slips, wrong]): InBrief) -> Self {
        Self { place, labels, tally: Tally::of_one_pair(right, slips, wrong) }
    }
}

impl From<Answered> for InBrief {
    fn from(Answered { place, labels, tally }: Answered) -> Self {
        (place, labels, [tally.right, tally.slips, tally.wrong])
    }
}

impl Answered {
    /// The `tally` of the pair at a `place` of a `stock`.
    pub fn of(stock: &Stock, place: usize, tally: Tally) -> Self {
        Self { place, labels: stock.pairs[place].each_ref().map(|face| face.label().into()), tally }
    }
}

impl HandIn {
    /// The text to send.
    pub fn to_code(&self) -> String {
        format!("{OPENING}{}{CLOSING}", pack(Format::HandIn, self))
    }

    /// Reads the `letters` between a code's opening and closing. Anybody can make one, so it is held
    /// to what a pupil's page would write.
    pub(super) fn from_letters(letters: &str) -> Result<Self, Unreadable> {
        let shortened = |text: &str| cleaned(text).chars().take(limits::LONGEST_SIDE).collect();
        let mut hand_in: Self = unpack(Format::HandIn, letters)?;
        hand_in.player.name = names::tidied(&hand_in.player.name).unwrap_or_default();
        hand_in.title = shortened(&hand_in.title);
        for label in hand_in.answers.iter_mut().flat_map(|answered| &mut answered.labels) {
            *label = shortened(label);
        }
        // At worst each pair was alone on its board, and had another put beside it.
        let is_possible = !hand_in.player.name.is_empty()
            && hand_in.answers.len() <= hand_in.pairs
            && hand_in.pairs <= 2 * Stock::MOST_PAIRS;
        if is_possible { Ok(hand_in) } else { Err(Unreadable::Damaged) }
    }
}
