//! The saves on the home screen, to continue or discard.

use std::path::PathBuf;

use eframe::egui::{Context, Ui, vec2};
use parlour_core::message;
use parlour_core::words::{Message, Worded, capitalised, sentences};
use parlour_host::SavedGame;
use parlour_host::save_file::Fault;
use parlour_host::words::shown;

use super::{Bookmark, Request};
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::is_narrow;
use crate::widgets::{Button, Text, confirm, panel};

const ROW: f32 = 52.0;

/// The newest of the unfinished games.
pub(crate) struct ListedSaves {
    pub(crate) saves: Vec<ListedSave>,
    pub(crate) has_more: bool,
}

/// A game is opened afresh when it is chosen, since the terminal may have moved it on meanwhile.
#[derive(Clone)]
pub(crate) struct ListedSave {
    path: PathBuf,
    title: Message,
    detail: Message,
    /// What tells it from the others, in a question or on a button.
    name: Message,
    is_damaged: bool,
}

#[derive(Default)]
pub(super) struct Unfinished {
    to_discard: Option<ListedSave>,
}

enum Pressed {
    Continue,
    Discard,
}

impl Unfinished {
    /// Roughly how tall the list is.
    pub(super) fn height(listed: &ListedSaves) -> f32 {
        match listed.saves.len() + usize::from(listed.has_more) {
            0 => 0.0,
            rows => 76.0 + rows as f32 * (ROW + GAP),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, listed: &ListedSaves) -> Option<Request> {
        let mut request = self.confirm_discard(ui.ctx());
        if listed.saves.is_empty() {
            return request;
        }
        panel(ui, label!("unfinished"), |ui| {
            for save in &listed.saves {
                match ui.push_id(&save.path, |ui| save.show(ui)).inner {
                    Some(Pressed::Continue) => {
                        request = Some(Request::GoTo(Bookmark::Game(save.path.clone())));
                    }
                    Some(Pressed::Discard) => self.to_discard = Some(save.clone()),
                    None => {}
                }
            }
            if listed.has_more && Button::new(label!("unfinished-show-more")).show(ui) {
                request = Some(Request::ListMoreSaves);
            }
        });
        request
    }

    fn confirm_discard(&mut self, ctx: &Context) -> Option<Request> {
        let detail = say!("discard-detail", name = self.to_discard.as_ref()?.name);
        let answers = [label!("discard-no"), label!("discard-yes")];
        let is_sure = confirm(ctx, label!("discard-question"), &detail, answers)?;
        let save = self.to_discard.take()?;
        ctx.request_repaint();
        is_sure.then_some(Request::DiscardSave(save.path))
    }
}

impl ListedSave {
    pub(crate) fn playable(saved: SavedGame) -> Self {
        let game = saved.game.title();
        Self {
            name: message!("unfinished-name", game, progress = saved.progress),
            title: match saved.last_played() {
                Some(when) => message!("unfinished-last-played", game, when),
                None => game,
            },
            detail: saved.progress,
            path: saved.path,
            is_damaged: false,
        }
    }

    pub(crate) fn damaged(path: PathBuf, fault: &Fault) -> Self {
        let file = path.file_name().unwrap_or_default().display().to_string();
        Self {
            title: message!("unfinished-damaged", file),
            detail: sentences([fault.message().as_sentence(), fault.remedy().as_sentence()]),
            name: Message::verbatim(&shown(&path)),
            path,
            is_damaged: true,
        }
    }

    fn show(&self, ui: &mut Ui) -> Option<Pressed> {
        let palette = Palette::of(ui.ctx());
        let is_narrow = is_narrow(ui.ctx());
        let more_lines = f32::from(u8::from(self.is_damaged) + 2 * u8::from(is_narrow));
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ROW + 22.0 * more_lines));
        let mut room_for = |wide| {
            let (width, gap) = if is_narrow { (CONTROL, 8.0) } else { (wide, GAP) };
            row.cut_end(width, gap).at_most(vec2(width, CONTROL))
        };
        let (discard, resume) = (room_for(130.0), (!self.is_damaged).then(|| room_for(140.0)));

        let ink = if self.is_damaged { palette.problem } else { palette.ink };
        Text::new(&said(&self.title), Type::Strong, ink)
            .place(ui, row.cut_top(if is_narrow { 48.0 } else { 27.0 }, 0.0));
        Text::new(&capitalised(&said(&self.detail)), Type::Body, palette.quiet).place(ui, row);

        let mut press = |verb: &str, spoken: String, icon, rect| {
            Button::new(if is_narrow { "" } else { verb }).icon(icon).named(&spoken).place(ui, rect)
        };
        let mut pressed = None;
        if let Some(rect) = resume
            && press(
                label!("unfinished-continue"),
                say!("unfinished-continue-named", name = self.name),
                Icon::Play,
                rect,
            )
        {
            pressed = Some(Pressed::Continue);
        }
        if press(
            label!("unfinished-discard"),
            say!("unfinished-discard-named", name = self.name),
            Icon::Bin,
            discard,
        ) {
            pressed = Some(Pressed::Discard);
        }
        pressed
    }
}
