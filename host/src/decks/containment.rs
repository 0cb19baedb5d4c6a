//! Keeps a panic inside a library that reads people's files from ending the program.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use parlour_core::message;

use crate::platform::catch_panic;
use crate::words::WordedError;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs another crate's parser. If it panics, the file is taken to be damaged, and nothing is
/// printed. Our own readers are not run this way, so that tests still find their faults.
pub(super) fn contained<T>(parse: impl FnOnce() -> T) -> Result<T, WordedError> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINED.get() {
                report(panic);
            }
        }));
    });
    let was_contained = IS_CONTAINED.replace(true);
    let outcome = catch_panic(parse);
    IS_CONTAINED.set(was_contained);
    outcome.ok_or_else(|| WordedError(message!("deck-file-nonsense")))
}
