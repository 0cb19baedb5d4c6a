//! A drill in play: its buttons, its pace and its words.

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui, vec2};
use parlour_core::blackjack::{self, Action, Refusal};
use parlour_core::drill::{Command, Drill, Event, Phase, View};
use parlour_core::marking::Mark;
use parlour_core::words::{Choice, Message, capitalised};
use parlour_core::{GameKind, Table, message};
use parlour_host::sound::Effect;

use super::review::Mistakes;
use super::table;
use crate::games::blackjack::{cells_for_choices, cut_controls, in_words};
use crate::games::{ChartWanted, Help, Input, Scene, Sequel, Stage};
use crate::services::clock::Moment;
use crate::services::preferences::Preferences;
use crate::services::sounds::Cue;
use crate::services::words::{label, said};
use crate::widgets::Button;
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP};
use crate::widgets::zoom::is_squeezed;

pub(crate) struct Trainer;

impl Scene for Trainer {
    type Game = Drill;
    type Reviewer = Mistakes;

    /// The last mark has been read by then.
    const LAST_LOOK: Duration = Duration::from_millis(200);

    fn new(_: &Table<Drill>) -> Self {
        Self
    }

    fn help(_: GameKind) -> Help {
        let rules = vec![
            message!("drill-help-aim"),
            message!("blackjack-help-counting"),
            message!("drill-help-leaning"),
        ];
        Help { rules, keys: message!("drill-help-keys") }
    }

    fn chart(view: &View) -> Option<ChartWanted> {
        Some(ChartWanted {
            rules: view.rules,
            learner: view.learner.parse().ok(),
            current: Some(view.cell()),
        })
    }

    fn react(&mut self, events: &[Event], _: &Stage<'_, Drill>) -> Vec<Cue> {
        vec![Cue::Effect(match events.first() {
            Some(Event::Answered { mark: Mark::Right, .. }) => Effect::Success,
            Some(Event::Answered { .. } | Event::Corrected(_)) => Effect::Bump,
            Some(Event::Finished { .. }) => Effect::Finale,
            None => Effect::Tap,
        })]
    }

    fn narrate(&self, _: &[Event], Stage { view, .. }: &Stage<'_, Drill>) -> Vec<Message> {
        match view.phase {
            Phase::Asking => vec![
                message!(
                    "drill-hand-in-words",
                    cards = in_words(&view.cards),
                    total = view.cards.total()
                ),
                message!("blackjack-heard-upcard", card = view.upcard.name()),
            ],
            Phase::Marked => view.marked.map(Message::from).into_iter().collect(),
            Phase::Over => Vec::new(),
        }
    }

    fn at_rest(&self) -> Moment {
        Moment::LONG_AGO
    }

    /// A correction stays until the player goes on.
    fn pause(view: &View, _: Preferences) -> Option<Duration> {
        (!is_being_corrected(view)).then_some(parlour_host::BEAT)
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &Stage<'_, Drill>) -> Input<Command> {
        let view = stage.view;
        // Where text is large, a correction needs the room that the other buttons had.
        let is_short = is_squeezed(ui.ctx()) && is_being_corrected(view);
        let bar = if is_short {
            area.cut_bottom(CONTROL, GAP)
        } else {
            cut_controls(ui.ctx(), &mut area)
        };
        table::show(ui, area, view);
        let command = if is_being_corrected(view) {
            let words =
                if view.hand < view.hands { label!("drill-next") } else { label!("drill-finish") };
            let next = Button::new(words).icon(Icon::onward()).primary().default();
            next.place(ui, bar.at_most(vec2(360.0, 68.0))).then_some(Command::Next)
        } else {
            offer_actions(ui, bar, view)
        };
        Vec::from_iter(command).into()
    }

    fn sequels(table: &Table<Drill>) -> Vec<Sequel> {
        vec![Sequel::PractiseMore(table.view().rules), Sequel::Review, Sequel::Change]
    }

    fn view_to_hold(view: &View) -> Option<View> {
        Some(view.clone())
    }
}

fn is_being_corrected(view: &View) -> bool {
    view.phase == Phase::Marked && view.marked.is_some_and(|marked| marked.correction.is_some())
}

/// Each action keeps its place, as it does at the real table.
fn offer_actions(ui: &mut Ui, bar: Rect, view: &View) -> Option<Command> {
    let mut actions = Action::ALL.to_vec();
    actions.retain(|&action| view.check_action(action) != Err(Refusal::NoSurrender));
    let mut chosen = None;
    for (&action, cell) in actions.iter().zip(cells_for_choices(ui.ctx(), bar, actions.len())) {
        let (as_played, answer) = (blackjack::Command::Act(action), Command::Answer(action));
        let label = capitalised(&said(as_played));
        let button = Button::new(&label).key(Key::from_name(as_played.letter()));
        if button.enabled(view.check(answer).is_ok()).place(ui, cell) {
            chosen = Some(answer);
        }
    }
    chosen
}
