//! A save as the bytes of a JSON file, which people may read and edit.

mod glance;
mod media;
mod read;
mod write;

use std::path::Path;

pub use glance::{SUMMARY_BYTES, says_finished};
pub(crate) use media::files_named_in;
pub use read::{Fault, SaveText};
pub use write::write;

use crate::StoreError;

/// The size limit of a save: room for about a million moves, and still quick to refuse.
const LARGEST_MIB: usize = 16;
/// The same limit in bytes.
pub const LARGEST_BYTES: usize = LARGEST_MIB << 20;

/// Refuses the `bytes` of the save at `path` if they are past the limit.
pub(crate) fn check_size(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    if bytes.len() > LARGEST_BYTES {
        return Err(StoreError::TooLarge { path: path.into(), most: LARGEST_MIB });
    }
    Ok(())
}
