//! A page has no unwinding, no fonts to read, no SQLite, and no room for what the browser has.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use js_sys::{Date, Function};
use resvg::usvg::Options;
use wasm_bindgen::closure::ScopedClosure;
use wasm_bindgen::{JsCast, JsValue};

use crate::decks::{Attachment, Fault, MediaFault};

/// `None` if `work` panics. Here that is a trap, which only JavaScript can catch, so `work` is
/// called by way of it. Whatever `work` held is then leaked.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    let (mut work, mut outcome) = (Some(work), None);
    let mut run = || outcome = work.take().map(|work| work());
    let closure = ScopedClosure::<dyn FnMut()>::borrow_mut_aborting(&mut run);
    let called = closure.as_js_value().unchecked_ref::<Function>().call0(&JsValue::NULL);
    drop(closure);
    called.ok().and(outcome)
}

/// A moment on the player's own clock.
#[expect(clippy::cast_possible_truncation, reason = "an offset is less than a day")]
pub(crate) fn local_time(moment: Timestamp) -> DateTime {
    let date = Date::new(&(moment.as_duration().as_secs_f64() * 1000.0).into());
    let seconds_ahead = (-60.0 * date.get_timezone_offset()) as i32;
    Offset::from_seconds(seconds_ahead).unwrap_or(Offset::UTC).to_datetime(moment)
}

/// How to read a drawing. Words and photos would be left out, and may be the whole point of it.
pub(crate) fn svg_options(svg: &str) -> Result<Options<'static>, MediaFault> {
    if ["<text", "<image"].iter().any(|tag| svg.contains(tag)) {
        let what = "a drawing with words or a photo in it, which needs the desktop program";
        return Err(Fault::Foreign { what, instead: "export it as PNG" }.into());
    }
    Ok(Options::default())
}

/// The notes of an Anki package, which cannot be had.
pub(crate) enum Notes {}

impl Notes {
    pub(crate) fn open(_: &Attachment) -> Result<Self, Fault> {
        Err(Fault::Foreign {
            what: "an Anki package, which needs the desktop program",
            instead: "open it there and export a zip, or export it from Anki as plain text",
        })
    }

    pub(crate) fn field_names(&self) -> Vec<String> {
        match *self {}
    }

    pub(crate) fn for_each(
        &self,
        _: impl FnMut(usize, &str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        match *self {}
    }
}
