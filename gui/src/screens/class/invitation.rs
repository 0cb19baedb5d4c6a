//! The QR code, the address and the code, as large as their panel allows.

use eframe::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use parlour_room::Overview;

use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, describe, plate, qr_code};

/// Returns whether help has been asked for.
pub(super) fn show(ui: &mut Ui, rect: Rect, room: &Overview) -> bool {
    const LINE: f32 = 24.0;
    // The heights of these two, as shares of the width.
    const ADDRESS: f32 = 0.16;
    const CODE: f32 = 0.2;
    let palette = Palette::of(ui.ctx());
    plate(ui.painter(), rect);
    let mut area = rect.shrink(GAP);
    let help = area.cut_bottom(CONTROL, 8.0);
    for warning in room.warnings().into_iter().map(said) {
        let text = Text::new(&warning, Type::SmallStrong, palette.problem).centred();
        let height = text.height(ui.painter(), area.width());
        text.place(ui, area.cut_bottom(height, 4.0));
    }
    let width = area.width();
    let words_height = 2.0 * LINE + width * (CODE + ADDRESS);
    let mut area = area.at_most(vec2(width, width + GAP + words_height));
    let mut words = area.cut_bottom(words_height, GAP);
    qr_code(
        ui,
        area.fit(1.0),
        &room.invitation.qr,
        &say!("teacher-qr", link = room.invitation.join),
    );
    let caption = |words| Text::new(words, Type::Body, palette.quiet).centred();
    caption(label!("teacher-scan")).place(ui, words.cut_top(LINE, 0.0));
    fill(ui, words.cut_top(width * ADDRESS, 0.0), &room.invitation.address, palette.ink);
    caption(label!("teacher-code")).place(ui, words.cut_top(LINE, 0.0));
    fill(ui, words, &room.code, palette.accent);
    Button::new(label!("teacher-help")).place(ui, help)
}

/// Writes some `digits` in the largest type that fits.
fn fill(ui: &Ui, rect: Rect, digits: &str, colour: Color32) {
    let (painter, font) = (ui.painter(), Type::Display.font());
    let size = painter.layout_no_wrap(digits.into(), font.clone(), colour).size();
    let points = (font.size * (rect.size() / size).min_elem()).floor().max(1.0);
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        digits,
        FontId::new(points, font.family),
        colour,
    );
    describe(ui, rect, digits, || digits.into());
}
