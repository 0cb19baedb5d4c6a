//! High scores.

use eframe::egui::{Color32, Painter, Rect, Ui, vec2};
use parlour_core::message;
use parlour_core::words::Worded;
use parlour_host::Entry;
use parlour_host::words::date;
use parlour_host::{StoreError, TopFive};

use super::{Bookmark, Request};
use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, GAP, GOLD, Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Text, describe, page, panel, title_bar};

pub(crate) fn show(
    ui: &mut Ui,
    mut area: Rect,
    scores: &Result<Vec<TopFive>, StoreError>,
) -> Vec<Request> {
    let (go_home, _) = title_bar::<()>(ui, &mut area, label!("high-scores"), &[]);
    let palette = Palette::of(ui.ctx());
    let explain = |ui: &mut Ui, heading, words: &str| {
        panel(ui, heading, |ui| Text::new(words, Type::Body, palette.ink).show(ui));
    };
    page(ui, area, 720.0, |ui| match scores {
        Err(error) => {
            explain(ui, label!("scores-unreadable"), &said(error.message().as_sentence()));
        }
        Ok(all) if all.is_empty() => {
            explain(ui, label!("scores-none"), label!("scores-none-detail"));
        }
        Ok(all) => {
            for top in all {
                panel(ui, &said(&top.category), |ui| score_table(ui, top));
            }
        }
    });
    if go_home { vec![Request::GoTo(Bookmark::Home)] } else { Vec::new() }
}

/// The top five with their dates, and the game just played picked out if it is among them.
pub(super) fn score_table(ui: &mut Ui, top: &TopFive) {
    const ROW: f32 = 30.0;
    let palette = Palette::of(ui.ctx());
    if top.entries.is_empty() {
        Text::new(label!("scores-empty"), Type::Body, palette.quiet).show(ui);
        return;
    }
    let size = vec2(ui.available_width(), ROW * (top.entries.len() + 1) as f32);
    let (_, mut table) = ui.allocate_space(size);
    let heading = said(top.category.game.score_heading());
    let headings = ["", label!("scores-name"), &heading, label!("scores-date")];
    paint_row(ui.painter(), table.cut_top(ROW, 0.0), headings, Type::Small, palette.quiet);

    for (rank, entry) in top.ranked() {
        let row = table.cut_top(ROW, 0.0);
        let is_this_game = top.this_game == Some(entry.id);
        let (fill, style, ink) = match rank % 2 {
            _ if is_this_game => (GOLD, Type::Strong, CARD_INK),
            1 => (palette.page, Type::Body, palette.ink),
            _ => (palette.panel, Type::Body, palette.ink),
        };
        ui.painter().rect_filled(row, 8, fill);
        let [rank, score, date] = [
            say!("scores-rank", rank),
            said(top.category.game.score_as_figure(entry.score)),
            said(date(entry.date)),
        ];
        let name = said(Entry::name_in_words(&entry.name));
        paint_row(ui.painter(), row, [&rank, &name, &score, &date], style, ink);
        describe(ui, row, entry.id.0, || {
            let row = message!("scores-row", rank, score, heading, date, name);
            if is_this_game { say!("scores-row-this-game", row) } else { said(row) }
        });
    }
}

fn paint_row(painter: &Painter, row: Rect, cells: [&str; 4], style: Type, ink: Color32) {
    let mut row = row.shrink2(vec2(GAP, 2.0));
    let [rank, name, score, date] = cells.map(|words| Text::new(words, style, ink));
    let [date_width, score_width] =
        if is_narrow(painter.ctx()) { [88.0, 70.0] } else { [120.0, 90.0] };
    rank.paint(painter, row.cut_start(24.0, 4.0));
    date.at_end().paint(painter, row.cut_end(date_width, GAP));
    score.at_end().paint(painter, row.cut_end(score_width, 6.0));
    name.paint(painter, row);
}
