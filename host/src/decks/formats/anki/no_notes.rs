//! A page has no SQLite, so it cannot read the notes of an Anki package.

use parlour_core::message;

use crate::decks::{Attachment, Fault};

pub(super) enum Notes {}

impl Notes {
    pub(super) fn open(_: &Attachment) -> Result<Self, Fault> {
        Err(Fault::Foreign { what: message!("foreign-anki"), instead: message!("instead-of-anki") })
    }

    pub(super) fn field_names(&self) -> Vec<String> {
        match *self {}
    }

    pub(super) fn for_each(
        &self,
        _: impl FnMut(usize, &str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        match *self {}
    }
}
