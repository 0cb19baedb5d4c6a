//! What a backup says of itself, and what its files are called.

use std::path::Path;

use parlour_core::message;
use parlour_core::words::{Message, Worded, all_of, sentences};
use serde::{Deserialize, Serialize};

use crate::decks::{Attachment, limits};
use crate::store::StoredScore;
use crate::today;
use crate::words::shown;

/// The ending of a backup's name. With `zip`, Safari would unpack it.
pub const EXTENSION: &str = "parlour";

pub(super) const MANIFEST: &str = "parlour-backup.json";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) format: u64,
    /// How many folders of decks there are, and how many files of answers.
    pub(super) decks: usize,
    pub(super) batches: usize,
    /// Each with the id of its game, oldest first.
    pub(super) scores: Vec<(String, StoredScore)>,
    pub(super) settings: serde_json::Map<String, serde_json::Value>,
}

pub(super) fn file_of_deck(deck: usize, name: &str) -> String {
    format!("decks/{}/{name}", deck + 1)
}

pub(super) fn file_of_batch(batch: usize) -> String {
    format!("answers/{}.json", batch + 1)
}

/// What to call a backup that is made today, less its ending.
pub fn usual_name() -> String {
    format!("parlour-backup-{}", today())
}

/// Whether a `file` is meant as a backup, going by its name.
pub fn is_backup(file: &Attachment) -> bool {
    let name = file.name().to_lowercase();
    // A phone may add the ending of what it takes the file for.
    name.trim_end_matches(".zip").rsplit_once('.').is_some_and(|(_, ending)| ending == EXTENSION)
}

/// What has gone into a backup, or has come out of one.
#[derive(Debug, Default)]
pub struct Contents {
    /// How many decks.
    pub decks: usize,
    /// How many answers.
    pub answers: usize,
    /// How many scores.
    pub scores: usize,
    /// Whatever had to be left out, each as a phrase.
    pub left_out: Vec<Message>,
    /// Whether only the window and the terminal could restore it.
    pub(super) is_too_large_for_a_page: bool,
}

impl Contents {
    /// What to tell somebody who has written them to a `path`.
    pub fn as_written(&self, path: &Path) -> Message {
        let written = message!("backup-written", contents = self, path = shown(path));
        let caution = || message!("backup-not-for-a-page", limit = limits::PAGE);
        sentences([written].into_iter().chain(self.is_too_large_for_a_page.then(caution)))
    }

    /// What to tell somebody who has restored them.
    pub fn as_restored(&self) -> Message {
        if self.left_out.is_empty() {
            message!("backup-restored", contents = self)
        } else {
            message!("backup-partly-restored", contents = self)
        }
    }
}

impl Worded for Contents {
    fn message(&self) -> Message {
        let Self { decks, answers, scores, .. } = self;
        all_of([
            message!("backup-decks", decks),
            message!("backup-answers", answers),
            message!("backup-scores", scores),
        ])
    }
}
