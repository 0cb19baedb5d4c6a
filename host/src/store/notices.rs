//! How a store tells of what it has done in order to go on.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use parlour_core::message;
use parlour_core::words::{Message, Worded};

use crate::words::shown;

/// Something that a store has done of its own accord.
#[derive(Clone, Debug, PartialEq)]
pub enum StoreNotice {
    /// Damaged scores have been moved out of the way.
    ScoresSetAside {
        /// What was wrong.
        why: Message,
        /// Where the damaged data now is, unchanged.
        aside: PathBuf,
        /// How many scores could still be read, and are still in use.
        rescued: usize,
    },
    /// A file of answers cannot be read, for this reason. It stays as it is.
    AnswersPassedOver(Message),
}

impl Worded for StoreNotice {
    fn message(&self) -> Message {
        match self {
            Self::ScoresSetAside { why, aside, rescued } => {
                message!("scores-set-aside", why, rescued, aside = shown(aside))
            }
            Self::AnswersPassedOver(why) => message!("answers-passed-over", why),
        }
    }
}

/// Where the latest notice waits for a front end. A clone is the same box.
#[derive(Clone, Default)]
pub struct StoreNotices(Arc<Mutex<Option<StoreNotice>>>);

impl StoreNotices {
    pub(super) fn post(&self, notice: StoreNotice) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(notice);
    }

    /// The notice that has come since this was last asked, if one has.
    pub fn take(&self) -> Option<StoreNotice> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
