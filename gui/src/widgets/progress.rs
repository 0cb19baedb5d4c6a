//! The dialog for work that the player has to wait for.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Sense, Ui, WidgetInfo, vec2};
use parlour_host::decks::Progress;

use super::theme::{Palette, Type};
use super::{Answer, Button, Text, dialog, paint_bar};
use crate::services::words::{label, say};

/// Returns whether the player has cancelled the work.
pub(crate) fn progress_dialog(ctx: &Context, title: &str, progress: Progress) -> bool {
    let cancel = [((), Button::new(label!("cancel")).default())];
    match dialog(ctx, title, &cancel, |ui| show_bar(ui, progress)) {
        Some(Answer::Pressed(())) => true,
        // A stray click outside must not throw a long import away.
        Some(Answer::Dismissed) => !ctx.input(|input| input.pointer.any_click()),
        None => false,
    }
}

fn show_bar(ui: &mut Ui, Progress { done, total }: Progress) {
    let palette = Palette::of(ui.ctx());
    if total == 0 {
        Text::new(label!("please-wait"), Type::Body, palette.quiet).show(ui);
        return;
    }
    let words = say!("progress", done, total);
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &words));
    paint_bar(ui.painter(), bar, &[(done, palette.accent)], total);
    Text::new(&words, Type::Body, palette.quiet).show(ui);
}
