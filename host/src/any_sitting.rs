//! Opening a save without knowing which game it holds.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_core::blackjack::Blackjack;
use parlour_core::deck::Face;
use parlour_core::memory::Memory;
use parlour_core::pacman::PacMan;
use parlour_core::{GameKind, Next, Playable};

use crate::autosave::{Autosave, stem_of};
use crate::platform::local_time;
use crate::save_file::{self, Fault, SaveText};
use crate::{Sitting, Standing, Store, StoreError, StoredSave};

/// A save that somebody has just edited is among the newest, and its summary may be out of date.
const ALWAYS_REPLAYED: usize = 20;

/// A [`Sitting`] at any of the games.
pub enum AnySitting {
    /// At Memory.
    Memory(Sitting<Memory<Face>>),
    /// At blackjack.
    Blackjack(Sitting<Blackjack>),
    /// At Pac-Man.
    PacMan(Sitting<PacMan>),
}

/// A game among a store's own saves.
pub struct Stored {
    /// The game.
    pub sitting: AnySitting,
    /// Its save.
    pub path: PathBuf,
    last_played: Option<Timestamp>,
}

impl Stored {
    /// When it was last played, on the player's own clock: `2026-12-25 14:05`.
    pub fn last_played(&self) -> Option<String> {
        let local = local_time(self.last_played?);
        Some(format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute()))
    }
}

/// Why a save could not be opened. The file is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// It could not be read.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// It does not hold a game that can be played.
    #[error("cannot open {path}: {fault}. The file is unchanged; {}", fault.remedy())]
    Unplayable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// Evaluates an expression on whichever sitting is inside.
macro_rules! with_sitting {
    ($any:expr, $sitting:ident => $body:expr) => {
        match $any {
            AnySitting::Memory($sitting) => $body,
            AnySitting::Blackjack($sitting) => $body,
            AnySitting::PacMan($sitting) => $body,
        }
    };
}

impl AnySitting {
    /// Opens a save, which the game then goes on saving to.
    pub fn open(store: &Rc<dyn Store>, path: &Path) -> Result<Self, OpenError> {
        let bytes = store.read(path)?;
        let opened = SaveText::new(&bytes).and_then(|text| match text.game() {
            GameKind::Memory => resume(store, path, &bytes, &text).map(Self::Memory),
            GameKind::Blackjack => resume(store, path, &bytes, &text).map(Self::Blackjack),
            GameKind::PacMan => resume(store, path, &bytes, &text).map(Self::PacMan),
        });
        opened.map_err(|fault| OpenError::Unplayable { path: path.into(), fault })
    }

    /// Copies a save that is not in the store, which errors call `name`, to a new file of its own.
    pub fn copy_into(store: &dyn Store, name: &Path, bytes: &[u8]) -> Result<PathBuf, OpenError> {
        fn rewritten<G: Playable>(text: &SaveText<'_>) -> Result<(String, Vec<u8>), Fault> {
            let table = text.load::<G>()?;
            Ok((stem_of(&table), save_file::write(&table)))
        }
        if bytes.len() > save_file::LARGEST_BYTES {
            return Err(StoreError::TooLarge(name.into()).into());
        }
        let copy = SaveText::new(bytes).and_then(|text| match text.game() {
            GameKind::Memory => rewritten::<Memory<Face>>(&text),
            GameKind::Blackjack => rewritten::<Blackjack>(&text),
            GameKind::PacMan => rewritten::<PacMan>(&text),
        });
        let (stem, bytes) =
            copy.map_err(|fault| OpenError::Unplayable { path: name.into(), fault })?;
        Ok(Autosave::default().write(store, &stem, &bytes)?)
    }

    /// The store's unfinished games, newest first, and among them the saves that will not open.
    /// Each is replayed only when it is reached, so take no more than will be shown.
    pub fn unfinished(store: &Rc<dyn Store>) -> impl Iterator<Item = Result<Stored, OpenError>> {
        Self::stored(store, false)
    }

    /// The same for its finished games.
    pub fn finished(store: &Rc<dyn Store>) -> impl Iterator<Item = Result<Stored, OpenError>> {
        Self::stored(store, true)
    }

    fn stored(
        store: &Rc<dyn Store>,
        is_over: bool,
    ) -> impl Iterator<Item = Result<Stored, OpenError>> {
        let (saves, unlisted) = match store.saves() {
            Ok(saves) => (saves, None),
            Err(error) => (Vec::new(), Some(Err(error.into()))),
        };
        let may_be_wanted = move |(newer, save): &(usize, StoredSave)| {
            is_over || *newer < ALWAYS_REPLAYED || !looks_finished(&**store, &save.path)
        };
        let saves = saves.into_iter().enumerate().filter(may_be_wanted);
        let opened = saves.filter_map(move |(_, save)| match Self::open(store, &save.path) {
            Ok(sitting) if sitting.is_over() != is_over => None,
            opened => Some(opened.map(|sitting| Stored {
                sitting,
                path: save.path,
                last_played: save.written,
            })),
        });
        unlisted.into_iter().chain(opened)
    }

    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        fn kind<G: Playable>(_: &Sitting<G>) -> GameKind {
            G::KIND
        }
        with_sitting!(self, sitting => kind(sitting))
    }

    /// A phrase that tells this game from other unfinished ones.
    pub fn progress(&self) -> String {
        fn progress<G: Playable>(sitting: &Sitting<G>) -> String {
            G::progress(sitting.table().view())
        }
        with_sitting!(self, sitting => progress(sitting))
    }

    /// Records its result, as [`Sitting::record`] does.
    pub fn record(&self, date: Date) -> Result<Standing, StoreError> {
        with_sitting!(self, sitting => sitting.record(date))
    }

    /// Whether any move has been made.
    pub fn has_begun(&self) -> bool {
        with_sitting!(self, sitting => sitting.table().moves_made() > 0)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        with_sitting!(self, sitting => sitting.table().next() == Next::Over)
    }
}

fn looks_finished(store: &dyn Store, save: &Path) -> bool {
    let glance = |bytes| save_file::says_finished(&store.read_end(save, bytes).ok()?);
    save_file::SUMMARY_BYTES.into_iter().find_map(glance).unwrap_or(false)
}

fn resume<G: Playable>(
    store: &Rc<dyn Store>,
    path: &Path,
    bytes: &[u8],
    text: &SaveText<'_>,
) -> Result<Sitting<G>, Fault> {
    let table = text.load()?;
    let autosave = Autosave::resuming(path.into(), bytes.into(), &table);
    Ok(Sitting::resume(store.clone(), table, autosave))
}
