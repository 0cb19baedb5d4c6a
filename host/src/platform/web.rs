//! A page has no unwinding, no threads, no fonts to read, and no room for what the browser has.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use js_sys::{Date, Function};
use resvg::usvg::Options;
use wasm_bindgen::closure::ScopedClosure;
use wasm_bindgen::{JsCast, JsValue};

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
pub(crate) fn svg_options(svg: &str) -> Option<Options<'static>> {
    let is_only_shapes = !["<text", "<image"].iter().any(|tag| svg.contains(tag));
    is_only_shapes.then(Options::default)
}

/// Does `work` on each item in turn.
pub(crate) fn map_in_parallel<T, U>(items: &[T], work: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(work).collect()
}

/// The browser's decoder answers too late to be asked here, so there are no samples to be had.
pub(crate) fn decode_sound(_: &[u8], _: u32, _: usize) -> Option<Vec<f32>> {
    None
}

/// For the same reason, the browser has its say only when the sound is played.
pub(crate) fn can_decode_sound(_: &[u8]) -> bool {
    true
}
