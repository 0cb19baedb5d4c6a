//! Calls the code that a page fetches when a file needs it: the rare readers, and SQLite.

use wasm_bindgen::prelude::*;

use super::{Fault, FileKind, Unfetched};

#[wasm_bindgen(raw_module = "./readers.js")]
extern "C" {
    #[wasm_bindgen(js_name = isFetched)]
    fn is_fetched(what: &str) -> bool;
    #[wasm_bindgen(js_name = readRare, catch)]
    fn call_rare(name: &str, settings: &str, bytes: &[u8]) -> Result<String, JsValue>;

    /// An open database of sql.js.
    pub(super) type Sqlite;
    #[wasm_bindgen(js_name = openDatabase, catch)]
    fn open_database(bytes: &[u8]) -> Result<Sqlite, JsValue>;
    /// The rows as JSON, each a list of strings.
    #[wasm_bindgen(method, catch)]
    pub(super) fn rows(this: &Sqlite, query: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method)]
    pub(super) fn close(this: &Sqlite);
}

impl Unfetched {
    /// What `readers.js` knows it as.
    pub fn name(self) -> &'static str {
        match self {
            Self::RareReaders => "rare",
            Self::Sqlite => "sqlite",
        }
    }

    fn check(self) -> Result<(), Fault> {
        if is_fetched(self.name()) { Ok(()) } else { Err(Fault::Unfetched(self)) }
    }
}

pub(super) fn read_rare(name: &str, settings: &str, bytes: &[u8]) -> Result<String, Fault> {
    Unfetched::RareReaders.check()?;
    call_rare(name, settings, bytes).map_err(|_| damaged(FileKind::Any))
}

pub(super) fn open_sqlite(bytes: &[u8]) -> Result<Sqlite, Fault> {
    Unfetched::Sqlite.check()?;
    open_database(bytes).map_err(|_| damaged(FileKind::AnkiPackage))
}

/// What is thrown is a trap, or is in English.
pub(super) fn damaged(what: FileKind) -> Fault {
    Fault::Damaged { what, cause: parlour_core::message!("deck-file-nonsense") }
}
