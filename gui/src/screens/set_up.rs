//! The screen before a game.

use eframe::egui::{Rect, Ui};
use parlour_core::GameKind;
use parlour_host::decks::Catalogue;
use parlour_host::schedule::Learner;

use super::help::how_to_play;
use super::learners::LearnerForm;
use super::{Bookmark, Request};
use crate::games::{self, ChartWanted, Form, FormVisitor, LastChoices};
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Button, Text, cut_footer, footer, page, panel, title_bar};

pub(crate) struct SetUp {
    pub(crate) game: GameKind,
    is_help_open: bool,
    /// Everybody who has answered anything, for a game that has a drill.
    learners: Vec<Learner>,
    learner_form: LearnerForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Decks,
    Chart,
    Help,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOn {
    Start,
    Deck,
    Drill,
}

/// One frame of the screen, which is drawn once the type of its game's form is known.
struct Frame<'a> {
    screen: &'a mut SetUp,
    ui: &'a mut Ui,
    area: Rect,
    last_choices: &'a LastChoices,
    decks: &'a Catalogue,
    is_loading: bool,
}

impl SetUp {
    pub(crate) fn new(game: GameKind, learners: Vec<Learner>) -> Self {
        Self { game, is_help_open: false, learners, learner_form: LearnerForm::default() }
    }

    fn show_drill_choices(&mut self, ui: &mut Ui, choices: &mut LastChoices) {
        panel(ui, label!("drill-choices"), |ui| {
            Text::new(label!("drill-choices-about"), Type::Body, Palette::of(ui.ctx()).quiet)
                .show(ui);
            self.learner_form.show(ui, &mut choices.exercise.learner, &self.learners);
            choices.drill.show(ui);
        });
    }

    /// `is_loading` is whether more `decks` may be on their way.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        last_choices: &LastChoices,
        decks: &Catalogue,
        is_loading: bool,
    ) -> Vec<Request> {
        let game = self.game;
        games::visit_form(game, Frame { screen: self, ui, area, last_choices, decks, is_loading })
            .unwrap_or_else(|| vec![Request::GoTo(Bookmark::Deck)])
    }
}

impl FormVisitor for Frame<'_> {
    type Output = Vec<Request>;

    fn visit<F: Form>(self, form_in: fn(&mut LastChoices) -> &mut F) -> Vec<Request> {
        let Self { screen, ui, mut area, last_choices, decks, is_loading } = self;
        let mut tools = vec![(Tool::Help, Button::new(label!("how-to-play")).icon(Icon::Help))];
        if F::HAS_DECKS {
            tools.insert(0, (Tool::Decks, Button::new(label!("your-decks")).icon(Icon::Folder)));
        }
        if F::HAS_DRILL {
            tools.insert(0, (Tool::Chart, Button::new(label!("chart")).icon(Icon::Chart)));
        }
        let (go_home, tool) = title_bar(ui, &mut area, &said(screen.game.title()), &tools);
        let foot = cut_footer(ui, &mut area);

        let mut choices = last_choices.clone();
        page(ui, area, f32::INFINITY, |ui| {
            form_in(&mut choices).show(ui, decks, is_loading);
            if F::HAS_DRILL {
                screen.show_drill_choices(ui, &mut choices);
            }
        });
        let summary = form_in(&mut choices).summary(decks);
        let start = Button::new(label!("start"))
            .icon(Icon::Play)
            .primary()
            .default()
            .enabled(summary.is_ok());
        let mut buttons = vec![(WayOn::Start, start)];
        if F::HAS_DECKS {
            buttons
                .insert(0, (WayOn::Deck, Button::new(label!("set-up-deck-page")).icon(Icon::Bulb)));
        }
        if F::HAS_DRILL {
            buttons.insert(0, (WayOn::Drill, Button::new(label!("drill-start")).icon(Icon::Bulb)));
        }
        let way_on = footer(ui, foot, summary, &buttons);

        if screen.is_help_open || tool == Some(Tool::Help) {
            screen.is_help_open = !how_to_play::<F::Scene>(ui.ctx(), screen.game, false);
        }
        let mut requests = Vec::new();
        if choices != *last_choices {
            requests.push(Request::SetLastChoices(Box::new(choices)));
        }
        if way_on == Some(WayOn::Start) {
            requests.push(Request::Start(screen.game));
        } else if way_on == Some(WayOn::Deck) {
            requests.push(Request::GoTo(Bookmark::Deck));
        } else if way_on == Some(WayOn::Drill) {
            let LastChoices { blackjack, exercise, .. } = last_choices;
            requests.push(Request::StartDrill(blackjack.rules(), exercise.learner.clone()));
        } else if tool == Some(Tool::Chart) {
            let rules = last_choices.blackjack.rules();
            requests.push(Request::OpenChart(ChartWanted { rules, learner: None, current: None }));
        } else if tool == Some(Tool::Decks) {
            requests.push(Request::GoTo(Bookmark::Decks));
        } else if go_home {
            requests.push(Request::GoTo(Bookmark::Home));
        }
        requests
    }
}
