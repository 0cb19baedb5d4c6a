//! What comes up in front of a game.

use eframe::egui::{Context, ViewportCommand};

use super::request::Exit;
use crate::games::Sequel;
use crate::services::words::label;
use crate::widgets::confirm;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    HowToPlay,
    Result,
    /// Asks before a hint takes the game out of the high scores.
    FirstHint,
    LeaveUnsaved(Exit),
}

/// What to do once a dialog has closed.
#[derive(Clone, Copy)]
pub(super) enum WayOn {
    Stay,
    Hint,
    Sequel(Sequel),
    Home,
}

/// `None` while the dialog stays open.
pub(super) fn confirm_hint(ctx: &Context, detail: &str) -> Option<WayOn> {
    let answers = [label!("play-on"), label!("hint-yes")];
    let is_sure = confirm(ctx, label!("hint-question"), detail, answers)?;
    Some(if is_sure { WayOn::Hint } else { WayOn::Stay })
}

/// `None` while the dialog stays open.
pub(super) fn confirm_leaving(ctx: &Context, exit: Exit) -> Option<WayOn> {
    let detail = label!("leave-game-detail");
    let answers = [label!("play-on"), label!("leave-game-yes")];
    if !confirm(ctx, label!("leave-game-question"), detail, answers)? {
        return Some(WayOn::Stay);
    }
    if exit == Exit::Program {
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }
    Some(WayOn::Home)
}
