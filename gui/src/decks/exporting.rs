//! Writes a deck out, in a way that the player chooses.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, vec2};
use parlour_core::deck::Face;
use parlour_host::decks::{Output, Pack, Watcher, WriteError, Written};

use crate::platform::files;
use crate::shared::Shared;
use crate::widgets::{Button, dialog};

/// Call at every frame. It empties the `slot` once the question has been answered.
pub(super) fn ask_how(slot: &mut Option<Arc<Pack>>, ctx: &Context, shared: &mut Shared) {
    let Some(pack) = slot.clone() else { return };
    let workbook = (Output::Workbook, "A spreadsheet", "For Excel, with words alone");
    let package = (Output::Package, "A zip to share", "With its pictures and sounds");
    let list = (Output::List, "A plain list", "CSV, for other programs");
    let cards = (Output::Cards, "Cards to print", "To cut out, for A4 or Letter");
    let is_words =
        pack.deck().pairs().iter().flatten().all(|face| matches!(face, Face::Text { .. }));
    let ways =
        if is_words { [workbook, package, list, cards] } else { [package, workbook, list, cards] };

    let mut chosen = None;
    let left = dialog(ctx, "Export the deck as", &[((), Button::new("Cancel"))], |ui| {
        for (output, label, caption) in ways {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 62.0));
            let button = Button::new(label).caption(caption);
            let button = if output == ways[0].0 { button.primary().default() } else { button };
            chosen = chosen.or(button.place(ui, rect).then_some(output));
        }
    });
    slot.take_if(|_| left.is_some() || chosen.is_some());
    if let Some(output) = chosen {
        files::export(pack, output, shared);
    }
}

/// Has `write` make the file at `path`, as a task, and says what came of it.
pub(crate) fn export(
    path: PathBuf,
    shared: &mut Shared,
    write: impl FnOnce(&Path, Watcher<'_>) -> Result<Written, WriteError> + Send + 'static,
) {
    let work = move |watch: Watcher<'_>| (write(&path, watch), path);
    shared.start_task("Exporting the deck", work, |(written, path), shared| {
        let written = written.map_err(|error| shared.notices.add_error(error)).ok()?;
        shared.notices.inform(written.account(&path));
        shared.notices.add_left_out(&written.skipped);
        None
    });
}
