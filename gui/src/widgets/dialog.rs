//! Things that come up in front of a screen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Context, Frame, Id, Modal, Stroke, Ui, vec2};

use super::layout::Cut;
use super::scrolling::scroll_area;
use super::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use super::zoom::is_narrow;
use super::{Button, Text, focus, is_pressed};

/// How a dialog was left.
pub(crate) enum Answer<T> {
    Pressed(T),
    /// With Escape, or a click outside.
    Dismissed,
}

/// Shows `contents` between a title and a row of `buttons`. `None` means that it is still open.
pub(crate) fn dialog<T: Copy>(
    ctx: &Context,
    title: &str,
    buttons: &[(T, Button<'_>)],
    contents: impl FnOnce(&mut Ui),
) -> Option<Answer<T>> {
    /// Of the padding, this much is inside the part that scrolls, where focus rings need it.
    const RING: f32 = 6.0;
    let palette = Palette::of(ctx);
    let (margin, padding) = if is_narrow(ctx) { (8.0, 14.0) } else { (MARGIN, 24.0) };
    let room = ctx.content_rect().size() - vec2(2.0, 2.0) * (margin + padding);
    let frame = Frame::new()
        .fill(palette.panel)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(20)
        .inner_margin(padding - RING);
    let id = Id::unique(("dialog", title));
    let modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(140));
    let shown = modal.show(ctx, |ui| {
        let width = room.x.clamp(1.0, 600.0);
        ui.set_width(width + 2.0 * RING);
        ui.spacing_mut().item_spacing.y = 0.0;
        ctx.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
        });
        let inset = Frame::new().inner_margin(RING);
        let heading = inset.show(ui, |ui| Text::new(title, Type::Title, palette.ink).show(ui));
        // If they do not fit side by side, the first half of them have a row to themselves.
        let widest =
            buttons.iter().map(|(_, button)| button.width(ui.painter())).fold(0.0, f32::max);
        let is_stacked = (widest + GAP) * buttons.len() as f32 - GAP > width && buttons.len() > 1;
        let foot = if is_stacked { 2.0 * CONTROL + GAP } else { CONTROL };
        let height = (room.y - heading.response.rect.height() - foot).max(CONTROL);
        let scroll = scroll_area().max_height(height).min_scrolled_height(height);
        scroll.content_margin(RING).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            contents(ui);
            focus::scroll_by_keys(ui);
        });
        let (_, mut rows) = ui.allocate_space(vec2(ui.available_width(), foot + 3.0 * RING));
        let mut rows = rows.cut_bottom(foot + 2.0 * RING, 0.0).shrink(RING);
        let above = if is_stacked { buttons.len() / 2 } else { 0 };
        let first = if is_stacked { rows.cut_top(CONTROL, GAP) } else { rows };
        let others = buttons.len() - above;
        let cells = first.cells(above, above, GAP).chain(rows.cells(others, others, GAP));
        let pressed =
            buttons.iter().zip(cells).filter(|((_, button), cell)| button.place(ui, *cell));
        pressed.fold(None, |_, ((which, _), _)| Some(*which))
    });
    let backdrop = &shown.backdrop_response;
    let is_dismissed = if backdrop.clicked() { is_pressed(backdrop) } else { shown.should_close() };
    shown.inner.map(Answer::Pressed).or(is_dismissed.then_some(Answer::Dismissed))
}

/// Asks before something is lost. `Some(true)` is to go ahead; Enter alone does not.
pub(crate) fn confirm(
    ctx: &Context,
    question: &str,
    detail: &str,
    [no, yes]: [&str; 2],
) -> Option<bool> {
    let buttons = [(false, Button::new(no).primary().default()), (true, Button::new(yes))];
    let answer = dialog(ctx, question, &buttons, |ui| {
        Text::new(detail, Type::Body, Palette::of(ctx).ink).show(ui);
    });
    answer.map(|answer| matches!(answer, Answer::Pressed(true)))
}
