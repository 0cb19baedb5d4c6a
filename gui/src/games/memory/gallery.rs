//! The decks to choose from, each with a sample.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::deck::{BuiltIn, Deck};
use parlour_core::message;
use parlour_core::words::Choice;
use parlour_host::decks::Catalogue;

use super::samples::paint_sample_pair;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, ROUNDING, Type};
use crate::widgets::{Text, focus, is_pressed, panel};

/// A deck's name as a heading: "Times tables". People's own names are left as they are.
pub(super) fn title(name: &str) -> String {
    BuiltIn::find(name).map_or(name.into(), |deck| said(deck.title()))
}

pub(super) fn show(ui: &mut Ui, chosen: &mut String, catalogue: &Catalogue) {
    const SPACING: f32 = 10.0;
    panel(ui, label!("memory-tiles"), |ui| {
        let (width, decks) = (ui.available_width(), catalogue.all().count());
        // Two rows where the other choices are below, if that leaves room, and three where they
        // are beside.
        let is_alone = width > ui.ctx().content_rect().width() * 0.8;
        let columns = if !is_alone {
            4
        } else if width < 520.0 {
            3
        } else {
            6
        };
        let card_height =
            (width / columns as f32 * if is_alone { 0.5 } else { 0.62 } + 44.0).min(180.0);
        let height = decks.div_ceil(columns) as f32 * (card_height + SPACING) - SPACING;
        let (_, rect) = ui.allocate_space(vec2(width, height));
        for (pack, cell) in catalogue.all().zip(rect.cells(decks, columns, SPACING)) {
            if card(ui, cell, pack.deck(), pack.is_called(chosen)) {
                *chosen = pack.deck().name().into();
            }
        }
        let Some(deck) = catalogue.find(chosen).map(|pack| pack.deck()) else { return };
        let about = match BuiltIn::find(deck.name()) {
            Some(built_in) => built_in.about(),
            None => message!("memory-own-deck-about", pairs = deck.pairs().len()),
        };
        let about = say!("memory-deck-about", about, deck = title(deck.name()));
        Text::new(&about, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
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
    if ui.is_rect_visible(rect) {
        paint_sample_pair(painter, inside, deck);
    }
    if is_chosen {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-9.0, 9.0), Vec2::splat(24.0));
        painter.rect(badge, 12, fill, Stroke::new(2.0, palette.panel), StrokeKind::Outside);
        Icon::Tick.paint(painter, badge.shrink(3.0), ink);
    }
    focus::adorn(ui, &response, ROUNDING.into());
    is_pressed(&response)
}
