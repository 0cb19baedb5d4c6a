//! The two sides of the pair that is being edited, each as it will look on its tile.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::deck::{Face, Pair};
use parlour_host::decks::MediaKind;
use parlour_host::decks::limits::LONGEST_SIDE;

use crate::games::memory::paint_sample;
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, ROUNDING};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Button, chained_field, field_id, focus, icon_menu, is_pressed};

/// What the form cannot do for itself, each for one side.
#[derive(Clone, Copy)]
pub(super) enum Pressed {
    /// The Enter key, in the side's field.
    Enter(usize),
    Choose(usize, MediaKind),
    Hear(usize),
}

/// How tall it is in a narrow window, where each side is one row.
pub(super) const NARROW_HEIGHT: f32 = 2.0 * CONTROL + 6.0;

/// What a side can show, each with its label and its icon.
fn kinds() -> [(Option<MediaKind>, &'static str, Icon); 3] {
    [
        (None, label!("side-kind-text"), Icon::Text),
        (Some(MediaKind::Picture), label!("side-kind-picture"), Icon::Picture),
        (Some(MediaKind::Sound), label!("side-kind-sound"), Icon::Sound),
    ]
}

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
    if is_narrow(ui.ctx()) { show_in_rows(ui, area, pair) } else { show_in_columns(ui, area, pair) }
}

fn show_in_rows(ui: &mut Ui, area: Rect, pair: &mut Pair) -> Option<Pressed> {
    let mut rows: Vec<Rect> = area.cells(2, 1, 6.0).collect();
    let tiles: Vec<Rect> = rows.iter_mut().map(|row| row.cut_left(1.3 * CONTROL, 6.0)).collect();
    let menus: Vec<Rect> = rows.iter_mut().map(|row| row.cut_right(CONTROL, 6.0)).collect();
    let mut pressed = None;
    for (side, face) in pair.iter_mut().enumerate() {
        pressed = pressed.or(show_field(ui, rows[side], side, face));
    }
    for (side, face) in pair.iter_mut().enumerate() {
        let what = say!("side-shows", side = side_title(side));
        let (_, current, _) =
            kinds().into_iter().find(|(kind, ..)| *kind == kind_of(face)).unwrap_or(kinds()[0]);
        let options = kinds().map(|(kind, label, _)| (kind, label.to_owned(), ""));
        let chosen = icon_menu(ui, menus[side], Icon::Picture, (&what, current), options);
        pressed = pressed.or(chosen.and_then(|kind| change_to(kind, side, face)));
        pressed = pressed.or(show_tile(ui, tiles[side], side, face));
    }
    pressed
}

fn show_in_columns(ui: &mut Ui, area: Rect, pair: &mut Pair) -> Option<Pressed> {
    let mut cells: Vec<Rect> = area.cells(2, 2, GAP).collect();
    let mut cut_row =
        || cells.iter_mut().map(|cell| cell.cut_bottom(CONTROL, 8.0)).collect::<Vec<_>>();
    let (buttons, fields) = (cut_row(), cut_row());
    let mut pressed = None;
    // Both fields come first, so that Tab goes from the one to the other.
    for (side, face) in pair.iter_mut().enumerate() {
        pressed = pressed.or(show_field(ui, fields[side], side, face));
    }
    for (side, face) in pair.iter_mut().enumerate() {
        pressed = pressed.or(show_buttons(ui, buttons[side], side, face));
        pressed = pressed.or(show_tile(ui, cells[side], side, face));
    }
    pressed
}

/// A text field lays some scripts out wrongly, so the tile is what to go by.
fn show_tile(ui: &Ui, rect: Rect, side: usize, face: &Face) -> Option<Pressed> {
    ui.painter().rect_filled(rect, ROUNDING, Palette::of(ui.ctx()).felt);
    let inside = rect.shrink((rect.height() / 14.0).min(8.0));
    let tile = inside.at_most(vec2(inside.height() * 1.5, inside.width()));
    paint_sample(ui.painter(), tile, face);
    matches!(face, Face::Sound { .. }).then(|| {
        let response = ui.interact(tile, ui.scope_id().with(("hear", side)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, say!("side-hear", side = side_title(side)))
        });
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response).then_some(Pressed::Hear(side))
    })?
}

fn show_field(ui: &mut Ui, rect: Rect, side: usize, face: &mut Face) -> Option<Pressed> {
    let hint = if matches!(face, Face::Text { .. }) {
        side_title(side)
    } else {
        label!("side-label-hint")
    };
    let mut label = face.label().to_owned();
    // More than a side may have, so that a paste that is too long is pointed out and not cut short.
    let is_entered = chained_field(ui, rect, side_title(side), &mut label, hint, 5 * LONGEST_SIDE);
    if label != face.label() {
        *face = face.clone().labelled(label);
    }
    is_entered.then_some(Pressed::Enter(side))
}

fn show_buttons(ui: &mut Ui, rect: Rect, side: usize, face: &mut Face) -> Option<Pressed> {
    /// With less room there is none for icons, and the words say more.
    const FOR_ICONS: f32 = 320.0;
    /// And with less than this there is none for the words.
    const FOR_WORDS: f32 = 180.0;
    let names =
        kinds().map(|(_, label, _)| say!("side-kind", side = side_title(side), kind = label));
    let buttons = [0, 1, 2].map(|place| {
        let (kind, label, icon) = kinds()[place];
        let button = Button::new(label).named(&names[place]);
        let button = match rect.width() {
            FOR_ICONS.. => button.icon(icon),
            FOR_WORDS.. => button,
            _ => button.icon(icon).terse(),
        };
        (kind, if kind == kind_of(face) { button.primary() } else { button })
    });
    change_to(Button::place_all(ui, rect, &buttons, 4.0)?, side, face)
}

fn kind_of(face: &Face) -> Option<MediaKind> {
    match face {
        Face::Picture { .. } => Some(MediaKind::Picture),
        Face::Sound { .. } => Some(MediaKind::Sound),
        Face::Text { .. } | Face::Colour { .. } => None,
    }
}

fn change_to(kind: Option<MediaKind>, side: usize, face: &mut Face) -> Option<Pressed> {
    let Some(kind) = kind else {
        *face = Face::text(face.label());
        return None;
    };
    Some(Pressed::Choose(side, kind))
}
