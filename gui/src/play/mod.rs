//! What the games share: setting one up, playing it through a [`Sitting`], and its result.

mod dialogs;
mod result;
mod review;
mod scene;
mod seats;
mod set_up;

use eframe::egui::{Key, Rect, Ui, UiBuilder, ViewportCommand};
use parlour_core::words::sentence;
use parlour_core::{Next, NoHint, Playable};
use parlour_host::{SaveState, Sitting};

use self::dialogs::{Dialog, how_to_play};
use self::result::{Choice, Outcome};
use self::review::Review;
pub(crate) use self::review::Reviewer;
pub(crate) use self::scene::{Scene, Stage, figures_by_seat, rematch};
pub(crate) use self::seats::seats;
pub(crate) use self::set_up::{Form, Problem, SetUp, sit_down, start};
use crate::Bookmark;
use crate::art::Icon;
use crate::clock::Moment;
use crate::decks::{self, Arrival};
use crate::screens::{Route, Screen};
use crate::shared::Shared;
use crate::widgets::{Button, focus, title_bar, title_bar_under};

/// The one loop that plays every game: move, save, draw.
pub(crate) struct Play<S: Scene> {
    sitting: Sitting<S::Game>,
    scene: S,
    /// When the wait for the next computer's or automatic move began. `None` before any frame.
    waiting_since: Option<Moment>,
    /// Once the game is over.
    outcome: Option<Outcome>,
    is_result_due: bool,
    review: Review<S::Reviewer>,
    is_reviewing: bool,
    has_explained_silence: bool,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Tool {
    Open(Dialog),
    Hint,
    Settings,
    ExplainSilence,
}

impl<S: Scene> Play<S> {
    pub(crate) fn at(sitting: Sitting<S::Game>) -> Box<dyn Screen> {
        let scene = S::new(sitting.table().view());
        Box::new(Self {
            sitting,
            scene,
            waiting_since: None,
            outcome: None,
            is_result_due: true,
            review: Review::NotBegun,
            is_reviewing: false,
            has_explained_silence: false,
            dialog: None,
        })
    }

    /// Makes whatever move has been waited for long enough. Nothing moves behind a dialog.
    fn keep_pace(&mut self, shared: &mut Shared) {
        let now = shared.clock.now();
        if self.dialog.is_some() || shared.are_settings_open || shared.task.is_some() {
            self.waiting_since = Some(now);
            return;
        }
        let Some(heard) = shared.sounds.tile_ends() else { return };
        let since = self.waiting_since.get_or_insert(now).later(self.scene.at_rest()).later(heard);
        let table = self.sitting.table();
        let is_due = |pause| shared.clock.has_reached(since + pause);
        match table.next() {
            Next::Computer(_) | Next::Automatic(_) => {
                if S::pause(table.view(), &shared.settings).is_some_and(is_due) {
                    self.sitting.step();
                    shared.announcement.begin();
                    self.follow_move(shared);
                    self.keep(shared);
                    // Asks for the frame that the next move is due in.
                    self.keep_pace(shared);
                }
            }
            Next::Over if self.is_result_due && is_due(S::LAST_LOOK) => {
                (self.dialog, self.is_result_due) = (Some(Dialog::Result), false);
            }
            Next::Person(_) | Next::Over => {}
        }
    }

    /// Plays what one click or key asked for, as far as the rules allow.
    fn play(&mut self, commands: Vec<scene::CommandOf<S>>, shared: &mut Shared) {
        shared.announcement.begin();
        for command in commands {
            if self.sitting.play(command).is_err() {
                break;
            }
            self.follow_move(shared);
        }
        self.keep(shared);
    }

    fn follow_move(&mut self, shared: &mut Shared) {
        let table = self.sitting.table();
        self.waiting_since = Some(shared.clock.now());
        self.scene.react(table.latest(), table.view(), shared);
        let sentences = self.scene.narrate(table.latest(), table.view(), shared);
        shared.announcement.extend(sentences);
    }

    /// Records a finished game's result, and then saves.
    fn keep(&mut self, shared: &mut Shared) {
        self.conclude(shared);
        if let Some(notice) = self.sitting.autosave() {
            shared.notices.tell_of_saving(&notice);
        }
    }

    fn conclude(&mut self, shared: &mut Shared) {
        if self.outcome.is_none() && self.sitting.table().next() == Next::Over {
            self.outcome = Some(Outcome::record(&self.sitting, &mut shared.notices));
            self.review = Review::begin(&shared.ctx, self.sitting.table());
        }
        self.review.catch_up();
    }

    fn give_hint(&mut self, shared: &mut Shared) {
        let hint = self.sitting.hint();
        self.keep(shared);
        shared.announcement.begin();
        shared.announcement.extend(hint.as_ref().map(S::narrate_hint).unwrap_or_default());
        shared.ctx.request_repaint();
    }

