//! A zip, checked for bombs from its index alone. Nothing in it is ever written out by name.

use std::io::{self, Read, Seek};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_core::message;
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::decks::containment::contained;
use crate::decks::script::Writing;
use crate::decks::{Fault, FileKind, Options, Report, decoding, limits, side};

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

pub(crate) struct Archive {
    zip: Mutex<ZipArchive<Box<dyn Seekable>>>,
    /// Each entry's name and unpacked size. The zip crate refuses to unpack more than that.
    entries: Vec<(String, u64)>,
    /// The index and the bytes of each name that is not UTF-8.
    old_names: Vec<(usize, Vec<u8>)>,
}

impl Archive {
    /// A smaller file does no harm, however tightly it is packed.
    const HARMLESS_BYTES: u64 = 50_000_000;
    /// Text packs about 10 to 1 and a sheet of repeats 100 to 1. Deflate's best is 1032 to 1.
    const TIGHTEST: u64 = 400;

    pub(super) fn open(file: impl Read + Seek + Send + 'static) -> Result<Arc<Self>, Fault> {
        let zip = ZipArchive::new(Box::new(file) as Box<dyn Seekable>).map_err(fault)?;
        limits::FILES.check(zip.len())?;
        let (mut entries, mut old_names, mut total) = (Vec::new(), Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(fault)?;
            let (name, size) = (entry.name().map_err(fault)?.replace('\\', "/"), entry.size());
            let times = size / entry.compressed_size().max(1);
            if size > Self::HARMLESS_BYTES && times > Self::TIGHTEST {
                return Err(Fault::Bomb { entry: side::excerpt(&name), times });
            }
            if entry.encrypted() {
                return Err(Fault::Locked);
            }
            total = total.saturating_add(size);
            entries.push((name, size));
            if str::from_utf8(entry.name_raw()).is_err() {
                old_names.push((index, entry.name_raw().into()));
            }
        }
        limits::PACKAGE.check(total)?;
        Ok(Arc::new(Self { zip: Mutex::new(zip), entries, old_names }))
    }

    /// The name of each entry, in order. The `report` is told of any that were in an old code page.
    pub(super) fn names(
        &self,
        options: &Options,
        report: &mut Report,
    ) -> Result<Vec<String>, Fault> {
        let mut names: Vec<String> = self.entries.iter().map(|(name, _)| name.clone()).collect();
        let lines: Vec<&[u8]> = self.old_names.iter().map(|(_, name)| &name[..]).collect();
        let lines = lines.join(&b'\n');
        let decoded = decoding::decode(&lines, options.encoding)?;
        // In western Europe and America a zip's names are in the code page that the format has by
        // default, which the zip crate has used, and which no detector for the web knows.
        let is_western = options.encoding.is_none()
            && !decoded
                .text
                .contains(|c| Writing::of(c).is_some_and(|writing| writing != Writing::Latin));
        if !lines.is_empty()
            && !is_western
            && decoded.text.split('\n').count() == self.old_names.len()
        {
            decoded.tell(report, options);
            for ((index, _), name) in self.old_names.iter().zip(decoded.text.split('\n')) {
                names[*index] = name.replace('\\', "/");
            }
        }
        Ok(names)
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.lock().index_for_name(name)
    }

    /// The unpacked size of the entries whose names `is_counted` accepts.
    pub(in crate::decks) fn size_where(&self, is_counted: impl Fn(&str) -> bool) -> u64 {
        self.entries.iter().filter(|(name, _)| is_counted(name)).map(|(_, size)| size).sum()
    }

    pub(super) fn size_of(&self, index: usize) -> u64 {
        self.entries[index].1
    }

    pub(super) fn with_entry(
        &self,
        index: usize,
        read: &mut dyn FnMut(&mut dyn Read) -> io::Result<()>,
    ) -> Result<(), Fault> {
        read(&mut self.lock().by_index(index).map_err(fault)?)
            .map_err(Fault::damaged(FileKind::Zip))
    }

    fn lock(&self) -> MutexGuard<'_, ZipArchive<Box<dyn Seekable>>> {
        self.zip.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Fault::Foreign { what: message!("foreign-zip"), instead: message!("instead-of-zip") }
        }
        other => Fault::damaged(FileKind::Zip)(other),
    }
}

/// Lets `read` read what a Zstandard stream holds.
pub(super) fn unzstd(
    packed: &mut dyn Read,
    read: &mut dyn FnMut(&mut dyn Read) -> io::Result<()>,
) -> io::Result<()> {
    let unpack = || read(&mut StreamingDecoder::new(packed).map_err(io::Error::other)?);
    contained(unpack).map_err(io::Error::other)?
}
