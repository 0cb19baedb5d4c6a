//! Keeps the stash of an edit up to date, where the library has a place for one.

use std::time::Duration;

use parlour_host::decks::{Library, Stash, StashId};

use crate::screens::decks::Editor;
use crate::services::clock::{Clock, Moment};

pub(super) struct Stashing {
    stash: Stash,
    /// The draft's count of changes when it was last written whole.
    written: u64,
    /// That count at the last frame, and when it got there.
    latest: (u64, Moment),
}

impl Stashing {
    pub(super) fn new(id: StashId) -> Self {
        Self { stash: Stash::new(id), written: 0, latest: (0, Moment::LONG_AGO) }
    }

    pub(super) fn id(&self) -> StashId {
        self.stash.id()
    }

    /// Call at the end of every frame.
    pub(super) fn follow(&mut self, editor: &Editor, library: &Library, clock: &Clock) {
        /// A long deck would hold up the typing, so it waits this long a pair for a pause.
        const PAUSE: Duration = Duration::from_micros(50);
        const WRITTEN_AT_ONCE: usize = 1000;
        let Editor { name, original, draft, .. } = editor;
        let Some(decks) = library.as_mirrored() else { return };
        if self.written == draft.changes {
            return;
        }
        if self.latest.0 != draft.changes {
            self.latest = (draft.changes, clock.now());
        }
        let pause = PAUSE * draft.pairs().len().saturating_sub(WRITTEN_AT_ONCE) as u32;
        if !clock.has_reached(self.latest.1 + pause) {
            return;
        }
        // If a file is not ready, an errand has been asked for, and there will be a frame after that.
        let pairs = (draft.pairs(), &draft.lessons());
        if self.stash.write(decks, (name, original.as_ref()), pairs, draft.files()) {
            self.written = draft.changes;
        }
    }
}
