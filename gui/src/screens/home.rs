//! The first screen: the games, and those that are waiting to be finished.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_core::GameKind;
use parlour_core::words::Choice;
use parlour_host::schedule::Learner;

use super::unfinished::{ListedSaves, Unfinished};
use super::{Bookmark, Request};
use crate::games;
use crate::services::words::{label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use crate::widgets::zoom::{is_low, is_narrow};
use crate::widgets::{Button, Text, focus, is_pressed, page, plate};

/// A page cannot listen for pupils.
const HAS_ROOMS: bool = cfg!(not(target_family = "wasm"));

/// What somebody has to go over today.
pub(crate) struct Due {
    pub(crate) learner: Learner,
    /// How many words, in all their decks.
    pub(crate) words: usize,
    /// The name of the deck that has the most.
    pub(crate) deck: String,
}

#[derive(Default)]
pub(crate) struct Home {
    unfinished: Unfinished,
}

impl Home {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        saves: &ListedSaves,
        due: Option<&Due>,
    ) -> Vec<Request> {
        const WIDEST: f32 = 1080.0;
        const BANNER: f32 = 64.0;
        let (width, games) = (area.width().min(WIDEST), GameKind::ON_THE_HOME_SCREEN.len());
        let (card_height, rows_of_links, columns) = if is_narrow(ui.ctx()) {
            (104.0, 3.0, 1)
        } else {
            ((width * 0.26).max(240.0), 2.0, games)
        };
        let links_height = (CONTROL + MARGIN) * rows_of_links - MARGIN;
        let gallery_height = games.div_ceil(columns) as f32 * (card_height + MARGIN) - MARGIN;
        let spare =
            area.height() - gallery_height - links_height - 116.0 - Unfinished::height(saves);
        page(ui, area, WIDEST, |ui| {
            // The banner comes a moment after the rest, and takes the spare room before it moves the games.
            ui.add_space((spare * 0.4 - due.map_or(0.0, |_| BANNER + GAP)).max(0.0));
            let strip =
                |ui: &mut Ui, height| ui.allocate_space(vec2(ui.available_width(), height)).1;
            let header = strip(ui, 76.0);
            masthead(ui, header);
            let mut requests = Vec::new();
            if let Some(due) = due {
                let banner = strip(ui, BANNER);
                requests.extend(due_button(ui, banner, due).then_some(Request::LearnWhatIsDue));
            }
            let cards = strip(ui, gallery_height + 8.0).shrink2(vec2(0.0, 4.0));
            for (&game, rect) in
                GameKind::ON_THE_HOME_SCREEN.iter().zip(cards.cells(games, columns, MARGIN))
            {
                if game_card(ui, rect, game) {
                    requests.push(Request::GoTo(Bookmark::SetUp(game)));
                }
            }
            let links = strip(ui, links_height + 8.0).shrink2(vec2(0.0, 4.0));
            requests.extend(other_screens(ui, links));
            requests.extend(self.unfinished.show(ui, saves));
            requests
        })
    }
}

fn masthead(ui: &mut Ui, rect: Rect) {
    let palette = Palette::of(ui.ctx());
    let tagline = Text::new(label!("home-tagline"), Type::Body, palette.quiet);
    let mut rect =
        rect.at_most(vec2(rect.height() + GAP + tagline.width(ui.painter()), f32::INFINITY));
    let logo = rect.cut_start(rect.height(), GAP);
    art::logo(ui.ctx(), logo.height()).paint(ui.painter(), logo);
    Text::new(label!("parlour"), Type::Display, palette.ink).place(ui, rect.cut_top(46.0, 0.0));
    tagline.place(ui, rect);
}

/// Returns whether it was pressed.
fn due_button(ui: &mut Ui, rect: Rect, Due { learner, words, deck }: &Due) -> bool {
    let headline = match learner.name() {
        "" => say!("home-due", words),
        name => say!("home-due-for", words, name),
    };
    let caption = say!("home-due-deck", deck = games::deck_title(deck));
    Button::new(&headline).caption(&caption).icon(Icon::Play).primary().place(ui, rect)
}

/// Returns whether it was pressed.
fn game_card(ui: &mut Ui, rect: Rect, game: GameKind) -> bool {
    let palette = Palette::of(ui.ctx());
    let (title, about) = (said(game.title()), said(game.about().as_sentence()));
    let response = ui.interact(rect, ui.scope_id().with(game.name()), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*about));

    let painter = ui.painter();
    plate(painter, rect);
    if response.hovered() {
        painter.rect_stroke(rect, 16, Stroke::new(3.0, palette.accent), StrokeKind::Inside);
    }
    let mut inside = rect.shrink(GAP);
    let title = Text::new(&title, Type::Title, palette.ink);
    let about = Text::new(&about, Type::Body, palette.quiet);
    if is_narrow(ui.ctx()) {
        games::paint_poster(game, painter, inside.cut_start(1.4 * inside.height(), GAP));
        title.paint(painter, inside.cut_top(38.0, 2.0));
        about.paint(painter, inside);
    } else {
        let height = if is_low(ui.ctx()) { 66.0 } else { 48.0 };
        about.centred().paint(painter, inside.cut_bottom(height, 2.0).at_most(vec2(230.0, height)));
        title.centred().paint(painter, inside.cut_bottom(38.0, 8.0));
        games::paint_poster(game, painter, inside);
    }
    if game == GameKind::Memory {
        focus::offer(ui, &response);
    }
    focus::adorn(ui, &response, 16.0);
    is_pressed(&response)
}

fn other_screens(ui: &mut Ui, mut rect: Rect) -> Option<Request> {
    let mut links = vec![(label!("your-decks"), Icon::Folder, Request::GoTo(Bookmark::Decks))];
    if HAS_ROOMS {
        links.push((label!("class-title"), Icon::Person, Request::GoTo(Bookmark::Classes)));
    }
    links.extend([
        (label!("homework"), Icon::Send, Request::GoTo(Bookmark::Homework)),
        (label!("high-scores"), Icon::Trophy, Request::GoTo(Bookmark::Scores)),
        (label!("settings"), Icon::Settings, Request::OpenSettings),
        (label!("credits"), Icon::Info, Request::GoTo(Bookmark::Credits)),
    ]);
    // The first row has whatever the full ones leave over.
    let columns = if is_narrow(ui.ctx()) { 2 } else { 3 };
    let first = (links.len() - 1) % columns + 1;
    let first_row = rect.cut_top(CONTROL, MARGIN).cells(first, first, MARGIN);
    let (cells, mut pressed) =
        (first_row.chain(rect.cells(links.len() - first, columns, MARGIN)), None);
    for ((label, icon, request), cell) in links.into_iter().zip(cells) {
        if Button::new(label).icon(icon).place(ui, cell) {
            pressed = Some(request);
        }
    }
    pressed
}
