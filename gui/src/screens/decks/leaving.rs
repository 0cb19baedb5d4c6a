//! Asks before changes that have not been saved are lost.

use eframe::egui::{Context, ViewportCommand};

use crate::services::words::label;
use crate::widgets::confirm;

/// What the player has asked to leave, and has yet to confirm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    No,
    TheScreen,
    TheProgram,
}

impl Leaving {
    /// Call at every frame while there are such changes. Returns whether to leave the screen.
    pub(super) fn confirm(&mut self, ctx: &Context, go_back: bool) -> bool {
        if ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            *self = Self::TheProgram;
        }
        if *self == Self::No {
            // The dialog waits for the next frame, or it would take this one's Escape for its own.
            if go_back {
                *self = Self::TheScreen;
                ctx.request_repaint();
            }
            return false;
        }
        let detail = label!("leave-editor-detail");
        let answers = [label!("leave-editor-no"), label!("leave-editor-yes")];
        let Some(is_sure) = confirm(ctx, label!("leave-editor-question"), detail, answers) else {
            return false;
        };
        if std::mem::replace(self, Self::No) == Self::TheProgram && is_sure {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        is_sure
    }
}
