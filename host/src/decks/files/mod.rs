//! Files that belong to a deck, wherever they lie.

mod archive;
mod attachment;
mod bundle;
mod folder;

use hashbrown::HashMap;
use parlour_core::deck::{ContentHash, Face, Media};

pub(crate) use self::archive::Archive;
pub use self::attachment::Attachment;
pub(super) use self::bundle::Bundle;
pub(super) use self::folder::Folder;
use super::{MediaFault, MediaKind, file_name, side};

/// The files that some faces name.
#[derive(Clone, Default)]
pub struct Files(HashMap<Media, Attachment>);

impl Files {
    /// The files with these hashes, each of which is found once.
    pub(super) fn named_by<'a>(
        hashes: impl Iterator<Item = &'a ContentHash>,
        find: impl Fn(&ContentHash) -> Attachment,
    ) -> Self {
        let mut files = HashMap::new();
        for hash in hashes {
            files.entry(Media::File(hash.clone())).or_insert_with(|| find(hash));
        }
        Self(files)
    }

    /// The file of a picture or sound, if it is one of these.
    pub fn get(&self, media: &Media) -> Option<&Attachment> {
        self.0.get(media)
    }

    /// Makes a face of a file without reading it. An empty `label` leaves that to the file's name.
    pub fn attach(&mut self, file: &Attachment, label: &str) -> Result<Face, MediaFault> {
        let kind = MediaKind::of(file.name())?;
        let label = Some(side::cleaned(label)).filter(|label| !label.is_empty());
        let label = label.unwrap_or_else(|| side::cleaned(file_name::stem(file.name())));
        self.insert(file.media(), file.clone());
        Ok(kind.face(label, file.media()))
    }

    pub(super) fn insert(&mut self, media: Media, file: Attachment) {
        self.0.insert(media, file);
    }

    /// Adds the `others`.
    pub fn extend(&mut self, others: &Self) {
        self.0.extend(others.0.iter().map(|(media, file)| (media.clone(), file.clone())));
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
