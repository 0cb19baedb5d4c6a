//! The leader board.

use eframe::egui::{Ui, vec2};

use parlour_room::Leader;

use crate::services::words::{label, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, GOLD, Palette, Type};
use crate::widgets::{Text, describe};

pub(super) fn show(ui: &mut Ui, leaders: &[Leader]) {
    const ROW: f32 = 34.0;
    let palette = Palette::of(ui.ctx());
    if leaders.is_empty() {
        Text::new(label!("teacher-no-leaders"), Type::Body, palette.quiet).show(ui);
    }
    for Leader { rank, name, score } in leaders {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let (painter, mut rest) = (ui.painter(), whole);
        let medal = rest.cut_start(ROW, 8.0);
        painter.circle_filled(medal.center(), ROW / 2.0, GOLD);
        Text::new(&rank.to_string(), Type::Strong, CARD_INK).centred().paint(painter, medal);
        let figure = score.to_string();
        Text::new(&figure, Type::Heading, palette.ink)
            .at_end()
            .paint(painter, rest.cut_end(40.0, 4.0));
        Text::new(name, Type::Strong, palette.ink).paint(painter, rest);
        describe(ui, whole, name, || say!("class-leader", rank, name, score));
    }
}
