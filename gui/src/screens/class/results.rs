//! Each pupil's results. The window may be on a projector, so it asks before it shows them.

use std::sync::Arc;

use eframe::egui::{Context, Ui, vec2};
use parlour_host::class::Results;

use crate::screens::{ClassRequest, Request};
use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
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
        let close = if *is_revealed { label!("teacher-done") } else { label!("teacher-cancel") };
        let mut buttons = vec![
            (Action::Close, Button::new(close).primary().default()),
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
            // The name is apart, since one that runs from right to left would reorder the figures.
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
            Text::new(&sheet.name, Type::Strong, palette.ink)
                .place(ui, row.cut_left(row.width() * 0.33, GAP));
            Text::new(&said(sheet.summary(round.pairs)), Type::Body, palette.ink).place(ui, row);
            let pairs = results.missed_on(sheet).join("; ");
            if !pairs.is_empty() {
                ui.add_space(-GAP);
                Text::new(&say!("teacher-results-missed", pairs), Type::Small, palette.quiet)
                    .show(ui);
            }
        }
    }
}
