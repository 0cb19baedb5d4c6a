//! The two sides of the pair that is being edited, each as it will look on its tile.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::deck::{Face, FaceKind, Pair, as_dealt};
use parlour_host::decks::MediaKind;
use parlour_host::decks::limits::LONGEST_SIDE;

use crate::games::tile::paint_sample;
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, ROUNDING, TRAIL};
use crate::widgets::zoom::is_small;
use crate::widgets::{Button, chained_field, field_id, focus, is_pressed};

/// What the form cannot do for itself, each for one side.
#[derive(Clone, Copy)]
pub(super) enum Pressed {
    /// The Enter key, in the side's field.
    Enter(usize),
    Tool(usize, Tool),
}

/// Something to be done with one side.
#[derive(Clone, Copy)]
pub(super) enum Tool {
    Choose(MediaKind),
    Record,
    Crop,
    Hear,
    /// To open the dialog that has all the others.
    More,
}

/// How tall it is in a narrow window, where each side is one row.
pub(super) const NARROW_HEIGHT: f32 = 2.0 * CONTROL + 6.0;

/// What the first or the second `side` of a pair is called.
pub(super) fn side_title(side: usize) -> &'static str {
    if side == 0 { label!("first-side") } else { label!("second-side") }
}

/// `to_focus` is a side whose field is to have the keyboard.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    pair: &mut Pair,
    to_focus: Option<usize>,
) -> Option<Pressed> {
    if let Some(side) = to_focus {
        let field = field_id(ui, side_title(side));
        ui.memory_mut(|memory| memory.request_focus(field));
    }
    if is_small(ui.ctx()) { show_in_rows(ui, area, pair) } else { show_in_columns(ui, area, pair) }
}

fn show_in_rows(ui: &mut Ui, area: Rect, pair: &mut Pair) -> Option<Pressed> {
    let mut rows: Vec<Rect> = area.cells(2, 1, 6.0).collect();
    let tiles: Vec<Rect> = rows.iter_mut().map(|row| row.cut_start(1.3 * CONTROL, 6.0)).collect();
    let menus: Vec<Rect> = rows.iter_mut().map(|row| row.cut_end(CONTROL, 6.0)).collect();
    let mut pressed = None;
    for (side, face) in pair.iter_mut().enumerate() {
        pressed = pressed.or(show_field(ui, rows[side], side, face));
    }
    for (side, face) in as_dealt(pair).iter().enumerate() {
        let name = say!("side-kind", side = side_title(side), kind = label!("side-more"));
        if Button::of_icon(Icon::More, &name).place(ui, menus[side]) {
            pressed = Some(Pressed::Tool(side, Tool::More));
        }
        pressed = pressed.or(show_tile(ui, tiles[side], side, face));
    }
    pressed
}

fn show_in_columns(ui: &mut Ui, area: Rect, pair: &mut Pair) -> Option<Pressed> {
    let mut cells: Vec<Rect> = area.cells(2, 2, GAP).collect();
    // The buttons have one row if a second would leave the tile too little room.
    let rows = if area.height() > 5.5 * CONTROL { 2.0 } else { 1.0 };
    let mut cut =
        |height| cells.iter_mut().map(|cell| cell.cut_bottom(height, 8.0)).collect::<Vec<_>>();
    let (buttons, fields) = (cut(rows * (CONTROL + 4.0) - 4.0), cut(CONTROL));
    let mut pressed = None;
    // Both fields come first, so that Tab goes from the one to the other.
    for (side, face) in pair.iter_mut().enumerate() {
        pressed = pressed.or(show_field(ui, fields[side], side, face));
    }
    for (side, face) in as_dealt(pair).iter().enumerate() {
        pressed = pressed.or(show_buttons(ui, buttons[side], side));
        pressed = pressed.or(show_tile(ui, cells[side], side, face));
    }
    pressed
}

fn show_tile(ui: &Ui, rect: Rect, side: usize, face: &Face) -> Option<Pressed> {
    ui.painter().rect_filled(rect, ROUNDING, Palette::of(ui.ctx()).felt);
    let inside = rect.shrink((rect.height() / 14.0).min(8.0));
    let tile = inside.at_most(vec2(inside.height() * 1.5, inside.width()));
    paint_sample(ui.painter(), tile, face);
    face.heard().is_some().then(|| {
        // On a thumbnail a badge would hide the word.
        if face.kind() != FaceKind::Sound && tile.height() > CONTROL {
            let side = (tile.height() * 0.2).clamp(14.0, 30.0);
            let corner = Rect::from_min_size(tile.min + vec2(3.0, 3.0), vec2(side, side));
            let icon = if face.sound().is_some() { Icon::Sound } else { Icon::Language };
            icon.badge(ui.ctx(), side, TRAIL).paint(ui.painter(), corner);
        }
        let response = ui.interact(tile, ui.scope_id().with(("hear", side)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, say!("side-hear", side = side_title(side)))
        });
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response).then_some(Pressed::Tool(side, Tool::Hear))
    })?
}

fn show_field(ui: &mut Ui, rect: Rect, side: usize, face: &mut Face) -> Option<Pressed> {
    let hint = if face.is_text() { side_title(side) } else { label!("side-label-hint") };
    let mut label = face.label().to_owned();
    // More than a side may have, so that a paste that is too long is pointed out and not cut short.
    let is_entered = chained_field(ui, rect, side_title(side), &mut label, hint, 5 * LONGEST_SIDE);
    if label != face.label() {
        *face = face.clone().labelled(label);
    }
    is_entered.then_some(Pressed::Enter(side))
}

fn show_buttons(ui: &mut Ui, rect: Rect, side: usize) -> Option<Pressed> {
    let tools = [
        (Tool::Choose(MediaKind::Picture), label!("side-kind-picture"), Icon::Picture),
        (Tool::Choose(MediaKind::Sound), label!("side-kind-sound"), Icon::Sound),
        (Tool::Record, label!("record"), Icon::Microphone),
        (Tool::More, label!("side-more"), Icon::More),
    ];
    let (is_one_row, mut pressed) = (rect.height() < 2.0 * CONTROL, None);
    for ((tool, label, icon), cell) in
        tools.into_iter().zip(rect.cells(4, if is_one_row { 4 } else { 2 }, 4.0))
    {
        let name = say!("side-kind", side = side_title(side), kind = label);
        let button = Button::new(label).icon(icon).named(&name);
        if (if is_one_row { button.terse() } else { button }).place(ui, cell) {
            pressed = Some(Pressed::Tool(side, tool));
        }
    }
    pressed
}
