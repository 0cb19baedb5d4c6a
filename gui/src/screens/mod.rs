//! The screens that belong to no one game.

mod credits;
mod home;
mod scores;
pub(crate) mod settings;
mod unfinished;

use std::path::PathBuf;

pub(crate) use credits::Credits;
use eframe::egui::{Rect, Ui};
pub(crate) use home::Home;
use parlour_core::GameKind;
pub(crate) use scores::{Scores, score_table};

use crate::shared::Shared;

/// Something that fills the window.
pub(crate) trait Screen {
    /// Draws it in `area` and acts on this frame's input. Returns where to go, if anywhere.
    fn show(&mut self, ui: &mut Ui, area: Rect, shared: &mut Shared) -> Option<Route>;
}

/// Where to go next.
pub(crate) enum Route {
    Home,
    Scores,
    Credits,
    SetUp(GameKind),
    /// To a game that has been dealt.
    Play(Box<dyn Screen>),
    /// To the game in a save.
    Open(PathBuf),
}
