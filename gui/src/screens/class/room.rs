//! The teacher's screen of an open room, which is meant for a projector.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, UiBuilder, vec2};
use parlour_host::class::Results;
use parlour_room::{Order, Overview, Phase};

use super::{invitation, leaders, next_game, pupils};
use crate::games::deck_title;
use crate::screens::results::{ResultsDialog, missed_most};
use crate::screens::{ClassRequest, Request};
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use crate::widgets::{Answer, Button, Text, confirm, dialog, page, plate, title_bar_under};

#[derive(Default)]
pub(crate) struct RoomScreen {
    question: Option<Question>,
    results: Option<ResultsDialog>,
}

enum Question {
    Close,
    Help,
    /// What to do about the pupil of this name.
    Pupil(String),
}

#[derive(Clone, Copy)]
enum Tool {
    Lock,
    Nicknames,
    Leaders,
    Results,
}

impl RoomScreen {
    pub(crate) fn offer_results(&mut self, results: Arc<Results>) {
        self.results = Some(ResultsDialog::of(results));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect, room: &Overview) -> Vec<Request> {
        const NARROWEST_FOR_COLUMNS: f32 = 900.0;
        let (title, tools, settings) = (deck_title(&room.deck), tools_of(room), room.settings);
        let is_wide = area.width() >= NARROWEST_FOR_COLUMNS;
        let in_bar = if is_wide { &tools[..] } else { &[] };
        let (is_to_close, mut tool) =
            title_bar_under(ui, &mut area, label!("teacher-close"), &title, in_bar);
        let mut orders = if is_wide {
            let share = if room.phase == Phase::Waiting { 0.35 } else { 0.25 };
            self.show_invitation(ui, area.cut_start(area.width() * share, GAP), room);
            self.show_class(ui, area, room)
        } else {
            page(ui, area, f32::INFINITY, |ui| {
                let strip = |ui: &mut Ui, height| ui.allocate_space(vec2(area.width(), height)).1;
                let rect = strip(ui, 520.0).at_most(vec2(400.0, 520.0));
                self.show_invitation(ui, rect, room);
                for two in tools.chunks(2) {
                    let row = strip(ui, CONTROL);
                    tool = tool.or(Button::place_all(ui, row, two, GAP));
                }
                let rect = strip(ui, if room.phase == Phase::Over { 1000.0 } else { 640.0 });
                self.show_class(ui, rect, room)
            })
        };
        let mut requests = Vec::new();
        match tool {
            Some(Tool::Lock) => orders.push(Order::Lock(!settings.locked)),
            Some(Tool::Nicknames) => orders.push(Order::Nicknames(!settings.nicknames)),
            Some(Tool::Leaders) => orders.push(Order::Leaders(!settings.leader_board)),
            Some(Tool::Results) => requests.push(Request::Class(ClassRequest::FetchResults)),
            None => {}
        }
        orders.extend(self.show_question(ui.ctx(), room));
        if is_to_close {
            self.question = Some(Question::Close);
        }
        requests.extend(ResultsDialog::show(&mut self.results, ui.ctx()));
        requests.extend(orders.into_iter().map(|order| Request::Class(ClassRequest::Order(order))));
        requests
    }

    fn show_invitation(&mut self, ui: &mut Ui, rect: Rect, room: &Overview) {
        if invitation::show(ui, rect, room) {
            self.question = Some(Question::Help);
        }
    }

