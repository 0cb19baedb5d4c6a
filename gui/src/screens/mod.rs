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
use parlour_host::decks::BackupId;
pub(crate) use scores::{Scores, score_table};

use crate::Bookmark;
use crate::decks::{self, Arrival};
use crate::shared::Shared;

/// Something that fills the window.
pub(crate) trait Screen {
    /// Draws it in `area` and acts on this frame's input. Returns where to go, if anywhere.
    fn show(&mut self, ui: &mut Ui, area: Rect, shared: &mut Shared) -> Option<Route>;

    /// Whether something else may take its place without anything being lost. If not, it says so.
    fn can_leave(&mut self, _: &mut Shared) -> bool {
        true
    }

    /// Whether ending the program now would lose something.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The way back to it, or to the nearest screen that there is a way back to.
    fn bookmark(&self) -> Bookmark;

    /// Whether it is waiting for a job.
    fn is_busy(&self) -> bool {
        false
    }

    /// Takes what has been dropped, pasted or chosen.
    fn receive(&mut self, arrival: Arrival, shared: &mut Shared) -> Option<Route> {
        match arrival {
            Arrival::Files(_) => decks::play(arrival, shared),
            Arrival::Text(_) => decks::preview(arrival, shared),
        }
    }
}

/// Where to go next.
pub(crate) enum Route {
    Home,
    Scores,
    Credits,
    SetUp(GameKind),
    Decks,
    /// To the editor, with the edit that has this backup.
    Unsaved(BackupId),
    /// To a screen that is ready, such as a game that has been dealt.
    To(Box<dyn Screen>),
    /// Wherever the present screen takes this.
    Receive(Arrival),
    /// To the game in a save.
    Open(PathBuf),
}
