//! What everything that is stored has in common: safe writing, format numbers and JSON text.

pub(crate) mod atomic;
pub(crate) mod file_names;
pub(crate) mod held_files;
pub(crate) mod leftovers;

mod error;
mod folder_lock;
mod format;
mod hash;
mod json_mistake;
mod json_text;

pub use error::{FileAction, StoreError};
pub(crate) use folder_lock::FolderLock;
pub use format::{Format, NewerFormat};
pub(crate) use hash::hash_of;
pub use json_mistake::JsonMistake;
pub use json_text::{JsonFault, JsonText};
