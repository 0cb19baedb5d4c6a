//! One file, which is not read until it is needed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parlour_core::deck::{Crop, Media};
use parlour_core::words::Message;

use super::archive::{Archive, unzstd};
use crate::decks::errand::{Answer, Chore};
use crate::decks::file_name::is_clutter;
use crate::decks::limits::{self, Limit};
use crate::decks::{Fault, Options, Report};
use crate::words::io_error;

/// A file on the disk, in a zip or in memory. Cheap to clone.
#[derive(Clone)]
pub struct Attachment {
    /// Unlike any other file's, so that faces from several sources can share a deck or a cache.
    number: u64,
    name: Arc<str>,
    place: Place,
    /// Whether it is known to be just as Parlour prepared it, so that it needs no checking.
    is_vouched_for: bool,
    /// All of its picture that is ever to be used.
    part: Option<Crop>,
    /// What the page's worker has made of it.
    #[cfg(target_family = "wasm")]
    pub(in crate::decks) treated: Answer,
}

#[derive(Clone)]
pub(super) enum Place {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
    /// In the browser's storage, under this name.
    Browser(String, Answer),
    Zip(Arc<Archive>, usize),
    /// Packed with Zstandard as well.
    Zstd(Arc<Attachment>),
    /// It is not to be read, for this reason.
    Barred(Message),
}

impl Attachment {
    /// A file on the disk.
    pub fn at(path: &Path) -> Self {
        Self::new(&path.file_name().unwrap_or_default().to_string_lossy(), Place::Disk(path.into()))
    }

    /// A file in memory.
    pub fn of_bytes(name: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self::new(name, Place::Memory(bytes.into()))
    }

    /// A file that is not to be read, for this reason, such as "it is too large".
    pub fn barred(name: &str, why: Message) -> Self {
        Self::new(name, Place::Barred(why))
    }

    /// A file of a page's library, which is left in the browser's storage until it is read.
    pub(in crate::decks) fn in_browser(name: &str) -> Self {
        Self::new(name, Place::Browser(name.into(), Answer::default()))
    }

