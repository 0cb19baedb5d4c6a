//! What it takes to share and to print, in the page.

use std::io::Cursor;
use std::path::Path;

use eframe::egui::Context;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::Store;
use parlour_host::decks::{Cancelled, Output, Pack, Printing, RowNote, Watcher, site_file};
use parlour_host::words::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./handouts.js")]
extern "C" {
    #[wasm_bindgen(js_name = ownAddress)]
    fn address() -> String;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = printPage)]
    fn print_page(html: &[u8]);
}

/// The built page that homework goes into. It lies beside `index.html`, and takes an errand.
pub(crate) fn homework_page() -> Result<String, Message> {
    let bytes = site_file("../../homework.html").ok_or(Cancelled)??;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// Where Parlour's page is hosted.
#[expect(clippy::unnecessary_wraps, reason = "a window cannot know")]
pub(crate) fn own_address() -> Option<String> {
    Some(address())
}

#[expect(clippy::needless_pass_by_value, reason = "a window keeps it")]
pub(crate) fn copy(_: &Context, text: String) {
    copy_text(&text);
}

/// Opens the browser's dialog for printing. Returns what to say, and the rows that were left out.
pub(crate) fn print(
    pack: &Pack,
    printing: Printing,
    _: &Store,
    language: &Language,
    watch: Watcher<'_>,
) -> Result<(Message, Vec<RowNote>), Message> {
    let (mut html, name) = (Cursor::new(Vec::new()), Path::new(pack.deck().name()));
    let written = pack.write_to(
        Output::Paper(printing),
        &mut html,
        name,
        &|words| language.say(&words),
        watch,
    )?;
    print_page(html.get_ref());
    let account = if printing.is_two_sided() {
        message!("page-printing-backs")
    } else {
        message!("page-printing")
    };
    Ok((account, written.skipped))
}
