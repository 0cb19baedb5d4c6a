//! An exercise in play: its pace, its sounds, and which challenge is on the table.

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::deck::{Face, FaceKind, Practice};
use parlour_core::exercise::{Challenge, Command, Event, Exercise, Phase, View};
use parlour_core::marking::Mark;
use parlour_core::words::Message;
use parlour_core::{GameKind, Playable, Table, message};
use parlour_host::decks::Catalogue;
use parlour_host::learning::Study;
use parlour_host::sound::Effect;
use parlour_host::{BEAT, Chance};

use super::foot;
use super::matching::Matching;
use super::quiz::Quiz;
use super::review::{self, MissedPairs};
use super::spelling::Spelling;
use super::table_top::{self, TableTop};
use crate::games::{Deal, DealOf, Help, Input, Scene, Sequel, Stage};
use crate::services::clock::Moment;
use crate::services::preferences::Preferences;
use crate::services::sounds::Cue;
use crate::services::words::{said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Text, paint_bar};

pub(crate) struct Desk {
    matching: Matching,
    quiz: Quiz,
    spelling: Spelling,
    /// The faces that are still to be heard, one after another.
    to_hear: VecDeque<Face>,
    moved_at: Moment,
    /// Counts the challenges, so that each starts with the focus in its own place.
    challenge: u32,
    has_sounds: bool,
}

impl Scene for Desk {
    type Game = Exercise;
    type Reviewer = MissedPairs;

    const LAST_LOOK: Duration = Duration::from_millis(300);

    fn help(game: GameKind) -> Help {
        let (rules, keys) = match game {
            GameKind::Match => (message!("match-help"), message!("match-help-keys")),
            GameKind::Spell => (message!("spell-help"), message!("spell-help-keys")),
            _ => (message!("quiz-help"), message!("quiz-help-keys")),
        };
        Help { rules: vec![rules, message!("exercise-help")], keys }
    }

    fn new(table: &Table<Exercise>) -> Self {
        let mut desk = Self {
            matching: Matching::default(),
            quiz: Quiz::default(),
            spelling: Spelling::default(),
            to_hear: table.view().heard.iter().cloned().collect(),
            moved_at: Moment::LONG_AGO,
            challenge: 0,
            has_sounds: false,
        };
        desk.begin_challenge(table.view());
        desk
    }

    fn react(&mut self, events: &[Event], stage: &Stage<'_, Exercise>) -> Vec<Cue> {
        let (view, now) = (stage.view, stage.clock.now());
        let is_within_challenge =
            |event: &Event| !matches!(event, Event::Introduced { .. } | Event::Finished { .. });
        if view.phase != Phase::Over && !events.iter().any(is_within_challenge) {
            self.begin_challenge(view);
        }
        self.moved_at = now;
        let can_be_heard = |face: &&Face| stage.sounds.heard_of(face).is_some();
        self.to_hear = view.heard.iter().filter(can_be_heard).cloned().collect();
        let effect = match events.last() {
            Some(Event::Finished { .. }) => Some(Effect::Finale),
            Some(Event::Answered { mark: Mark::Right, .. } | Event::Overruled) => {
                Some(Effect::Success)
            }
            Some(Event::Picked { .. }) => Some(Effect::Tap),
            _ => None,
        };
        self.to_hear.pop_front().map(Cue::Tile).or(effect.map(Cue::Effect)).into_iter().collect()
    }

    fn narrate(&self, events: &[Event], stage: &Stage<'_, Exercise>) -> Vec<Message> {
        let view = stage.view;
        let mut sentences: Vec<_> =
            events.iter().filter_map(|event| Exercise::describe(event, view)).collect();
        match (&view.challenge, view.phase) {
            (Challenge::Meet { pair: [prompt, answer] }, Phase::Showing) => {
                sentences.push(message!(
                    "meet-heard",
                    prompt = prompt.label(),
                    answer = answer.label()
                ));
            }
            (Challenge::Quiz { prompt, .. }, Phase::Asking) => {
                sentences.push(message!(
                    "quiz-heard",
                    prompt = table_top::name_of(prompt, stage.sounds)
                ));
            }
            _ => {}
        }
        sentences
    }

    fn at_rest(&self) -> Moment {
        self.moved_at
    }

