//! The way to a new room, beside the rooms that have been.

use std::sync::Arc;

use eframe::egui::{Rect, Ui, vec2};

use parlour_core::words::Message;
use parlour_host::class::Results;
use parlour_host::decks::Catalogue;
use parlour_room::KeptRoom;

use crate::games::{LastChoices, deck_title};
use crate::screens::results::ResultsDialog;
use crate::screens::{Bookmark, ClassRequest, DeckRequest, Request};
use crate::services::platform::Wanted;
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{
    Button, Text, confirm, cut_footer, footer, page, panel, side_by_side, title_bar,
};

/// A room in the data folder.
pub(crate) struct ListedRoom {
    pub(crate) room: KeptRoom,
    pub(crate) results: Result<Arc<Results>, Message>,
    /// Why those stop short, if they do.
    pub(crate) damage: Option<Message>,
    pub(crate) is_unfinished: bool,
}

#[derive(Default)]
pub(crate) struct Classes {
    /// The newest first.
    pub(crate) rooms: Vec<ListedRoom>,
    results: Option<ResultsDialog>,
    to_delete: Option<KeptRoom>,
}

/// One frame of the screen.
struct Frame<'a> {
    screen: &'a mut Classes,
    choices: LastChoices,
    decks: &'a Catalogue,
    is_loading: bool,
    requests: Vec<Request>,
}

#[derive(Clone, Copy)]
enum Action {
    TakeUp,
    Show,
    Delete,
}

/// The button on a deck's page that opens a room on it.
pub(crate) fn open_button(ui: &mut Ui) -> Option<Request> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 64.0));
    let button =
        Button::new(label!("class-title")).caption(label!("class-about")).icon(Icon::Person);
    button.place(ui, rect).then_some(Request::Class(ClassRequest::Open))
}

impl Classes {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        last_choices: &LastChoices,
        decks: &Catalogue,
        is_loading: bool,
    ) -> Vec<Request> {
        let tools = [((), Button::new(label!("class-open-file")).icon(Icon::File))];
        let (go_home, to_choose) = title_bar(ui, &mut area, label!("class-title"), &tools);
        let foot = cut_footer(ui, &mut area);
        let choices = last_choices.clone();
        let mut frame = Frame { screen: self, choices, decks, is_loading, requests: Vec::new() };
        page(ui, area, 1180.0, |ui| {
            side_by_side(ui, 0.6, &mut frame, [Frame::show_decks, Frame::show_rooms]);
        });
        let Frame { choices, mut requests, .. } = frame;

        let chosen = choices.memory.deck.summary(decks);
        let open = Button::new(label!("class-open"))
            .icon(Icon::Play)
            .primary()
            .default()
            .enabled(chosen.is_ok());
        let is_to_open = footer(ui, foot, chosen, &[((), open)]);
        if choices != *last_choices {
            requests.insert(0, Request::SetLastChoices(Box::new(choices)));
        }
        requests.extend(is_to_open.map(|()| Request::Class(ClassRequest::Open)));
        requests.extend(to_choose.map(|()| DeckRequest::Choose(Wanted::Files).into()));
        requests.extend(self.show_dialogs(ui));
        requests.extend(go_home.then_some(Request::GoTo(Bookmark::Home)));
        requests
    }

    fn show_dialogs(&mut self, ui: &Ui) -> Option<Request> {
        let Some(room) = &self.to_delete else {
            return ResultsDialog::show(&mut self.results, ui.ctx());
        };
        let question = say!("class-delete-question", code = room.code());
        let answers = [label!("teacher-cancel"), label!("class-delete")];
        let is_sure = confirm(ui.ctx(), &question, label!("class-delete-detail"), answers)?;
        let room = self.to_delete.take().filter(|_| is_sure)?;
        Some(Request::Class(ClassRequest::Delete(room)))
    }
}

impl Frame<'_> {
    fn show_decks(&mut self, ui: &mut Ui) {
        let deck = &mut self.choices.memory.deck;
        deck.show_gallery(ui, self.decks, self.is_loading);
        deck.show_part_and_sides(ui, self.decks);
    }

    fn show_rooms(&mut self, ui: &mut Ui) {
        let Classes { rooms, results, to_delete } = &mut *self.screen;
        panel(ui, label!("class-rooms"), |ui| {
            if rooms.is_empty() {
                Text::new(label!("class-no-rooms"), Type::Body, Palette::of(ui.ctx()).quiet)
                    .show(ui);
            }
            for (place, listed) in rooms.iter().enumerate() {
                match ui.push_id(place, |ui| room_row(ui, listed)).inner {
                    Some(Action::TakeUp) => self
                        .requests
                        .push(Request::Class(ClassRequest::TakeUp(listed.room.clone()))),
                    Some(Action::Show) => {
                        *results = listed.results.clone().ok().map(ResultsDialog::of);
                    }
                    Some(Action::Delete) => *to_delete = Some(listed.room.clone()),
                    None => {}
                }
            }
        });
    }
}

fn room_row(
    ui: &mut Ui,
    ListedRoom { room, results, damage, is_unfinished }: &ListedRoom,
) -> Option<Action> {
    let (palette, code) = (Palette::of(ui.ctx()), room.code());
    match results {
        Ok(results) => {
            Text::new(&deck_title(&results.deck), Type::Strong, palette.ink).show(ui);
            ui.add_space(-GAP);
            let detail = say!(
                "class-room",
                code,
                time = results.local_time(),
                pupils = results.pupils.len()
            );
            Text::new(&detail, Type::Small, palette.quiet).show(ui);
        }
        Err(why) => drop(Text::new(&said(why.as_sentence()), Type::Body, palette.problem).show(ui)),
    }
    if let Some(damage) = damage {
        Text::new(&said(damage), Type::Small, palette.problem).show(ui);
    }
    let names = [
        say!("class-take-up-named", code),
        say!("class-results-named", code),
        say!("class-delete-named", code),
    ];
    let mut buttons = Vec::new();
    if results.is_ok() {
        let take_up = Button::new(label!("class-take-up")).named(&names[0]).primary();
        buttons.extend(is_unfinished.then_some((Action::TakeUp, take_up)));
        buttons.push((Action::Show, Button::new(label!("teacher-results")).named(&names[1])));
    }
    buttons.push((Action::Delete, Button::new(label!("class-delete")).named(&names[2])));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    Button::place_all(ui, row, &buttons, GAP)
}
