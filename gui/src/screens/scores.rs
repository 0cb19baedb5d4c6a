//! High scores.

use eframe::egui::{Align, Color32, Painter, Rect, Ui, vec2};
use parlour_core::GameKind;
use parlour_core::words::sentence;
use parlour_host::{Store, StoreError, TopFive};

use super::{Route, Screen};
use crate::Bookmark;
use crate::layout::Cut;
use crate::shared::Shared;
use crate::theme::{CARD_INK, GAP, GOLD, Palette, Type};
use crate::widgets::{Text, describe, page, panel, title_bar};
use crate::zoom::is_narrow;

pub(crate) struct Scores(Result<Vec<TopFive>, StoreError>);

impl Scores {
    pub(crate) fn new(store: &dyn Store) -> Self {
        Self(TopFive::all(store))
    }
}

impl Screen for Scores {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, _: &mut Shared) -> Option<Route> {
        const NONE: &str =
            "Finish a game on your own to set one. Each deck and size has its own top five.";
        let (go_home, _) = title_bar::<()>(ui, &mut area, "High scores", &[]);
        let palette = Palette::of(ui.ctx());
        let message = |ui: &mut Ui, heading, words: &str| {
            panel(ui, heading, |ui| Text::new(words, Type::Body, palette.ink).show(ui));
        };
        page(ui, area, 720.0, |ui| match &self.0 {
            Err(error) => message(ui, "The scores cannot be shown", &sentence(&error.to_string())),
            Ok(all) if all.is_empty() => message(ui, "No high scores yet", NONE),
            Ok(all) => {
                for top in all {
                    panel(ui, &top.category.to_string(), |ui| score_table(ui, top));
                }
            }
        });
        go_home.then_some(Route::Home)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Scores
    }
}

/// The top five with their dates, and the game just played picked out if it is among them.
pub(crate) fn score_table(ui: &mut Ui, top: &TopFive) {
    const ROW: f32 = 30.0;
    let palette = Palette::of(ui.ctx());
    if top.entries.is_empty() {
        Text::new("No scores yet.", Type::Body, palette.quiet).show(ui);
        return;
    }
    let size = vec2(ui.available_width(), ROW * (top.entries.len() + 1) as f32);
    let (_, mut table) = ui.allocate_space(size);
    let heading = GameKind::score_heading(top.category.game);
    let headings = ["", "Name", heading, "Date"];
    paint_row(ui.painter(), table.cut_top(ROW, 0.0), headings, Type::Small, palette.quiet);

    for (rank, entry) in top.ranked() {
        let row = table.cut_top(ROW, 0.0);
        let (fill, style, ink, remark) = match rank % 2 {
            _ if top.this_game == Some(entry.id) => (GOLD, Type::Strong, CARD_INK, ", this game"),
            1 => (palette.page, Type::Body, palette.ink, ""),
            _ => (palette.panel, Type::Body, palette.ink, ""),
        };
        ui.painter().rect_filled(row, 8, fill);
        let [rank, score, date] =
            [format!("{rank}."), entry.score.to_string(), entry.date.to_string()];
        paint_row(ui.painter(), row, [&rank, &entry.name, &score, &date], style, ink);
        describe(ui, row, entry.id.0, || {
            format!("{rank} {}, {score} {}, {date}{remark}", entry.name, heading.to_lowercase())
        });
    }
}

fn paint_row(painter: &Painter, row: Rect, cells: [&str; 4], style: Type, ink: Color32) {
    let mut row = row.shrink2(vec2(GAP, 2.0));
    let [rank, name, score, date] = cells.map(|words| Text::new(words, style, ink));
    let [date_width, score_width] =
        if is_narrow(painter.ctx()) { [88.0, 70.0] } else { [120.0, 90.0] };
    rank.paint(painter, row.cut_left(24.0, 4.0));
    date.aligned(Align::Max).paint(painter, row.cut_right(date_width, GAP));
    score.aligned(Align::Max).paint(painter, row.cut_right(score_width, 6.0));
    name.paint(painter, row);
}
