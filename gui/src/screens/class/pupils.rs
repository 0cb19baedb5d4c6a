//! Who is in a room, and how far each has got.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_room::{Overview, Phase, PupilProgress};

use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, Palette, ROUNDING, Type};
use crate::widgets::{Text, focus, is_pressed, paint_bar};

/// Returns the name of the pupil who has been pressed.
pub(super) fn show(ui: &mut Ui, room: &Overview) -> Option<String> {
    const NARROWEST: f32 = 148.0;
    const SPACING: f32 = 6.0;
    let palette = Palette::of(ui.ctx());
    if room.pupils.is_empty() {
        Text::new(label!("teacher-nobody"), Type::Body, palette.quiet).show(ui);
        Text::new(label!("teacher-help"), Type::Strong, palette.ink).show(ui);
        things_to_try(ui, room);
        return None;
    }
    let (count, width) = (room.pupils.len(), ui.available_width());
    let columns = ((width / NARROWEST) as usize).max(1);
    let (_, grid) = ui.allocate_space(vec2(
        width,
        count.div_ceil(columns) as f32 * (CONTROL + SPACING) - SPACING,
    ));
    // A whole school would take too long to draw, but Tab has to find the rows just out of view.
    let near = ui.clip_rect().expand(2.0 * CONTROL);
    let mut pressed = None;
    for (pupil, cell) in room.pupils.iter().zip(grid.cells(count, columns, SPACING)) {
        if near.intersects(cell) && chip(ui, cell, pupil, room.phase == Phase::Playing) {
            pressed = Some(pupil.name.clone());
        }
    }
    pressed
}

pub(super) fn things_to_try(ui: &mut Ui, room: &Overview) {
    for tip in room.things_to_try() {
        Text::new(&said(tip), Type::Body, Palette::of(ui.ctx()).ink).show(ui);
    }
}

/// Returns whether it was pressed.
fn chip(ui: &mut Ui, rect: Rect, pupil: &PupilProgress, is_playing: bool) -> bool {
    let &PupilProgress { ref name, present, done, total, has_turn, board } = pupil;
    let (palette, has_progress) = (Palette::of(ui.ctx()), is_playing && total > 0);
    let note = match (present, has_turn) {
        (false, _) => label!("teacher-away").into(),
        (true, true) => label!("teacher-has-turn").into(),
        (true, false) if has_progress => match board {
            Some(board) => say!("teacher-board", board),
            None => say!("teacher-progress", done, total),
        },
        (true, false) => String::new(),
    };
    let response = ui.interact(rect, ui.scope_id().with(("pupil", name)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*note));

    let painter = ui.painter();
    let (fill, ink) =
        if present { (palette.control, palette.ink) } else { (palette.panel, palette.quiet) };
    let outline =
        if has_turn { Stroke::new(3.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
    painter.rect(rect, ROUNDING, fill, outline, StrokeKind::Inside);
    let mut inside = rect.shrink2(vec2(10.0, 5.0));
    if has_progress {
        paint_bar(painter, inside.cut_bottom(6.0, 2.0), &[(done, palette.known)], total);
    }
    let note = Text::new(&note, Type::Small, palette.quiet).at_end();
    note.paint(painter, inside.cut_end(note.width(painter), 4.0));
    Text::new(name, Type::Strong, ink).paint(painter, inside);
    focus::adorn(ui, &response, ROUNDING.into());
    is_pressed(&response)
}
