//! The chart of basic strategy, with a learner's accuracy in each cell.

use eframe::egui::{Color32, Context, Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_core::blackjack::{Action, Advice, Cell, Command, Row, Total};
use parlour_core::drill::{Accuracy, Record};
use parlour_core::message;
use parlour_core::words::{Worded, capitalised, sentences};
use parlour_host::schedule::Learner;

use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, CONTROL, LOST, Palette, Type, WON};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Button, Text, choose, describe, dialog};

pub(crate) struct ChartDialog {
    record: Record,
    learner: Learner,
    /// The cell of the hand in play.
    current: Option<Cell>,
    section: Section,
    has_been_shown: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Hard,
    Soft,
    Pairs,
}

impl Section {
    fn of(row: Row) -> Self {
        match row {
            Row::Total(Total { soft: false, .. }) => Self::Hard,
            Row::Total(Total { soft: true, .. }) => Self::Soft,
            Row::Pair(_) => Self::Pairs,
        }
    }
}

impl ChartDialog {
    pub(crate) fn new(record: Record, learner: Learner, current: Option<Cell>) -> Self {
        let section = current.map_or(Section::Hard, |cell| Section::of(cell.row));
        Self { record, learner, current, section, has_been_shown: false }
    }

    /// Returns whether it has been closed.
    pub(crate) fn show(&mut self, ctx: &Context) -> bool {
        let palette = Palette::of(ctx);
        let title = match self.learner.name() {
            "" => say!("chart-title"),
            name => say!("chart-title-for", name),
        };
        let close = [((), Button::new(label!("done")).primary().default())];
        let answer = dialog(ctx, &title, &close, |ui| {
            let sections = [
                (Section::Hard, label!("chart-hard")),
                (Section::Soft, label!("chart-soft")),
                (Section::Pairs, label!("chart-pairs")),
            ];
            let (_, tabs) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
            choose(ui, tabs, label!("chart-hands"), &mut self.section, &sections);
            let rows: Vec<Row> =
                Row::all().filter(|&row| Section::of(row) == self.section).collect();
            // A phone shows only some of the rows, which still need the dealer's cards above them.
            for rows in rows.chunks(if is_narrow(ctx) { 10 } else { rows.len() }) {
                self.show_rows(ui, rows);
            }
            let key = if self.record.rules.surrender {
                message!("chart-key-with-surrender")
            } else {
                message!("chart-key")
            };
            let figures = message!("chart-figures", answers = Accuracy::LATEST);
            let words = sentences([
                key,
                figures,
                self.record.summary(),
                self.record.rules.message().as_sentence(),
            ]);
            Text::new(&said(words), Type::Small, palette.quiet).show(ui);
        });
        answer.is_some()
    }

    fn show_rows(&mut self, ui: &mut Ui, rows: &[Row]) {
        const HEADING: f32 = 22.0;
        let ink = Palette::of(ui.ctx()).ink;
        // A phone has no room for a figure beside its letter.
        let pitch = if is_narrow(ui.ctx()) { 34.0 } else { 25.0 };
        let (_, mut grid) =
            ui.allocate_space(vec2(ui.available_width(), HEADING + pitch * rows.len() as f32));
        for (upcard, cell) in
            Cell::upcards().zip(grid.cut_top(HEADING, 0.0).cells(11, 11, 2.0).skip(1))
        {
            Text::new(&upcard.to_string(), Type::SmallStrong, ink)
                .centred()
                .paint(ui.painter(), cell);
        }
        for (&row, line) in rows.iter().zip(grid.cells(rows.len(), 1, 2.0)) {
            let name = match row {
                Row::Total(total) => total.points.to_string(),
                Row::Pair(rank) => format!("{rank},{rank}"),
            };
            let mut cells = line.cells(11, 11, 2.0);
            if let Some(first) = cells.next() {
                Text::new(&name, Type::SmallStrong, ink)
                    .centred()
                    .paint(ui.painter(), first.expand2(vec2(4.0, 0.0)));
            }
            for (upcard, rect) in Cell::upcards().zip(cells) {
                self.show_cell(ui, rect, Cell { row, upcard });
            }
            if !self.has_been_shown
                && !ui.is_sizing_pass()
                && self.current.is_some_and(|cell| cell.row == row)
            {
                ui.scroll_to_rect(line, None);
                self.has_been_shown = true;
            }
        }
    }

    fn show_cell(&self, ui: &Ui, rect: Rect, cell: Cell) {
        let (painter, advice) = (ui.painter(), self.record.chart().advice(cell));
        let accuracy = self.record.accuracy(cell);
        painter.rect_filled(rect, 4, tint(advice.best));
        if self.current == Some(cell) {
            painter.rect_stroke(rect, 4, Stroke::new(2.5, CARD_INK), StrokeKind::Inside);
            painter.rect_stroke(
                rect,
                4,
                Stroke::new(2.0, Palette::of(ui.ctx()).accent),
                StrokeKind::Outside,
            );
        }
        let mut inside = rect;
        if let Some(percent) = accuracy.percent() {
            let room = if is_narrow(ui.ctx()) {
                inside.cut_bottom(14.0, 0.0)
            } else {
                inside.cut_end(27.0, 0.0)
            };
            let (colour, figure) = (if percent == 100 { WON } else { LOST }, percent.to_string());
            painter.rect_filled(room.shrink(1.0), 3, Color32::WHITE);
            Text::new(&figure, Type::Small, colour)
                .centred()
                .paint(painter, room.at_most(vec2(room.width() + 2.0, 14.0)));
        }
        Text::new(&advice.to_string(), Type::SmallStrong, CARD_INK)
            .centred()
            .paint(painter, inside);
        describe(ui, rect, (cell.row.to_string(), cell.upcard), || {
            in_words(cell, advice, accuracy)
        });
    }
}

fn tint(action: Action) -> Color32 {
    match action {
        Action::Hit => Color32::from_rgb(0xe8, 0xe6, 0xe0),
        Action::Stand => Color32::from_rgb(0xf8, 0xd8, 0x78),
        Action::Double => Color32::from_rgb(0x9f, 0xdc, 0xa4),
        Action::Split => Color32::from_rgb(0x9c, 0xd2, 0xf4),
        Action::Surrender => Color32::from_rgb(0xe6, 0xb8, 0xf0),
    }
}

fn in_words(cell: Cell, advice: Advice, Accuracy { right, asked }: Accuracy) -> String {
    let [best, otherwise] = [advice.best, advice.otherwise].map(Command::Act);
    let play =
        if best == otherwise { best.message() } else { message!("chart-or-else", best, otherwise) };
    capitalised(&if asked == 0 {
        say!("chart-cell-new", cell, play)
    } else {
        say!("chart-cell", cell, play, right, asked)
    })
}
