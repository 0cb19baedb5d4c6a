//! The dialog that tells how to play a game.

use eframe::egui::Context;
use parlour_core::{GameKind, message};

use crate::games::{Help, Scene};
use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Button, Text, dialog, focus};

/// Returns whether it has been closed.
pub(super) fn how_to_play<S: Scene>(ctx: &Context, game: GameKind, is_gentle: bool) -> bool {
    let (palette, Help { mut rules, keys }) = (Palette::of(ctx), S::help(game));
    if is_gentle {
        rules = vec![match game {
            GameKind::Match => message!("gentle-help-match"),
            _ => message!("gentle-help-memory"),
        }];
    }
    let title = say!("help-title", game = game.title());
    let close = [((), Button::new(label!("help-close")).primary().default())];
    let answer = dialog(ctx, &title, &close, |ui| {
        for paragraph in rules {
            Text::new(&said(paragraph), Type::Body, palette.ink).show(ui);
        }
        if !focus::is_keyless(ctx) {
            Text::new(&said(keys), Type::Small, palette.quiet).show(ui);
        }
    });
    answer.is_some()
}
