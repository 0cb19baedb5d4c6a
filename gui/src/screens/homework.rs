//! The homework that has been handed in, beside the way to set more.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, vec2};

use parlour_host::decks::Catalogue;
use parlour_host::homework::{Collected, HomeworkId};

use super::results::ResultsDialog;
use super::{Bookmark, DeckRequest, HandoutRequest, Request, handout};
use crate::games::LastChoices;
use crate::services::platform::Wanted;
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{
    Button, Text, confirm, cut_footer, footer, page, panel, side_by_side, title_bar,
};

#[derive(Default)]
pub(crate) struct HomeworkScreen {
    /// That which was collected last comes first.
    pub(crate) all: Vec<Collected>,
    results: Option<ResultsDialog>,
    /// With its title.
    to_delete: Option<(HomeworkId, String)>,
}

/// One frame of the screen.
struct Frame<'a> {
    screen: &'a mut HomeworkScreen,
    choices: LastChoices,
    decks: &'a Catalogue,
    is_loading: bool,
    requests: Vec<Request>,
}

#[derive(Clone, Copy)]
enum Action {
    Show,
    Delete,
}

impl HomeworkScreen {
    /// Puts the results of some `homework` in front.
    pub(crate) fn open_results_of(&mut self, homework: HomeworkId) {
        let collected = self.all.iter().find(|collected| collected.homework == homework);
        self.results =
            collected.map(|one| ResultsDialog::of_homework(Arc::new(one.results.clone())));
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        last_choices: &LastChoices,
        decks: &Catalogue,
        is_loading: bool,
    ) -> Vec<Request> {
        let (go_home, _) = title_bar::<()>(ui, &mut area, label!("homework"), &[]);
        let foot = cut_footer(ui, &mut area);
        let choices = last_choices.clone();
        let mut frame = Frame { screen: self, choices, decks, is_loading, requests: Vec::new() };
        page(ui, area, 1180.0, |ui| {
            side_by_side(ui, 0.4, &mut frame, [Frame::show_handed_in, Frame::show_decks]);
        });
        let Frame { choices, mut requests, .. } = frame;

        let chosen = choices.memory.deck.summary(decks);
        let buttons = handout::buttons().map(|(way, button)| {
            let button = button.enabled(chosen.is_ok());
            (way, if way == HandoutRequest::Share { button.primary().default() } else { button })
        });
        requests.extend(footer(ui, foot, chosen, &buttons).map(Request::HandOutChosenDeck));
        if choices != *last_choices {
            requests.insert(0, Request::SetLastChoices(Box::new(choices)));
        }
        requests.extend(self.show_dialogs(ui.ctx()));
        requests.extend(go_home.then_some(Request::GoTo(Bookmark::Home)));
        requests
    }

    fn show_dialogs(&mut self, ctx: &Context) -> Option<Request> {
        let Some((_, title)) = &self.to_delete else {
            return ResultsDialog::show(&mut self.results, ctx);
        };
        let (question, detail) =
            (label!("homework-delete-question"), say!("homework-delete-detail", title));
        let is_sure = confirm(ctx, question, &detail, [label!("cancel"), label!("class-delete")])?;
        let (homework, _) = self.to_delete.take().filter(|_| is_sure)?;
        Some(Request::DeleteHomework(homework))
    }
}

impl Frame<'_> {
    fn show_decks(&mut self, ui: &mut Ui) {
        let deck = &mut self.choices.memory.deck;
        deck.show_gallery(ui, self.decks, self.is_loading);
        deck.show_part_and_sides(ui, self.decks);
    }

    fn show_handed_in(&mut self, ui: &mut Ui) {
        panel(ui, label!("homework-handed-in"), |ui| {
            Text::new(label!("homework-about"), Type::Body, Palette::of(ui.ctx()).quiet).show(ui);
            let ways = [
                (true, Button::new(label!("homework-open")).icon(Icon::File)),
                (false, Button::new(label!("homework-paste")).icon(Icon::Copy)),
            ];
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
            if let Some(is_file) = Button::place_all(ui, row, &ways, GAP) {
                let way =
                    if is_file { DeckRequest::Choose(Wanted::Files) } else { DeckRequest::Paste };
                self.requests.push(way.into());
            }
            let mut pressed = None;
            for collected in &self.screen.all {
                let action = ui.push_id(collected.homework, |ui| homework_row(ui, collected)).inner;
                let which = || (collected.homework, collected.results.deck.clone());
                pressed = pressed.or(action.map(|action| (action, which())));
            }
            match pressed {
                Some((Action::Show, (homework, _))) => self.screen.open_results_of(homework),
                Some((Action::Delete, which)) => self.screen.to_delete = Some(which),
                None => {}
            }
        });
    }
}

fn homework_row(ui: &mut Ui, Collected { game, results, .. }: &Collected) -> Option<Action> {
    let (palette, title) = (Palette::of(ui.ctx()), &results.deck);
    Text::new(title, Type::Strong, palette.ink).show(ui);
    ui.add_space(-GAP);
    let detail =
        say!("homework-detail", game, pupils = results.pupils.len(), time = results.local_time());
    Text::new(&detail, Type::Small, palette.quiet).show(ui);
    let names = [say!("homework-results-named", title), say!("homework-delete-named", title)];
    let buttons = [
        (Action::Show, Button::new(label!("teacher-results")).named(&names[0])),
        (Action::Delete, Button::new(label!("class-delete")).named(&names[1])),
    ];
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    Button::place_all(ui, row, &buttons, GAP)
}
