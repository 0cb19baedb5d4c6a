//! Blackjack's review: where the chips went, and each mistake.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::blackjack::{Blackjack, Mistake, Review};
use parlour_core::words::capitalised;

use super::plot;
use crate::games::{Reviewer, Wish};
use crate::services::words::{in_figures, label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::{is_narrow, is_squeezed};
use crate::widgets::{Text, choose, describe, figure, list, plate};

pub(crate) struct Ledger {
    review: Review,
    /// Which of its accounts is on show.
    shown: usize,
}

impl Reviewer for Ledger {
    type Game = Blackjack;

    fn new(review: Review) -> Self {
        Self { review, shown: 0 }
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Wish> {
        let (review, palette) = (&self.review, Palette::of(ui.ctx()));
        if review.seats.len() > 1 {
            let names: Vec<_> =
                review.seats.iter().map(|account| said(&account.name)).enumerate().collect();
            choose(
                ui,
                area.cut_top(CONTROL, GAP),
                label!("blackjack-player"),
                &mut self.shown,
                &names,
            );
        }
        let account = &review.seats[self.shown];
        for ((what, value), cell) in
            account.figures().iter().zip(area.cut_top(68.0, 6.0).cells(4, 4, 6.0))
        {
            figure(ui, cell, &said(what), &in_figures(value));
        }
        let key = said(Review::key());
        let key = Text::new(&key, Type::Small, palette.quiet).centred();
        key.place(ui, area.cut_top(key.height(ui.painter(), area.width()), GAP));

        let mistakes = review.mistakes_of(account.seat);
        let mut side = area;
        // The plot only repeats the figures and the list, so it gives way to larger text.
        if !is_squeezed(ui.ctx()) {
            side = if is_narrow(ui.ctx()) {
                area.cut_bottom(area.height() * 0.5, GAP)
            } else {
                area.cut_end((area.width() * 0.42).min(440.0), GAP)
            };
            plot::show(ui, area, account, &mistakes);
        }
        let record = capitalised(&said(review.record_of(account)));
        if mistakes.is_empty() {
            plate(ui.painter(), side);
            Text::new(&record, Type::Heading, palette.ink).centred().place(ui, side.shrink(GAP));
        } else {
            Text::new(&record, Type::Strong, palette.ink).place(ui, side.cut_top(26.0, 6.0));
            list(ui, side, mistakes.len(), None, |ui, index, row| {
                show_mistake(ui, row, index, mistakes[index]);
            });
        }
        None
    }
}

fn show_mistake(ui: &Ui, rect: Rect, index: usize, mistake: &Mistake) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let (hand, cost) = (said(mistake.situation()), mistake.cost_in_figures());
    let choice = say!(
        "blackjack-mistake",
        round = mistake.round,
        chose = mistake.choice(),
        best = mistake.best
    );
    let mut row = rect.shrink2(vec2(8.0, 3.0));
    let mut top = row.cut_top(23.0, 0.0);
    let chips = say!("blackjack-hint-chips", chips = cost);
    let price = Text::new(&chips, Type::SmallStrong, palette.problem).at_end();
    price.paint(painter, top.cut_end(price.width(painter), 6.0));
    Text::new(&hand, Type::Strong, palette.ink).paint(painter, top);
    Text::new(&choice, Type::Small, palette.quiet).paint(painter, row);
    describe(ui, rect, index, || say!("blackjack-mistake-in-words", hand, choice, chips));
}
