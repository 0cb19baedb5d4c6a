//! The screen before a game. Its choices are among the settings, so they are remembered.

use std::error::Error;
use std::marker::PhantomData;

use eframe::egui::{Rect, Ui};
use parlour_core::{Origin, Playable, Rng, Table};
use parlour_host::decks::BoardFiles;
use parlour_host::{Chance, Saving, Sitting};

use super::{Play, Scene, how_to_play};
use crate::Bookmark;
use crate::art::Icon;
use crate::decks::Shelf;
use crate::platform::files;
use crate::screens::{Route, Screen};
use crate::settings::Settings;
use crate::shared::Shared;
use crate::widgets::{Button, cut_footer, footer, page, title_bar};

/// Why some choices are not a game.
pub(crate) type Problem = Box<dyn Error>;

type GameOf<F> = <<F as Form>::Scene as Scene>::Game;

/// The choices for one game.
pub(crate) trait Form: Clone + 'static {
    type Scene: Scene;

    /// Whether the game is played with a deck, which may be one of the player's own.
    const HAS_DECKS: bool = false;

    fn within(settings: &mut Settings) -> &mut Self;

    fn show(&mut self, ui: &mut Ui, decks: &Shelf);

    /// The game that they make, in a phrase. It is asked for at every frame, so it deals nothing.
    fn summary(&self, decks: &Shelf) -> Result<String, Problem>;

    /// Deals that game, and returns the way to it unless a task is going to.
    fn start(&self, shared: &mut Shared) -> Option<Route>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Decks,
    Help,
}

pub(crate) struct SetUp<F> {
    is_help_open: bool,
    form: PhantomData<F>,
}

impl<F> Default for SetUp<F> {
    fn default() -> Self {
        Self { is_help_open: false, form: PhantomData }
    }
}

impl<F: Form> Screen for SetUp<F> {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        let decks =
            F::HAS_DECKS.then(|| (Tool::Decks, Button::new("Your decks").icon(Icon::Folder)));
        let help = (Tool::Help, Button::new("How to play").icon(Icon::Help));
        let tools: Vec<_> = decks.into_iter().chain([help]).collect();
        let (go_home, tool) = title_bar(ui, &mut area, GameOf::<F>::KIND.title(), &tools);
        let foot = cut_footer(ui, &mut area);
        let form = F::within(&mut shared.settings);
        page(ui, area, f32::INFINITY, |ui| form.show(ui, &shared.shelf));
        let summary = form.summary(&shared.shelf).map_err(|problem| problem.to_string());
        let start =
            Button::new("Start").icon(Icon::Play).primary().default().enabled(summary.is_ok());
        let chosen = footer(ui, foot, summary, &[((), start)]).map(|()| form.clone());

        self.is_help_open |= tool == Some(Tool::Help);
        self.is_help_open = self.is_help_open && !how_to_play::<F::Scene>(ui.ctx());
        match chosen {
            Some(form) => form.start(shared),
            None if tool == Some(Tool::Decks) => Some(Route::Decks),
            None => go_home.then_some(Route::Home),
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::SetUp(GameOf::<F>::KIND)
    }
}

/// Deals a game with fresh chance, and returns the way to it. Any failure becomes a notice.
pub(crate) fn start<S: Scene>(
    shared: &mut Shared,
    deal: impl FnOnce(Origin, &mut Rng) -> Result<Table<S::Game>, Problem>,
) -> Option<Route> {
    let chance = shared.chance();
    sit_down::<S>(shared, BoardFiles::default(), || {
        let Chance { origin, mut rng } = chance?;
        deal(origin, &mut rng)
    })
}

/// The same for a game that has had its chance, and may have pictures or sounds of its own.
pub(crate) fn sit_down<S: Scene>(
    shared: &mut Shared,
    board_files: BoardFiles,
    table: impl FnOnce() -> Result<Table<S::Game>, Problem>,
) -> Option<Route> {
    let sitting = table()
        .and_then(|table| Ok(Sitting::begin(shared.store.clone(), table, Saving::Automatic)?));
    let mut sitting = sitting.map_err(|problem| shared.notices.add_error(problem)).ok()?;
    if files::SAVES_THE_DEAL {
        sitting.save_the_deal();
    }
    Some(Route::To(Play::<S>::at(sitting.with_files(board_files))))
}
