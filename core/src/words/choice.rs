//! Values that people pick by typing a name.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Message, Worded, one_of};
use crate::message;

/// A type whose few values each have a name in commands and files.
pub trait Choice: Copy + 'static {
    /// Every value, in the order to offer them.
    const ALL: &'static [Self];

    /// The value's name, in lower case. It is the same in every language.
    fn name(self) -> &'static str;

    /// Finds a value by name, whatever its case and surrounding spaces.
    fn find(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(text.trim()))
    }

    /// Like [`Self::find`], with an error that lists the choices. `what` is the noun for one of them.
    fn named(text: &str, what: Message) -> Result<Self, UnknownChoice> {
        Self::find(text).ok_or_else(|| UnknownChoice {
            what,
            given: text.trim().into(),
            choices: Self::ALL.iter().map(|choice| choice.name()).collect(),
        })
    }
}

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownChoice {
    what: Message,
    given: String,
    choices: Vec<&'static str>,
}

impl Worded for UnknownChoice {
    fn message(&self) -> Message {
        let Self { what, given, choices } = self;
        let choices = one_of(choices.iter().copied());
        message!("unknown-choice", what, given, choices)
    }
}
