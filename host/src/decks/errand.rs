//! What a page has to do in its own time before some work can go on.
//!
//! A browser's storage, its network and its workers all answer later, and the code that deals or
//! keeps a deck cannot wait. So that code asks for an [`Errand`] and gives up, having changed
//! nothing. The page runs the errands, and then the same code again, which now finds the answers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_core::words::Message;

/// Some bytes, or why they are not to be had.
type Outcome = Result<Arc<[u8]>, Message>;

/// What an errand is.
pub enum Chore {
    /// To read the library's file of this name from the browser's storage.
    Load(String),
    /// To fetch the site's file of this name.
    Fetch(String),
    /// To have the worker give a file a treatment.
    Treat {
        /// What the worker knows the treatment as.
        treatment: String,
        /// Reads the file. That is left until its turn, since an album would not fit in memory.
        read: Box<dyn Fn() -> Result<Vec<u8>, Message>>,
    },
}

/// A chore, and the place for what comes of it.
pub struct Errand {
    /// What is to be done.
    pub chore: Chore,
    answer: Answer,
}

/// What has come of an errand, if anything has yet. A clone is the same answer.
#[derive(Clone, Default)]
pub(super) struct Answer(Arc<Mutex<Option<Outcome>>>);

thread_local! {
    static ASKED: RefCell<Vec<Errand>> = const { RefCell::new(Vec::new()) };
    static SITE_FILES: RefCell<HashMap<String, Answer>> = RefCell::default();
}

impl Errand {
    /// Those that have been asked for since this was last called.
    pub fn take_all() -> Vec<Self> {
        ASKED.take()
    }

    /// Whether it has been run, as it may have been for somebody else.
    pub fn is_done(&self) -> bool {
        self.answer.lock().is_some()
    }

    /// Gives it its answer.
    pub fn finish(&self, outcome: Outcome) {
        *self.answer.lock() = Some(outcome);
    }

    /// Lets it be asked for again if it has failed, since the network may be back by then.
    pub fn forget_failure(&self) {
        self.answer.lock().take_if(|outcome| outcome.is_err());
    }
}

impl Answer {
    /// If there is none yet, the `chore` is asked for.
    pub(super) fn or_ask(&self, chore: impl FnOnce() -> Chore) -> Option<Outcome> {
        let outcome = self.lock().clone();
        if outcome.is_none() {
            ASKED.with_borrow_mut(|asked| {
                asked.push(Errand { chore: chore(), answer: self.clone() });
            });
        }
        outcome
    }

    fn lock(&self) -> MutexGuard<'_, Option<Outcome>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A file that lies beside the page's program. `None` until an errand has fetched it.
pub fn site_file(name: &str) -> Option<Outcome> {
    let answer = SITE_FILES.with_borrow_mut(|files| files.entry(name.into()).or_default().clone());
    answer.or_ask(|| Chore::Fetch(name.into()))
}
