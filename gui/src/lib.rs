//! Parlour in a window or a page.
//!
//! [`App`] is the whole program apart from the window itself, so a test can run it with no display.
//! It holds no rule: it draws views, and sends commands to a [`parlour_host::Sitting`].

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "small counts of tiles, pixels and samples meet f32 geometry everywhere"
)]

mod announcement;
mod app;
mod art;
mod blackjack;
mod bookmark;
mod clock;
mod decks;
mod job;
mod layout;
mod media;
mod memory;
mod notices;
mod pacman;
mod platform;
mod play;
mod screens;
mod settings;
mod shared;
mod sound;
mod task;
mod theme;
mod widgets;
mod zoom;

pub use app::App;
pub use art::window_icon;
pub use bookmark::Bookmark;
#[cfg(not(target_family = "wasm"))]
pub use platform::Device;
pub use platform::run;
pub use sound::{Channel, Clip, Speaker};
pub use zoom::LEAST_ROOM;
