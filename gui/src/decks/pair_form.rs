//! The two sides of the pair that is being edited, each as it will look on its tile.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Modifiers, Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::deck::{Face, Pair};
use parlour_host::decks::MediaKind;
use parlour_host::decks::limits::LONGEST_SIDE;

use crate::art::Icon;
use crate::layout::Cut;
use crate::memory::paint_sample;
use crate::theme::{CONTROL, GAP, Palette, ROUNDING};
use crate::widgets::{Button, field, focus, is_pressed};

pub(super) const SIDES: [&str; 2] = ["First side", "Second side"];

/// What the form cannot do for itself.
pub(super) enum Request {
    /// Enter was pressed in this side's field.
    Next(usize),
    Choose(usize, MediaKind),
    Hear(usize),
}

/// `to_focus` is a side whose field is to have the keyboard.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    pair: &mut Pair,
    to_focus: Option<usize>,
) -> Option<Request> {
    let mut cells: Vec<Rect> = area.cells(2, 2, GAP).collect();
    let mut cut_row =
        || cells.iter_mut().map(|cell| cell.cut_bottom(CONTROL, 8.0)).collect::<Vec<_>>();
    let (buttons, fields) = (cut_row(), cut_row());
    let mut request = None;
    // Both fields come first, so that Tab goes from the one to the other.
    for (side, face) in pair.iter_mut().enumerate() {
        request = request.or(show_field(ui, fields[side], side, face, to_focus == Some(side)));
    }
    for (side, face) in pair.iter_mut().enumerate() {
        request = request.or(show_buttons(ui, buttons[side], side, face));
        request = request.or(show_tile(ui, cells[side], side, face));
    }
    request
}

/// A text field lays some scripts out wrongly, so the tile is what to go by.
fn show_tile(ui: &Ui, rect: Rect, side: usize, face: &Face) -> Option<Request> {
    ui.painter().rect_filled(rect, ROUNDING, Palette::of(ui.ctx()).felt);
    let tile = rect.shrink(8.0).at_most(vec2((rect.height() - 16.0) * 1.5, rect.width() - 16.0));
    paint_sample(ui.painter(), tile, face);
    matches!(face, Face::Sound { .. }).then(|| {
        let response = ui.interact(tile, ui.scope_id().with(("hear", side)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("Hear the {}", SIDES[side].to_lowercase()),
            )
        });
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response).then_some(Request::Hear(side))
    })?
}

fn show_field(
    ui: &mut Ui,
    rect: Rect,
    side: usize,
    face: &mut Face,
    is_to_focus: bool,
) -> Option<Request> {
    let hint = if matches!(face, Face::Text { .. }) { SIDES[side] } else { "What it is called" };
    let mut label = face.label().to_owned();
    // More than a side may have, so that a paste that is too long is pointed out and not cut short.
    let response = field(ui, rect, SIDES[side], &mut label, hint, 5 * LONGEST_SIDE);
    if label != face.label() {
        *face = face.clone().labelled(label);
    }
    if is_to_focus {
        response.request_focus();
    }
    let is_entered = response.lost_focus()
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    is_entered.then_some(Request::Next(side))
}

fn show_buttons(ui: &mut Ui, rect: Rect, side: usize, face: &mut Face) -> Option<Request> {
    /// With less room there is none for icons, and the words say more.
    const FOR_ICONS: f32 = 320.0;
    /// And with less than this there is none for the words.
    const FOR_WORDS: f32 = 180.0;
    let current = match face {
        Face::Picture { .. } => Some(MediaKind::Picture),
        Face::Sound { .. } => Some(MediaKind::Sound),
        Face::Text { .. } | Face::Colour { .. } => None,
    };
    let kinds = [
        (None, "Text", Icon::Text),
        (Some(MediaKind::Picture), "Picture", Icon::Picture),
        (Some(MediaKind::Sound), "Sound", Icon::Sound),
    ];
    let names = kinds.map(|(_, label, _)| format!("{}: {}", SIDES[side], label.to_lowercase()));
    let buttons = [0, 1, 2].map(|place| {
        let (kind, label, icon) = kinds[place];
        let button = Button::new(label).named(&names[place]);
        let button = match rect.width() {
            FOR_ICONS.. => button.icon(icon),
            FOR_WORDS.. => button,
            _ => button.icon(icon).terse(),
        };
        (kind, if kind == current { button.primary() } else { button })
    });
    let Some(kind) = Button::place_all(ui, rect, &buttons, 4.0)? else {
        *face = Face::text(face.label());
        return None;
    };
    Some(Request::Choose(side, kind))
}
