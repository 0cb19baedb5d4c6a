//! The errors of scripts.

use parlour_core::message;
use parlour_core::words::Message;
use wasm_bindgen::prelude::*;

/// What a script threw, as a phrase. The page's own scripts throw words in the window's language.
pub(crate) fn cause(thrown: impl AsRef<JsValue>) -> Message {
    let of_error = thrown.as_ref().dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    match of_error.or(thrown.as_ref().as_string()) {
        Some(words) => Message::verbatim(&words),
        None => message!("page-no-reason"),
    }
}
