//! `parlour review`.

use std::path::PathBuf;

use parlour_core::{Coach, GameKind, Playable, Table};
use parlour_host::Save;
use parlour_host::words::english;

use crate::games::{self, PresenterVisitor, exercise, memory};
use crate::play::{Launcher, Placement, Presenter, ReviewOf};
use crate::terminal::{Console, Failure, Line, print_json, quoted, style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A save; without one, the newest finished game in the data folder
    file: Option<PathBuf>,
    /// Play a new, unranked game with the pairs that were missed
    #[arg(long, alias = "practice", conflicts_with = "json")]
    practise: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(launcher: &mut Launcher, options: Options) -> Result<(), Failure> {
    const NONE: &str = "there is no finished game in the data folder; play one, or name a save";
    let Options { file, practise, json } = options;
    let path = match &file {
        Some(file) => file.clone(),
        None => launcher.finished().next().ok_or_else(|| Failure::Failed(NONE.into()))?.path,
    };
    let save = Save::read(&launcher.store, &path)?;
    let file = file.map(|file| format!(" {}", quoted(&file.to_string_lossy()))).unwrap_or_default();
    match save.game() {
        game if !practise => {
            games::visit(game, Show { console: &mut launcher.console, save, file, json })
        }
        GameKind::Memory => {
            let table = save.load()?;
            memory::practise(launcher, &review::<memory::Screen>(&table, &file)?, &table.plan())
        }
        GameKind::Match | GameKind::Quiz | GameKind::Spell => {
            let table = save.load()?;
            review::<exercise::Screen>(&table, &file)?;
            exercise::practise(launcher, &table)
        }
        other => Err(Failure::Usage(format!(
            "--practise is for games with a deck, and that game is {}",
            english(other.title())
        ))),
    }
}

/// `file` is as it would follow a command, or nothing.
fn review<P: Presenter>(table: &Table<P::Game>, file: &str) -> Result<ReviewOf<P>, Failure> {
    table.replay().map(P::Game::review).map_err(|early| {
        Failure::Failed(format!("{}; finish it with: parlour resume{file}", english(early)))
    })
}

struct Show<'a> {
    console: &'a mut Console,
    save: Save,
    file: String,
    json: bool,
}

#[derive(serde::Serialize)]
struct Labelled<Review> {
    game: GameKind,
    #[serde(flatten)]
    review: Review,
}

impl PresenterVisitor for Show<'_> {
    type Output = Result<(), Failure>;

    fn visit<P: Presenter>(self) -> Self::Output {
        let Self { console, save, file, json } = self;
        let table = save.load()?;
        let (game, review) = (P::Game::kind(table.view()), review::<P>(&table, &file)?);
        if json {
            return print_json(&Labelled { game, review });
        }
        let (width, command) = (console.space().width, format!("parlour review{file}"));
        let progress = format!("   {}", english(P::Game::progress(table.view())));
        let title = Line::styled(&english(game.title()), style::TITLE).and(&progress, style::QUIET);
        console.print(&[title.clipped(width), Line::default()])?;
        console.print(&P::review(
            &review,
            Placement { width, is_brief: false, command: Some(&command) },
        ))
    }
}
