//! Opens the native window, or starts the program in a page.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::run;
#[cfg(target_family = "wasm")]
pub use web::run;
