//! What comes up in front of a game.

use eframe::egui::{Context, ViewportCommand};
use parlour_core::Playable;

use super::result::Choice;
use super::{Play, Scene};
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Button, Text, confirm, dialog, focus};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    HowToPlay,
    Result,
    /// Asks before a hint takes the game out of the high scores.
    FirstHint,
    /// Asks before going home, or before closing the window.
    LeaveUnsaved {
        is_closing: bool,
    },
}

impl<S: Scene> Play<S> {
    /// `None` while the dialog stays open.
    pub(super) fn show_dialog(
        &mut self,
        ctx: &Context,
        dialog: Dialog,
        shared: &mut Shared,
    ) -> Option<Choice> {
        match dialog {
            Dialog::HowToPlay => how_to_play::<S>(ctx).then_some(Choice::Stay),
            Dialog::Result => {
                self.outcome.as_mut()?.show::<S>(ctx, &self.sitting, &self.review, shared)
            }
            Dialog::FirstHint => {
                let detail = "A game with hints does not enter the high scores.";
                if confirm(ctx, "Take a hint?", detail, ["Play on", "Show the hint"])? {
                    self.give_hint(shared);
                }
                Some(Choice::Stay)
            }
            Dialog::LeaveUnsaved { is_closing } => {
                let detail = "It could not be saved, so its latest moves will be lost.";
                let is_sure = confirm(ctx, "Leave this game?", detail, ["Play on", "Leave it"])?;
                if is_sure && is_closing {
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                Some(if is_sure { Choice::Home } else { Choice::Stay })
            }
        }
    }
}

/// Returns whether it has been closed.
pub(super) fn how_to_play<S: Scene>(ctx: &Context) -> bool {
    let palette = Palette::of(ctx);
    let title = format!("How to play {}", S::Game::KIND.title());
    let close = [((), Button::new("Got it").primary().default())];
    let left = dialog(ctx, &title, &close, |ui| {
        for paragraph in S::HOW_TO_PLAY {
            Text::new(paragraph, Type::Body, palette.ink).show(ui);
        }
        if !focus::is_keyless(ctx) {
            Text::new(S::KEYS, Type::Small, palette.quiet).show(ui);
        }
    });
    left.is_some()
}
