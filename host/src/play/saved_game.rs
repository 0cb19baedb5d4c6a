//! Lists the games in a store, as a menu shows them.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use parlour_core::words::Message;
use parlour_core::{GameKind, GameVisitor, Next, Playable};

use super::Save;
use crate::words::date_and_time;
use crate::{OpenError, SaveListing, Store, save_file};

/// A save that somebody has just edited is among the newest, and its summary may be out of date.
const ALWAYS_REPLAYED: usize = 20;

/// How the game in one of a store's own saves stands. It does not hold the game itself, since
/// there may be thousands.
#[derive(Clone)]
pub struct SavedGame {
    /// Its save.
    pub path: PathBuf,
    /// Which game it is.
    pub game: GameKind,
    /// A phrase that tells it from other unfinished ones.
    pub progress: Message,
    /// Whether any move has been made.
    pub has_begun: bool,
    is_over: bool,
    last_played: Option<Timestamp>,
}

impl SavedGame {
    /// The store's unfinished games, newest first, and among them the saves that will not open.
    /// Each is replayed only when it is reached, so take no more than will be shown.
    pub fn unfinished(store: &Store) -> impl Iterator<Item = Result<Self, OpenError>> {
        Self::all_where(store, false)
    }

    /// The store's finished games, newest first, and among them the saves that will not open.
    pub fn finished(store: &Store) -> impl Iterator<Item = Result<Self, OpenError>> {
        Self::all_where(store, true)
    }

    /// When it was last played, on the player's own clock.
    pub fn last_played(&self) -> Option<Message> {
        self.last_played.map(date_and_time)
    }

    fn all_where(store: &Store, is_over: bool) -> impl Iterator<Item = Result<Self, OpenError>> {
        let (listings, failure) = match store.saves.list() {
            Ok(listings) => (listings, None),
            Err(error) => (Vec::new(), Some(Err(OpenError::Store(error)))),
        };
        let games = listings.into_iter().enumerate().filter_map(move |(newer, listing)| {
            if !is_over && newer >= ALWAYS_REPLAYED && looks_finished(store, &listing.path) {
                return None;
            }
            match Self::replay(store, listing) {
                Ok(game) if game.is_over != is_over => None,
                replayed => Some(replayed),
            }
        });
        failure.into_iter().chain(games)
    }

    fn replay(store: &Store, listing: SaveListing) -> Result<Self, OpenError> {
        struct Replay(Save, SaveListing);
        impl GameVisitor for Replay {
            type Output = Result<SavedGame, OpenError>;

            fn visit<G: Playable>(self) -> Self::Output {
                let Self(save, SaveListing { path, written }) = self;
                let table = save.load::<G>()?;
                Ok(SavedGame {
                    path,
                    game: G::kind(table.view()),
                    progress: G::progress(table.view()),
                    has_begun: table.moves_made() > 0,
                    is_over: table.next() == Next::Over,
                    last_played: written,
                })
            }
        }
        let save = Save::read(store, &listing.path)?;
        save.game().visit(Replay(save, listing))
    }
}

fn looks_finished(store: &Store, save: &Path) -> bool {
    let glance = |bytes| save_file::says_finished(&store.saves.read_end(save, bytes).ok()?);
    save_file::SUMMARY_BYTES.into_iter().find_map(glance).unwrap_or(false)
}
