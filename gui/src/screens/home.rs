//! The first screen: the three games, and those that are waiting to be finished.

use eframe::egui::accesskit::Role;
use eframe::egui::{Painter, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_core::GameKind;
use parlour_core::words::{Choice, sentence};

use super::unfinished::Unfinished;
use super::{Route, Screen};
use crate::Bookmark;
use crate::art::{self, Icon};
use crate::layout::Cut;
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use crate::widgets::{Button, Text, focus, is_pressed, page, plate};
use crate::zoom::is_narrow;
use crate::{blackjack, memory, pacman};

#[derive(Default)]
pub(crate) struct Home {
    unfinished: Unfinished,
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, area: Rect, shared: &mut Shared) -> Option<Route> {
        const WIDEST: f32 = 1080.0;
        self.unfinished.refresh(ui.ctx(), shared);
        let width = area.width().min(WIDEST);
        let (cards_height, links_height, columns) = if is_narrow(ui.ctx()) {
            (3.0 * 116.0 + 2.0 * MARGIN, 2.0 * CONTROL + MARGIN, 1)
        } else {
            ((width * 0.31).max(240.0), CONTROL, 3)
        };
        let spare = area.height() - cards_height - links_height - 116.0 - self.unfinished.height();
        page(ui, area, WIDEST, |ui| {
            ui.add_space((spare * 0.4).max(0.0));
            let strip = |ui: &mut Ui, height| ui.allocate_space(vec2(width, height)).1;
            let header = strip(ui, 76.0);
            masthead(ui, header);
            let cards = strip(ui, cards_height + 8.0).shrink2(vec2(0.0, 4.0));
            let mut route = None;
            for (&game, rect) in GameKind::ALL.iter().zip(cards.cells(3, columns, MARGIN)) {
                if game_card(ui, rect, game) {
                    route = Some(Route::SetUp(game));
                }
            }
            let links = strip(ui, links_height + 8.0).shrink2(vec2(0.0, 4.0));
            route.or(other_screens(ui, links, shared)).or(self.unfinished.show(ui, shared))
        })
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Home
    }
}

fn masthead(ui: &mut Ui, rect: Rect) {
    let palette = Palette::of(ui.ctx());
    let tagline = Text::new("Small, classic games done properly", Type::Body, palette.quiet);
    let mut rect =
        rect.at_most(vec2(rect.height() + GAP + tagline.width(ui.painter()), f32::INFINITY));
    let logo = rect.cut_left(rect.height(), GAP);
    art::logo(ui.ctx(), logo.height()).paint(ui.painter(), logo);
    Text::new("Parlour", Type::Display, palette.ink).place(ui, rect.cut_top(46.0, 0.0));
    tagline.place(ui, rect);
}

/// Returns whether it was pressed.
fn game_card(ui: &mut Ui, rect: Rect, game: GameKind) -> bool {
    let palette = Palette::of(ui.ctx());
    let about = sentence(game.about());
    let response = ui.interact(rect, ui.scope_id().with(game.name()), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, game.title()));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*about));

    let painter = ui.painter();
    plate(painter, rect);
    if response.hovered() {
        painter.rect_stroke(rect, 16, Stroke::new(3.0, palette.accent), StrokeKind::Inside);
    }
    let mut inside = rect.shrink(GAP);
    let title = Text::new(game.title(), Type::Title, palette.ink);
    let about = Text::new(&about, Type::Body, palette.quiet);
    if is_narrow(ui.ctx()) {
        poster(painter, inside.cut_left(1.4 * inside.height(), GAP), game);
        title.paint(painter, inside.cut_top(38.0, 2.0));
        about.paint(painter, inside);
    } else {
        about.centred().paint(painter, inside.cut_bottom(48.0, 2.0).at_most(vec2(230.0, 48.0)));
        title.centred().paint(painter, inside.cut_bottom(38.0, 8.0));
        poster(painter, inside, game);
    }
    if game == GameKind::Memory {
        focus::offer(ui, &response);
    }
    focus::adorn(ui, &response, 16.0);
    is_pressed(&response)
}

fn poster(painter: &Painter, rect: Rect, game: GameKind) {
    match game {
        GameKind::Memory => memory::poster(painter, rect),
        GameKind::Blackjack => blackjack::poster(painter, rect),
        GameKind::PacMan => pacman::poster(painter, rect),
    }
}

fn other_screens(ui: &mut Ui, rect: Rect, shared: &mut Shared) -> Option<Route> {
    let mut cells = rect.cells(4, if is_narrow(ui.ctx()) { 2 } else { 4 }, MARGIN);
    let mut link = |label, icon| {
        cells.next().is_some_and(|cell| Button::new(label).icon(icon).place(ui, cell))
    };
    let decks = link("Your decks", Icon::Folder).then_some(Route::Decks);
    let scores = link("High scores", Icon::Trophy).then_some(Route::Scores);
    shared.are_settings_open |= link("Settings", Icon::Settings);
    decks.or(scores).or(link("Credits", Icon::Info).then_some(Route::Credits))
}
