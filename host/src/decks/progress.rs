//! How a front end follows slow work, and stops it.

use parlour_core::message;
use parlour_core::words::{Message, Worded};

/// How far some work has got, in pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many pairs are done.
    pub done: usize,
    /// Those in all.
    pub total: usize,
}

/// The work was stopped by whoever was watching, and has left nothing behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Worded for Cancelled {
    fn message(&self) -> Message {
        message!("cancelled")
    }
}

/// Is told of progress now and then, and may stop the work.
pub type Watcher<'a> = &'a dyn Fn(Progress) -> Result<(), Cancelled>;

/// The [`Watcher`] that lets work run to its end.
pub fn unwatched(_: Progress) -> Result<(), Cancelled> {
    Ok(())
}
