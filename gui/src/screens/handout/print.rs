//! What to print.

use eframe::egui::{Context, Ui};
use parlour_core::words::Choice;
use parlour_host::decks::{CardSize, Printing, Printout};

use crate::games::{Handout, deck_title};
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Answer, Button, Text, choice_row, dialog, number_row};

pub(crate) struct PrintDialog {
    pub(crate) handout: Handout,
    printing: Printing,
}

#[derive(Clone, Copy)]
pub(crate) enum PrintWish {
    Print,
    Save,
    Cancel,
}

impl PrintDialog {
    pub(crate) fn of(handout: Handout) -> Self {
        Self { handout, printing: Printing::default() }
    }

    /// What has been chosen.
    pub(crate) fn printing(&self) -> Printing {
        Printing { show: self.handout.terms.show, ask: self.handout.ask, ..self.printing }
    }

    /// `None` while it stays open.
    pub(crate) fn show(&mut self, ctx: &Context) -> Option<PrintWish> {
        let buttons = [
            (
                PrintWish::Print,
                Button::new(label!("deck-print")).icon(Icon::Printer).primary().default(),
            ),
            (PrintWish::Save, Button::new(label!("print-save"))),
            (PrintWish::Cancel, Button::new(label!("cancel"))),
        ];
        let title = say!("deck-print-named", name = deck_title(self.handout.whole.deck().name()));
        Some(match dialog(ctx, &title, &buttons, |ui| self.show_form(ui))? {
            Answer::Pressed(wish) => wish,
            Answer::Dismissed => PrintWish::Cancel,
        })
    }

    fn show_form(&mut self, ui: &mut Ui) {
        let Printing { printout, sets, size, has_backs, .. } = &mut self.printing;
        let printouts: Vec<_> = Printout::ALL.iter().map(|&one| (one, said(one))).collect();
        choice_row(ui, label!("print-what"), printout, &printouts);
        self.handout.show_part(ui);
        number_row(ui, label!("print-sets"), sets, 1..=Printing::MOST_SETS, 1);
        let about = if *printout == Printout::Cards {
            let sizes: Vec<_> = CardSize::ALL.iter().map(|&one| (one, said(one))).collect();
            choice_row(ui, label!("print-size"), size, &sizes);
            let ways = [(false, label!("switch-off")), (true, label!("switch-on"))];
            choice_row(ui, label!("print-backs"), has_backs, &ways);
            say!("print-about-cards", size = size.about())
        } else {
            self.handout.show_ask(ui);
            say!("print-about-questions")
        };
        Text::new(&about, Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
    }
}