    /// Only a right answer goes by without being asked to.
    fn pause(view: &View, _: Preferences) -> Option<Duration> {
        let is_right = view.marked.as_ref().is_some_and(|marked| marked.mark == Mark::Right);
        let waits = match view.challenge {
            Challenge::Meet { .. } => true,
            // Somebody who goes on with Enter would press a button of the result with it.
            Challenge::Spell { .. } => view.done == view.total,
            _ => false,
        };
        (is_right && !waits).then_some(BEAT)
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_, Exercise>) -> Input<Command> {
        const WIDEST: f32 = 1000.0;
        let (view, mut area) = (stage.view, area);
        if !view.terms.gentle {
            area = area.at_most(vec2(WIDEST, f32::INFINITY));
            self.show_progress(ui, area.cut_top(26.0, GAP), stage);
        }
        let scope = eframe::egui::UiBuilder::new().scope_id(ui.scope_id().with(self.challenge));
        let ui = &mut ui.new_child(scope);
        let top = TableTop { stage, moved_at: self.moved_at };
        let mut input = match &view.challenge {
            Challenge::Meet { pair } => {
                let foot = foot::cut(ui, &mut area);
                let cue = top.show_pair(ui, table_top::felt(ui, area), pair);
                Input { commands: foot::show(ui, foot, &top, message!("meet-now")), cue }
            }
            Challenge::Match { tiles } => self.matching.show(ui, area, &top, tiles),
            Challenge::Quiz { prompt, choices } => {
                self.quiz.show(ui, area, &top, (prompt, choices))
            }
            Challenge::Spell { .. } => self.spelling.show(ui, area, &top),
            Challenge::Nothing {} => Vec::new().into(),
        };
        if input.cue.is_some() {
            self.to_hear.clear();
        } else if !self.to_hear.is_empty()
            && stage.sounds.tile_ends().is_some_and(|end| stage.clock.has_reached(end))
        {
            input.cue = self.to_hear.pop_front().map(Cue::Tile);
        }
        input
    }

    fn depends_on_sound(&self) -> bool {
        self.has_sounds
    }

    fn again(table: &Table<Exercise>, decks: &Catalogue, chance: Chance) -> DealOf<Exercise> {
        let Some((whole, part)) = decks.whole_and_part(&table.view().deck) else {
            return Deal::rematch(table, chance);
        };
        let study = Study::unread(whole, &table.view().learner.parse()?).narrowed_to(&part)?;
        let plan = study.exercise(table.plan(), None)?;
        Ok(Deal::planned(chance, move |rng, watch| Ok(study.pack.deal_exercise(&plan, rng, watch))))
    }

    fn show_in_result(ui: &mut Ui, view: &View) {
        review::show_first_few(ui, view);
    }

    fn sequels(table: &Table<Exercise>) -> Vec<Sequel> {
        let view = table.view();
        let offers = if view.is_session() {
            [
                (Sequel::Memory, table.for_memory().is_some()),
                (Sequel::LearnMore, table.leaves_more_to_learn()),
            ]
        } else {
            [(Sequel::Missed, view.missed().next().is_some()), (Sequel::Again, true)]
        };
        let rest = [(Sequel::Review, review::has_more_than_a_few(view)), (Sequel::Deck, true)];
        offers
            .into_iter()
            .chain(rest)
            .filter(|(_, is_offered)| *is_offered)
            .map(|(sequel, _)| sequel)
            .collect()
    }

    fn pairs_for_memory(table: &Table<Exercise>) -> Option<Practice> {
        table.for_memory()
    }

    fn faces_found(view: &View) -> Vec<Face> {
        view.outcomes.iter().flat_map(|outcome| outcome.pair.clone()).collect()
    }

    fn view_to_hold(view: &View) -> Option<View> {
        Some(view.clone())
    }
}

impl Desk {
    fn begin_challenge(&mut self, view: &View) {
        let is_sound = |face: &Face| face.kind() == FaceKind::Sound;
        self.challenge += 1;
        (self.matching, self.quiz) = (Matching::default(), Quiz::default());
        self.spelling.begin();
        self.has_sounds |= match &view.challenge {
            Challenge::Meet { pair } => pair.iter().any(is_sound),
            Challenge::Match { tiles } => tiles.iter().any(|tile| is_sound(&tile.face)),
            Challenge::Quiz { prompt, choices } => {
                is_sound(&prompt.face) || choices.iter().any(is_sound)
            }
            Challenge::Spell { prompt, .. } => is_sound(&prompt.face),
            Challenge::Nothing {} => false,
        };
    }

    fn show_progress(&self, ui: &mut Ui, mut row: Rect, stage: &Stage<'_, Exercise>) {
        let (View { done, total, .. }, palette) = (stage.view, Palette::of(ui.ctx()));
        if *total == 0 {
            return;
        }
        if let Some(tenths) = self.matching.tenths_on_stopwatch(stage) {
            let time = if stage.view.phase == Phase::Asking {
                say!("stopwatch-running", seconds = tenths / 10)
            } else {
                said(GameKind::Match.score_in_words(tenths))
            };
            Text::new(&time, Type::Strong, palette.ink).at_end().place(ui, row.cut_end(120.0, 0.0));
        }
        let count = say!("exercise-count", done, total);
        Text::new(&count, Type::Body, palette.quiet).at_end().place(ui, row.cut_end(80.0, GAP));
        let bar = row.at_most(vec2(f32::INFINITY, 10.0));
        paint_bar(ui.painter(), bar, &[(*done, palette.accent)], *total);
    }
}
