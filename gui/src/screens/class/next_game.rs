//! What the teacher chooses between games.

use eframe::egui::{Rect, Ui};
use parlour_core::class::ClassGame;
use parlour_core::learning::Ask;
use parlour_core::words::Choice;
use parlour_room::{Order, Overview};

use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, choose};

const SPACING: f32 = 8.0;
/// In less than this, each choice has a row to itself.
const WIDE: f32 = 640.0;

pub(super) fn height(width: f32) -> f32 {
    (if width < WIDE { 4.0 } else { 2.0 }) * (CONTROL + SPACING) - SPACING
}

pub(super) fn show(ui: &mut Ui, mut area: Rect, room: &Overview) -> Option<Order> {
    let (next, mut size) = (room.settings.next, room.size);
    let (mut game, mut ask, width) = (next.game, next.ask, area.width());
    let games: Vec<_> = ClassGame::ALL.iter().map(|&game| (game, said(game))).collect();
    choose(ui, area.cut_top(CONTROL, SPACING), label!("teacher-game"), &mut game, &games);

    let mut cut = |share: f32| {
        if width < WIDE {
            area.cut_top(CONTROL, SPACING)
        } else {
            area.cut_start(width * share, GAP)
        }
    };
    let (mut for_sizes, mut for_direction) = (cut(0.31), cut(0.5));
    caption(ui, &mut for_sizes, label!("teacher-size"));
    let sizes: Vec<_> = room.sizes.iter().map(|&size| (size, size.to_string())).collect();
    choose(ui, for_sizes, label!("teacher-size"), &mut size, &sizes);
    if next.game.has_questions() {
        let [first, second] = room.side_names().map(said);
        let directions = [
            (Ask::A, first.as_str()),
            (Ask::B, second.as_str()),
            (Ask::Both, label!("teacher-ask-both")),
        ];
        caption(ui, &mut for_direction, label!("teacher-ask"));
        choose(ui, for_direction, label!("teacher-ask"), &mut ask, &directions);
    }
    let start = Button::new(label!("teacher-start")).icon(Icon::Play).primary().default();
    let orders = [
        (start.place(ui, area), Order::Start),
        (game != next.game, Order::Game(game)),
        (size != room.size, Order::Pairs(size)),
        (ask != next.ask, Order::Ask(ask)),
    ];
    orders.into_iter().find_map(|(is_given, order)| is_given.then_some(order))
}

/// Puts some `words` at the start of a `row`.
fn caption(ui: &mut Ui, row: &mut Rect, words: &str) {
    let text = Text::new(words, Type::Body, Palette::of(ui.ctx()).ink);
    text.place(ui, row.cut_start(text.width(ui.painter()), SPACING));
}
