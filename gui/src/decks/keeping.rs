//! Puts a deck into the library, asking first if that would lose another, or a change to it.

use std::error::Error;
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::words::count;
use parlour_host::StoreError;
use parlour_host::decks::{
    BackupId, DeckName, Kept, Library, Original, Pack, Replacing, RowNote, Watcher,
};

use crate::platform::files;
use crate::screens::Route;
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Answer, Button, Text, confirm, dialog};

/// A deck on its way in.
pub(super) struct Keeping {
    pack: Arc<Pack>,
    name: DeckName,
    origin: Origin,
}

pub(super) enum Origin {
    /// It is in a file still, so a pair that cannot be kept is only left out.
    Read,
    /// It is nowhere else, so such a pair stops it. It may be a changed copy of a kept deck.
    Edited { original: Option<Original>, backup: BackupId },
}

#[derive(Clone, Copy)]
enum Resolution {
    KeepBoth,
    Replace,
    GoOnEditing,
}

impl Keeping {
    /// Begins at once, or else returns something to [`Self::ask`] about.
    pub(super) fn begin(
        pack: Arc<Pack>,
        name: DeckName,
        origin: Origin,
        shared: &mut Shared,
    ) -> Option<Self> {
        let (keeping, library) = (Self { pack, name, origin }, &shared.shelf.library);
        let replacing = match keeping.namesake() {
            _ if !library.has(keeping.name.as_str()) => Replacing::Nothing,
            Some(original) if library.still_has(original) => {
                Replacing::Edition(original.edition.clone())
            }
            _ => return Some(keeping),
        };
        keeping.start(replacing, shared);
        None
    }

    /// The deck that this is a change to, if it is to go on under the same name.
    fn namesake(&self) -> Option<&Original> {
        let Origin::Edited { original, .. } = &self.origin else { return None };
        original.as_ref().filter(|original| self.name.is(&original.name))
    }

    /// Call at every frame. It empties the `slot` once the question has been answered.
    pub(super) fn ask(slot: &mut Option<Self>, ctx: &Context, shared: &mut Shared) {
        let Some(resolution) = slot.as_ref().and_then(|keeping| keeping.show_question(ctx)) else {
            return;
        };
        match (slot.take(), resolution) {
            (Some(keeping), Resolution::Replace) => keeping.start(Replacing::Anything, shared),
            (Some(keeping), Resolution::KeepBoth) => {
                let name = shared.shelf.library.name_beside(&keeping.name);
                // Its original has changed, and so is not taken away as a renamed deck's would be.
                Self { name, ..keeping }.start(Replacing::Nothing, shared);
            }
            _ => {}
        }
    }

    fn show_question(&self, ctx: &Context) -> Option<Resolution> {
        let name = &self.name;
        if self.namesake().is_none() {
            let detail =
                format!("You already have a deck called {name}. It would be lost for good.");
            let is_sure =
                confirm(ctx, "Replace that deck?", &detail, ["Choose another name", "Replace it"])?;
            return Some(if is_sure { Resolution::Replace } else { Resolution::GoOnEditing });
        }
        let detail = format!(
            "{name} has been changed in another window or tab since you began. Replacing it would lose those changes."
        );
        let buttons = [
            (Resolution::KeepBoth, Button::new("Keep both").primary().default()),
            (Resolution::Replace, Button::new("Replace it")),
            (Resolution::GoOnEditing, Button::new("Cancel")),
        ];
        let answer = dialog(ctx, "This deck has changed", &buttons, |ui| {
            Text::new(&detail, Type::Body, Palette::of(ctx).ink).show(ui);
        });
        Some(if let Answer::Pressed(resolution) = answer? {
            resolution
        } else {
            Resolution::GoOnEditing
        })
    }

    fn start(self, replacing: Replacing, shared: &mut Shared) {
        let (library, name_when_loose) =
            (shared.shelf.library.clone(), self.pack.deck().name().to_owned());
        let backup =
            if let Origin::Edited { backup, .. } = self.origin { Some(backup) } else { None };
        let work = move |watch: Watcher<'_>| self.keep(&library, &replacing, watch);
        shared.start_task("Keeping the deck", work, move |outcome, shared| {
            let (kept, unremoved) =
                outcome.map_err(|error| shared.notices.add_error(error)).ok()?;
            files::once_stored(shared, move |stored, shared| {
                if let (Ok(()), Some(backup), Some(held)) =
                    (&stored, backup, shared.shelf.library.as_held())
                {
                    held.discard_unsaved(backup);
                }
                shared.shelf.uncover(&name_when_loose);
                announce(&kept, stored, shared);
                unremoved.inspect(|error| shared.notices.add_error(error));
                Some(Route::Decks)
            })
        });
    }

    /// Also returns why a deck that has been renamed is still there under its old name, if it is.
    fn keep(
        self,
        library: &Library,
        replacing: &Replacing,
        watch: Watcher<'_>,
    ) -> Result<(Kept, Option<StoreError>), Box<dyn Error + Send + Sync>> {
        let Origin::Edited { original, .. } = &self.origin else {
            return Ok((library.keep(&self.pack, &self.name, replacing, watch)?, None));
        };
        if let [RowNote { row, why }, ..] = &Pack::clone(&self.pack).checked(watch)?.1[..] {
            return Err(format!("the deck is not saved; change or remove pair {row}: {why}").into());
        }
        let kept = library.keep(&self.pack, &self.name, replacing, watch)?;
        // Only now, so that a failure leaves two decks and never none.
        let renamed = original.as_ref().filter(|_| self.namesake().is_none());
        Ok((kept, renamed.and_then(|original| library.forget(original).err())))
    }
}

fn announce(Kept { pack, skipped }: &Kept, stored: Result<(), String>, shared: &mut Shared) {
    let (deck, name) = (pack.deck(), pack.deck().name());
    shared.shelf.uncover(name);
    shared.shelf.newest = name.into();
    shared.settings.memory.choose(deck);
    shared.notices.add_left_out(skipped);
    match stored {
        Ok(()) => shared.notices.inform(format!("Kept {name}, with {}.", count(deck.pairs().len(), "pair", "pairs"))),
        Err(why) => shared.notices.add(format!(
            "{name} could not be stored, and is here only until this page is closed: {why}. Export it."
        )),
    }
}
