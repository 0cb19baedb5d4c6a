//! Writes a backup.

use std::io::{self, Seek, Write};
use std::path::Path;

use parlour_core::message;
use parlour_core::words::{Message, Worded};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::manifest::{Contents, MANIFEST, Manifest, file_of_batch, file_of_deck};
use crate::decks::{ListedDeck, Watcher, WriteError, limits};
use crate::persist::{Format, atomic};
use crate::schedule::Batch;
use crate::store::StoredScore;
use crate::words::io_error;
use crate::{Answers, JsonText, Store, StoreError};

/// The questions whose answers share a file, so that a million answers are never all in memory.
const QUESTIONS_A_FILE: usize = 500;

/// Writes a backup of a `store` whole or not at all. A file that exists stays, unless it `may_replace` it.
pub fn write(
    store: &Store,
    path: &Path,
    may_replace: bool,
    watch: Watcher<'_>,
) -> Result<Contents, WriteError> {
    let failed = |error| WriteError::at(path, error);
    atomic::write_new(path, may_replace, failed, |to| write_to(store, to, path, watch))
}

/// Writes the bytes of a backup `to` anything. Errors call it `path`.
pub fn write_to(
    store: &Store,
    to: impl Write + Seek,
    path: &Path,
    watch: Watcher<'_>,
) -> Result<Contents, WriteError> {
    let writer = Writer {
        store,
        zip: ZipWriter::new(to),
        contents: Contents::default(),
        files: 0,
        unpacked: 0,
    };
    writer.write_all(watch).map_err(|error| WriteError::at(path, error))
}

struct Writer<'a, W: Write + Seek> {
    store: &'a Store,
    zip: ZipWriter<W>,
    contents: Contents,
    files: usize,
    unpacked: u64,
}

fn unread(error: StoreError) -> io::Error {
    io_error(error.into())
}

impl<W: Write + Seek> Writer<'_, W> {
    fn write_all(mut self, watch: Watcher<'_>) -> io::Result<Contents> {
        self.write_decks(watch)?;
        let files_before = self.files;
        // A damaged log is no reason to go without a copy of everything else.
        if let Err(why) = self.write_answers()? {
            self.contents.left_out.push(message!("backup-answers-left-out", why));
        }
        let batches = self.files - files_before;
        let scores = (1..).zip(self.store.scores.all().map_err(unread)?);
        let scores: Vec<_> = scores
            .map(|(number, entry)| (entry.id.to_string(), StoredScore::of(number, entry)))
            .collect();
        self.contents.scores = scores.len();
        let (_, settings) = self.store.settings.read_settings().map_err(unread)?;
        let settings =
            settings.and_then(|bytes| JsonText::open(&bytes, Format::Settings).ok()?.parse().ok());
        let manifest = Manifest {
            format: Format::Backup.newest(),
            decks: self.contents.decks,
            batches,
            scores,
            settings: settings.unwrap_or_default(),
        };
        self.put(MANIFEST, &serde_json::to_vec(&manifest)?)?;
        let size = self.zip.finish()?.stream_position()?;
        self.contents.is_too_large_for_a_page = limits::PAGE.check(size).is_err();
        Ok(self.contents)
    }

    fn write_decks(&mut self, watch: Watcher<'_>) -> io::Result<()> {
        for ListedDeck { name, pack } in self.store.library.list().map_err(unread)? {
            let left_out = |why: Message| message!("backup-left-out", name, why);
            let (number, files_before) = (self.contents.decks, self.files);
            match pack {
                Ok(pack) => {
                    let mut put =
                        |name: &str, bytes: &[u8]| self.put(&file_of_deck(number, name), bytes);
                    let skipped = pack.carry_out(&mut put, watch)?;
                    self.contents
                        .left_out
                        .extend(skipped.iter().map(|row| left_out(row.message())));
                    self.contents.decks += usize::from(self.files > files_before);
                }
                Err(why) => self.contents.left_out.push(left_out(why.message())),
            }
        }
        Ok(())
    }

    /// The outer error is that of the backup, and the inner that of the log.
    fn write_answers(&mut self) -> io::Result<Result<(), StoreError>> {
        let (log, mut batches, mut written) = (self.store.answers.clone(), 0, Ok(()));
        let read = for_each_batch(&*log, |batch| {
            if written.is_ok() {
                written = self.put(&file_of_batch(batches), &batch.to_bytes());
                self.contents.answers += batch.answers.len();
                batches += 1;
            }
        });
        written.map(|()| read)
    }

    /// A backup that could not be read again is refused now, and not on the day that it is needed.
    fn put(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        (self.files, self.unpacked) = (self.files + 1, self.unpacked + bytes.len() as u64);
        let is_within = limits::PACKAGE.check(self.unpacked).and(limits::FILES.check(self.files));
        is_within.map_err(|limit| io_error(message!("backup-too-large", limit)))?;
        // Pictures and sounds are packed already.
        let is_text = Path::new(name).extension().is_some();
        let method = if is_text { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        self.zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        self.zip.write_all(bytes)
    }
}

fn for_each_batch(log: &dyn Answers, mut visit: impl FnMut(Batch)) -> Result<(), StoreError> {
    for (learner, decks) in log.learners()? {
        let mut questions = log.recalls(&learner)?.into_keys().collect::<Vec<_>>();
        questions.sort_unstable();
        for questions in questions.chunks(QUESTIONS_A_FILE) {
            let mut answers = Vec::new();
            log.histories(&learner, questions, &mut |history| answers.extend_from_slice(history))?;
            visit(Batch { learner: learner.clone(), decks: decks.clone(), answers });
        }
    }
    Ok(())
}
