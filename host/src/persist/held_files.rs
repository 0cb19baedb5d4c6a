//! Waits for a file that another program holds.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

const ACCESS_DENIED: i32 = 5;
pub(super) const SHARING_VIOLATION: i32 = 32;

/// Does something to a file, and again for a while if another program holds it. On Windows a virus
/// scanner or the search index opens each new file for a moment, and nothing can rename it meanwhile.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const PATIENCE: Duration = Duration::from_secs(2);
    if !cfg!(windows) {
        return attempt();
    }
    let began = Instant::now();
    loop {
        let outcome = attempt();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        if !matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION)) || began.elapsed() > PATIENCE {
            return outcome;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Renames a file or a folder, [patiently].
pub(crate) fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| std::fs::rename(from, to))
}
