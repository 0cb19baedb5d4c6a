//! Puts a deck into the library, asking first if another has its name.

use std::error::Error;
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::words::count;
use parlour_host::StoreError;
use parlour_host::decks::{DeckName, Kept, Library, Pack, RowNote, Watcher};

use crate::screens::Route;
use crate::shared::Shared;
use crate::widgets::confirm;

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
    Edited { original: Option<String> },
}

impl Keeping {
    /// Begins at once, or else returns something to [`Self::ask`] about.
    pub(super) fn begin(
        pack: Arc<Pack>,
        name: DeckName,
        mut origin: Origin,
        shared: &mut Shared,
    ) -> Option<Self> {
        let is_its_own = match &mut origin {
            Origin::Edited { original } => original.take_if(|original| name.is(original)).is_some(),
            Origin::Read => false,
        };
        let keeping = Self { pack, name, origin };
        if !is_its_own && shared.shelf.library.has(keeping.name.as_str()) {
            return Some(keeping);
        }
        keeping.start(is_its_own, shared);
        None
    }

    /// Call at every frame. It empties the `slot` once the question has been answered.
    pub(super) fn ask(slot: &mut Option<Self>, ctx: &Context, shared: &mut Shared) {
        let Some(Self { name, .. }) = slot else { return };
        let detail = format!("You already have a deck called {name}. It would be lost for good.");
        let answers = ["Choose another name", "Replace it"];
        let Some(is_sure) = confirm(ctx, "Replace that deck?", &detail, answers) else { return };
        if let Some(keeping) = slot.take().filter(|_| is_sure) {
            keeping.start(true, shared);
        }
    }

    fn start(self, may_replace: bool, shared: &mut Shared) {
        let (library, name_when_loose) =
            (shared.shelf.library.clone(), self.pack.deck().name().to_owned());
        let work = move |watch: Watcher<'_>| self.keep(&library, may_replace, watch);
        shared.start_task("Keeping the deck", work, move |outcome, shared| {
            let (Kept { pack, skipped }, unremoved) =
                outcome.map_err(|error| shared.notices.add_error(error)).ok()?;
            let deck = pack.deck();
            shared.shelf.uncover(&name_when_loose);
            shared.shelf.uncover(deck.name());
            shared.settings.memory.choose(deck);
            shared.notices.inform(format!(
                "Kept {}, with {}.",
                deck.name(),
                count(deck.pairs().len(), "pair", "pairs")
            ));
            shared.notices.add_left_out(&skipped);
            unremoved.inspect(|error| shared.notices.add_error(error));
            shared.shelf.newest = deck.name().into();
            Some(Route::Decks)
        });
    }

    /// Also returns why a deck that has been renamed is still there under its old name, if it is.
    fn keep(
        self,
        library: &Library,
        may_replace: bool,
        watch: Watcher<'_>,
    ) -> Result<(Kept, Option<StoreError>), Box<dyn Error + Send + Sync>> {
        let Origin::Edited { original } = self.origin else {
            return Ok((library.keep(&self.pack, &self.name, may_replace, watch)?, None));
        };
        if let [RowNote { row, why }, ..] = &Pack::clone(&self.pack).checked(watch)?.1[..] {
            return Err(format!("the deck is not saved; change or remove pair {row}: {why}").into());
        }
        let kept = library.keep(&self.pack, &self.name, may_replace, watch)?;
        // Only now, so that a failure leaves two decks and never none.
        Ok((kept, original.and_then(|old_name| library.remove(&old_name).err())))
    }
}
