//! How the parts of an Office file name each other.

use std::sync::Arc;

use hashbrown::HashMap;

use super::xml::{self, Xml};
use crate::decks::files::Archive;
use crate::decks::{Fault, FileKind, file_name};

/// Where the parts are, in the zip, that one part points to.
#[derive(Default)]
pub(super) struct Relationships {
    by_id: HashMap<String, String>,
    by_kind: HashMap<String, String>,
}

impl Relationships {
    /// Those of the part at `path`.
    pub(super) fn of(path: &str, zip: &Arc<Archive>, what: FileKind) -> Result<Self, Fault> {
        let (folder, name) = (file_name::folder(path), file_name::last_part(path));
        let text = part_of(zip, &format!("{folder}_rels/{name}.rels"), what)?;
        let (mut xml, mut all) = (Xml::new(&text, what), Self::default());
        while let Some(tag) = xml.next_tag()? {
            let [id, kind, target] =
                ["Id", "Type", "Target"].map(|name| tag.attribute(name).unwrap_or_default());
            let path = resolved(folder, &target);
            all.by_kind.insert(kind.rsplit('/').next().unwrap_or_default().into(), path.clone());
            all.by_id.insert(id.into(), path);
        }
        Ok(all)
    }

    pub(super) fn with_id(&self, id: &str) -> Option<&str> {
        self.by_id.get(id).map(String::as_str)
    }

    /// Empty if there is none.
    pub(super) fn of_kind(&self, kind: &str) -> &str {
        self.by_kind.get(kind).map_or("", String::as_str)
    }
}

/// The text of the part at `path`, which is empty if there is none.
pub(super) fn part_of(zip: &Arc<Archive>, path: &str, what: FileKind) -> Result<String, Fault> {
    zip.file(path).map_or(Ok(String::new()), |part| xml::text_of(&part, what))
}

fn resolved(folder: &str, target: &str) -> String {
    let start = if target.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(target.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
