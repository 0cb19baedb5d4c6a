//! The dialog that records a sound for one side.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Context, Sense, Ui, WidgetInfo, vec2};
use parlour_core::deck::Face;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::decks::{Attachment, Files};
use parlour_host::sound::{Clip, Tape};

use crate::screens::DeckRequest;
use crate::services::media;
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, Type, WON};
use crate::widgets::{Answer, Button, Text, dialog};

pub(super) enum Recording {
    Listening(Tape),
    /// The file, as a face to hear it by, and with what keeps that playable.
    Made(Attachment, Face, #[expect(dead_code, reason = "it is only held")] Arc<Files>),
    Failed(Message),
}

/// What has happened in the dialog.
pub(super) enum Outcome {
    Asks(DeckRequest),
    Used(Attachment),
    Cancelled,
}

#[derive(Clone, Copy)]
enum Action {
    Stop,
    Play,
    Again,
    Use,
    Cancel,
}

impl Recording {
    /// Also returns the request that turns the microphone on.
    pub(super) fn begin() -> (Self, DeckRequest) {
        let tape = Tape::default();
        let request = DeckRequest::Record(tape.recorder());
        (Self::Listening(tape), request)
    }

    /// Shows it for the side with these `words`.
    pub(super) fn show(&mut self, ctx: &Context, words: &str) -> Option<Outcome> {
        let mut is_full = false;
        if let Self::Listening(tape) = self {
            ctx.request_repaint_after(Duration::from_millis(40));
            is_full = tape.seconds() >= Some(Clip::LONGEST_SECONDS);
            if let Some(why) = tape.fault() {
                *self = Self::Failed(why.as_sentence());
            }
        }
        let answer =
            dialog(ctx, label!("record"), &self.buttons(), |ui| self.show_state(ui, words));
        let action = match answer {
            Some(Answer::Pressed(action)) => action,
            Some(Answer::Dismissed) => Action::Cancel,
            None => is_full.then_some(Action::Stop)?,
        };
        match (action, &*self) {
            (Action::Stop, _) => self.stop(ctx),
            (Action::Again, _) => {
                let request;
                (*self, request) = Self::begin();
                Some(Outcome::Asks(request))
            }
            (Action::Play, Self::Made(_, face, _)) => {
                Some(Outcome::Asks(DeckRequest::Hear(face.clone())))
            }
            (Action::Use, Self::Made(file, ..)) => Some(Outcome::Used(file.clone())),
            _ => Some(Outcome::Cancelled),
        }
    }

    /// Ends the recording, and plays it back.
    fn stop(&mut self, ctx: &Context) -> Option<Outcome> {
        let silence = Self::Failed(message!("record-silence"));
        let Self::Listening(tape) = std::mem::replace(self, silence) else { return None };
        let (file, mut files) =
            (Attachment::of_bytes("recording.wav", tape.finish()?), Files::default());
        let face = files.attach(&file, "").ok()?;
        let files = files.into();
        media::offer(ctx, &files);
        *self = Self::Made(file, face.clone(), files);
        Some(Outcome::Asks(DeckRequest::Hear(face)))
    }

    fn buttons(&self) -> Vec<(Action, Button<'static>)> {
        let cancel = (Action::Cancel, Button::new(label!("cancel")));
        let again = Button::new(label!("record-again")).icon(Icon::Microphone);
        match self {
            Self::Listening(_) => {
                vec![
                    cancel,
                    (
                        Action::Stop,
                        Button::new(label!("record-stop")).icon(Icon::Stop).primary().default(),
                    ),
                ]
            }
            Self::Made(..) => vec![
                (Action::Play, Button::new(label!("record-play")).icon(Icon::Play)),
                (Action::Again, again),
                cancel,
                (
                    Action::Use,
                    Button::new(label!("record-use")).icon(Icon::Tick).primary().default(),
                ),
            ],
            Self::Failed(_) => vec![cancel, (Action::Again, again.primary().default())],
        }
    }

    fn show_state(&self, ui: &mut Ui, words: &str) {
        let palette = Palette::of(ui.ctx());
        if !words.trim().is_empty() {
            Text::new(words, Type::Heading, palette.ink).show(ui);
        }
        let (state, ink) = match self {
            Self::Listening(tape) if tape.seconds().is_none() => {
                (message!("record-waiting"), palette.quiet)
            }
            Self::Listening(_) => {
                (message!("record-listening", most = Clip::LONGEST_SECONDS), palette.ink)
            }
            Self::Made(..) => (message!("record-made"), palette.ink),
            Self::Failed(why) => (why.clone(), palette.problem),
        };
        let state = Text::new(&said(state), Type::Body, ink).show(ui);
        ui.ctx().accesskit_node_builder(state.id, |node| node.set_live(Live::Polite));
        if let Self::Listening(tape) = self {
            show_meter(ui, tape.level());
        }
    }
}

/// A row of lights, so many of which are on as the `level` is high.
fn show_meter(ui: &mut Ui, level: f32) {
    const LIGHTS: usize = 24;
    /// From this one on the sound is in danger of being clipped.
    const FIRST_TOO_LOUD: usize = 23;
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, label!("record-level")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_numeric_value(level.into()));
    for (light, cell) in rect.cells(LIGHTS, LIGHTS, 3.0).enumerate() {
        let colour = match light {
            _ if light as f32 >= level * LIGHTS as f32 => palette.line,
            FIRST_TOO_LOUD.. => palette.problem,
            _ => WON,
        };
        ui.painter().rect_filled(cell, 3, colour);
    }
}
