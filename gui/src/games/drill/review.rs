//! A drill's review: the rules to remember, and each hand that was missed.

use eframe::egui::{Rect, Ui};
use parlour_core::Coach;
use parlour_core::drill::{Drill, Review};

use crate::games::{Reviewer, Wish};
use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, page, panel};

pub(crate) struct Mistakes(Review);

impl Reviewer for Mistakes {
    type Game = Drill;

    fn new(review: Review) -> Self {
        Self(review)
    }

    fn show(&mut self, ui: &mut Ui, area: Rect) -> Option<Wish> {
        let (review, ink) = (&self.0, Palette::of(ui.ctx()).ink);
        page(ui, area, 820.0, |ui| {
            Text::new(&said(Drill::verdict(review)), Type::Body, ink).show(ui);
            if review.mistakes.is_empty() {
                return;
            }
            panel(ui, label!("drill-to-remember"), |ui| {
                for reminder in review.reminders() {
                    Text::new(&said(reminder), Type::Strong, ink).show(ui);
                }
            });
            panel(ui, label!("drill-missed"), |ui| {
                for mistake in &review.mistakes {
                    let Some(correction) = mistake.correction else { continue };
                    let (hand, cost) = (mistake.situation(), correction.cost_in_words());
                    let words = say!(
                        "drill-mistake",
                        hand,
                        cost,
                        chose = correction.chose,
                        answer = correction.answer
                    );
                    Text::new(&words, Type::Body, ink).show(ui);
                }
            });
        });
        None
    }
}
