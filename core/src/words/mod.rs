//! Words for people, kept apart from data.
//!
//! Nothing here is in any language. A [`Message`] is a key and some values, and the host's Fluent
//! files turn it into a sentence at the edge of a program.

mod choice;
mod date;
mod decimal;
mod lists;
mod message;
mod text;

pub use choice::{Choice, UnknownChoice};
pub use date::date;
pub use decimal::Decimal;
pub use lists::{all_of, commas, first_few, one_of, semicolons, sentences};
pub use message::{Argument, Message, ToArgument, Worded};
pub use text::{capitalised, is_control, split};
