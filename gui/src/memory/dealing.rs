//! Deals from one of the player's own decks, whose pictures may take a while.

use std::sync::Arc;

use parlour_core::memory::{Plan, Review};
use parlour_core::{Origin, Table};
use parlour_host::Chance;
use parlour_host::decks::{Dealt, Library, Pack, Watcher};

use super::Board;
use crate::notices::Offer;
use crate::play;
use crate::shared::Shared;

/// An `account` of how the deck was read is shown with the board.
pub(crate) fn deal_own(pack: Arc<Pack>, plan: Plan, account: Option<String>, shared: &mut Shared) {
    deal(|_| pack, plan, account, shared);
}

/// Deals to a `plan` that practises the pairs which were missed in the game under `review`.
pub(super) fn deal_practice(review: Review, plan: Plan, shared: &mut Shared) {
    deal(move |library| Arc::new(library.for_practice(&review)), plan, None, shared);
}

fn deal(
    find_pack: impl FnOnce(&Library) -> Arc<Pack> + Send + 'static,
    plan: Plan,
    account: Option<String>,
    shared: &mut Shared,
) {
    let Chance { origin, mut rng } = match shared.chance() {
        Ok(chance) => chance,
        Err(error) => return shared.notices.add_error(error),
    };
    let library = shared.store.library();
    let work = move |watch: Watcher<'_>| {
        let dealt = find_pack(&library).deal(&plan, &mut rng, watch).ok()?;
        Some((dealt.files.keep(&library), dealt))
    };
    shared.start_task("Dealing", work, move |outcome, shared| {
        let (kept, Dealt { setup, deck_id, skipped, files }) = outcome?;
        shared.shelf.hold_dealt(&shared.ctx, files.in_memory());
        if let Some(account) = account {
            shared.notices.offer(account, Offer::Review);
        }
        let route = play::sit_down::<Board>(shared, files, || {
            Ok(Table::new(setup?, Origin { deck_id, ..origin })?)
        });
        shared.notices.add_left_out(&skipped);
        if let Err(unsaved) = kept {
            shared.notices.add_error(unsaved);
        }
        route
    });
}
