//! A drill's felt: the dealer's card, the hand, and how the answer went.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::Playable;
use parlour_core::cards::Card;
use parlour_core::drill::{Drill, Marked, Phase, View};
use parlour_core::words::{Worded, capitalised};

use crate::games::blackjack::{PLAIN, in_words, pill, total_label};
use crate::services::words::{label, said, say};
use crate::widgets::art::{self, CARD_SHAPE};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{
    CARD_INK, GAP, GOLD, IVORY, LOST, LOST_TINT, Palette, ROUNDING, Type, WON, WON_TINT,
};
use crate::widgets::zoom::{is_small, is_squeezed};
use crate::widgets::{Text, describe};

pub(super) fn show(ui: &mut Ui, area: Rect, view: &View) {
    let mut felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt).shrink(10.0);
    let mut heading = felt.cut_top(28.0, 4.0).shrink2(vec2(6.0, 0.0));
    let so_far = say!("drill-so-far", right = view.right);
    let so_far = Text::new(&so_far, Type::Strong, IVORY).at_end();
    let end = heading.cut_end(so_far.width(ui.painter()), 8.0);
    Text::new(&capitalised(&said(Drill::progress(view))), Type::Heading, GOLD).place(ui, heading);
    so_far.place(ui, end);

    let is_being_corrected = view.phase != Phase::Asking
        && view.marked.is_some_and(|marked| marked.correction.is_some());
    let height = match (is_small(ui.ctx()), is_squeezed(ui.ctx())) {
        (_, true) if !is_being_corrected => 70.0,
        (true, _) => 124.0,
        (false, _) => 92.0,
    };
    let mut band = felt.cut_bottom(height, GAP).at_most(vec2(820.0, f32::INFINITY));
    if let Some(marked) = view.marked.filter(|_| view.phase != Phase::Asking) {
        show_mark(ui, band, &marked);
    } else {
        let rules = said(view.rules.message().as_sentence());
        Text::new(&rules, Type::Small, IVORY).centred().place(ui, band.cut_bottom(44.0, 0.0));
        Text::new(label!("drill-question"), Type::Heading, IVORY).centred().place(ui, band);
    }

    let rooms: Vec<Rect> =
        felt.cells(2, 1, if is_small(ui.ctx()) { GAP } else { 2.0 * GAP }).collect();
    let total = total_label(&view.cards, false);
    show_cards(ui, rooms[0], [Some(view.upcard), None], label!("blackjack-dealer"));
    describe(ui, rooms[0], "dealer", || {
        say!("blackjack-heard-upcard", card = in_words(&[view.upcard]))
    });
    show_cards(ui, rooms[1], [Some(view.cards[0]), Some(view.cards[1])], &total);
    describe(ui, rooms[1], "hand", || {
        say!("drill-hand-in-words", total, cards = in_words(&view.cards))
    });
}

/// Two `cards` in the middle of `room`, with a `label` beside them. `None` is face down.
fn show_cards(ui: &Ui, room: Rect, cards: [Option<Card>; 2], label: &str) {
    const LABEL: f32 = 80.0;
    // The cards are in the very middle unless that would make them smaller.
    let beside = if is_small(ui.ctx()) { LABEL + 12.0 } else { 2.0 * LABEL + 18.0 };
    let widest = (room.width() - beside) / 2.0;
    let size = vec2(CARD_SHAPE, 1.0) * room.height().min(190.0).min(widest / CARD_SHAPE);
    let mut row = room.at_most(vec2(2.0 * size.x + beside, size.y));
    pill(ui.painter(), row.cut_start(LABEL, 6.0).at_most(vec2(LABEL, 28.0)), &[label], PLAIN);
    for card in cards {
        let sprite =
            card.map_or_else(|| art::back(ui.ctx(), size), |card| art::card(ui.ctx(), card, size));
        sprite.paint(ui.painter(), row.cut_start(size.x, 6.0));
    }
}

fn show_mark(ui: &mut Ui, band: Rect, marked: &Marked) {
    let mut inside = band.shrink2(vec2(GAP, 4.0));
    let Some(correction) = marked.correction else {
        ui.painter().rect_filled(band, ROUNDING, WON_TINT);
        Text::new(&said(marked), Type::Strong, WON).centred().place(ui, inside);
        return;
    };
    ui.painter().rect_filled(band, ROUNDING, LOST_TINT);
    let top = inside.cut_top(inside.height() * 0.55, 0.0);
    Text::new(&said(correction.verdict()), Type::Body, LOST).centred().place(ui, top);
    Text::new(&said(correction.reminder()), Type::Strong, CARD_INK).centred().place(ui, inside);
}
