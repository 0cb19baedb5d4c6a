//! Runs work outside a frame: on a thread of its own, or in a page, between two frames.

pub(super) const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

#[cfg(not(target_family = "wasm"))]
pub(super) fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The page stands still while work is done, so it is first allowed to show why.
    #[wasm_bindgen(js_name = afterPaint)]
    pub(super) async fn after_paint();
}

#[cfg(target_family = "wasm")]
pub(super) fn spawn(work: impl FnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async {
        after_paint().await;
        work();
    });
}