    pub(super) fn new(name: &str, place: Place) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self {
            number: NEXT.fetch_add(1, Ordering::Relaxed),
            name: name.into(),
            place,
            is_vouched_for: false,
            part: None,
            #[cfg(target_family = "wasm")]
            treated: Answer::default(),
        }
    }

    /// The same file, which Parlour has prepared and which nobody can have changed since.
    pub(in crate::decks) fn vouched_for(self) -> Self {
        Self { is_vouched_for: true, ..self }
    }

    /// The same picture with all but a `part` thrown away, so that no export can give the rest away.
    pub(in crate::decks) fn cut_to(self, part: Option<Crop>) -> Self {
        Self { part, ..self }
    }

    pub(in crate::decks) fn part(&self) -> Option<Crop> {
        self.part
    }

    pub(in crate::decks) fn is_vouched_for(&self) -> bool {
        self.is_vouched_for
    }

    pub(in crate::decks) fn renamed(&self, name: &str) -> Self {
        Self::new(name, self.place.clone())
    }

    /// The file that this one holds, packed with Zstandard.
    pub(in crate::decks) fn unzstd(&self) -> Self {
        Self::new(&self.name, Place::Zstd(self.clone().into()))
    }

    /// Its path within its folder or zip, with `/` between the parts.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(in crate::decks) fn media(&self) -> Media {
        Media::Unread(self.number)
    }

    /// Where it is, if that is on the disk.
    pub(in crate::decks) fn path(&self) -> Option<&Path> {
        if let Place::Disk(path) = &self.place { Some(path) } else { None }
    }

    /// How many bytes it is stored in, or 0 if that cannot be found out.
    pub(crate) fn size(&self) -> u64 {
        match &self.place {
            Place::Disk(path) => path.metadata().map_or(0, |metadata| metadata.len()),
            Place::Memory(bytes) => bytes.len() as u64,
            Place::Zip(archive, index) => archive.size_of(*index),
            Place::Zstd(packed) => packed.size(),
            Place::Browser(..) | Place::Barred(_) => 0,
        }
    }

    /// Why it may not be read, if it may not.
    pub(in crate::decks) fn bar(&self) -> Option<&Message> {
        if let Place::Barred(why) = &self.place { Some(why) } else { None }
    }

    /// Opens it as a zip, without reading more than its index.
    pub(crate) fn unzip(&self) -> Result<Arc<Archive>, Fault> {
        match &self.place {
            Place::Disk(path) => Archive::open(io::BufReader::new(File::open(path)?)),
            Place::Memory(bytes) => Archive::open(io::Cursor::new(bytes.clone())),
            _ => Archive::open(io::Cursor::new(self.read(limits::LIST)?)),
        }
    }

    /// The files in it, if it is a zip, without those that a system has added.
    pub(crate) fn unzipped_files(&self) -> Result<Vec<Self>, Fault> {
        let mut files = self.unzip()?.files(&Options::default(), &mut Report::default())?;
        files.retain(|file| !is_clutter(file.name()));
        Ok(files)
    }

    /// All of it, unless it is past the limit.
    pub(crate) fn read(&self, limit: Limit) -> Result<Vec<u8>, Fault> {
        match &self.place {
            Place::Disk(path) => limit.check(path.metadata()?.len())?,
            Place::Zip(archive, index) => limit.check(archive.size_of(*index))?,
            _ => {}
        }
        let bytes = self.read_start(limit.most() + 1)?;
        limit.check(bytes.len())?;
        Ok(bytes)
    }

    /// All of a picture or a sound, without copying one that is in memory.
    pub(in crate::decks) fn shared(&self) -> Result<Arc<[u8]>, Fault> {
        match &self.place {
            Place::Memory(bytes) => Ok(limits::MEDIA.check(bytes.len()).map(|()| bytes.clone())?),
            Place::Browser(name, answer) => {
                let loaded = answer.or_ask(|| Chore::Load(name.clone())).ok_or(Fault::Awaited)?;
                Ok(loaded.map_err(io_error)?)
            }
            _ => self.read(limits::MEDIA).map(Into::into),
        }
    }

    /// At most this many bytes from its start.
    pub(crate) fn read_start(&self, most: u64) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        self.with_reader(&mut |reader| reader.take(most).read_to_end(&mut bytes).map(drop))?;
        Ok(bytes)
    }

    fn with_reader(
        &self,
        read: &mut dyn FnMut(&mut dyn Read) -> io::Result<()>,
    ) -> Result<(), Fault> {
        match &self.place {
            Place::Disk(path) => Ok(read(&mut File::open(path)?)?),
            Place::Memory(bytes) => Ok(read(&mut &bytes[..])?),
            Place::Browser(..) => Ok(read(&mut &self.shared()?[..])?),
            Place::Zip(archive, index) => archive.with_entry(*index, read),
            Place::Zstd(packed) => packed.with_reader(&mut |packed| unzstd(packed, read)),
            Place::Barred(why) => Err(io_error(why.clone()).into()),
        }
    }
}

impl Archive {
    /// Every entry that is not a folder. The `report` is told if their names had to be guessed at.
    pub(in crate::decks) fn files(
        self: &Arc<Self>,
        options: &Options,
        report: &mut Report,
    ) -> Result<Vec<Attachment>, Fault> {
        let files = self
            .names(options, report)?
            .into_iter()
            .enumerate()
            .filter(|(_, name)| !name.ends_with('/'));
        Ok(files
            .map(|(index, name)| Attachment::new(&name, Place::Zip(self.clone(), index)))
            .collect())
    }

    /// The entry with exactly this name.
    pub(crate) fn file(self: &Arc<Self>, name: &str) -> Option<Attachment> {
        Some(Attachment::new(name, Place::Zip(self.clone(), self.index_of(name)?)))
    }
}
