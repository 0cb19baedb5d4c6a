//! How far a learner has got with a deck.

use eframe::egui::{Color32, Rect, Ui, Vec2, vec2};
use parlour_core::learning::{Stage, Tally};
use parlour_core::words::Message;
use parlour_host::SpreadsheetKind;
use parlour_host::learning::Report;
use parlour_host::schedule::Learner;
use parlour_host::words::date;

use super::forecast;
use crate::games::exercise::{DeckInHand, pair_row};
use crate::screens::spreadsheet::save_buttons;
use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, describe, paint_bar, panel};

/// All that the page shows of it, read at one time.
pub(crate) struct DeckProgress {
    pub(super) report: Report,
    /// How many pairs of today's session are due, and how many are new.
    pub(super) today: [usize; 2],
    /// Whether there are pairs for today beyond those.
    pub(super) has_more: bool,
    /// Why some pairs are not counted.
    left_out: Option<Message>,
    pub(super) outlook: Message,
    /// Everybody who has learned anything here.
    pub(super) learners: Vec<Learner>,
}

impl DeckProgress {
    /// It takes too long for a frame.
    pub(crate) fn read(deck: &DeckInHand) -> Result<Self, Message> {
        let (mut study, agenda) = (deck.study()?, deck.agenda());
        let left_out = study.leave_out_unaskable(deck.deck.show);
        let items = agenda.items(&study.knowledge, &study.places);
        let new = items.iter().filter(|item| item.stage == Stage::New).count();
        Ok(Self {
            report: study.report(&*deck.answers)?,
            today: [items.len() - new, new],
            has_more: agenda.has_more_than(&items, &study.knowledge, &study.places),
            left_out,
            outlook: study.outlook(),
            learners: deck.answers.learners()?.into_iter().map(|(learner, _)| learner).collect(),
        })
    }

    fn is_begun(&self) -> bool {
        self.report.tally.known + self.report.tally.learning > 0
    }

    /// Returns what the progress is to be exported as, if that is asked for.
    pub(super) fn show_tallies(&self, ui: &mut Ui) -> Option<SpreadsheetKind> {
        let tally = self.report.tally;
        let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
        describe(ui, rect, "tally", || said(tally));
        paint_tally(ui, rect.cut_top(18.0, 8.0), tally);
        let keys = [
            say!("progress-known", pairs = tally.known),
            say!("progress-learning", pairs = tally.learning),
            say!("progress-new", pairs = tally.new),
        ];
        let (palette, [known, learning]) = (Palette::of(ui.ctx()), colours(ui));
        for ((words, colour), mut cell) in
            keys.iter().zip([known, learning, palette.line]).zip(rect.cells(3, 3, 4.0))
        {
            let dot = cell.cut_start(12.0, 6.0).at_most(Vec2::splat(12.0));
            ui.painter().rect_filled(dot, 6, colour);
            Text::new(words, Type::Body, palette.ink).paint(ui.painter(), cell);
        }
        if let Some(left_out) = &self.left_out {
            Text::new(&said(left_out), Type::Small, palette.quiet).show(ui);
        }
        if self.is_begun() { offer_exports(ui) } else { None }
    }

    pub(super) fn show_details(&self, ui: &mut Ui) {
        let Report { lessons, hardest, forecast, .. } = &self.report;
        if self.is_begun() {
            let days: Vec<_> = forecast.iter().map(|&(day, words)| (date(day), words)).collect();
            panel(ui, label!("progress-forecast"), |ui| forecast::show(ui, &days));
        }
        if !hardest.is_empty() {
            panel(ui, label!("progress-hardest"), |ui| {
                for pair in hardest {
                    pair_row(ui, pair.faces.each_ref(), &pair.mistaken_for);
                }
            });
        }
        if !lessons.is_empty() {
            panel(ui, label!("progress-lessons"), |ui| {
                for (name, tally) in lessons {
                    show_lesson(ui, name, *tally);
                }
            });
        }
    }
}

fn show_lesson(ui: &mut Ui, name: &str, tally: Tally) {
    let (id, mut row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    if !ui.is_rect_visible(row) {
        return;
    }
    let palette = Palette::of(ui.ctx());
    describe(ui, row, id, || say!("named-value", what = name, value = tally));
    Text::new(name, Type::Body, palette.ink)
        .paint(ui.painter(), row.cut_start(row.width() * 0.4, GAP));
    let count = say!(
        "exercise-count",
        done = tally.known,
        total = tally.known + tally.learning + tally.new
    );
    let count = Text::new(&count, Type::Small, palette.quiet).at_end();
    count.paint(ui.painter(), row.cut_end(72.0, 6.0));
    paint_tally(ui, row.at_most(vec2(f32::INFINITY, 10.0)), tally);
}

/// The buttons share a row if they fit in one.
fn offer_exports(ui: &mut Ui) -> Option<SpreadsheetKind> {
    let (buttons, width) = (save_buttons(), ui.available_width());
    let in_a_row = if Button::width_of_all(ui.painter(), &buttons, GAP) <= width { 2 } else { 1 };
    let mut pressed = None;
    for buttons in buttons.chunks(in_a_row) {
        let (_, row) = ui.allocate_space(vec2(width, CONTROL));
        pressed = pressed.or(Button::place_all(ui, row, buttons, GAP));
    }
    pressed
}

/// Those of the pairs that are known, and of those that are being learned.
fn colours(ui: &Ui) -> [Color32; 2] {
    let palette = Palette::of(ui.ctx());
    [palette.known, palette.learning]
}

fn paint_tally(ui: &Ui, rect: Rect, Tally { new, learning, known, .. }: Tally) {
    let [for_known, for_learning] = colours(ui);
    paint_bar(
        ui.painter(),
        rect,
        &[(known, for_known), (learning, for_learning)],
        known + learning + new,
    );
}
