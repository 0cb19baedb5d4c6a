//! What the player of an exercise can see.

use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{Milliseconds, Terms};
use crate::deck::{Face, LanguageTag, Pair, Side};
use crate::learning::{Activity, Evidence, QuestionId};
use crate::marking::{Column, Mark, difference};

/// The challenge in hand, and how the exercise has gone. It never has an answer before that is given.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The name of the deck.
    pub deck: String,
    /// The name of the learner, which is empty for the default one.
    #[serde(skip)]
    pub learner: String,
    /// How it is played.
    #[serde(skip)]
    pub terms: Terms,
    /// The way that it is asking, or last asked.
    pub activity: Activity,
    /// What is to be done, or was done last.
    #[serde(flatten)]
    pub challenge: Challenge,
    /// How far that has got.
    #[serde(skip)]
    pub phase: Phase,
    /// How many of its answers are over and done with. One that is to come back is not.
    pub done: usize,
    /// How many it wants in all.
    pub total: usize,
    /// The time on the stopwatch, if there is one and every pick has told it the time.
    #[serde(rename = "milliseconds", skip_serializing_if = "Option::is_none")]
    pub elapsed: Option<Milliseconds>,
    /// The last answer, until the next move that is not [automatic](crate::Turn::Automatic).
    #[serde(skip)]
    pub marked: Option<Marked>,
    /// What is to be heard after the last move, in order.
    #[serde(skip)]
    pub heard: Vec<Face>,
    /// Each pair that has been answered, in the order of their first answers.
    #[serde(skip)]
    pub outcomes: Vec<Outcome>,
    #[serde(skip)]
    pub(super) evidence: Vec<Evidence>,
}

/// What one step asks of the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Challenge {
    /// To look at a new pair, and to listen.
    Meet {
        /// Its prompt, and then its answer.
        #[serde(skip)]
        pair: Pair,
    },
    /// To pair up the tiles.
    Match {
        /// The prompts, and then as many answers.
        tiles: Vec<Tile>,
    },
    /// To pick the other side.
    Quiz {
        /// The side that is shown.
        prompt: Prompt,
        /// Exactly one is right.
        #[serde(serialize_with = "labelled")]
        choices: Vec<Face>,
    },
    /// To type the other side.
    Spell {
        /// The side that is shown.
        prompt: Prompt,
        /// The special letters of the side that is asked for, from the whole deck.
        letters: String,
        /// The language of that side.
        #[serde(skip_serializing_if = "Option::is_none")]
        language: Option<LanguageTag>,
    },
    /// A session has nothing to do today.
    Nothing {},
}

/// How far a challenge has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It wants an answer.
    Asking,
    /// It wants only to be looked at: a new pair, a mark, or a board that has been cleared.
    Showing,
    /// There are no more challenges.
    Over,
}

/// The side that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// The face. Show only its [`Self::label`] in words.
    pub face: Face,
    /// Whether it is a picture or a sound whose own label is the answer.
    pub is_label_secret: bool,
}

impl Prompt {
    /// Its label, unless that would give the answer away. It is then its emoji, or else its kind.
    pub fn label(&self) -> &str {
        if self.is_label_secret { self.face.secret_label() } else { self.face.label() }
    }
}

impl Serialize for Prompt {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Labelled { label: self.label() }.serialize(to)
    }
}

#[derive(Serialize)]
struct Labelled<'a> {
    label: &'a str,
}

fn labelled<S: Serializer>(faces: &[Face], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(faces.iter().map(|face| Labelled { label: face.label() }))
}

/// A tile of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// What it shows.
    pub face: Face,
    /// What has been done with it.
    pub state: TileState,
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut tile = to.serialize_struct("Tile", 2)?;
        tile.serialize_field("label", self.face.label())?;
        tile.serialize_field("state", &self.state)?;
        tile.end()
    }
}

/// What has been done with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TileState {
    /// Nothing.
    Open,
    /// It is waiting for its partner.
    Picked,
    /// Its pair has been found.
    Matched,
}

/// An answer that has been given.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    /// How it went.
    pub mark: Mark,
    /// The prompt, and then the right answer.
    pub pair: Pair,
    /// What was typed, and the right form that is nearest to it.
    pub typed: Option<[String; 2]>,
    /// The indices of the choice that was made, or of the two tiles.
    pub chosen: Vec<usize>,
    /// The index of the right choice of a quiz.
    pub right_choice: Option<usize>,
}

impl Marked {
    /// Whether "I was right" can be said of it.
    pub fn can_be_overruled(&self) -> bool {
        self.typed.is_some() && self.mark != Mark::Right
    }

    /// Whether what was typed has enough in common with what is right to be worth setting beside it.
    pub fn is_near(&self) -> bool {
        let columns = self.difference();
        2 * columns.iter().filter(|column| column.differs).count() <= columns.len()
    }

    /// What was typed against what is right. It is empty unless there is something to put right.
    pub fn difference(&self) -> Vec<Column> {
        match &self.typed {
            Some([typed, right]) if self.mark != Mark::Right => difference(typed, right),
            _ => Vec::new(),
        }
    }
}

/// How one pair has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub(super) question: usize,
    /// What its question is called.
    pub id: QuestionId,
    /// The side that was shown.
    pub ask: Side,
    /// The prompt, and then the answer.
    pub pair: Pair,
    /// The mark of each of its answers, with what was given in place of the right one.
    pub answers: Vec<(Mark, Option<String>)>,
}

impl Outcome {
    /// The worst of its marks.
    pub fn mark(&self) -> Mark {
        self.answers.iter().map(|(mark, _)| *mark).max().unwrap_or(Mark::Right)
    }
}

impl View {
    /// Whether it is a session of learning.
    pub fn is_session(&self) -> bool {
        self.terms.activity.is_none()
    }

    /// The pairs that have been answered wrongly.
    pub fn missed(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.mark() == Mark::Wrong)
    }
}
