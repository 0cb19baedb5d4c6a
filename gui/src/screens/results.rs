//! Each pupil's results, of a room or of homework, and the pairs that were missed most.

use std::sync::Arc;

use eframe::egui::{Context, Ui, vec2};
use parlour_host::SpreadsheetKind;
use parlour_host::class::{PairRow, Results};

use crate::screens::Request;
use crate::screens::spreadsheet::save_buttons;
use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Answer, Button, Text, describe, dialog, paint_bar};

pub(super) struct ResultsDialog {
    results: Arc<Results>,
    is_revealed: bool,
    is_of_homework: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Close,
    Export(SpreadsheetKind),
    Reveal,
}

impl ResultsDialog {
    /// A room's screen may be on a projector, so this asks before it shows them.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn of(results: Arc<Results>) -> Self {
        Self { results, is_revealed: false, is_of_homework: false }
    }

    pub(super) fn of_homework(results: Arc<Results>) -> Self {
        Self { results, is_revealed: true, is_of_homework: true }
    }

    /// Shows the dialog in a `slot`, if there is one, and empties that when it is closed.
    pub(super) fn show(slot: &mut Option<Self>, ctx: &Context) -> Option<Request> {
        let Self { results, is_revealed, is_of_homework } = slot.as_mut()?;
        let close = if *is_revealed { label!("results-done") } else { label!("cancel") };
        let mut buttons = vec![(Action::Close, Button::new(close).primary().default())];
        buttons.extend(save_buttons().map(|(kind, button)| (Action::Export(kind), button)));
        if !*is_revealed {
            buttons.push((Action::Reveal, Button::new(label!("teacher-results-show"))));
        }
        let answer = dialog(ctx, label!("teacher-results"), &buttons, |ui| {
            if *is_revealed {
                list(ui, results, *is_of_homework);
            } else {
                Text::new(label!("teacher-results-detail"), Type::Body, Palette::of(ctx).ink)
                    .show(ui);
            }
        });
        match answer? {
            Answer::Pressed(Action::Reveal) => *is_revealed = true,
            Answer::Pressed(Action::Export(kind)) => {
                return Some(Request::ExportResults(slot.take()?.results, kind));
            }
            Answer::Pressed(Action::Close) | Answer::Dismissed => *slot = None,
        }
        None
    }
}

fn list(ui: &mut Ui, results: &Results, is_of_homework: bool) {
    const MISSED_MOST: usize = 10;
    let palette = Palette::of(ui.ctx());
    if is_of_homework {
        Text::new(&results.deck, Type::Strong, palette.quiet).show(ui);
    }
    if results.rounds.is_empty() {
        Text::new(label!("teacher-results-none"), Type::Body, palette.ink).show(ui);
    }
    for (number, round) in (1_usize..).zip(&results.rounds) {
        let heading = if is_of_homework {
            say!("results-attempt", number, game = round.game)
        } else {
            say!("teacher-round", number, game = round.game)
        };
        Text::new(&heading, Type::Heading, palette.ink).show(ui);
        for sheet in &round.sheets {
            // The name is apart, since one that runs from right to left would reorder the figures.
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
            Text::new(&sheet.name, Type::Strong, palette.ink)
                .place(ui, row.cut_start(row.width() * 0.33, GAP));
            Text::new(&said(sheet.summary(round.pairs)), Type::Body, palette.ink).place(ui, row);
            let pairs = results.missed_on(sheet).join("; ");
            if !pairs.is_empty() {
                ui.add_space(-GAP);
                Text::new(&say!("teacher-results-missed", pairs), Type::Small, palette.quiet)
                    .show(ui);
            }
        }
    }
    let mut missed = results.by_pair();
    missed.retain(|row| row.tally.missed > 0);
    missed.truncate(MISSED_MOST);
    if !missed.is_empty() {
        Text::new(label!("teacher-missed"), Type::Heading, palette.ink).show(ui);
        missed_most(ui, &missed);
    }
}

pub(super) fn missed_most(ui: &mut Ui, rows: &[PairRow]) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 4.0;
    for row in rows {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        let (missed, asked, mut rest) = (row.tally.missed, row.tally.asked, whole);
        let (what, value) = (row.label(), say!("teacher-missed-by", missed, asked));
        paint_bar(ui.painter(), rest.cut_bottom(5.0, 1.0), &[(missed, palette.accent)], asked);
        let count = Text::new(&value, Type::Small, palette.quiet).at_end();
        count.paint(ui.painter(), rest.cut_end(count.width(ui.painter()), GAP));
        Text::new(&what, Type::Strong, palette.ink).paint(ui.painter(), rest);
        describe(ui, whole, row.place, || say!("named-value", what, value));
    }
}
