//! The browser's storage. Saves and scores are in `localStorage`, which has a write before the move
//! is shown. Decks are in `IndexedDB`, which has room for photos.

use std::rc::Rc;

use js_sys::{Map, Uint8Array};
use parlour_host::decks::{Change, HeldFiles, Library};
use parlour_host::{Locker, Store, TextStorage};
use wasm_bindgen::prelude::*;

use super::cause;
use crate::notices::Notices;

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

pub(super) async fn open() -> Rc<dyn Store> {
    let mut files = HeldFiles::new();
    Map::from(read_files().await).for_each(&mut |bytes, name| {
        files.insert(name.as_string().unwrap_or_default(), Uint8Array::from(bytes).to_vec().into());
    });
    Rc::new(Locker::new(LocalStorage, Library::held(files, keep)))
}

fn keep(change: &Change) {
    let written = Map::new();
    for (name, bytes) in &change.written {
        written.set(&name.into(), &Uint8Array::from(&bytes[..]));
    }
    change_files(change.cleared.as_deref(), written);
}

/// Call at every frame. A deck's write fails, if it does, some time after it was made.
pub(super) fn report_failures(notices: &mut Notices) {
    if let Some(why) = take_failure() {
        notices.add(format!("Decks and their pictures last only until this page is left: {why}."));
    }
}
