//! The browser's storage. Saves and scores are in `localStorage`, which has a write before the move
//! is shown. Decks are in `IndexedDB`, which has room for photos.

use std::rc::Rc;
use std::sync::Arc;

use js_sys::{Map, Promise, Uint8Array};
use parlour_host::decks::{Change, Held, HeldFiles, Library};
use parlour_host::{KeyedStore, Store, TextStorage};
use wasm_bindgen::prelude::*;

use super::cause;
use crate::shared::Shared;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = readFiles)]
    async fn read_files() -> JsValue;
    #[wasm_bindgen(js_name = changeFiles)]
    fn change_files(cleared: Option<&str>, written: Map);
    /// Is rejected, with the reason, if the changes so far cannot be stored.
    #[wasm_bindgen(js_name = allStored)]
    pub(super) fn all_stored() -> Promise;
    #[wasm_bindgen(js_name = takeFailure)]
    fn take_failure() -> Option<String>;

    type ForeignChange;
    #[wasm_bindgen(method, getter)]
    fn cleared(this: &ForeignChange) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn written(this: &ForeignChange) -> Map;
    #[wasm_bindgen(js_name = takeForeignChange)]
    fn take_foreign_change() -> Option<ForeignChange>;
}

struct LocalStorage;

impl TextStorage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, String> {
        keys().map_err(cause)
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        get(key).map_err(cause)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), String> {
        set(key, value).map_err(cause)
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        remove(key).map_err(cause)
    }
}

/// This tab's copy of the library's files.
pub(super) struct Storage {
    held: Arc<Held>,
    /// Why they could not be read, until the player has been told.
    unreadable: Option<String>,
}

impl Storage {
    pub(super) async fn open() -> Self {
        let held = Held::new(files_in(&read_files().await.into()), keep);
        // A failure to write comes later, and is reported then.
        let _ = held.scrub_media();
        Self { held: Arc::new(held), unreadable: take_failure() }
    }

    pub(super) fn store(&self) -> Rc<dyn Store> {
        Rc::new(KeyedStore::new(LocalStorage, Library::held(self.held.clone())))
    }

    /// Call at every frame, to hear of writes that have failed and of those of other tabs.
    pub(super) fn catch_up(&mut self, shared: &mut Shared) {
        if let Some(why) = self.unreadable.take() {
            shared.notices.add_lasting(why);
        }
        if let Some(failure) = take_failure() {
            shared.notices.add(failure);
        }
        while let Some(foreign) = take_foreign_change() {
            let change =
                Change { cleared: foreign.cleared(), written: files_in(&foreign.written()) };
            self.held.follow(change);
            shared.shelf.refresh(&shared.ctx);
        }
    }
}

fn files_in(map: &Map) -> HeldFiles {
    let mut files = HeldFiles::new();
    map.for_each(&mut |bytes, name| {
        files.insert(name.as_string().unwrap_or_default(), Uint8Array::from(bytes).to_vec().into());
    });
    files
}

fn keep(change: &Change) {
    let written = Map::new();
    for (name, bytes) in &change.written {
        written.set(&name.into(), &Uint8Array::from(&bytes[..]));
    }
    change_files(change.cleared.as_deref(), written);
}
