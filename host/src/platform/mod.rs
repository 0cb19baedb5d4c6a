//! All that differs between the native programs and a page, apart from the [`Store`](crate::Store).

#[cfg_attr(target_family = "wasm", path = "web.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod this;

pub(crate) use this::{Notes, catch_panic, local_time, svg_options};
