//! The page. What only a browser can do is done by the scripts in `gui/web`.

pub(crate) mod files;

mod history;
mod housekeeping;
mod launch;
mod link;
mod narrator;
mod sound;
mod storage;
mod typeset;

pub use launch::run;
pub(crate) use sound::decode;
pub(crate) use typeset::Typeset;
use wasm_bindgen::prelude::*;

pub(crate) const HAS_THREADS: bool = false;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterPaint)]
    async fn after_paint();
}

/// The page stands still while the work is done, so it is first allowed to show why.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async {
        after_paint().await;
        work();
    });
}

/// What a script threw, as a phrase.
fn cause(thrown: impl AsRef<JsValue>) -> String {
    let message = thrown.as_ref().dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or(thrown.as_ref().as_string()).unwrap_or_else(|| "the browser gave no reason".into())
}
