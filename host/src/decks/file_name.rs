//! The parts of a file's name within its folder or zip, where `/` parts folders on every system.

/// Its folders: empty, or ending with a slash.
pub(super) fn folder(name: &str) -> &str {
    name.rfind('/').map_or("", |slash| &name[..=slash])
}

/// Without its folders.
pub(super) fn last_part(name: &str) -> &str {
    &name[folder(name).len()..]
}

/// Without its folders or its extension.
pub(super) fn stem(name: &str) -> &str {
    let name = last_part(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What follows its last dot.
pub(super) fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// Whether its extension is one of these, in any case.
pub(crate) fn ends_in(name: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension(name)))
}

/// Whether it is hidden, or is something that a system or an office program made for itself.
pub(super) fn is_clutter(name: &str) -> bool {
    name.split('/').any(|part| {
        let is_hidden = part.starts_with('.') && !matches!(part, "." | "..");
        let is_known = ["__MACOSX", "Thumbs.db", "desktop.ini", "@eaDir"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(part));
        is_hidden || is_known || part.starts_with("~$")
    })
}
