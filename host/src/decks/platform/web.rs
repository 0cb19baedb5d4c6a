//! A page has no unwinding, no fonts to read and no SQLite.

use js_sys::Function;
use resvg::usvg::Options;
use wasm_bindgen::closure::ScopedClosure;
use wasm_bindgen::{JsCast, JsValue};

use crate::decks::{Attachment, Fault, MediaFault};

/// `None` if `work` panics. Here that is a trap, which only JavaScript can catch, so `work` is
/// called by way of it. Whatever `work` held is then leaked.
pub(in crate::decks) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    let (mut work, mut outcome) = (Some(work), None);
    let mut run = || outcome = work.take().map(|work| work());
    let closure = ScopedClosure::<dyn FnMut()>::borrow_mut_aborting(&mut run);
    let called = closure.as_js_value().unchecked_ref::<Function>().call0(&JsValue::NULL);
    drop(closure);
    called.ok().and(outcome)
}

/// How to read a drawing. Its words would be left out, and they may be the whole point of it.
pub(in crate::decks) fn svg_options(has_words: bool) -> Result<Options<'static>, MediaFault> {
    let (what, instead) = ("a drawing with words, which a browser cannot set", "export it as PNG");
    if has_words { Err(Fault::Foreign { what, instead }.into()) } else { Ok(Options::default()) }
}

/// The notes of an Anki package, which cannot be had.
pub(in crate::decks) enum Notes {}

impl Notes {
    pub(in crate::decks) fn open(_: &Attachment) -> Result<Self, Fault> {
        Err(Fault::Foreign {
            what: "an Anki package, which needs the desktop program",
            instead: "open it there and export a zip, or export it from Anki as plain text",
        })
    }

    pub(in crate::decks) fn field_names(&self) -> Vec<String> {
        match *self {}
    }

    pub(in crate::decks) fn for_each(
        &self,
        _: impl FnMut(usize, &str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        match *self {}
    }
}
