//! The one screen that shows every game: its title bar, its pace, its result and its review.

mod dialogs;
mod praise;
mod request;
mod result;
mod review;

use eframe::egui::{Context, Key, Rect, Ui, UiBuilder};
use parlour_core::words::{Message, sentences};
use parlour_core::{Next, NoHint, Playable, Seat, Table, message};
use parlour_host::{Sitting, TopFive};

use self::dialogs::{Dialog, WayOn};
use self::praise::Praise;
pub(crate) use self::request::{Exit, GameRequest};
use self::result::ResultDialog;
use self::review::ReviewState;
use super::help::how_to_play;
use super::{Bookmark, Request};
use crate::games::exercise::DeckGame;
use crate::games::{CommandOf, Input, Reviewer, Scene, Sequel, Stage, ViewOf, Wish};
use crate::services::clock::{Clock, Moment};
use crate::services::preferences::Preferences;
use crate::services::sounds::{Cue, Sounds};
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::{Button, focus, title_bar_of_board};

type Requests<S> = Vec<GameRequest<CommandOf<S>>>;

/// What a game's screen is told about the rest of the program.
pub(crate) struct Surroundings<'a> {
    pub(crate) clock: &'a Clock,
    pub(crate) preferences: Preferences,
    pub(crate) sounds: &'a Sounds,
    /// Whether the settings, or a wait for some work, are in front of the game.
    pub(crate) is_covered: bool,
}

pub(crate) struct GameScreen<S: Scene> {
    scene: S,
    /// When the wait for the next computer's or automatic move began. `None` before any frame.
    waiting_since: Option<Moment>,
    /// Once the game is over.
    result: Option<ResultDialog>,
    has_shown_result: bool,
    /// What takes the place of the result, and of the game, once a gentle one is over.
    praise: Option<Praise>,
    review: ReviewState<S::Reviewer>,
    is_reviewing: bool,
    has_explained_silence: bool,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Tool {
    Open(Dialog),
    Hint,
    Chart,
    Settings,
    ExplainSilence,
}

impl Surroundings<'_> {
    fn stage<'a, G: Playable>(
        &'a self,
        table: &'a Table<G>,
        hint: Option<&'a G::Hint>,
    ) -> Stage<'a, G> {
        let Self { clock, preferences, sounds, .. } = *self;
        Stage { view: table.view(), next: table.next(), hint, clock, preferences, sounds }
    }
}

impl<S: Scene> GameScreen<S> {
    pub(crate) fn new(table: &Table<S::Game>) -> Self {
        Self {
            scene: S::new(table),
            waiting_since: None,
            result: None,
            has_shown_result: false,
            praise: None,
            review: ReviewState::NotBegun,
            is_reviewing: false,
            has_explained_silence: false,
            dialog: None,
        }
    }

    /// Starts to animate the latest move at the `table`. Returns its sounds and its sentences.
    pub(crate) fn follow_move(
        &mut self,
        table: &Table<S::Game>,
        around: &Surroundings<'_>,
    ) -> (Vec<Cue>, Vec<Message>) {
        let stage = around.stage(table, None);
        self.waiting_since = Some(around.clock.now());
        (self.scene.react(table.latest(), &stage), self.scene.narrate(table.latest(), &stage))
    }

    /// Asks whether to leave although the game could not be saved.
    pub(crate) fn confirm_leaving(&mut self, exit: Exit) {
        self.dialog = Some(Dialog::LeaveUnsaved(exit));
    }

    /// The review, once it has been worked out.
    pub(crate) fn reviewer(&self) -> Option<&S::Reviewer> {
        if let ReviewState::Ready { reviewer, .. } = &self.review { Some(reviewer) } else { None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.review, ReviewState::Working(_))
    }

