//! Several values as one phrase.

use alloc::vec::Vec;

use super::{Argument, Message, ToArgument};
use crate::message;

/// "a, b, c".
pub fn commas(items: impl IntoIterator<Item: ToArgument>) -> Message {
    joined(arguments(items), message!("between-items"))
}

/// "a; b; c", for items that have commas of their own.
pub fn semicolons(items: impl IntoIterator<Item: ToArgument>) -> Message {
    joined(arguments(items), message!("between-long-items"))
}

/// Whole sentences as a paragraph.
pub fn sentences(items: impl IntoIterator<Item: ToArgument>) -> Message {
    joined(arguments(items), message!("between-sentences"))
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: ToArgument>) -> Message {
    with_last_apart(arguments(items), |others, last| message!("list-and", others, last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: ToArgument>) -> Message {
    with_last_apart(arguments(items), |others, last| message!("list-or", others, last))
}

/// The first four items, and how many are left: "a, b, c, d and 3 more".
pub fn first_few(items: impl IntoIterator<Item: ToArgument>) -> Message {
    let mut items = items.into_iter();
    let named = arguments(items.by_ref().take(4));
    match items.count() {
        0 => all_of(named),
        more => message!("list-and-more", more, named = commas(named)),
    }
}

fn arguments(items: impl IntoIterator<Item: ToArgument>) -> Vec<Argument> {
    items.into_iter().map(|item| item.to_argument()).collect()
}

fn joined(items: Vec<Argument>, between: Message) -> Message {
    message!("verbatim", text = Argument::List(items, between.into()))
}

fn with_last_apart(mut items: Vec<Argument>, join: fn(Message, Argument) -> Message) -> Message {
    let has_several = items.len() > 1;
    match items.pop_if(|_| has_several) {
        Some(last) => join(commas(items), last),
        None => commas(items),
    }
}
