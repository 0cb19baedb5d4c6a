//! `parlour review`, and the shorter review that follows a game.

use std::path::PathBuf;

use parlour_core::{Coach, Playable, Table};
use parlour_host::AnySitting;

use crate::failure::Failure;
use crate::launch::Launcher;
use crate::presenter::{Presenter, ReviewOf};
use crate::terminal::{Console, Line, print_json, quoted, style};
use crate::{blackjack, memory, pacman};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A save; without one, the newest finished game in the data folder
    file: Option<PathBuf>,
    /// Play a new, unranked Memory board that includes the pairs that were missed most
    #[arg(long, alias = "practice", conflicts_with = "json")]
    practise: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Where a review is being shown.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) width: usize,
    /// After a game, a long list would push the result off the screen.
    pub(crate) is_brief: bool,
    /// What to type for this review, if the game has a save.
    pub(crate) command: Option<&'a str>,
}

impl Setting<'_> {
    pub(crate) fn paragraph(self, text: &str) -> Vec<Line> {
        Line::wrapped(text, style::PLAIN, self.width)
    }

    pub(crate) fn aside(self, text: &str) -> Vec<Line> {
        Line::wrapped(text, style::QUIET, self.width)
    }

    /// How many of so many `items` to show, and the line that owns up to the rest.
    pub(crate) fn limit(self, items: usize) -> (usize, Option<Line>) {
        const BRIEF: usize = 6;
        if !self.is_brief || items <= BRIEF + 1 {
            return (items, None);
        }
        let rest = self.command.map(|command| format!("; to see all: {command}"));
        let rest = format!("  and {} more{}", items - BRIEF, rest.unwrap_or_default());
        (BRIEF, Some(Line::styled(&rest, style::QUIET)))
    }
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    let Options { file, practise, json } = options;
    let sitting = match &file {
        Some(file) => AnySitting::open(&launcher.store, file)?,
        None => launcher.newest_finished()?,
    };
    let file = file.map(|file| format!(" {}", quoted(&file.to_string_lossy()))).unwrap_or_default();
    let request = Request { file: &file, json };
    let console = &mut launcher.console;
    match &sitting {
        AnySitting::Memory(sitting) if practise => {
            let review = request.review::<memory::Screen>(sitting.table())?;
            memory::practise(launcher, &review, &sitting.table().plan())
        }
        _ if practise => Err(Failure::Usage(format!(
            "--practise is for Memory, and that game is {}",
            sitting.kind().title()
        ))),
        AnySitting::Memory(sitting) => request.show::<memory::Screen>(console, sitting.table()),
        AnySitting::Blackjack(sitting) => {
            request.show::<blackjack::Screen>(console, sitting.table())
        }
        AnySitting::PacMan(sitting) => request.show::<pacman::Screen>(console, sitting.table()),
    }
}

#[derive(Clone, Copy)]
struct Request<'a> {
    /// As it would follow a command, or nothing.
    file: &'a str,
    json: bool,
}

impl Request<'_> {
    fn review<P: Presenter>(self, table: &Table<P::Game>) -> Result<ReviewOf<P>, Failure> {
        table.replay().map(P::Game::review).map_err(|early| {
            Failure::Failed(format!("{early}; finish it with: parlour resume{}", self.file))
        })
    }

    fn show<P: Presenter>(
        self,
        console: &mut Console,
        table: &Table<P::Game>,
    ) -> Result<(), Failure> {
        #[derive(serde::Serialize)]
        struct Labelled<Review> {
            game: parlour_core::GameKind,
            #[serde(flatten)]
            review: Review,
        }
        let (game, review) = (P::Game::KIND, self.review::<P>(table)?);
        if self.json {
            return print_json(&Labelled { game, review });
        }
        let (width, command) = (console.room().width, format!("parlour review{}", self.file));
        let title = Line::styled(game.title(), style::TITLE)
            .and(&format!("   {}", P::Game::progress(table.view())), style::QUIET);
        console.print(&[title.clipped(width), Line::default()])?;
        console
            .print(&P::review(&review, Setting { width, is_brief: false, command: Some(&command) }))
    }
}

/// Follows a game that has just ended. `command` would show the whole of it.
pub(crate) fn in_brief<P: Presenter>(
    console: &mut Console,
    table: &Table<P::Game>,
    command: Option<&str>,
) -> Result<(), Failure> {
    let Ok(replay) = table.replay() else { return Ok(()) };
    let setting = Setting { width: console.room().width, is_brief: true, command };
    console.print(&[Line::default(), Line::styled("Review", style::TITLE)])?;
    console.print(&P::review(&P::Game::review(replay), setting))
}
