//! Each pupil's results. The window may be on a projector, so it asks before it shows them.

use std::sync::Arc;

use eframe::egui::{Context, Ui};
use parlour_host::class::Results;

use crate::screens::{ClassRequest, Request};
use crate::services::words::{label, say};
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Answer, Button, Text, dialog};

pub(super) struct ResultsDialog {
    results: Arc<Results>,
    is_revealed: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Close,
    Export,
    Reveal,
}

impl ResultsDialog {
    pub(super) fn of(results: Arc<Results>) -> Self {
        Self { results, is_revealed: false }
    }

    /// Shows the dialog in a `slot`, if there is one, and empties that when it is closed.
    pub(super) fn show(slot: &mut Option<Self>, ctx: &Context) -> Option<Request> {
        let Self { results, is_revealed } = slot.as_mut()?;
        let mut buttons = vec![
            (Action::Close, Button::new(label!("teacher-done")).primary().default()),
            (Action::Export, Button::new(label!("teacher-results-export"))),
        ];
        if !*is_revealed {
            buttons.push((Action::Reveal, Button::new(label!("teacher-results-show"))));
        }
        let answer = dialog(ctx, label!("teacher-results"), &buttons, |ui| {
            if *is_revealed {
                list(ui, results);
            } else {
                Text::new(label!("teacher-results-detail"), Type::Body, Palette::of(ctx).ink)
                    .show(ui);
            }
        });
        match answer? {
            Answer::Pressed(Action::Reveal) => *is_revealed = true,
            Answer::Pressed(Action::Export) => {
                return Some(Request::Class(ClassRequest::Export(slot.take()?.results)));
            }
            Answer::Pressed(Action::Close) | Answer::Dismissed => *slot = None,
        }
        None
    }
}

fn list(ui: &mut Ui, results: &Results) {
    let palette = Palette::of(ui.ctx());
    if results.rounds.is_empty() {
        Text::new(label!("teacher-results-none"), Type::Body, palette.ink).show(ui);
    }
    for (number, round) in (1_usize..).zip(&results.rounds) {
        Text::new(&say!("teacher-round", number, game = round.game), Type::Heading, palette.ink)
            .show(ui);
        for sheet in &round.sheets {
            let line = say!("named-value", what = sheet.name, value = sheet.summary(round.pairs));
            Text::new(&line, Type::Body, palette.ink).show(ui);
            let pairs = results.missed_on(sheet).join("; ");
            if !pairs.is_empty() {
                ui.add_space(-GAP);
                Text::new(&say!("teacher-results-missed", pairs), Type::Small, palette.quiet)
                    .show(ui);
            }
        }
    }
}