    /// The panels, over the buttons that move the lesson on.
    fn show_class(&mut self, ui: &mut Ui, mut area: Rect, room: &Overview) -> Vec<Order> {
        let is_playing = room.phase == Phase::Playing;
        let foot = area
            .cut_bottom(if is_playing { CONTROL } else { next_game::height(area.width()) }, GAP);
        let mut orders = Vec::from_iter(if is_playing {
            show_play_buttons(ui, foot, room)
        } else {
            next_game::show(ui, foot, room)
        });

        let is_tall = area.height() > area.width();
        let cut = |area: &mut Rect, share: f32| {
            if is_tall {
                area.cut_top(area.height() * share, GAP)
            } else {
                area.cut_start(area.width() * share, GAP)
            }
        };
        let has_leaders = room.settings.leader_board && room.activity.is_some();
        if let Some(outcome) = room.outcome() {
            let mut rect = cut(&mut area, if has_leaders { 0.48 } else { 0.62 });
            if !room.missed.is_empty() {
                let again = Button::new(label!("teacher-again")).icon(Icon::Again).primary();
                orders
                    .extend(again.place(ui, rect.cut_bottom(CONTROL, 8.0)).then_some(Order::Again));
            }
            pane(ui, rect, "outcome", &said(outcome), |ui| missed_most(ui, &room.missed));
        }
        let for_pupils =
            if has_leaders { cut(&mut area, if is_playing { 0.7 } else { 0.45 }) } else { area };
        if let Some(name) =
            pane(ui, for_pupils, "pupils", &said(room.headline()), |ui| pupils::show(ui, room))
        {
            self.question = Some(Question::Pupil(name));
        }
        if has_leaders {
            pane(ui, area, "leaders", label!("teacher-leaders"), |ui| {
                leaders::show(ui, &room.leaders);
            });
        }
        orders
    }

    fn show_question(&mut self, ctx: &Context, room: &Overview) -> Option<Order> {
        let order = match self.question.as_ref()? {
            Question::Close => {
                let (title, detail) = (label!("teacher-close"), label!("teacher-close-detail"));
                confirm(ctx, title, detail, [label!("teacher-cancel"), label!("class-close")])?
                    .then_some(Order::Close)
            }
            Question::Help => {
                let done = [((), Button::new(label!("teacher-done")).primary().default())];
                dialog(ctx, label!("teacher-help"), &done, |ui| pupils::things_to_try(ui, room))?;
                None
            }
            Question::Pupil(name) => {
                let orders = [
                    None,
                    Some(Order::Remove(name.clone())),
                    Some(Order::Pass(Some(name.clone()))),
                ];
                let mut buttons = vec![
                    (&orders[0], Button::new(label!("teacher-cancel")).primary().default()),
                    (&orders[1], Button::new(label!("teacher-remove"))),
                ];
                let mut details = vec![label!("teacher-remove-detail")];
                if room.pupils.iter().any(|pupil| pupil.name == *name && pupil.has_turn) {
                    details.insert(0, label!("teacher-pass-detail"));
                    buttons.push((&orders[2], Button::new(label!("teacher-pass"))));
                }
                let contents = |ui: &mut Ui| {
                    for detail in details {
                        Text::new(detail, Type::Body, Palette::of(ctx).ink).show(ui);
                    }
                };
                match dialog(ctx, name, &buttons, contents)? {
                    Answer::Pressed(order) => order.clone(),
                    Answer::Dismissed => None,
                }
            }
        };
        self.question = None;
        order
    }
}

fn tools_of(Overview { settings, .. }: &Overview) -> [(Tool, Button<'static>); 4] {
    let switch = |label, is_on| Button::new(label).switched(is_on);
    [
        (Tool::Lock, switch(label!("teacher-lock"), settings.locked)),
        (Tool::Nicknames, switch(label!("teacher-nicknames"), settings.nicknames)),
        (Tool::Leaders, switch(label!("teacher-leaders"), settings.leader_board)),
        (Tool::Results, Button::new(label!("teacher-results"))),
    ]
}

/// The button that ends a game is at the other end from Start, out of the way of a double click.
fn show_play_buttons(ui: &mut Ui, mut row: Rect, room: &Overview) -> Option<Order> {
    let width = (row.width() / 2.0).min(260.0);
    let end = Button::new(label!("teacher-end")).icon(Icon::Stop).primary();
    if end.place(ui, row.cut_start(width, GAP)) {
        return Some(Order::End);
    }
    let is_held_up = room.pupils.iter().any(|pupil| pupil.has_turn && !pupil.present);
    let pass = Button::new(label!("teacher-pass-away"));
    (is_held_up && pass.place(ui, row.cut_start(width, 0.0))).then_some(Order::Pass(None))
}

/// A panel that fills `rect`, and scrolls if it has to.
fn pane<R>(
    ui: &mut Ui,
    rect: Rect,
    id: &str,
    heading: &str,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    plate(ui.painter(), rect);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    page(&mut ui, rect.shrink2(vec2(MARGIN, GAP)), f32::INFINITY, |ui| {
        Text::new(heading, Type::Heading, Palette::of(ui.ctx()).ink).show(ui);
        contents(ui)
    })
}
