//! Finds the codes in whatever pupils have sent: files, mails, a form's answers, or a zip of those.

use parlour_core::message;
use parlour_core::words::{Message, first_few};

use super::HandIn;
use super::hand_in::{CLOSING, OPENING};
use super::packing::Unpacking;
use crate::decks::{Attachment, Fault, Source, ends_in, limits};

/// The files inside a folder or a zip that are looked into. The rest may be a large deck's photos.
const TEXTS: [&str; 9] = ["txt", "csv", "tsv", "md", "eml", "mbox", "html", "htm", "xml"];
const ZIPS: [&str; 5] = ["zip", "xlsx", "docx", "ods", "odt"];

/// What a search has found.
#[derive(Default)]
pub struct Found {
    /// In the order that they were met in, with any that came twice.
    pub hand_ins: Vec<HandIn>,
    /// A sentence for each code that cannot be read.
    unreadable: Vec<Message>,
    /// The names of the files that have no code.
    empty: Vec<String>,
}

impl Found {
    /// Searches a `source`.
    pub fn in_source(source: &Source) -> Result<Self, Fault> {
        let (mut found, files) = (Self::default(), source.ordinary_files()?);
        let is_alone = files.len() == 1;
        for file in files {
            found.add_each_in(&file, is_alone);
        }
        Ok(found)
    }

    /// Whether some `text` begins as a code does, and so is no file's name.
    pub fn is_code(text: &str) -> bool {
        text.starts_with(OPENING)
    }

    /// Whether there was no code at all, so that the source may be a deck.
    pub fn is_nothing(&self) -> bool {
        self.hand_ins.is_empty() && self.unreadable.is_empty()
    }

    /// What the teacher has to ask for again, as sentences.
    pub fn problems(&self) -> Vec<Message> {
        let empty = (!self.empty.is_empty()).then(|| {
            message!(
                "hand-in-none",
                files = self.empty.len(),
                names = first_few(self.empty.clone())
            )
        });
        self.unreadable.iter().cloned().chain(empty).collect()
    }

    /// A plain zip stands for the files in it, as when all of a class's work is downloaded together.
    fn add_each_in(&mut self, file: &Attachment, is_alone: bool) {
        let inside = ends_in(file.name(), &["zip"]).then(|| file.unzipped_files().ok()).flatten();
        match inside {
            Some(files) => files.iter().for_each(|file| self.add(file, false)),
            None => self.add(file, is_alone),
        }
    }

    fn add(&mut self, file: &Attachment, is_alone: bool) {
        let parts = if ends_in(file.name(), &ZIPS) {
            let mut parts = file.unzipped_files().unwrap_or_default();
            parts.retain(|part| ends_in(part.name(), &TEXTS));
            parts
        } else {
            Vec::from_iter((is_alone || ends_in(file.name(), &TEXTS)).then(|| file.clone()))
        };
        let texts = parts.iter().filter_map(|part| part.read(limits::HAND_INS).ok());
        let codes: Vec<String> = texts.flat_map(codes_in).collect();
        if codes.is_empty() {
            self.empty.push(file.name().into());
        }
        for (number, code) in (1_usize..).zip(&codes) {
            let name = file.name();
            match HandIn::from_letters(code) {
                Ok(hand_in) => self.hand_ins.push(hand_in),
                Err(Unpacking::Newer) => self.unreadable.push(message!("hand-in-newer", name)),
                Err(Unpacking::Damaged) => {
                    self.unreadable.push(message!(
                        "hand-in-damaged",
                        name,
                        number,
                        codes = codes.len()
                    ));
                }
            }
        }
    }
}

/// The letters of each code in a file.
fn codes_in(mut bytes: Vec<u8>) -> Vec<String> {
    // A code is ASCII, so without the zeros it is the same in UTF-16.
    bytes.retain(|&byte| byte != 0);
    let text = String::from_utf8_lossy(&bytes);
    text.split(OPENING).skip(1).map(letters_before_closing).collect()
}

/// A mail may break a code's lines and quote them, and a document may put tags in it.
fn letters_before_closing(text: &str) -> String {
    let (mut letters, mut is_in_tag) = (String::new(), false);
    for letter in text.chars() {
        match letter {
            '<' | '>' => is_in_tag = letter == '<',
            _ if is_in_tag => {}
            _ if CLOSING.starts_with(letter) => break,
            'A'..='Z' | 'a'..='z' | '0'..='9' | '+' | '/' => letters.push(letter),
            _ => {}
        }
    }
    letters
}
