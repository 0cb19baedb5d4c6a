//! A new game, as its form or its last game asks for it.

use std::sync::Arc;

use parlour_core::deck::DealPlan;
use parlour_core::words::Message;
use parlour_core::{Game, Origin, Playable, Rng, Table};
use parlour_host::Chance;
use parlour_host::decks::{BoardFiles, Cancelled, Dealt, Library, Pack, Watcher};

/// A deal, or why the choices make none.
pub(crate) type DealOf<G> = Result<Deal<G>, Message>;

type Drawn<Setup> = Result<Dealt<Setup>, Cancelled>;

/// Reads the pictures and sounds that land on a board. Each call deals the same, since a page has to
/// try again after its errands.
type SlowDeal<Setup> = Box<dyn Fn(&Library, Watcher<'_>) -> Drawn<Setup> + Send>;

pub(crate) enum Deal<G: Game> {
    /// The rules alone could deal it.
    Ready(Box<Table<G>>),
    /// It comes from the player's own deck, whose files may take a while.
    Slow(Origin, SlowDeal<G::Setup>),
}

impl<G: Game> Deal<G> {
    /// The game that starts from a `setup`.
    pub(crate) fn ready(setup: G::Setup, origin: Origin) -> DealOf<G> {
        Ok(Self::Ready(Table::new(setup, origin)?.into()))
    }

    /// A game to this `plan`, from the pack that is found in the library or was at hand before.
    pub(crate) fn slow(
        find_pack: impl Fn(&Library) -> Arc<Pack> + Send + 'static,
        plan: impl DealPlan<Setup = G::Setup> + Send + 'static,
        Chance { origin, rng }: Chance,
    ) -> Self {
        Self::Slow(
            origin,
            Box::new(move |library, watch| find_pack(library).deal(&plan, &mut rng.clone(), watch)),
        )
    }

    /// A game whose very plan takes a while to make, and may turn out to be impossible.
    pub(crate) fn planned(
        Chance { origin, rng }: Chance,
        deal: impl Fn(&Rng, Watcher<'_>) -> Result<Drawn<G::Setup>, Message> + Send + 'static,
    ) -> Self {
        let refused = |why| {
            let (skipped, files) = (Vec::new(), BoardFiles::default());
            Ok(Dealt { setup: Err(why), deck_id: None, skipped, files })
        };
        Self::Slow(origin, Box::new(move |_, watch| deal(&rng, watch).unwrap_or_else(refused)))
    }
}

impl<G: Playable> Deal<G> {
    /// Another game like the one at `table`, as the rules alone can deal it.
    pub(crate) fn rematch(table: &Table<G>, Chance { origin, mut rng }: Chance) -> DealOf<G> {
        Ok(Self::Ready(table.rematch(origin, &mut rng)?.into()))
    }
}
