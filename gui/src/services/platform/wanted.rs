//! What a file dialog can be opened for.

use parlour_host::decks::MediaKind;

#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    /// A deck's file, or several pictures and sounds.
    Files,
    Folder,
    Backup,
    /// One file for one side of a pair.
    Media(MediaKind),
}
