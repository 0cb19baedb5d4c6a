//! Shows how far slow work on a deck has got.

use parlour_host::decks::{Progress, Watcher};

use crate::terminal::Bar;

/// Runs `work` on a deck's pairs, with a bar if it is slow.
pub(crate) fn with_progress<T>(doing: &'static str, work: impl FnOnce(Watcher<'_>) -> T) -> T {
    let bar = Bar::new(doing, "pairs");
    work(&|Progress { done, total }| {
        bar.set(done as u64, total as u64);
        Ok(())
    })
}