    /// A view that is `held` is shown in place of the game's own, which has a mark that is not
    /// safe yet.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        (sitting, held): (&Sitting<S::Game>, Option<&ViewOf<S>>),
        top_five: Option<&TopFive>,
        around: &Surroundings<'_>,
    ) -> Requests<S> {
        if self.is_reviewing {
            return self.show_review(ui, area).into_iter().map(GameRequest::App).collect();
        }
        let mut requests = Vec::new();
        if self.scene.depends_on_sound() && !self.has_explained_silence {
            requests.extend(self.explain_silence(around.sounds));
        }
        self.notice_the_end(ui, sitting, around.clock);
        let is_move_due = held.is_none() && self.watch_the_clock(sitting.table(), around);

        let tool = self.show_title_bar(ui, &mut area, sitting.table(), around.sounds);
        let mut stage = around.stage(sitting.table(), sitting.current_hint());
        if let Some(view) = held {
            (stage.view, stage.next) = (view, Next::Person(Seat::FIRST));
        }
        let Input { commands, cue } = match &self.praise {
            Some(praise) => {
                requests
                    .extend(praise.show(ui, area, around.clock).then(|| Request::PlayAgain.into()));
                Vec::new().into()
            }
            None => self.scene.show(ui, area, &stage),
        };
        requests.extend(cue.map(|cue| Request::Sound(cue).into()));
        if !commands.is_empty() {
            requests.push(GameRequest::Play(commands));
        } else if is_move_due && tool.is_none() {
            requests.push(GameRequest::Step);
        }
        // Leaving comes after any move, so that its check for unsaved work covers that too.
        requests.extend(tool);
        if ui.input(|input| input.viewport().close_requested()) {
            requests.push(GameRequest::Leave(Exit::Program));
        }
        requests.extend(self.show_dialog(ui.ctx(), sitting.table(), top_five));
        requests
    }

    /// Prepares the result and the review once the game is over, which it may be from the start.
    fn notice_the_end(&mut self, ui: &Ui, sitting: &Sitting<S::Game>, clock: &Clock) {
        let Some(standing) = sitting.standing() else { return };
        if self.result.is_none() {
            self.result = Some(ResultDialog::new(standing));
            self.review = ReviewState::begin(ui.ctx(), sitting.table());
        }
        self.review.catch_up();
        // Keys and clicks that were meant for the game must not land in the result, so they put it
        // off. Tab is somebody looking for it.
        let is_for_game = |key| !matches!(key, Key::Tab | Key::ShiftLeft | Key::ShiftRight);
        let is_playing_on = ui.input(|input| input.pointer.any_pressed())
            || focus::presses(ui).iter().any(|&(key, _)| is_for_game(key));
        // Somebody who is playing gently may go on pressing for ever.
        if is_playing_on && !S::Game::is_gentle(sitting.table().view()) {
            self.waiting_since = Some(clock.now());
        }
    }

    /// Opens the result when its time has come, and returns whether a move's time has. Nothing
    /// moves behind a dialog.
    fn watch_the_clock(&mut self, table: &Table<S::Game>, around: &Surroundings<'_>) -> bool {
        let now = around.clock.now();
        if self.dialog.is_some() || around.is_covered {
            self.waiting_since = Some(now);
            return false;
        }
        let Some(heard) = around.sounds.tile_ends() else { return false };
        let since = self.waiting_since.get_or_insert(now).later(self.scene.at_rest()).later(heard);
        let has_waited = |pause| around.clock.has_reached(since + pause);
        match table.next() {
            Next::Computer(_) | Next::Automatic(_) => {
                S::pause(table.view(), around.preferences).is_some_and(has_waited)
            }
            Next::Over if S::Game::is_gentle(table.view()) => {
                if self.praise.is_none() && has_waited(S::LAST_LOOK) {
                    self.praise = Some(Praise::new(S::faces_found(table.view()), around.clock));
                }
                false
            }
            Next::Over if !self.has_shown_result && has_waited(S::LAST_LOOK) => {
                (self.dialog, self.has_shown_result) = (Some(Dialog::Result), true);
                false
            }
            Next::Person(_) | Next::Over => false,
        }
    }

    /// The review takes the place of the game, and leads back to its result.
    fn show_review(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Request> {
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with("review")));
        let (go_back, _) =
            title_bar_of_board::<()>(ui, &mut area, label!("result"), label!("review"), &[]);
        if go_back {
            (self.is_reviewing, self.dialog) = (false, Some(Dialog::Result));
            ui.ctx().request_repaint();
        }
        let ReviewState::Ready { reviewer, .. } = &mut self.review else { return None };
        Some(match reviewer.show(ui, area)? {
            Wish::Announce(sentences) => Request::Announce(sentences),
            Wish::Practise => Request::Practise,
        })
    }

    fn show_title_bar(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        table: &Table<S::Game>,
        sounds: &Sounds,
    ) -> Option<GameRequest<CommandOf<S>>> {
        let tools = self.tools(table, sounds);
        let parent = if S::HAS_LEVELS { label!("maze-levels") } else { label!("home") };
        let (go_back, pressed) =
            title_bar_of_board(ui, area, parent, &said(S::Game::title(table.view())), &tools);
        match pressed {
            Some(Tool::Open(dialog)) => self.dialog = Some(dialog),
            Some(Tool::Hint) if table.is_for_a_score() => self.dialog = Some(Dialog::FirstHint),
            Some(Tool::Hint) => return Some(GameRequest::Hint),
            Some(Tool::Chart) => {
                return S::chart(table.view()).map(|chart| Request::OpenChart(chart).into());
            }
            Some(Tool::Settings) => return Some(Request::OpenSettings.into()),
            Some(Tool::ExplainSilence) => return self.explain_silence(sounds),
            None if focus::was_pressed(ui, Key::F1) => self.dialog = Some(Dialog::HowToPlay),
            None => {}
        }
        go_back.then_some(GameRequest::Leave(Exit::Screen))
    }

    fn tools(&self, table: &Table<S::Game>, sounds: &Sounds) -> Vec<(Tool, Button<'static>)> {
        let mut tools = Vec::new();
        if sounds.fault().is_some() {
            tools.push((
                Tool::ExplainSilence,
                Button::new(label!("game-no-sound")).icon(Icon::Mute),
            ));
        }
        let allowed = table.check_hint();
        if self.result.is_none()
            && !matches!(allowed, Err(NoHint::Memory | NoHint::Exercise | NoHint::Drill))
        {
            let hint = Button::new(label!("game-hint")).icon(Icon::Bulb).key(Some(Key::T));
            tools.push((Tool::Hint, hint.enabled(allowed.is_ok())));
        }
        if S::chart(table.view()).is_some() {
            tools.push((
                Tool::Chart,
                Button::new(label!("chart")).icon(Icon::Chart).key(Some(Key::C)),
            ));
        }
        tools.push(if self.has_shown_result {
            (
                Tool::Open(Dialog::Result),
                Button::new(label!("result")).icon(Icon::Trophy).primary().default(),
            )
        } else {
            (Tool::Open(Dialog::HowToPlay), Button::new(label!("how-to-play")).icon(Icon::Help))
        });
        tools.push((Tool::Settings, Button::new(label!("settings")).icon(Icon::Settings)));
        tools
    }

    fn explain_silence(&mut self, sounds: &Sounds) -> Option<GameRequest<CommandOf<S>>> {
        let mut explanation = vec![sounds.fault()?.as_sentence()];
        if self.scene.depends_on_sound() {
            explanation.push(message!("game-silent-tiles"));
        }
        self.has_explained_silence = true;
        Some(Request::Warn(sentences(explanation)).into())
    }

    fn show_dialog(
        &mut self,
        ctx: &Context,
        table: &Table<S::Game>,
        top_five: Option<&TopFive>,
    ) -> Requests<S> {
        let mut requests = Vec::new();
        let answer = match self.dialog {
            None => None,
            Some(Dialog::HowToPlay) => {
                let view = table.view();
                how_to_play::<S>(ctx, S::Game::kind(view), S::Game::is_gentle(view))
                    .then_some(WayOn::Stay)
            }
            Some(Dialog::FirstHint) => dialogs::confirm_hint(ctx, &said(S::cost_of_a_hint())),
            Some(Dialog::LeaveUnsaved(exit)) => dialogs::confirm_leaving(ctx, exit),
            Some(Dialog::Result) => self.result.as_mut().and_then(|result| {
                let answer = result.show::<S>(ctx, table, self.review.verdict(), top_five);
                // The name is kept at each keystroke, so that no way of leaving loses it.
                requests.extend(result.take_new_name().map(GameRequest::Sign));
                answer
            }),
        };
        let Some(answer) = answer else { return requests };
        self.dialog = None;
        match answer {
            WayOn::Stay => {}
            WayOn::Hint => requests.push(GameRequest::Hint),
            WayOn::Sequel(sequel) => requests.push(self.go_on_to(sequel, table).into()),
            WayOn::Home => requests.push(Request::GoTo(Bookmark::Home).into()),
        }
        requests
    }

    fn go_on_to(&mut self, sequel: Sequel, table: &Table<S::Game>) -> Request {
        match sequel {
            Sequel::Review => {
                self.is_reviewing = true;
                Request::ClearNotices
            }
            Sequel::Again => Request::PlayAgain,
            Sequel::NextMaze(level) => Request::StartMaze(level),
            Sequel::PractiseMore(rules) => Request::StartDrill(
                rules,
                S::Game::learner(table.view()).parse().unwrap_or_default(),
            ),
            Sequel::Change | Sequel::Levels => {
                Request::GoTo(Bookmark::SetUp(S::Game::kind(table.view())))
            }
            Sequel::Missed => Request::Practise,
            Sequel::Memory => Request::PlayMemoryAfter,
            Sequel::LearnMore => Request::StartOnDeck(DeckGame::LearnMore),
            Sequel::Deck => Request::ShowDeckInPlay,
        }
    }
}
