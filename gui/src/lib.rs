//! Parlour in a window or a page.
//!
//! [`App`] is the whole program apart from the window itself, so a test can run it with no display.
//! It holds no rule: it draws views, and sends commands to a [`parlour_host::Sitting`].
//!
//! `docs/maintaining/architecture.md` describes its layers.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "small counts of tiles, pixels and samples meet f32 geometry everywhere"
)]

mod app;
mod games;
mod launch;
mod screens;
mod services;
mod widgets;

pub use app::App;
pub use launch::run;
pub use screens::Bookmark;
pub use services::audio::{SoundSystem, Speech};
#[cfg(not(target_family = "wasm"))]
pub use services::platform::Device;
pub use services::words::ENGLISH;
pub use widgets::Overflows;
pub use widgets::art::window_icon;
pub use widgets::zoom::LEAST_ROOM;
