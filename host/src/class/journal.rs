//! A file of JSON lines that is only added to, and is on the disk after each addition.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlour_core::message;
use parlour_core::words::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::persist::atomic;
use crate::words::shown;
use crate::{FileAction, Format, StoreError};

/// The folder beside a journal that has a copy of it for each time that it was found damaged.
pub(super) const DAMAGED: &str = "damaged";

/// A journal that is open for adding to.
pub struct Journal {
    file: File,
    path: PathBuf,
}

/// What a journal holds: an opening, and the records that have followed.
pub struct Replayed<Opening, Record> {
    /// Its first line.
    pub opening: Opening,
    /// The others, as far as they can be read.
    pub records: Vec<Record>,
    /// If a whole line could not be read, a sentence that says so.
    pub damage: Option<Message>,
    /// The bytes that were read.
    length: usize,
}

#[derive(Serialize, Deserialize)]
struct FirstLine<Opening> {
    format: u64,
    opening: Opening,
}

/// Reads the format number of a stored thing before the rest, which a later release may have changed.
pub(super) fn check_format(bytes: &[u8], format: Format, path: &Path) -> Result<(), Message> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    let Numbered { format: found } = parse(bytes, path)?;
    format.check(found).map_err(|_| message!("room-file-newer", path = shown(path)))
}

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    serde_json::from_slice(bytes).map_err(StoreError::during(FileAction::Read, path))
}

fn line_of(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

impl Journal {
    /// A new journal, which is there whole or not at all.
    pub(super) fn create(path: PathBuf, opening: &impl Serialize) -> Result<Self, StoreError> {
        let first = line_of(&FirstLine { format: Format::Room.newest(), opening });
        let written = first.and_then(|line| atomic::overwrite(&path, &line));
        written.map_err(StoreError::during(FileAction::Create, &path))?;
        Self::open(path)
    }

    fn open(path: PathBuf) -> Result<Self, StoreError> {
        let file = File::options().append(true).open(&path);
        Ok(Self { file: file.map_err(StoreError::during(FileAction::Write, &path))?, path })
    }

    /// A last line with no end was cut short by a crash, before anybody was told that it was kept.
    pub(super) fn read<Opening: DeserializeOwned, Record: DeserializeOwned>(
        path: &Path,
    ) -> Result<Replayed<Opening, Record>, Message> {
        let bytes = fs::read(path).map_err(StoreError::during(FileAction::Read, path))?;
        let mut lines =
            bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let first = lines.next().unwrap_or_default();
        check_format(first, Format::Room, path)?;
        let FirstLine { opening, .. } = parse(first, path)?;
        let mut replayed =
            Replayed { opening, records: Vec::new(), damage: None, length: first.len() };
        for (number, line) in (2_usize..).zip(lines) {
            let Ok(record) = serde_json::from_slice(line) else {
                replayed.damage =
                    Some(message!("room-journal-damaged", number, path = shown(path)));
                break;
            };
            replayed.records.push(record);
            replayed.length += line.len();
        }
        Ok(replayed)
    }

    /// Goes on after what has been `replayed`. If there was damage, a copy of it is left beside.
    pub(super) fn resume<Opening, Record>(
        path: PathBuf,
        replayed: &Replayed<Opening, Record>,
    ) -> Result<Self, StoreError> {
        let cut = || {
            if replayed.damage.is_some() {
                let copies = path.with_file_name(DAMAGED);
                fs::create_dir_all(&copies)?;
                let number = fs::read_dir(&copies)?.count() + 1;
                atomic::overwrite(&copies.join(format!("{number}.jsonl")), &fs::read(&path)?)?;
            }
            // Windows cannot shorten a file through a handle that only appends.
            File::options().write(true).open(&path)?.set_len(replayed.length as u64)
        };
        cut().map_err(StoreError::during(FileAction::Write, &path))?;
        Self::open(path)
    }

    /// Adds some `records`, and waits once for the disk.
    pub fn add(&mut self, records: &[impl Serialize]) -> Result<(), StoreError> {
        if records.is_empty() {
            return Ok(());
        }
        let mut add = || {
            let lines = records.iter().map(line_of).collect::<io::Result<Vec<_>>>()?;
            self.file.write_all(&lines.concat())?;
            atomic::sync(&self.file)
        };
        add().map_err(StoreError::during(FileAction::Write, &self.path))
    }
}
