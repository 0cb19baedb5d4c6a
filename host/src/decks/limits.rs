//! How large a deck and its files may be. Past a limit, reading stops at once.

use parlour_core::message;
use parlour_core::words::{Message, Worded};

/// The most of something that is read.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    most: u64,
    /// Words the limit, given that figure.
    words: fn(u64) -> Message,
}

const MEGABYTE: u64 = 1_000_000;

/// The characters of one side of a pair.
pub const LONGEST_SIDE: usize = 200;
/// The longer side of a picture once it has been scaled down, in pixels.
pub const KEPT_PICTURE: u32 = 1024;
/// The pixels of a picture before that: room for a 64-megapixel camera.
pub const MOST_PIXELS: u64 = 70_000_000;
/// An M4A or an Opus sound is kept as WAV, which takes about 6 MB a minute.
pub(super) const PHONE_SOUND_MINUTES: usize = 5;

/// A text list, or a spreadsheet as it lies on the disk.
pub const LIST: Limit =
    Limit::new(100 * MEGABYTE, |most| message!("limit-list", most = most / MEGABYTE));
/// The sheets of a spreadsheet or the notes of an Anki package, unpacked.
pub const UNPACKED: Limit =
    Limit::new(500 * MEGABYTE, |most| message!("limit-unpacked", most = most / MEGABYTE));
/// Everything in a zip, unpacked.
pub const PACKAGE: Limit =
    Limit::new(4000 * MEGABYTE, |most| message!("limit-package", most = most / MEGABYTE));
/// All that a page opens at once, since it holds its files in memory.
pub const PAGE: Limit =
    Limit::new(300 * MEGABYTE, |most| message!("limit-page", most = most / MEGABYTE));
/// One picture or sound.
pub const MEDIA: Limit =
    Limit::new(100 * MEGABYTE, |most| message!("limit-media", most = most / MEGABYTE));
/// A header and the titles above it, which do not count towards [`ROWS`].
pub(super) const ROWS_ABOVE_THE_PAIRS: usize = 100;
/// Rows below any header that are not blank, and so pairs.
pub const ROWS: Limit = Limit::new(500_000, |most| message!("limit-rows", most));
/// Columns that are not blank.
pub const COLUMNS: Limit = Limit::new(1000, |most| message!("limit-columns", most));
/// Cells in all.
pub const CELLS: Limit = Limit::new(10_000_000, |most| message!("limit-cells", most));
/// Files in a folder or a zip.
pub const FILES: Limit = Limit::new(200_000, |most| message!("limit-files", most));

/// The pairs of a worksheet or a test.
pub const ASKED_ON_PAPER: Limit = Limit::new(500, |most| message!("limit-asked-on-paper", most));
/// The pairs of homework.
pub const HOMEWORK: Limit = Limit::new(2000, |most| message!("limit-homework", most));
/// Those of them that have pictures or recordings of their own.
pub const HOMEWORK_WITH_FILES: Limit =
    Limit::new(200, |most| message!("limit-homework-with-files", most));
/// All of those files, which a pupil's browser holds at once.
pub const HOMEWORK_FILES: Limit =
    Limit::new(100 * MEGABYTE, |most| message!("limit-homework-files", most = most / MEGABYTE));
/// A file that is searched for homework that has been handed in.
pub const HAND_INS: Limit =
    Limit::new(20 * MEGABYTE, |most| message!("limit-hand-ins", most = most / MEGABYTE));

/// The codes in one such file.
pub const CODES: Limit = Limit::new(5000, |most| message!("limit-codes", most));

impl Limit {
    const fn new(most: u64, words: fn(u64) -> Message) -> Self {
        Self { most, words }
    }

    /// In bytes, or in whatever is counted.
    pub fn most(self) -> u64 {
        self.most
    }

    /// Fails with the limit itself if the `amount` is past it.
    pub(crate) fn check(self, amount: impl TryInto<u64>) -> Result<(), Self> {
        let is_within = amount.try_into().is_ok_and(|amount| amount <= self.most);
        if is_within { Ok(()) } else { Err(self) }
    }
}

impl Worded for Limit {
    fn message(&self) -> Message {
        (self.words)(self.most)
    }
}
