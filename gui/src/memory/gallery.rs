//! The decks to choose from, each with a sample.

use std::sync::LazyLock;

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::deck::{BuiltIn, Deck};
use parlour_core::words::{Choice, UnknownChoice, capitalised};

use super::tile::{self, Front};
use crate::art::Icon;
use crate::layout::Cut;
use crate::theme::{Palette, ROUNDING, Type};
use crate::widgets::{Text, focus, is_pressed, panel};

/// In the order of [`BuiltIn::ALL`]. Making a deck takes too long to do at every frame.
static DECKS: LazyLock<Vec<Deck>> =
    LazyLock::new(|| BuiltIn::ALL.iter().map(|deck| deck.deck()).collect());

/// The pair that is shown, counted from 1. The first pairs are the dullest: 1 + 1.
const SAMPLE: usize = 3;

pub(super) fn deck_named(name: &str) -> Result<&'static Deck, UnknownChoice> {
    let name = BuiltIn::named(name)?.name();
    Ok(DECKS.iter().find(|deck| deck.name() == name).expect("every built-in deck is listed"))
}

/// A deck's name as a heading: "Times tables".
pub(super) fn title(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

pub(super) fn show(ui: &mut Ui, chosen: &mut String) {
    const SPACING: f32 = 10.0;
    panel(ui, "Tiles", |ui| {
        let width = ui.available_width();
        // Two rows where the other choices are below, and three where they are beside.
        let is_alone = width > ui.ctx().content_rect().width() * 0.8;
        let columns = if is_alone { 6 } else { 4 };
        let card_height =
            (width / columns as f32 * if is_alone { 0.5 } else { 0.62 } + 44.0).min(180.0);
        let height = DECKS.len().div_ceil(columns) as f32 * (card_height + SPACING) - SPACING;
        let (_, rect) = ui.allocate_space(vec2(width, height));
        for (deck, cell) in DECKS.iter().zip(rect.cells(DECKS.len(), columns, SPACING)) {
            if card(ui, cell, deck, deck.name() == chosen) {
                *chosen = deck.name().into();
            }
        }
        if let Some(deck) = BuiltIn::find(chosen) {
            let about = format!("{}: {}.", title(chosen), deck.about());
            Text::new(&about, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        }
    });
}

/// Returns whether it was pressed.
fn card(ui: &Ui, rect: Rect, deck: &Deck, is_chosen: bool) -> bool {
    let (painter, palette, title) = (ui.painter(), Palette::of(ui.ctx()), title(deck.name()));
    let response = ui.interact(rect, ui.scope_id().with(deck.name()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &title));

    let (fill, ink) = match (is_chosen, response.hovered()) {
        (true, _) => (palette.accent, palette.on_accent),
        (false, true) => (palette.line, palette.ink),
        (false, false) => (palette.control, palette.ink),
    };
    painter.rect_filled(rect, ROUNDING, fill);
    let mut inside = rect.shrink(4.0);
    let caption = inside.cut_bottom(30.0, 0.0).shrink2(vec2(0.0, 4.0));
    let style = if rect.width() < 150.0 { Type::SmallStrong } else { Type::Strong };
    Text::new(&title, style, ink).centred().paint(painter, caption);
    painter.rect_filled(inside, ROUNDING - 3, palette.felt);
    let room = inside.shrink(inside.width() * 0.05).fit(2.08);
    let sample = deck.pairs().iter().take(SAMPLE).next_back().into_iter().flatten();
    for (face, cell) in sample.zip(room.cells(2, 2, room.width() * 0.04)) {
        tile::paint_fronts(painter, &[Front::sample(cell, face)]);
    }
    if is_chosen {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-9.0, 9.0), Vec2::splat(24.0));
        painter.rect(badge, 12, fill, Stroke::new(2.0, palette.panel), StrokeKind::Outside);
        Icon::Tick.paint(painter, badge.shrink(3.0), ink);
    }
    focus::adorn(ui, &response, ROUNDING.into());
    is_pressed(&response)
}
