//! Where a teacher keeps what has been handed in: `homework/ID/DIGEST.json`, in the data folder or
//! in the browser. A file is named by what it holds, so one that comes twice is kept once.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use parlour_core::message;
use parlour_core::words::{Message, sentences};
use serde::{Deserialize, Serialize};

use super::packing::{Unpacking, from_json, to_json};
use super::{Collected, HandIn, HomeworkId};
use crate::decks::{Attachment, Library, Source, limits};
use crate::persist::{atomic, hash_of};
use crate::{FileAction, Format, StoreError};

const FOLDER: &str = "homework";

/// The homework that has come back.
pub struct Inbox(Library);

/// What came of adding to it.
pub struct Received {
    /// The pieces of homework that were handed in for.
    pub homework: BTreeSet<HomeworkId>,
    new: usize,
    repeated: usize,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    /// In milliseconds since 1970.
    collected: i64,
    hand_in: HandIn,
}

impl Received {
    /// What to tell the teacher.
    pub fn account(&self) -> Message {
        let repeated =
            (self.repeated > 0).then(|| message!("hand-ins-repeated", count = self.repeated));
        sentences([message!("hand-ins-new", count = self.new)].into_iter().chain(repeated))
    }
}

impl Inbox {
    /// The one that lies beside a `library`.
    pub fn of(library: &Library) -> Self {
        Self(library.clone())
    }

    /// Keeps those of some `hand_ins` that it does not have.
    pub fn add(&self, hand_ins: &[HandIn]) -> Result<Received, StoreError> {
        let mut received = Received { homework: BTreeSet::new(), new: 0, repeated: 0 };
        let collected = Timestamp::now().as_millisecond();
        for hand_in in hand_ins {
            let digest = hash_of(&to_json(Format::HandIn, hand_in)).to_string();
            let name = format!("{FOLDER}/{}/{}.json", hand_in.homework, &digest[..20]);
            if self.file(&name).is_some_and(|file| read(&file).is_ok()) {
                received.repeated += 1;
            } else {
                self.write(
                    &name,
                    to_json(Format::HandIn, &Kept { collected, hand_in: hand_in.clone() }),
                )?;
                received.new += 1;
            }
            received.homework.insert(hand_in.homework);
        }
        Ok(received)
    }

    /// Each piece of homework, that which was collected last first, and a sentence for each file that
    /// cannot be read.
    pub fn all(&self) -> Result<(Vec<Collected>, Vec<Message>), Message> {
        let (mut kept, mut problems) = (Vec::new(), Vec::new());
        for file in self.files()? {
            match read(&file) {
                Ok(one) => kept.push((one, file.name().to_owned())),
                Err(Unpacking::Newer) => {
                    problems.push(message!("hand-in-newer", name = file.name()));
                }
                Err(Unpacking::Damaged) => {
                    problems
                        .push(message!("hand-in-lost", name = format!("{FOLDER}/{}", file.name())));
                }
            }
        }
        let order =
            |(one, name): &(Kept, String)| (one.hand_in.homework, one.collected, name.clone());
        kept.sort_by_cached_key(order);
        let mut all = Vec::new();
        for same in kept.chunk_by(|(a, _), (b, _)| a.hand_in.homework == b.hand_in.homework) {
            let hand_ins: Vec<HandIn> = same.iter().map(|(one, _)| one.hand_in.clone()).collect();
            let time = Timestamp::from_millisecond(same[same.len() - 1].0.collected);
            all.extend(Collected::of(&hand_ins, time.unwrap_or_default()));
        }
        all.sort_by_key(|collected| std::cmp::Reverse(collected.results.opened));
        Ok((all, problems))
    }

    /// Deletes all that has been handed in for some `homework`.
    pub fn delete(&self, homework: HomeworkId) -> Result<(), StoreError> {
        let name = format!("{FOLDER}/{homework}/");
        if let Some(browser) = self.0.as_mirrored() {
            browser.clear(name);
            return Ok(());
        }
        let path = self.path_of(&name)?;
        fs::remove_dir_all(&path).map_err(StoreError::during(FileAction::Delete, &path))
    }

    fn path_of(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.0.data_folder().ok_or(StoreError::NoDataFolder)?.join(name))
    }

    fn file(&self, name: &str) -> Option<Attachment> {
        match self.0.as_mirrored() {
            Some(browser) => browser.under(name).remove(name),
            None => Some(Attachment::at(&self.path_of(name).ok()?)),
        }
    }

    fn files(&self) -> Result<Vec<Attachment>, Message> {
        if let Some(browser) = self.0.as_mirrored() {
            return Ok(browser.under(&format!("{FOLDER}/")).into_values().collect());
        }
        let folder = self.path_of(FOLDER)?;
        let files =
            if folder.exists() { Source::path(folder).ordinary_files()? } else { Vec::new() };
        Ok(files)
    }

    fn write(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        if let Some(browser) = self.0.as_mirrored() {
            browser.write([(name.into(), bytes.into())].into());
            return Ok(());
        }
        let path = self.path_of(name)?;
        write_privately(&path, &bytes).map_err(StoreError::during(FileAction::Write, &path))
    }
}

fn read(file: &Attachment) -> Result<Kept, Unpacking> {
    from_json(Format::HandIn, &file.read(limits::HAND_INS).map_err(|_| Unpacking::Damaged)?)
}

fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = atomic::folder_of(path);
    if !folder.exists() {
        atomic::create_private_folder(folder)?;
    }
    atomic::overwrite(path, bytes)
}
