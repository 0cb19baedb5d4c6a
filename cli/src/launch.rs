//! Gets from options or a save to a game in play.

use std::path::Path;
use std::rc::Rc;

use parlour_core::{Game, Rng, Seed, Table};
use parlour_host::decks::BoardFiles;
use parlour_host::{AnySitting, Chance, OpenError, Sitting, Store, Stored};

use crate::args::GameOptions;
use crate::failure::Failure;
use crate::presenter::Presenter;
use crate::terminal::Console;
use crate::{blackjack, memory, pacman, play, protocol};

/// What every game is played with.
pub(crate) struct Launcher {
    pub(crate) console: Console,
    pub(crate) store: Rc<dyn Store>,
}

impl Launcher {
    /// Deals a new game and plays it.
    pub(crate) fn begin<P: Presenter>(
        &mut self,
        options: &GameOptions,
        deal: impl FnOnce(&mut Console, &mut Rng) -> Result<<P::Game as Game>::Setup, Failure>,
    ) -> Result<(), Failure> {
        let Chance { origin, mut rng } = Chance::new(options.seed.map(Seed))?;
        let table =
            Table::new(deal(&mut self.console, &mut rng)?, origin).map_err(Failure::usage)?;
        self.sit_down::<P>(options, table, BoardFiles::default())
    }

    /// Plays a game that has just been dealt with these `files`.
    pub(crate) fn sit_down<P: Presenter>(
        &mut self,
        options: &GameOptions,
        table: Table<P::Game>,
        files: BoardFiles,
    ) -> Result<(), Failure> {
        let sitting =
            Sitting::begin(self.store.clone(), table, options.saving()).map_err(|taken| {
                Failure::Failed(format!(
                    "{taken}; choose another name, or open it with parlour resume"
                ))
            })?;
        self.play::<P>(sitting.with_files(files), options.json)
    }

    /// Goes on with the game in `file`, or else with the newest unfinished one.
    pub(crate) fn resume(&mut self, file: Option<&Path>, json: bool) -> Result<(), Failure> {
        let sitting = match file {
            Some(file) => AnySitting::open(&self.store, file)?,
            None => self.unfinished().next().map(|newest| newest.sitting).ok_or_else(|| {
                Failure::Failed("there is no unfinished game; run parlour to start one".into())
            })?,
        };
        self.go_on(sitting, json)
    }

    /// The unfinished games, newest first. Each save that will not open gets a warning.
    pub(crate) fn unfinished(&mut self) -> impl Iterator<Item = Stored> {
        sound(&mut self.console, AnySitting::unfinished(&self.store))
    }

    pub(crate) fn newest_finished(&mut self) -> Result<AnySitting, Failure> {
        const NONE: &str = "there is no finished game in the data folder; play one, or name a save";
        let newest = sound(&mut self.console, AnySitting::finished(&self.store)).next();
        newest.map(|game| game.sitting).ok_or_else(|| Failure::Failed(NONE.into()))
    }

    /// Plays a game that is already open.
    pub(crate) fn go_on(&mut self, sitting: AnySitting, json: bool) -> Result<(), Failure> {
        match sitting {
            AnySitting::Memory(sitting) => self.play::<memory::Screen>(sitting, json),
            AnySitting::Blackjack(sitting) => self.play::<blackjack::Screen>(sitting, json),
            AnySitting::PacMan(sitting) => self.play::<pacman::Screen>(sitting, json),
        }
    }

    fn play<P: Presenter>(&mut self, sitting: Sitting<P::Game>, json: bool) -> Result<(), Failure> {
        if json {
            protocol::serve(sitting)
        } else {
            play::run::<P>(&mut self.console, &*self.store, sitting)
        }
    }
}

/// The saves that open. Each of the others gets a warning.
fn sound(
    console: &mut Console,
    saves: impl Iterator<Item = Result<Stored, OpenError>>,
) -> impl Iterator<Item = Stored> {
    saves.filter_map(|opened| {
        opened.map_err(|error| console.warn(&format!("warning: {error}"))).ok()
    })
}
