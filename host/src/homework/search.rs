//! Finds the results in whatever pupils have sent: files, mails, a form's answers, or a zip of those.

use parlour_core::message;
use parlour_core::words::{Message, first_few};

use super::HandIn;
use super::codes::codes_in;
use super::file::SLOT;
use super::hand_in::OPENING;
use super::packing::Unreadable;
use crate::decks::{Attachment, Fault, Progress, Source, Watcher, ends_in, limits};

/// The files inside a folder or a zip that are looked into. The rest may be a large deck's photos.
const TEXTS: [&str; 11] =
    ["", "txt", "csv", "tsv", "md", "rtf", "eml", "mbox", "html", "htm", "xml"];
const DOCUMENTS: [&str; 5] = ["zip", "xlsx", "docx", "ods", "odt"];

/// What a search has found.
#[derive(Default)]
pub struct Found {
    /// In the order that they were met in, with any that came twice.
    pub hand_ins: Vec<HandIn>,
    /// A sentence for each file that has codes which cannot be read, or cannot be searched.
    faults: Vec<Message>,
    files_with_codes: usize,
    /// The names of those that were searched in vain, or are of another kind.
    without_codes: Vec<String>,
}

impl Found {
    /// Searches a `source`.
    pub fn in_source(source: &Source, watch: Watcher<'_>) -> Result<Self, Message> {
        let mut files = Vec::new();
        for file in source.ordinary_files()? {
            // A plain zip stands for the files in it, as when a class's work is downloaded together.
            let inside = ends_in(file.name(), &["zip"]).then(|| file.unzipped_files().ok());
            files.extend(inside.flatten().unwrap_or_else(|| vec![file]));
        }
        let mut found = Self::default();
        for (done, file) in files.iter().enumerate() {
            watch(Progress { done, total: files.len() })?;
            match codes_of(file, files.len() == 1) {
                Ok(codes) if codes.is_empty() && is_homework(file) => {
                    found.files_with_codes += 1;
                    found.faults.push(message!("hand-in-is-homework", name = file.name()));
                }
                Ok(codes) => found.add(file.name(), &codes),
                Err(why) => {
                    found.faults.push(message!("hand-in-unsearched", name = file.name(), why));
                }
            }
        }
        Ok(found)
    }

    /// Whether some `text` begins as a code does, and so is no file's name.
    pub fn is_code(text: &str) -> bool {
        text.starts_with(OPENING)
    }

    /// Whether at least half of the files had a code.
    /// A code that has strayed among a deck's photos does not make that homework.
    pub fn is_mostly_codes(&self) -> bool {
        self.files_with_codes >= self.without_codes.len().max(1)
    }

    /// What the teacher has to ask for again, as sentences.
    pub fn problems(&self) -> Vec<Message> {
        let (files, names) = (self.without_codes.len(), first_few(self.without_codes.clone()));
        let none = (files > 0).then(|| message!("hand-in-none", files, names));
        self.faults.iter().cloned().chain(none).collect()
    }

    fn add(&mut self, name: &str, codes: &[String]) {
        if codes.is_empty() {
            return self.without_codes.push(name.into());
        }
        self.files_with_codes += 1;
        let (mut damaged, mut has_newer) = (Vec::new(), false);
        for (number, code) in (1_usize..).zip(codes) {
            match HandIn::from_letters(code) {
                Ok(hand_in) => self.hand_ins.push(hand_in),
                Err(Unreadable::Newer) => has_newer = true,
                Err(Unreadable::Damaged) => damaged.push(number),
            }
        }
        self.faults.extend(has_newer.then(|| message!("hand-in-newer", name)));
        if !damaged.is_empty() {
            let numbers = first_few(damaged);
            self.faults.push(message!("hand-in-damaged", name, numbers, codes = codes.len()));
        }
    }
}

/// Whether it is the file that was sent out, which some pupils send back.
fn is_homework(file: &Attachment) -> bool {
    let has_slot = |page: Vec<u8>| String::from_utf8_lossy(&page).contains(SLOT);
    ends_in(file.name(), &["html", "htm"]) && file.read(limits::HAND_INS).is_ok_and(has_slot)
}

/// A file that `is_alone` has been meant, and so is searched whatever it is called.
fn codes_of(file: &Attachment, is_alone: bool) -> Result<Vec<String>, Fault> {
    let mut parts = vec![file.clone()];
    if ends_in(file.name(), &DOCUMENTS) {
        parts = file.unzipped_files().unwrap_or(parts);
        parts.retain(|part| ends_in(part.name(), &TEXTS));
    } else if !is_alone && !ends_in(file.name(), &TEXTS) {
        parts.clear();
    }
    limits::HAND_INS.check(parts.iter().map(Attachment::size).sum::<u64>())?;
    let mut codes = Vec::new();
    for part in parts {
        codes.extend(codes_in(&part.read(limits::HAND_INS)?));
    }
    limits::CODES.check(codes.len())?;
    Ok(codes)
}
