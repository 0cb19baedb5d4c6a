//! Plays the pairs that a finished exercise has missed.

use parlour_core::exercise::Exercise;
use parlour_core::{Next, Table};
use parlour_host::Chance;
use parlour_host::decks::BoardFiles;

use super::Screen;
use crate::play::{GameOptions, Launcher};
use crate::terminal::Failure;

/// Plays just the pairs that were missed at a `table`.
pub(crate) fn practise(launcher: &mut Launcher, table: &Table<Exercise>) -> Result<(), Failure> {
    let practised = play_missed(launcher, table)?;
    offer_the_missed(launcher, practised)
}

/// Offers them after a game that has ended, and again after that for as long as any is missed.
pub(super) fn offer_the_missed(
    launcher: &mut Launcher,
    mut table: Table<Exercise>,
) -> Result<(), Failure> {
    let has_any = |table: &Table<Exercise>| {
        table.next() == Next::Over
            && !table.view().terms.gentle
            && table.view().missed().next().is_some()
    };
    while has_any(&table) && launcher.console.offer("Play just the missed pairs?")? {
        table = play_missed(launcher, &table)?;
    }
    Ok(())
}

fn play_missed(
    launcher: &mut Launcher,
    table: &Table<Exercise>,
) -> Result<Table<Exercise>, Failure> {
    const NOTHING: &str = "nothing was missed in that game, so there is nothing to practise";
    let Chance { origin, mut rng } = Chance::new(None)?;
    let missed =
        table.of_missed(origin, &mut rng).ok_or_else(|| Failure::Failed(NOTHING.into()))?;
    launcher.sit_down::<Screen>(&GameOptions::default(), missed, BoardFiles::default())
}
