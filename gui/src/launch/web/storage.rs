//! The browser's storage. Saves and scores are in `localStorage`, which has a write before the move
//! is shown. Decks are in `IndexedDB`, which has room for photos.

use std::sync::Arc;

use js_sys::{Map, Uint8Array};
use parlour_core::words::Message;
use parlour_host::decks::{Change, FileMap, Library, MirroredDecks};
use parlour_host::{Store, TextStorage};
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::services::platform::cause;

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
    fn keys(&self) -> Result<Vec<String>, Message> {
        keys().map_err(cause)
    }

    fn get(&self, key: &str) -> Result<Option<String>, Message> {
        get(key).map_err(cause)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Message> {
        set(key, value).map_err(cause)
    }

    fn remove(&self, key: &str) -> Result<(), Message> {
        remove(key).map_err(cause)
    }
}

/// This tab's view of the library's files.
pub(super) struct Storage {
    decks: Arc<MirroredDecks>,
    /// Why they could not be read, until the player has been told.
    unreadable: Option<String>,
}

impl Storage {
    pub(super) async fn open() -> Self {
        let decks = MirroredDecks::new(FileMap::new(), keep);
        follow(&decks, None, &read_files().await.into());
        Self { decks: Arc::new(decks), unreadable: take_failure() }
    }

    /// The settings and the saves, which are to be had at once, with no decks.
    pub(super) fn store_before_opening() -> Store {
        Store::keyed(
            LocalStorage,
            Library::mirrored(MirroredDecks::new(FileMap::new(), |_| ()).into()),
        )
    }

    pub(super) fn store(&self) -> Store {
        Store::keyed(LocalStorage, Library::mirrored(self.decks.clone()))
    }

    /// Call at every frame, to hear of writes that have failed and of those of other tabs.
    pub(super) fn catch_up(&mut self, app: &mut App) {
        if let Some(why) = self.unreadable.take() {
            app.warn_lastingly(Message::verbatim(&why));
        }
        if let Some(failure) = take_failure() {
            app.warn(Message::verbatim(&failure));
        }
        while let Some(foreign) = take_foreign_change() {
            follow(&self.decks, foreign.cleared(), &foreign.written());
            app.refresh_decks();
        }
    }
}

/// Tells the `decks` of `files` that are in the storage. A picture or a sound comes without its bytes.
fn follow(decks: &MirroredDecks, cleared: Option<String>, files: &Map) {
    let (mut written, mut unloaded) = (FileMap::new(), Vec::new());
    files.for_each(&mut |bytes, name| {
        let name = name.as_string().unwrap_or_default();
        if bytes.is_null() {
            unloaded.push(name);
        } else {
            written.insert(name, Uint8Array::from(bytes).to_vec().into());
        }
    });
    decks.follow(Change { cleared, written });
    decks.expect_files(unloaded);
}

fn keep(change: &Change) {
    let written = Map::new();
    for (name, bytes) in &change.written {
        written.set(&name.into(), &Uint8Array::from(&bytes[..]));
    }
    change_files(change.cleared.as_deref(), written);
}
