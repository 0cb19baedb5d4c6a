//! Puts a deck into the library, asking first if another has its name.

use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::words::count;
use parlour_host::decks::{DeckName, Kept, Pack};

use crate::screens::Route;
use crate::shared::Shared;
use crate::widgets::confirm;

/// A deck on its way in.
pub(super) struct Keeping {
    pub(super) pack: Arc<Pack>,
    pub(super) name: DeckName,
    /// The kept deck that this is a changed copy of.
    pub(super) original: Option<String>,
}

impl Keeping {
    /// Call at every frame. It empties the `slot` once the work has begun, or been called off.
    pub(super) fn advance(slot: &mut Option<Self>, ctx: &Context, shared: &mut Shared) {
        let Some(Self { name, original, .. }) = slot else { return };
        let is_its_own = original
            .as_ref()
            .is_some_and(|original| original.to_lowercase() == name.as_str().to_lowercase());
        if !is_its_own && shared.shelf.library.has(name.as_str()) {
            let detail =
                format!("You already have a deck called {name}. It would be lost for good.");
            match confirm(ctx, "Replace that deck?", &detail, ["Choose another name", "Replace it"])
            {
                None => return,
                Some(false) => return *slot = None,
                Some(true) => *original = Some(name.to_string()),
            }
        }
        if let Some(keeping) = slot.take() {
            keeping.start(shared);
        }
    }

    fn start(self, shared: &mut Shared) {
        let (Self { pack, name, original }, library) = (self, shared.shelf.library.clone());
        let loose = pack.deck().name().to_owned();
        shared.start_task(
            "Keeping the deck",
            move |watch| library.keep(&pack, &name, original.as_deref(), watch),
            move |kept, shared| {
                let Kept { pack, skipped } =
                    kept.map_err(|error| shared.notices.add_error(error)).ok()?;
                let deck = pack.deck();
                shared.shelf.uncover(&loose);
                shared.shelf.uncover(deck.name());
                shared.settings.memory.choose(deck);
                shared.notices.inform(format!(
                    "Kept {}, with {}.",
                    deck.name(),
                    count(deck.pairs().len(), "pair", "pairs")
                ));
                shared.notices.add_left_out(&skipped);
                Some(Route::Decks)
            },
        );
    }
}
