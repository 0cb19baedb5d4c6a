//! What a learner knows of a deck, and what to ask them today.
//!
//! A question is a pair in one direction. The host keeps the answers, and works out a [`Recall`]
//! for each question from them. Everything here follows from those and from what day it is.

mod agenda;
mod evidence;
mod knowledge;
mod recall;

pub use agenda::{Agenda, Item, NEW_A_DAY};
pub use evidence::{Activity, Ask, Evidence, QuestionId};
pub use knowledge::{Focus, Knowledge, Tally};
pub use recall::{Day, Recall, Stage};
