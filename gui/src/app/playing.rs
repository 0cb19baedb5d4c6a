//! A game in play: its [`Sitting`], and the screen that shows it.

use eframe::egui::{Context, Rect, Ui, ViewportCommand};
use parlour_core::deck::Practice;
use parlour_core::words::Message;
use parlour_core::{Origin, Playable, Table};
use parlour_host::decks::{BoardFiles, Cancelled, Catalogue, Dealt, Library, Watcher};
use parlour_host::schedule::Calendar;
use parlour_host::{
    Chance, Played, SaveState, Saving, Sitting, Standing, Store, StoreError, TopFive,
};

use crate::games::{CommandOf, Deal, Reviewer, Scene, ViewOf};
use crate::screens::game::{Exit, GameRequest, GameScreen, Surroundings};
use crate::screens::{Bookmark, Request};
use crate::services::job::Job;
use crate::services::platform::files;

/// A game in play, whichever it is.
pub(super) trait AnyGame {
    /// Draws it and makes its moves. Returns what is left for the app to do.
    fn show(&mut self, ui: &mut Ui, area: Rect, around: &Surroundings<'_>) -> Vec<Request>;

    /// Saves once more before the player leaves, and asks first if moves would still be lost.
    fn prepare_to_leave(&mut self, exit: Exit) -> Option<Request>;

    fn has_unsaved_work(&self) -> bool;

    fn is_busy(&self) -> bool;

    fn bookmark(&self) -> Bookmark;

    /// The name of the deck that it is played with, if any.
    fn deck_name(&self) -> Option<&str>;

    /// Another game like this one.
    fn again(&self, decks: &Catalogue, chance: Chance) -> Result<AnyDeal, Message>;

    /// A game that practises what went wrong in this one, if there is such a thing.
    fn practice(&self, chance: Chance) -> Option<AnyDeal>;

    /// The pairs that it leaves for a game of Memory, if it does.
    fn pairs_for_memory(&self) -> Option<Practice>;
}

pub(super) struct Playing<S: Scene> {
    sitting: Sitting<S::Game>,
    screen: GameScreen<S>,
    /// For the result. It is read again whenever the scores may have changed.
    top_five: Option<TopFive>,
    is_top_five_stale: bool,
    unstored: Option<Unstored<S>>,
}

/// An answer that is on its way into storage. Its mark is not shown until it has got there.
struct Unstored<S: Scene> {
    /// The view from before the answer.
    view: ViewOf<S>,
    storing: Job<Result<(), Message>>,
    /// What the player has done meanwhile.
    commands: Vec<CommandOf<S>>,
}

impl<S: Scene> Playing<S> {
    pub(super) fn at(sitting: Sitting<S::Game>, calendar: Calendar) -> Box<dyn AnyGame> {
        let sitting = sitting.keeping_answers(calendar);
        let screen = GameScreen::new(sitting.table());
        Box::new(Self { sitting, screen, top_five: None, is_top_five_stale: true, unstored: None })
    }

    fn grant(
        &mut self,
        request: GameRequest<CommandOf<S>>,
        ctx: &Context,
        around: &Surroundings<'_>,
    ) -> Vec<Request> {
        match request {
            GameRequest::App(request) => vec![request],
            GameRequest::Play(commands) => {
                if let Some(unstored) = &mut self.unstored {
                    unstored.commands.extend(commands);
                    return Vec::new();
                }
                let mut commands = commands.into_iter();
                self.make_moves(ctx, around, |table| {
                    commands.next().is_some_and(|command| table.play(command).is_ok())
                })
            }
            GameRequest::Step => {
                let mut is_due = true;
                self.make_moves(ctx, around, |table| {
                    std::mem::take(&mut is_due) && table.step().is_some()
                })
            }
            GameRequest::Hint => {
                let Played { outcome, notice } = self.sitting.hint();
                let sentences = outcome.as_ref().map(S::narrate_hint).unwrap_or_default();
                let mut requests = vec![Request::Announce(sentences)];
                requests.extend(notice.map(Request::TellOfSaving));
                requests
            }
            GameRequest::Sign(name) => {
                self.is_top_five_stale = true;
                ctx.request_repaint();
                self.sitting.sign(&name).err().map(Request::warn_of).into_iter().collect()
            }
            GameRequest::Leave(exit) => self.leave(exit, ctx),
        }
    }

    /// Calls `make_move` until it makes none or gives an answer, and has each move shown, heard and
    /// spoken.
    fn make_moves(
        &mut self,
        ctx: &Context,
        around: &Surroundings<'_>,
        mut make_move: impl FnMut(&mut Table<S::Game>) -> bool,
    ) -> Vec<Request> {
        let (mut requests, mut narration) = (Vec::new(), Vec::new());
        let Played { outcome: before_answer, notice } = self.sitting.play(|table| {
            loop {
                let answers = S::Game::evidence(table.view()).len();
                let before = S::view_to_hold(table.view());
                if !make_move(table) {
                    return None;
                }
                if S::Game::evidence(table.view()).len() > answers && before.is_some() {
                    return before;
                }
                let (cues, sentences) = self.screen.follow_move(table, around);
                requests.extend(cues.into_iter().map(Request::Sound));
                narration.extend(sentences);
            }
        });
        requests.push(Request::Announce(narration));
        requests.extend(notice.map(Request::TellOfSaving));
        self.unstored = before_answer.map(|view| Unstored {
            view,
            storing: files::all_stored(ctx),
            commands: Vec::new(),
        });
        requests.extend(self.acknowledge_if_stored(ctx, around));
        requests
    }

