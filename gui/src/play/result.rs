//! The end of a game: what happened, the high scores, and what to do next.

use eframe::egui::{Context, Ui, vec2};
use parlour_core::Playable;
use parlour_host::{Sitting, Standing, TopFive};

use super::Scene;
use super::review::Review;
use crate::art::Icon;
use crate::layout::Cut;
use crate::notices::Notices;
use crate::screens::score_table;
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Answer, Button, LONGEST_NAME, Text, dialog, field, figure, row};
use crate::zoom::is_narrow;

/// What to do once a dialog has closed.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Stay,
    Review,
    Again,
    Change,
    Home,
}

/// What became of a finished game.
pub(super) struct Outcome {
    remark: Option<String>,
    signature: Option<Signature>,
    top_five: Option<TopFive>,
}

/// The name on a score that is in the top five.
struct Signature {
    /// It is only the field's hint, so that whatever is typed takes its place.
    offered: String,
    typed: String,
    has_been_shown: bool,
}

impl Outcome {
    pub(super) fn record<G: Playable>(sitting: &Sitting<G>, notices: &mut Notices) -> Self {
        let standing = sitting.record(parlour_host::today());
        let remark = match &standing {
            Ok(standing) => standing.remark(),
            Err(error) => Some(format!("This score is not recorded: {error}.")),
        };
        let top_five = if standing.is_ok() { top_five(sitting, notices) } else { None };
        let signature = match standing {
            Ok(Standing::Placed { name, .. }) => {
                Some(Signature { typed: String::new(), offered: name, has_been_shown: false })
            }
            _ => None,
        };
        Self { remark, signature, top_five }
    }

    pub(super) fn show<S: Scene>(
        &mut self,
        ctx: &Context,
        sitting: &Sitting<S::Game>,
        review: &Review<S::Reviewer>,
        shared: &mut Shared,
    ) -> Option<Choice> {
        let buttons = [
            (Choice::Again, Button::new("Play again").icon(Icon::Again).primary().default()),
            (
                Choice::Review,
                Button::new("Review").icon(Icon::Bulb).enabled(review.verdict().is_some()),
            ),
            (Choice::Change, Button::new("Change game").icon(Icon::Settings)),
            (Choice::Home, Button::new("Home").icon(Icon::ArrowLeft)),
        ];
        let answer = dialog(ctx, &S::Game::headline(sitting.table().view()), &buttons, |ui| {
            what_happened::<S>(ui, sitting, self.remark.as_deref());
            let verdict = review.verdict().unwrap_or("Going over the game…");
            Text::new(verdict, Type::Body, Palette::of(ctx).ink).show(ui);
            if let Some(name) = self.signature.as_mut().and_then(|signature| signature.show(ui)) {
                // Kept at each keystroke, so that no way of leaving loses it.
                match sitting.sign(name) {
                    Ok(()) => self.top_five = top_five(sitting, &mut shared.notices),
                    Err(error) => shared.notices.add_error(error),
                }
            }
            if let Some(top) = &self.top_five {
                let heading = format!("Top five: {}", top.category.name);
                Text::new(&heading, Type::Strong, Palette::of(ctx).ink).show(ui);
                ui.add_space(-ui.spacing().item_spacing.y);
                score_table(ui, top);
            }
        });
        answer.map(|answer| match answer {
            Answer::Pressed(choice) => choice,
            Answer::Dismissed => Choice::Stay,
        })
    }
}

fn top_five<G: Playable>(sitting: &Sitting<G>, notices: &mut Notices) -> Option<TopFive> {
    sitting.top_five().map_err(|error| notices.add_error(error)).ok()?
}

fn what_happened<S: Scene>(ui: &mut Ui, sitting: &Sitting<S::Game>, remark: Option<&str>) {
    let table = sitting.table();
    let ending = table.latest().last().and_then(|last| S::Game::describe(last, table.view()));
    let words: Vec<&str> = ending.as_deref().into_iter().chain(remark).collect();
    Text::new(&words.join(" "), Type::Body, Palette::of(ui.ctx()).ink).show(ui);

    let figures = S::figures(table.view());
    if !figures.is_empty() {
        let columns = match figures.len() {
            4 if is_narrow(ui.ctx()) => 2,
            few @ ..=4 => few,
            _ => 3,
        };
        let height = 72.0 * figures.len().div_ceil(columns) as f32 - 8.0;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        for ((what, value), cell) in figures.iter().zip(rect.cells(figures.len(), columns, 8.0)) {
            figure(ui, cell, what, value);
        }
    }
}

impl Signature {
    /// Returns the name if it has just changed. A blank one stands for the one that was offered.
    fn show(&mut self, ui: &mut Ui) -> Option<&str> {
        let rect = row(ui, "Your name");
        let response = field(
            ui,
            rect,
            "Name for the high score",
            &mut self.typed,
            &self.offered,
            LONGEST_NAME,
        );
        let unless_changed = format!("{}, unless you type another", self.offered);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(unless_changed));
        if !self.has_been_shown && !ui.is_sizing_pass() {
            response.request_focus();
            self.has_been_shown = true;
        }
        let name = if self.typed.trim().is_empty() { &self.offered } else { &self.typed };
        response.changed().then_some(name)
    }
}
