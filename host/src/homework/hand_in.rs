//! What a pupil sends back. It has all that the results need, so any computer can collect it.

use parlour_core::class::{ClassGame, Stock};
use serde::{Deserialize, Serialize};

use super::HomeworkId;
use super::packing::{Unpacking, pack, unpack};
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

/// A pair's place in the stock, its labels, and how many answers were right, slips and wrong. It has
/// no names for its fields, since it is most of a code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answered(usize, [String; 2], [usize; 3]);

impl Answered {
    /// The `tally` of the pair at a `place` of a `stock`.
    pub fn of(stock: &Stock, place: usize, tally: Tally) -> Self {
        let labels = stock.pairs[place].each_ref().map(|face| face.label().into());
        Self(place, labels, [tally.right, tally.slips, tally.wrong])
    }

    pub(super) fn pair(&self) -> (usize, &[String; 2]) {
        (self.0, &self.1)
    }

    pub(super) fn tally(&self) -> Tally {
        let [right, slips, wrong] = self.2;
        Tally { right, slips, wrong, asked: 1, missed: usize::from(wrong > 0) }
    }
}

impl HandIn {
    /// The text to send.
    pub fn to_code(&self) -> String {
        format!("{OPENING}{}{CLOSING}", pack(Format::HandIn, self))
    }

    /// Reads the `letters` between a code's opening and closing. Anybody can make one, so it is held
    /// to what a pupil's page would write.
    pub(super) fn from_letters(letters: &str) -> Result<Self, Unpacking> {
        let shortened = |text: &str| cleaned(text).chars().take(limits::LONGEST_SIDE).collect();
        let mut hand_in: Self = unpack(Format::HandIn, letters)?;
        hand_in.player.name = names::tidied(&hand_in.player.name).unwrap_or_default();
        hand_in.title = shortened(&hand_in.title);
        for label in hand_in.answers.iter_mut().flat_map(|answered| &mut answered.1) {
            *label = shortened(label);
        }
        // A board that one pair was left alone on is filled with another.
        let is_possible = !hand_in.player.name.is_empty()
            && hand_in.answers.len() <= hand_in.pairs
            && hand_in.pairs <= 2 * Stock::MOST_PAIRS;
        if is_possible { Ok(hand_in) } else { Err(Unpacking::Damaged) }
    }
}
