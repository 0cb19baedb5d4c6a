//! Reads a deck in the page, first fetching whatever code that takes.

use eframe::egui::Context;
use parlour_host::decks::{Fault, Options, ReadError, Reading, Source, Unfetched};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::services::job::Job;
use crate::services::threads::after_paint;

#[wasm_bindgen(raw_module = "./readers.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchReader, catch)]
    async fn fetch_reader(name: &str) -> Result<(), JsValue>;
}

/// Begins to read a deck.
pub(crate) fn read_deck(
    ctx: &Context,
    source: Source,
    options: Options,
) -> Job<Result<Reading, ReadError>> {
    let (job, worker) = Job::awaiting(ctx);
    spawn_local(async move {
        after_paint().await;
        let mut outcome = source.read(&options);
        while let Err(error) = &outcome
            && is_mended(&error.fault).await
        {
            outcome = source.read(&options);
        }
        worker.give(outcome);
    });
    job
}

/// Whether the `fault` was only that some code was missing, and that has now been fetched.
pub(super) async fn is_mended(fault: &Fault) -> bool {
    let Fault::Unfetched(code) = fault else { return false };
    fetch_reader(Unfetched::name(*code)).await.is_ok()
}