    /// Takes the place of the game, and leads back to its result.
    fn show_review(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with("review")));
        let (go_back, _) = title_bar_under::<()>(ui, &mut area, "Result", "Review", &[]);
        if go_back {
            (self.is_reviewing, self.dialog) = (false, Some(Dialog::Result));
            shared.ctx.request_repaint();
        }
        let Review::Ready { reviewer, .. } = &mut self.review else { return None };
        reviewer.show(ui, area, self.sitting.table(), shared)
    }

    fn show_title_bar(&mut self, ui: &mut Ui, area: &mut Rect, shared: &mut Shared) -> bool {
        let result = (
            Tool::Open(Dialog::Result),
            Button::new("Result").icon(Icon::Trophy).primary().default(),
        );
        let help = (Tool::Open(Dialog::HowToPlay), Button::new("How to play").icon(Icon::Help));
        let settings = (Tool::Settings, Button::new("Settings").icon(Icon::Settings));
        let silence = shared
            .sounds
            .fault()
            .map(|_| (Tool::ExplainSilence, Button::new("No sound").icon(Icon::Mute)));
        let hint = match self.sitting.table().check_hint() {
            _ if self.outcome.is_some() => None,
            Err(NoHint::Memory) => None,
            allowed => {
                let button = Button::new("Hint").icon(Icon::Bulb).key(Some(Key::T));
                Some((Tool::Hint, button.enabled(allowed.is_ok())))
            }
        };
        let tools: Vec<_> = silence
            .into_iter()
            .chain(hint)
            .chain([if self.is_result_due { help } else { result }, settings])
            .collect();
        let (go_home, pressed) = title_bar(ui, area, S::Game::KIND.title(), &tools);
        match pressed {
            Some(Tool::Open(dialog)) => self.dialog = Some(dialog),
            Some(Tool::Hint) if self.sitting.table().is_for_a_score() => {
                self.dialog = Some(Dialog::FirstHint);
            }
            Some(Tool::Hint) => self.give_hint(shared),
            Some(Tool::Settings) => shared.are_settings_open = true,
            Some(Tool::ExplainSilence) => self.explain_silence(shared),
            None if focus::was_pressed(ui, Key::F1) => self.dialog = Some(Dialog::HowToPlay),
            None => {}
        }
        go_home
    }

    fn explain_silence(&mut self, shared: &mut Shared) {
        let Some(fault) = shared.sounds.fault() else { return };
        let instead =
            if self.scene.depends_on_sound() { " Sound tiles show their names." } else { "" };
        shared.notices.add(sentence(fault) + instead);
        self.has_explained_silence = true;
    }

    /// Saves once more, and asks first if moves would still be lost.
    fn is_safe_to_leave(&mut self, is_closing: bool, shared: &mut Shared) -> bool {
        self.keep(shared);
        let would_lose = self.has_unsaved_work();
        if would_lose {
            self.dialog = Some(Dialog::LeaveUnsaved { is_closing });
        }
        !would_lose
    }
}

impl<S: Scene> Screen for Play<S> {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, shared: &mut Shared) -> Option<Route> {
        if self.is_reviewing {
            return self.show_review(ui, area, shared);
        }
        shared.sounds.check(shared.settings.sound);
        if self.scene.depends_on_sound() && !self.has_explained_silence {
            self.explain_silence(shared);
        }
        // Keys and clicks that were meant for the game must not land in the result. Tab is somebody
        // looking for it.
        let is_playing_on = ui.input(|input| input.pointer.any_pressed())
            || focus::presses(ui)
                .iter()
                .any(|(key, _)| !matches!(key, Key::Tab | Key::ShiftLeft | Key::ShiftRight));
        if self.outcome.is_some() && is_playing_on {
            self.waiting_since = Some(shared.clock.now());
        }
        // A save may be of a finished game.
        self.conclude(shared);
        self.keep_pace(shared);

        let go_home = self.show_title_bar(ui, &mut area, shared);
        let table = self.sitting.table();
        let stage =
            Stage { view: table.view(), next: table.next(), hint: self.sitting.current_hint() };
        let commands = self.scene.show(ui, area, stage, shared);
        if !commands.is_empty() {
            self.play(commands, shared);
            ui.ctx().request_repaint();
        }

        if ui.input(|input| input.viewport().close_requested())
            && !self.is_safe_to_leave(true, shared)
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
        }
        if go_home && self.is_safe_to_leave(false, shared) {
            return Some(Route::Home);
        }

        let dialog = self.dialog?;
        let choice = self.show_dialog(ui.ctx(), dialog, shared)?;
        self.dialog = None;
        match choice {
            Choice::Stay => None,
            Choice::Review => {
                self.is_reviewing = true;
                shared.notices.clear_shown();
                shared.ctx.request_repaint();
                None
            }
            Choice::Home => Some(Route::Home),
            Choice::Change => Some(Route::SetUp(S::Game::KIND)),
            Choice::Again => S::again(self.sitting.table(), shared),
        }
    }

    fn can_leave(&mut self, shared: &mut Shared) -> bool {
        self.is_safe_to_leave(false, shared)
    }

    fn has_unsaved_work(&self) -> bool {
        self.sitting.save_state() == SaveState::Unsaved && self.outcome.is_none()
    }

    fn bookmark(&self) -> Bookmark {
        let file = self.sitting.file();
        file.map_or(Bookmark::Dealt(S::Game::KIND), |save| Bookmark::Game(save.into()))
    }

    fn is_busy(&self) -> bool {
        matches!(self.review, Review::Working(_))
    }

    /// Nobody means to paste in the middle of a game.
    fn receive(&mut self, arrival: Arrival, shared: &mut Shared) -> Option<Route> {
        let is_taken = matches!(arrival, Arrival::Files(_)) && self.can_leave(shared);
        is_taken.then(|| decks::play(arrival, shared))?
    }
}
