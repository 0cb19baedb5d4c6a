//! The end of a game: what happened, the high scores, and what to do next.

use eframe::egui::{Context, Ui, vec2};
use parlour_core::words::{Message, sentences};
use parlour_core::{Playable, Table};
use parlour_host::{Entry, Standing, TopFive};

use super::dialogs::WayOn;
use crate::games::{Scene, Sequel};
use crate::screens::scores::score_table;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Answer, Button, LONGEST_NAME, Text, dialog, field, figure, row};

pub(super) struct ResultDialog {
    remark: Option<Message>,
    signature: Option<Signature>,
}

/// The name on a score that is in the top five.
struct Signature {
    /// It is only the field's hint, so that whatever is typed takes its place.
    offered: String,
    typed: String,
    has_been_shown: bool,
    has_changed: bool,
}

impl ResultDialog {
    pub(super) fn new(standing: &Standing) -> Self {
        let signature = match standing {
            Standing::Placed { name, .. } => Some(Signature {
                offered: name.clone(),
                typed: String::new(),
                has_been_shown: false,
                has_changed: false,
            }),
            _ => None,
        };
        Self { remark: standing.remark(), signature }
    }

    /// `None` while it stays open. The review's `verdict` may not be ready yet.
    pub(super) fn show<S: Scene>(
        &mut self,
        ctx: &Context,
        table: &Table<S::Game>,
        verdict: Option<&Message>,
        top_five: Option<&TopFive>,
    ) -> Option<WayOn> {
        let mut buttons = Vec::new();
        for sequel in S::sequels(table) {
            let needs_review = matches!(sequel, Sequel::Review | Sequel::Missed);
            let button = button_for(sequel).enabled(verdict.is_some() || !needs_review);
            let is_first = buttons.is_empty();
            buttons.push((
                WayOn::Sequel(sequel),
                if is_first { button.primary().default() } else { button },
            ));
        }
        buttons.push((WayOn::Home, Button::new(label!("home")).icon(Icon::back())));
        let ink = Palette::of(ctx).ink;
        let answer = dialog(ctx, &said(S::Game::headline(table.view())), &buttons, |ui| {
            what_happened::<S>(ui, table, self.remark.clone());
            let verdict = verdict.map_or_else(|| say!("result-reviewing"), said);
            Text::new(&verdict, Type::Body, ink).show(ui);
            S::show_in_result(ui, table.view());
            if let Some(signature) = &mut self.signature {
                signature.show(ui);
            }
            if let Some(top) = top_five {
                Text::new(&said(TopFive::heading(top.category.description())), Type::Strong, ink)
                    .show(ui);
                ui.add_space(-ui.spacing().item_spacing.y);
                score_table(ui, top);
            }
        });
        Some(match answer? {
            Answer::Pressed(way_on) => way_on,
            Answer::Dismissed => WayOn::Stay,
        })
    }

    /// The name for the score, if it has changed. A blank one stands for the one that was offered.
    pub(super) fn take_new_name(&mut self) -> Option<String> {
        let Signature { offered, typed, has_changed, .. } = self.signature.as_mut()?;
        let name = if typed.trim().is_empty() { offered } else { typed };
        std::mem::take(has_changed).then(|| name.clone())
    }
}

fn button_for(sequel: Sequel) -> Button<'static> {
    let (label, icon) = match sequel {
        Sequel::Again => (label!("result-play-again"), Icon::Again),
        Sequel::Review => (label!("review"), Icon::Bulb),
        Sequel::Change => (label!("result-change-game"), Icon::Settings),
        Sequel::Missed => (label!("result-play-missed"), Icon::Play),
        Sequel::Memory => (label!("result-play-memory"), Icon::Play),
        Sequel::LearnMore => (label!("learn-more"), Icon::Plus),
        Sequel::NextMaze(_) => (label!("maze-next-level"), Icon::Play),
        Sequel::Levels => (label!("maze-levels"), Icon::Chart),
        Sequel::PractiseMore(_) => (label!("drill-more"), Icon::Play),
        Sequel::Deck => (label!("result-deck"), Icon::Folder),
    };
    Button::new(label).icon(icon)
}

fn what_happened<S: Scene>(ui: &mut Ui, table: &Table<S::Game>, remark: Option<Message>) {
    let ending = table.latest().last().and_then(|last| S::Game::describe(last, table.view()));
    let words = said(sentences(ending.into_iter().chain(remark)));
    if !words.is_empty() {
        Text::new(&words, Type::Body, Palette::of(ui.ctx()).ink).show(ui);
    }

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
            figure(ui, cell, &said(what), &said(value));
        }
    }
}

impl Signature {
    fn show(&mut self, ui: &mut Ui) {
        let rect = row(ui, label!("result-your-name"));
        let name = said(Entry::name_in_words(&self.offered));
        let response =
            field(ui, rect, label!("result-name-field"), &mut self.typed, &name, LONGEST_NAME);
        let unless_changed = say!("result-name-offered", name);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(unless_changed));
        if !self.has_been_shown && !ui.is_sizing_pass() {
            response.request_focus();
            self.has_been_shown = true;
        }
        self.has_changed |= response.changed();
    }
}