    /// Shows the mark of the last answer once that is stored. If it cannot be, the page says so.
    fn acknowledge_if_stored(&mut self, ctx: &Context, around: &Surroundings<'_>) -> Vec<Request> {
        let stored = self.unstored.take_if(|unstored| unstored.storing.poll().is_some());
        let Some(Unstored { commands, .. }) = stored else { return Vec::new() };
        let (cues, sentences) = self.screen.follow_move(self.sitting.table(), around);
        let mut requests = cues.into_iter().map(Request::Sound).collect::<Vec<_>>();
        requests.push(Request::Announce(sentences));
        if !commands.is_empty() {
            requests.extend(self.grant(GameRequest::Play(commands), ctx, around));
        }
        requests
    }

    fn leave(&mut self, exit: Exit, ctx: &Context) -> Vec<Request> {
        let mut requests = Vec::from_iter(self.prepare_to_leave(exit));
        match (exit, self.has_unsaved_work()) {
            (Exit::Screen, false) if S::HAS_LEVELS => {
                requests.push(Request::GoTo(Bookmark::SetUp(S::Game::kind(
                    self.sitting.table().view(),
                ))));
            }
            (Exit::Screen, false) => requests.push(Request::GoTo(Bookmark::Home)),
            (Exit::Program, true) => ctx.send_viewport_cmd(ViewportCommand::CancelClose),
            (Exit::Screen, true) | (Exit::Program, false) => {}
        }
        ctx.request_repaint();
        requests
    }

    fn read_top_five_if_stale(&mut self) -> Result<(), StoreError> {
        let is_recorded = !matches!(self.sitting.standing(), None | Some(Standing::Unrecorded(_)));
        if is_recorded && std::mem::take(&mut self.is_top_five_stale) {
            self.top_five = self.sitting.top_five()?;
        }
        Ok(())
    }
}

impl<S: Scene> AnyGame for Playing<S> {
    fn show(&mut self, ui: &mut Ui, area: Rect, around: &Surroundings<'_>) -> Vec<Request> {
        let mut for_app = self.acknowledge_if_stored(ui.ctx(), around);
        if let Err(error) = self.read_top_five_if_stale() {
            for_app.push(Request::warn_of(error));
        }
        let game = (&self.sitting, self.unstored.as_ref().map(|unstored| &unstored.view));
        for request in self.screen.show(ui, area, game, self.top_five.as_ref(), around) {
            for_app.extend(self.grant(request, ui.ctx(), around));
        }
        for_app
    }

    fn prepare_to_leave(&mut self, exit: Exit) -> Option<Request> {
        let notice = self.sitting.save();
        if self.has_unsaved_work() {
            self.screen.confirm_leaving(exit);
        }
        notice.map(Request::TellOfSaving)
    }

    fn has_unsaved_work(&self) -> bool {
        self.sitting.save_state() == SaveState::Unsaved && self.sitting.standing().is_none()
            || self.sitting.has_unkept_answers()
    }

    fn is_busy(&self) -> bool {
        self.screen.is_busy() || self.unstored.is_some()
    }

    fn bookmark(&self) -> Bookmark {
        match self.sitting.file() {
            Some(save) => Bookmark::Game(save.into()),
            None => Bookmark::Dealt(S::Game::kind(self.sitting.table().view())),
        }
    }

    fn deck_name(&self) -> Option<&str> {
        S::Game::deck_name(self.sitting.table().view())
    }

    fn again(&self, decks: &Catalogue, chance: Chance) -> Result<AnyDeal, Message> {
        S::again(self.sitting.table(), decks, chance).map(AnyDeal::of::<S>)
    }

    fn practice(&self, chance: Chance) -> Option<AnyDeal> {
        self.screen.reviewer()?.practice(self.sitting.table(), chance).map(AnyDeal::of::<S>)
    }

    fn pairs_for_memory(&self) -> Option<Practice> {
        S::pairs_for_memory(self.sitting.table())
    }
}

/// Sits down to a game that has been dealt, whichever it is.
pub(super) type Seating =
    Box<dyn FnOnce(&Store, BoardFiles, Calendar) -> Result<Box<dyn AnyGame>, Message> + Send>;

/// Reads the pictures and sounds that land on a board. The game's setup is inside its seating.
type SlowDeal = Box<dyn Fn(&Library, Watcher<'_>) -> Result<Dealt<Seating>, Cancelled> + Send>;

/// A [`Deal`] of whichever game.
pub(super) enum AnyDeal {
    Ready(Seating),
    Slow(SlowDeal),
}

impl AnyDeal {
    pub(super) fn of<S: Scene>(deal: Deal<S::Game>) -> Self {
        match deal {
            Deal::Ready(table) => Self::Ready(Box::new(|store, files, calendar| {
                sit_down::<S>(*table, store, files, calendar)
            })),
            Deal::Slow(origin, draw) => Self::Slow(Box::new(move |library, watch| {
                let Dealt { setup, deck_id, skipped, files } = draw(library, watch)?;
                let seating = |setup| -> Seating {
                    Box::new(move |store, files, calendar| {
                        let table = Table::new(setup, Origin { deck_id, ..origin })?;
                        sit_down::<S>(table, store, files, calendar)
                    })
                };
                Ok(Dealt { setup: setup.map(seating), deck_id, skipped, files })
            })),
        }
    }
}

fn sit_down<S: Scene>(
    table: Table<S::Game>,
    store: &Store,
    board_files: BoardFiles,
    calendar: Calendar,
) -> Result<Box<dyn AnyGame>, Message> {
    let mut sitting = Sitting::begin(store, table, Saving::Automatic)?;
    if files::SAVES_THE_DEAL {
        sitting.save_the_deal();
    }
    Ok(Playing::<S>::at(sitting.with_files(board_files), calendar))
}
