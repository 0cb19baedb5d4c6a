//! The pairs that a class missed most, and the leader board.

use eframe::egui::{Align, Ui, vec2};
use parlour_host::class::PairRow;
use parlour_room::Leader;

use crate::services::words::{label, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, GAP, GOLD, Palette, Type};
use crate::widgets::{Text, describe, paint_bar};

pub(super) fn missed(ui: &mut Ui, rows: &[PairRow]) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 4.0;
    for row in rows {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        let (missed, asked, mut rest) = (row.tally.missed, row.tally.asked, whole);
        let (what, value) = (row.label(), say!("teacher-missed-by", missed, asked));
        paint_bar(ui.painter(), rest.cut_bottom(5.0, 1.0), &[(missed, palette.accent)], asked);
        let count = Text::new(&value, Type::Small, palette.quiet).aligned(Align::Max);
        count.paint(ui.painter(), rest.cut_right(count.width(ui.painter()), GAP));
        Text::new(&what, Type::Strong, palette.ink).paint(ui.painter(), rest);
        describe(ui, whole, row.place, || say!("named-value", what, value));
    }
}

pub(super) fn leaders(ui: &mut Ui, leaders: &[Leader]) {
    const ROW: f32 = 34.0;
    let palette = Palette::of(ui.ctx());
    if leaders.is_empty() {
        Text::new(label!("teacher-no-leaders"), Type::Body, palette.quiet).show(ui);
    }
    for Leader { rank, name, score } in leaders {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let (painter, mut rest) = (ui.painter(), whole);
        let medal = rest.cut_left(ROW, 8.0);
        painter.circle_filled(medal.center(), ROW / 2.0, GOLD);
        Text::new(&rank.to_string(), Type::Strong, CARD_INK).centred().paint(painter, medal);
        let figure = score.to_string();
        Text::new(&figure, Type::Heading, palette.ink)
            .aligned(Align::Max)
            .paint(painter, rest.cut_right(40.0, 4.0));
        Text::new(name, Type::Strong, palette.ink).paint(painter, rest);
        describe(ui, whole, name, || say!("class-leader", rank, name, score));
    }
}
