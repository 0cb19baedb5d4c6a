//! The format number of everything that Parlour stores, and the one check of it.

/// A kind of thing that is stored under a format number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A saved game.
    Save,
    /// The high scores, in a database or in the browser.
    Scores,
    /// The log of answers, in a database or in files.
    Answers,
    /// A backup of a whole store.
    Backup,
    /// The window's settings.
    Settings,
    /// A kept deck's `deck.json`.
    Deck,
    /// The stash of a deck that is being edited.
    UnsavedDeck,
    /// The journal of a room that has not been closed.
    Room,
    /// The results of one that has.
    Results,
    /// Homework, in a link or a file.
    Homework,
    /// A pupil's way through it.
    Attempt,
    /// What a pupil hands in, and the file that the teacher keeps that in.
    HandIn,
}

/// Something that a later release wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat {
    /// The number that it has.
    pub found: u64,
    /// The highest that this release reads.
    pub newest: u64,
}

impl Format {
    /// The highest number that this release reads.
    pub const fn newest(self) -> u64 {
        match self {
            Self::Scores
            | Self::Answers
            | Self::Backup
            | Self::Settings
            | Self::Room
            | Self::Results
            | Self::Homework
            | Self::Attempt
            | Self::HandIn => 1,
            Self::Save | Self::Deck | Self::UnsavedDeck => 2,
        }
    }

    /// Whether this release can read something whose number is `found`.
    pub(crate) fn check(self, found: u64) -> Result<(), NewerFormat> {
        let newest = self.newest();
        if found > newest { Err(NewerFormat { found, newest }) } else { Ok(()) }
    }
}
