//! Deals from one of the player's own decks, whose pictures may take a while.

use std::sync::Arc;

use parlour_core::Table;
use parlour_core::memory::Plan;
use parlour_host::Chance;
use parlour_host::decks::{Pack, Watcher};

use super::Board;
use crate::play;
use crate::shared::Shared;

/// An `account` of how the deck was read is shown with the board.
pub(crate) fn deal_own(pack: Arc<Pack>, plan: Plan, account: Option<String>, shared: &mut Shared) {
    let Chance { origin, mut rng } = match Chance::new(None) {
        Ok(chance) => chance,
        Err(error) => return shared.notices.add_error(error),
    };
    let library = shared.store.library();
    let work = move |watch: Watcher<'_>| {
        let dealt = pack.deal(&plan, &mut rng, watch).ok()?;
        Some((dealt.keep_files(&library), dealt))
    };
    shared.start_task("Dealing", work, move |outcome, shared| {
        let (kept, dealt) = outcome?;
        shared.shelf.hold_dealt(&shared.ctx, dealt.files());
        if let Some(account) = account {
            shared.notices.offer_review(account);
        }
        let route = play::sit_down::<Board>(shared, || Ok(Table::new(dealt.setup?, origin)?));
        shared.notices.add_left_out(&dealt.skipped);
        if let Err(unsaved) = kept {
            shared.notices.add_error(unsaved);
        }
        route
    });
}
