//! The screen before a game. Its choices are among the settings, so they are remembered.

use std::error::Error;
use std::marker::PhantomData;

use eframe::egui::accesskit::Live;
use eframe::egui::{Rect, Ui, vec2};
use parlour_core::words::{capitalised, sentence};
use parlour_core::{Game, Origin, Playable, Rng, Table};
use parlour_host::{Chance, Saving, Sitting};

use super::{Play, Scene, how_to_play};
use crate::art::Icon;
use crate::layout::Cut;
use crate::screens::{Route, Screen};
use crate::settings::Settings;
use crate::shared::Shared;
use crate::theme::{GAP, MARGIN, Palette, Type};
use crate::widgets::{Button, Text, page, title_bar};

/// Why some choices are not a game.
pub(crate) type Problem = Box<dyn Error>;

type GameOf<F> = <<F as Form>::Scene as Scene>::Game;

/// The choices for one game.
pub(crate) trait Form: Clone + 'static {
    type Scene: Scene;

    fn within(settings: &mut Settings) -> &mut Self;

    fn show(&mut self, ui: &mut Ui);

    /// The game that they make, in a phrase. It is asked for at every frame, so it deals nothing.
    fn summary(&self) -> Result<String, Problem>;

    fn deal(&self, rng: &mut Rng) -> Result<<GameOf<Self> as Game>::Setup, Problem>;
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
        let help = [((), Button::new("How to play").icon(Icon::Help))];
        let (go_home, asked) = title_bar(ui, &mut area, GameOf::<F>::KIND.title(), &help);
        let footer = area.cut_bottom(60.0, GAP);
        let form = F::within(&mut shared.settings);
        page(ui, area, f32::INFINITY, |ui| form.show(ui));
        let chosen = show_footer(ui, footer, form.summary()).then(|| form.clone());

        self.is_help_open |= asked.is_some();
        self.is_help_open = self.is_help_open && !how_to_play::<F::Scene>(ui.ctx());
        match chosen {
            Some(form) => {
                start::<F::Scene>(shared, |origin, rng| Ok(Table::new(form.deal(rng)?, origin)?))
            }
            None => go_home.then_some(Route::Home),
        }
    }
}

/// Start is outside the part that scrolls, so it is always in view. Returns whether it was pressed.
fn show_footer(ui: &mut Ui, mut footer: Rect, summary: Result<String, Problem>) -> bool {
    let palette = Palette::of(ui.ctx());
    let button = footer.cut_right(260.0, MARGIN);
    let start = Button::new("Start").icon(Icon::Play).primary().default().enabled(summary.is_ok());
    match summary {
        Ok(phrase) => {
            drop(Text::new(&capitalised(&phrase), Type::Body, palette.quiet).place(ui, footer));
        }
        Err(problem) => {
            let icon = footer.cut_left(26.0, GAP).at_most(vec2(26.0, 26.0));
            Icon::Warning.paint(ui.painter(), icon, palette.problem);
            let words = sentence(&problem.to_string());
            let said = Text::new(&words, Type::Strong, palette.problem).place(ui, footer);
            ui.ctx().accesskit_node_builder(said.id, |node| node.set_live(Live::Polite));
        }
    }
    start.place(ui, button)
}

/// Deals a game with fresh chance, and returns the way to it. Any failure becomes a notice.
pub(super) fn start<S: Scene>(
    shared: &mut Shared,
    deal: impl FnOnce(Origin, &mut Rng) -> Result<Table<S::Game>, Problem>,
) -> Option<Route> {
    let sit_down = || -> Result<_, Problem> {
        let Chance { origin, mut rng } = Chance::new(None)?;
        Ok(Sitting::begin(shared.store.clone(), deal(origin, &mut rng)?, Saving::Automatic)?)
    };
    let sitting = sit_down().map_err(|problem| shared.notices.add_error(problem)).ok()?;
    Some(Route::Play(Play::<S>::at(sitting)))
}
