//! Runs the errands that the host asks for, and then the work that was waiting for them.

use std::cell::Cell;
use std::sync::Arc;

use eframe::egui::Context;
use js_sys::Uint8Array;
use parlour_core::words::Message;
use parlour_host::decks::{Cancelled, Chore, Errand, Progress, Watcher};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::cause;
use crate::services::job::Job;
use crate::services::threads::after_paint;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readFile)]
    async fn read_stored(name: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./readers.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchData)]
    async fn fetch_data(name: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./media.js")]
extern "C" {

    #[wasm_bindgen(catch)]
    async fn treat(treatment: &str, bytes: Vec<u8>) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    async fn sleep(milliseconds: u32);
}

/// Starts `work` that may read a deck's files. It is run again for as long as it asks for errands.
pub(crate) fn start_on_files<T: Send + 'static>(
    ctx: &Context,
    work: impl Fn(Watcher<'_>) -> T + Send + 'static,
) -> Job<T> {
    let (job, worker) = Job::awaiting(ctx);
    spawn_local(async move {
        after_paint().await;
        if let Ok(outcome) = with_errands(&work, &|progress| worker.report(progress)).await {
            worker.give(outcome);
        }
    });
    job
}

/// What `work` gives once it asks for no more errands.
pub(super) async fn with_errands<T>(
    work: impl Fn(Watcher<'_>) -> T,
    watch: Watcher<'_>,
) -> Result<T, Cancelled> {
    let mut run_so_far = Vec::new();
    let outcome = loop {
        let outcome = work(watch);
        let errands = Errand::take_all();
        if errands.is_empty() {
            break Ok(outcome);
        }
        let were_run = run_all(&errands, watch).await;
        run_so_far.extend(errands);
        if let Err(cancelled) = were_run {
            break Err(cancelled);
        }
    };
    run_so_far.iter().for_each(Errand::forget_failure);
    outcome
}

/// Call at the end of every frame, for the errands that drawing has asked for. Whatever is not
/// taken up now is asked for again at a later frame.
pub(crate) fn run_errands(ctx: &Context) {
    /// For so long a failure is shown, and not tried again.
    const AFTER_FAILING: u32 = 10_000;
    thread_local! {
        static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    }
    let (errands, ctx) = (Errand::take_all(), ctx.clone());
    if errands.is_empty() || IS_RUNNING.replace(true) {
        return;
    }
    spawn_local(async move {
        // Nothing cancels these.
        let _ = run_all(&errands, &|_| Ok(())).await;
        IS_RUNNING.set(false);
        ctx.request_repaint();
        sleep(AFTER_FAILING).await;
        errands.iter().for_each(Errand::forget_failure);
    });
}

async fn run_all(errands: &[Errand], watch: Watcher<'_>) -> Result<(), Cancelled> {
    for (done, errand) in errands.iter().enumerate().filter(|(_, errand)| !errand.is_done()) {
        watch(Progress { done, total: errands.len() })?;
        errand.finish(outcome_of(&errand.chore).await);
    }
    Ok(())
}

async fn outcome_of(chore: &Chore) -> Result<Arc<[u8]>, Message> {
    let answer = match chore {
        Chore::Load(name) => read_stored(name).await.map_err(cause)?,
        Chore::Fetch(name) => fetch_data(name).await.map_err(cause)?,
        Chore::Treat { treatment, read } => treat(treatment, read()?).await.map_err(cause)?,
    };
    Ok(Uint8Array::from(answer).to_vec().into())
}
