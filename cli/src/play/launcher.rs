//! Gets from a deal or a save to a game in play.

use parlour_core::{Game, Origin, Playable, Rng, Seed, Table};
use parlour_host::decks::{BoardFiles, Cancelled, Dealt, RowNote, Watcher};
use parlour_host::schedule::Calendar;
use parlour_host::words::english;
use parlour_host::{Chance, OpenError, SavedGame, Saving, Sitting, Store};

use super::announcer::Announcer;
use super::options::GameOptions;
use super::presenter::Presenter;
use super::{game_loop, protocol};
use crate::decks::with_progress;
use crate::terminal::{Console, Failure};

/// What every game is played with.
pub(crate) struct Launcher {
    pub(crate) console: Console,
    pub(crate) store: Store,
    /// Whether tiles are to stay silent.
    pub(crate) is_muted: bool,
    pub(crate) calendar: Calendar,
}

impl Launcher {
    /// Deals a new game and plays it, and returns it as it was left.
    pub(crate) fn begin<P: Presenter>(
        &mut self,
        options: &GameOptions,
        deal: impl FnOnce(&mut Rng) -> Result<<P::Game as Game>::Setup, Failure>,
    ) -> Result<Table<P::Game>, Failure> {
        let Chance { origin, mut rng } = Chance::new(options.seed.map(Seed))?;
        let table = Table::new(deal(&mut rng)?, origin).map_err(Failure::usage)?;
        self.sit_down::<P>(options, table, BoardFiles::default())
    }

    /// Deals a new game from a deck and plays it. `tell` is given the rows that had to be left out.
    pub(crate) fn begin_from_deck<P: Presenter>(
        &mut self,
        options: &GameOptions,
        deal: impl FnOnce(&mut Rng, Watcher<'_>) -> Result<Dealt<<P::Game as Game>::Setup>, Cancelled>,
        tell: impl FnOnce(&mut Console, Vec<RowNote>),
    ) -> Result<Table<P::Game>, Failure> {
        let Chance { origin, mut rng } = Chance::new(options.seed.map(Seed))?;
        let dealt = with_progress("Dealing", |watch| deal(&mut rng, watch));
        let Dealt { setup, deck_id, skipped, files } = dealt.map_err(Failure::failed)?;
        tell(&mut self.console, skipped);
        let table = Table::new(setup.map_err(Failure::usage)?, Origin { deck_id, ..origin });
        let table = table.map_err(Failure::usage)?;
        // Its save needs them, and so does anybody who is to hear its recordings.
        if options.saving() != Saving::Off
            && let Err(unsaved) = files.keep(&self.store.library)
        {
            self.console.warn(&english(unsaved));
        }
        self.sit_down::<P>(options, table, files)
    }

    /// Plays a game that has just been dealt with these `files`, and returns it as it was left.
    pub(crate) fn sit_down<P: Presenter>(
        &mut self,
        options: &GameOptions,
        table: Table<P::Game>,
        files: BoardFiles,
    ) -> Result<Table<P::Game>, Failure> {
        let sitting = Sitting::begin(&self.store, table, options.saving()).map_err(|taken| {
            let advice = "choose another name, or open it with parlour resume";
            Failure::Failed(format!("{}; {advice}", english(taken)))
        })?;
        self.play::<P>(sitting.with_files(files), options.json)
    }

    /// Plays with a person or, for `json`, with a program.
    pub(crate) fn play<P: Presenter>(
        &mut self,
        mut sitting: Sitting<P::Game>,
        json: bool,
    ) -> Result<Table<P::Game>, Failure> {
        // What a program answers in a game says nothing about any learner.
        if !json || P::Game::is_session(sitting.table().view()) {
            sitting = sitting.keeping_answers(self.calendar);
        }
        if json {
            protocol::serve(&mut sitting)?;
        } else {
            let announcer = (!self.is_muted).then(|| Announcer::new(self.store.library.clone()));
            sitting = game_loop::run::<P>(&mut self.console, &self.store, sitting, announcer)?;
        }
        Ok(sitting.into_table())
    }

    /// The unfinished games, newest first. Each save that will not open gets a warning.
    pub(crate) fn unfinished(&mut self) -> impl Iterator<Item = SavedGame> {
        SavedGame::unfinished(&self.store).filter_map(|game| or_warn(game, &mut self.console))
    }

    /// The finished games, with a warning for each save that will not open.
    pub(crate) fn finished(&mut self) -> impl Iterator<Item = SavedGame> {
        SavedGame::finished(&self.store).filter_map(|game| or_warn(game, &mut self.console))
    }

    /// Tells of scores that have been set aside, if any have.
    pub(crate) fn pass_on_notice(&mut self) {
        if let Some(notice) = self.store.notices.take() {
            self.console.warn(&english(notice));
        }
    }
}

fn or_warn(game: Result<SavedGame, OpenError>, console: &mut Console) -> Option<SavedGame> {
    game.map_err(|error| console.warn(&format!("warning: {}", english(error)))).ok()
}
