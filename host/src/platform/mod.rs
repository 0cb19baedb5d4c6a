//! All that differs between the native programs and a page, apart from where things are stored.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{
    can_decode_sound, catch_panic, decode_sound, local_time, map_in_parallel, svg_options,
};
#[cfg(target_family = "wasm")]
pub(crate) use web::{
    can_decode_sound, catch_panic, decode_sound, local_time, map_in_parallel, svg_options,
};
