//! What it takes to share and to print, in the window.

use std::fs;

use eframe::egui::Context;
use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::decks::{Output, Pack, Printing, RowNote, Watcher};
use parlour_host::words::Language;
use parlour_host::{FileAction, Store, StoreError};

/// The built page that homework goes into.
pub(crate) fn homework_page() -> Result<String, Message> {
    parlour_room::homework::built_page().map(Into::into)
}

/// Where Parlour's page is hosted, which a window cannot know.
pub(crate) fn own_address() -> Option<String> {
    None
}

pub(crate) fn copy(ctx: &Context, text: String) {
    ctx.copy_text(text);
}

/// Opens the printout in the player's browser, from a file in the data folder that the next one
/// replaces. Returns what to say of it, and the rows that were left out.
pub(crate) fn print(
    pack: &Pack,
    printing: Printing,
    store: &Store,
    language: &Language,
    watch: Watcher<'_>,
) -> Result<(Message, Vec<RowNote>), Message> {
    let folder = store.library.data_folder().ok_or(StoreError::NoDataFolder)?;
    fs::create_dir_all(folder).map_err(StoreError::during(FileAction::Create, folder))?;
    let path = folder.join("printout.html");
    let written =
        pack.write(Output::Paper(printing), &path, true, &|words| language.say(&words), watch)?;
    let opened = open::that_detached(&path).is_ok().then(|| message!("desktop-print-opened"));
    Ok((sentences([written.account(&path)].into_iter().chain(opened)), written.skipped))
}
