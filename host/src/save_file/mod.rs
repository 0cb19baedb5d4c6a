//! A save as the bytes of a JSON file, which people may read and edit.

mod glance;
mod media;
mod read;
mod write;

pub use glance::{SUMMARY_BYTES, says_finished};
pub(crate) use media::files_named_in;
pub use read::{Fault, SaveText};
pub(crate) use read::{decode, without_jargon};
pub use write::write;

/// The size limit of a save: room for about a million moves, and still quick to refuse.
pub const LARGEST_MIB: usize = 16;
/// The same limit in bytes.
pub const LARGEST_BYTES: usize = LARGEST_MIB << 20;
