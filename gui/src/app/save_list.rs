//! Reads the unfinished games for the home screen.

use parlour_host::{OpenError, SavedGame, Store};

use super::notices::Notices;
use crate::screens::{ListedSave, ListedSaves};
use crate::services::platform::files;

const USUALLY_LISTED: usize = 5;
const MORE_AT_A_TIME: usize = 20;

#[derive(Default)]
pub(super) struct SaveList {
    /// `None` until the store has been read.
    listed: Option<ListedSaves>,
    /// How many more than usual have been asked for.
    extra: usize,
}

impl SaveList {
    /// Has the store read again.
    pub(super) fn forget(&mut self) {
        self.listed = None;
    }

    pub(super) fn lengthen(&mut self) {
        self.extra += MORE_AT_A_TIME;
        self.forget();
    }

    /// The saves as they were last read, or as they are now if that has been forgotten.
    pub(super) fn read(&mut self, store: &Store, notices: &mut Notices) -> &ListedSaves {
        self.listed.get_or_insert_with(|| newest(USUALLY_LISTED + self.extra, store, notices))
    }
}

fn newest(most: usize, store: &Store, notices: &mut Notices) -> ListedSaves {
    let (mut saves, mut damaged) = (Vec::new(), Vec::new());
    for saved in SavedGame::unfinished(store) {
        match saved {
            // A page saves an unplayed deal only for the sake of a reload.
            Ok(game) if files::SAVES_THE_DEAL && !game.has_begun => {}
            Ok(game) => saves.push(ListedSave::playable(game)),
            Err(OpenError::Unplayable { path, fault }) => {
                damaged.push(ListedSave::damaged(path, &fault));
            }
            Err(OpenError::Store(error)) => notices.warn_of(error),
        }
        // Each has to be replayed, so only one more is read than is shown.
        if saves.len() + damaged.len() > most {
            break;
        }
    }
    saves.append(&mut damaged);
    let has_more = saves.len() > most;
    saves.truncate(most);
    ListedSaves { saves, has_more }
}
