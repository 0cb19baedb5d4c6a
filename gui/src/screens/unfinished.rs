//! The saves on the home screen, to continue or discard.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Ui, vec2};
use parlour_core::words::{capitalised, sentence};
use parlour_host::{AnySitting, OpenError, StoreError, Stored};

use super::Route;
use crate::art::Icon;
use crate::layout::Cut;
use crate::platform::files;
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, confirm, panel};
use crate::zoom::is_narrow;

#[derive(Default)]
pub(super) struct Unfinished {
    /// `None` until the store has been read.
    saves: Option<Vec<Save>>,
    /// How many more than usual have been asked for.
    extra: usize,
    to_discard: Option<Save>,
}

/// A game is opened afresh when it is chosen, since the terminal may have moved it on meanwhile.
#[derive(Clone)]
struct Save {
    path: PathBuf,
    title: String,
    detail: String,
    /// What tells it from the others, in a question or on a button.
    name: String,
    is_damaged: bool,
}

impl Unfinished {
    const USUALLY_SHOWN: usize = 5;
    const MORE_AT_A_TIME: usize = 20;
    const ROW: f32 = 52.0;

    /// Reads the store at first, and again on coming back from another program.
    pub(super) fn refresh(&mut self, ctx: &Context, shared: &mut Shared) {
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.saves = None;
        }
        self.refresh_unless_read(shared);
    }

    fn refresh_unless_read(&mut self, shared: &mut Shared) {
        if self.saves.is_none() {
            // Such a deal is saved only for the sake of a reload.
            let is_unplayed = |game: &Stored| files::SAVES_THE_DEAL && !game.sitting.has_begun();
            let games = AnySitting::unfinished(&shared.store)
                .filter(|game| !game.as_ref().is_ok_and(is_unplayed));
            let saves = games
                .map(Save::try_from)
                .filter_map(|save| save.map_err(|e| shared.notices.add_error(e)).ok());
            // Each has to be replayed, so only one more is read than is shown.
            let saves = saves.take(self.shown() + 1).collect();
            self.saves.insert(saves).sort_by_key(|save: &Save| save.is_damaged);
        }
    }

    fn shown(&self) -> usize {
        Self::USUALLY_SHOWN + self.extra
    }

    /// Roughly how tall the list is.
    pub(super) fn height(&self) -> f32 {
        match self.saves.as_ref().map_or(0, Vec::len) {
            0 => 0.0,
            rows => 76.0 + rows as f32 * (Self::ROW + GAP),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        self.confirm_discard(ui.ctx(), shared);
        self.refresh_unless_read(shared);
        let saves = self.saves.as_ref().filter(|saves| !saves.is_empty())?;
        let (shown, mut route, mut wants_more) = (self.shown(), None, false);
        panel(ui, "Unfinished games", |ui| {
            for save in saves.iter().take(shown) {
                match ui.push_id(&save.path, |ui| save.show(ui)).inner {
                    Some(Pressed::Continue) => route = Some(Route::Open(save.path.clone())),
                    Some(Pressed::Discard) => self.to_discard = Some(save.clone()),
                    None => {}
                }
            }
            wants_more = saves.len() > shown && Button::new("Show more").show(ui);
        });
        if wants_more {
            (self.extra, self.saves) = (self.extra + Self::MORE_AT_A_TIME, None);
            ui.ctx().request_repaint();
        }
        route
    }

    fn confirm_discard(&mut self, ctx: &Context, shared: &mut Shared) {
        let Some(save) = &self.to_discard else { return };
        let detail = format!("This will be deleted for good: {}.", save.name);
        let Some(is_sure) = confirm(ctx, "Discard this game?", &detail, ["Keep it", "Discard it"])
        else {
            return;
        };
        match is_sure.then(|| shared.store.remove(&save.path)) {
            Some(Ok(())) => self.saves = None,
            Some(Err(error)) => shared.notices.add_error(error),
            None => {}
        }
        self.to_discard = None;
        ctx.request_repaint();
    }
}

enum Pressed {
    Continue,
    Discard,
}

impl TryFrom<Result<Stored, OpenError>> for Save {
    type Error = StoreError;

    fn try_from(opened: Result<Stored, OpenError>) -> Result<Self, StoreError> {
        match opened {
            Ok(game) => {
                let (kind, progress) = (game.sitting.kind().title(), game.sitting.progress());
                let when = game.last_played().map(|when| format!(", last played {when}"));
                Ok(Self {
                    title: format!("{kind}{}", when.unwrap_or_default()),
                    detail: capitalised(&progress),
                    name: format!("{kind}, {progress}"),
                    path: game.path,
                    is_damaged: false,
                })
            }
            Err(OpenError::Unplayable { path, fault }) => Ok(Self {
                title: format!("Cannot open {}", path.file_name().unwrap_or_default().display()),
                detail: format!("{} {}", sentence(&fault.to_string()), sentence(fault.remedy())),
                name: path.display().to_string(),
                path,
                is_damaged: true,
            }),
            Err(OpenError::Store(error)) => Err(error),
        }
    }
}

impl Save {
    fn show(&self, ui: &mut Ui) -> Option<Pressed> {
        let palette = Palette::of(ui.ctx());
        let is_narrow = is_narrow(ui.ctx());
        let more_lines = f32::from(u8::from(self.is_damaged) + 2 * u8::from(is_narrow));
        let height = Unfinished::ROW + 22.0 * more_lines;
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut room_for = |wide| {
            let (width, gap) = if is_narrow { (CONTROL, 8.0) } else { (wide, GAP) };
            row.cut_right(width, gap).at_most(vec2(width, CONTROL))
        };
        let (discard, resume) = (room_for(130.0), (!self.is_damaged).then(|| room_for(140.0)));

        let ink = if self.is_damaged { palette.problem } else { palette.ink };
        Text::new(&self.title, Type::Strong, ink)
            .place(ui, row.cut_top(if is_narrow { 48.0 } else { 27.0 }, 0.0));
        Text::new(&self.detail, Type::Body, palette.quiet).place(ui, row);

        let mut press = |verb: &str, icon, rect| {
            let name = format!("{verb} {}", self.name);
            Button::new(if is_narrow { "" } else { verb }).icon(icon).named(&name).place(ui, rect)
        };
        let resume = resume.is_some_and(|rect| press("Continue", Icon::Play, rect));
        let discard = press("Discard", Icon::Bin, discard);
        resume.then_some(Pressed::Continue).or(discard.then_some(Pressed::Discard))
    }
}
