//! The parts of a file's name within its folder or zip, where `/` parts folders on every system.

/// Its folders: empty, or ending with a slash.
pub(in crate::decks) fn folder(name: &str) -> &str {
    name.rfind('/').map_or("", |slash| &name[..=slash])
}

/// Without its folders.
pub(in crate::decks) fn last_part(name: &str) -> &str {
    &name[folder(name).len()..]
}

/// Without its folders or its extension.
pub(in crate::decks) fn stem(name: &str) -> &str {
    let name = last_part(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What follows its last dot.
pub(in crate::decks) fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// Whether its extension is one of these, in any case.
pub(in crate::decks) fn ends_in(name: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension(name)))
}
