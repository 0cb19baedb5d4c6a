//! The decks to choose from, each with a sample.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::deck::{BuiltIn, Deck, LanguageTag};
use parlour_core::message;
use parlour_core::words::{Choice, Worded};
use parlour_host::decks::{Catalogue, Vocabulary, is_same_name, language_name};

use crate::games::tile::paint_sample_pair;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, ROUNDING, Type};
use crate::widgets::zoom::is_low;
use crate::widgets::{Text, alphabetical, focus, is_pressed, menu_row, panel};

/// A deck's name as a heading: "Times tables". People's own names are left as they are.
pub(crate) fn title(name: &str) -> String {
    if let Some((topic, language)) = Vocabulary::named_in(name) {
        return say!("memory-topic", topic = topic.title(), language = language_name(language));
    }
    BuiltIn::find(name).map_or(name.into(), |deck| said(deck.title()))
}

/// One card of the gallery.
struct Entry<'a> {
    /// What it is chosen by.
    name: &'a str,
    title: String,
    deck: &'a Deck,
}

/// Shows the decks or, if there is a `language` to learn, its topics.
pub(super) fn show(
    ui: &mut Ui,
    (chosen, language): (&mut String, &mut Option<LanguageTag>),
    catalogue: &Catalogue,
) {
    panel(ui, label!("memory-tiles"), |ui| {
        show_language(ui, language);
        let about = match language.map(|language| catalogue.built_in.vocabulary(language)) {
            None => show_decks(ui, chosen, catalogue),
            Some(Ok(vocabulary)) => {
                let topics = vocabulary.topics();
                let entries = topics.map(|(topic, pack)| Entry {
                    name: topic.name(),
                    title: said(topic.title()),
                    deck: pack.deck(),
                });
                show_cards(ui, chosen, &entries.collect::<Vec<_>>());
                None
            }
            Some(Err(why)) => Some(said(why.message().as_sentence())),
        };
        if let Some(about) = about {
            Text::new(&about, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
        }
    });
}

fn show_language(ui: &mut Ui, language: &mut Option<LanguageTag>) {
    let name_of = |language: Option<LanguageTag>| {
        language
            .map_or(label!("memory-no-language").into(), |language| said(language_name(language)))
    };
    let options = alphabetical(None, Vocabulary::languages().into_iter().map(Some), name_of);
    *language =
        menu_row(ui, label!("memory-language"), &name_of(*language), options).unwrap_or(*language);
}

/// Returns what there is to say of the chosen one.
fn show_decks(ui: &mut Ui, chosen: &mut String, catalogue: &Catalogue) -> Option<String> {
    let decks = catalogue.all().map(|pack| pack.deck());
    let entries = decks.map(|deck| Entry { name: deck.name(), title: title(deck.name()), deck });
    show_cards(ui, chosen, &entries.collect::<Vec<_>>());
    let deck = catalogue.find(chosen)?.deck();
    let about = match BuiltIn::find(deck.name()) {
        Some(built_in) => built_in.about(),
        None => message!("memory-own-deck-about", pairs = deck.pairs().len()),
    };
    Some(say!("memory-deck-about", about, deck = title(deck.name())))
}

fn show_cards(ui: &mut Ui, chosen: &mut String, entries: &[Entry<'_>]) {
    const SPACING: f32 = 10.0;
    let width = ui.available_width();
    // Two rows where the other choices are below, if that leaves room, and three where they are
    // beside.
    let is_alone = width > ui.ctx().content_rect().width() * 0.8;
    let columns = if !is_alone {
        4
    } else if width < 520.0 {
        3
    } else if is_low(ui.ctx()) {
        5
    } else {
        6
    };
    let card_height =
        (width / columns as f32 * if is_alone { 0.5 } else { 0.56 } + 44.0).min(180.0);
    let height = entries.len().div_ceil(columns) as f32 * (card_height + SPACING) - SPACING;
    let (_, rect) = ui.allocate_space(vec2(width, height));
    for (entry, cell) in entries.iter().zip(rect.cells(entries.len(), columns, SPACING)) {
        if card(ui, cell, entry, is_same_name(entry.name, chosen)) {
            *chosen = entry.name.into();
        }
    }
}

/// Returns whether it was pressed.
fn card(ui: &Ui, rect: Rect, Entry { title, deck, .. }: &Entry<'_>, is_chosen: bool) -> bool {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let response = ui.interact(rect, ui.scope_id().with(deck.name()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, title));

    let (fill, ink) = match (is_chosen, response.hovered()) {
        (true, _) => (palette.accent, palette.on_accent),
        (false, true) => (palette.line, palette.ink),
        (false, false) => (palette.control, palette.ink),
    };
    painter.rect_filled(rect, ROUNDING, fill);
    let mut inside = rect.shrink(4.0);
    let caption = inside.cut_bottom(30.0, 0.0);
    let style = if rect.width() < 150.0 { Type::SmallStrong } else { Type::Strong };
    Text::new(title, style, ink).centred().paint(painter, caption);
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
