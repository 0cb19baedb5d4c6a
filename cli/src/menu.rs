//! `parlour` alone: the games, and any that are unfinished.

use std::path::PathBuf;

use parlour_core::GameKind;
use parlour_core::words::Choice;
use parlour_host::Stored;

use crate::failure::Failure;
use crate::launch::Launcher;
use crate::terminal::{Line, Question, columns, style};
use crate::{blackjack, memory, pacman};

/// How many unfinished games are listed unasked.
const RECENT: usize = 9;

const HELP: &str = "Type the number or the name of a game, or quit.
For sizes, decks, players and table rules, see: parlour --help";

enum Pick {
    New(GameKind),
    Unfinished(usize),
    ListAll,
}

/// An unfinished game, without the game itself: there may be thousands.
struct Listed {
    save: PathBuf,
    game: GameKind,
    detail: String,
}

pub(crate) fn run(launcher: &mut Launcher) -> Result<(), Failure> {
    let mut unfinished = newest(launcher, RECENT + 1);
    let mut has_older = unfinished.len() > RECENT;
    unfinished.truncate(RECENT);
    loop {
        launcher.console.print(&lines(&unfinished, has_older, launcher.console.room().width))?;
        let question = Question::new("Choose a number, or press Enter for Memory: ");
        let pick = launcher.console.insist(&question, HELP, |text| pick(text, unfinished.len()))?;
        match pick {
            None => return Ok(()),
            Some(Pick::ListAll) => (unfinished, has_older) = (newest(launcher, usize::MAX), false),
            Some(Pick::Unfinished(index)) => {
                return launcher.resume(Some(&unfinished[index].save), false);
            }
            Some(Pick::New(game)) => return start(launcher, game),
        }
    }
}

fn newest(launcher: &mut Launcher, most: usize) -> Vec<Listed> {
    let listed = |game: Stored| Listed {
        detail: format!("{}  {}", game.last_played().unwrap_or_default(), game.sitting.progress()),
        game: game.sitting.kind(),
        save: game.path,
    };
    launcher.unfinished().take(most).map(listed).collect()
}

fn start(launcher: &mut Launcher, game: GameKind) -> Result<(), Failure> {
    match game {
        GameKind::Memory => memory::start(launcher, memory::Options::default()),
        GameKind::Blackjack => blackjack::start(launcher, blackjack::Options::default()),
        GameKind::PacMan => pacman::start(launcher, pacman::Options::default()),
    }
}

fn lines(unfinished: &[Listed], has_older: bool, width: usize) -> Vec<Line> {
    let new = GameKind::ALL.iter().map(|game| (*game, game.about().into()));
    let old = unfinished.iter().map(|listed| (listed.game, listed.detail.clone()));
    let rows = (1..).zip(new.chain(old)).map(|(number, (game, detail)): (usize, (_, String))| {
        [
            Line::styled(&format!("{number:>2}"), style::STRONG),
            Line::plain(game.title()),
            Line::styled(&detail, style::QUIET),
        ]
    });
    let mut lines: Vec<Line> =
        columns(rows.collect(), &[]).into_iter().map(|line| line.clipped(width)).collect();
    if !unfinished.is_empty() {
        let heading = Line::styled("Unfinished games, newest first", style::STRONG);
        lines.splice(GameKind::ALL.len()..GameKind::ALL.len(), [Line::default(), heading]);
    }
    if has_older {
        lines.push(Line::styled("Type all to list the older games too.", style::QUIET));
    }
    lines.splice(0..0, [Line::styled("Parlour", style::TITLE), Line::default()]);
    lines.push(Line::default());
    lines
}

fn pick(text: &str, unfinished: usize) -> Result<Pick, String> {
    let games = GameKind::ALL;
    let text = text.trim();
    let named = || games.iter().find(|game| game.title().eq_ignore_ascii_case(text)).copied();
    match text.parse::<usize>().ok().and_then(|number| number.checked_sub(1)) {
        Some(index) if index < games.len() => Ok(Pick::New(games[index])),
        Some(index) if index - games.len() < unfinished => {
            Ok(Pick::Unfinished(index - games.len()))
        }
        _ if text.is_empty() => Ok(Pick::New(GameKind::Memory)),
        _ if text.eq_ignore_ascii_case("all") => Ok(Pick::ListAll),
        _ => text.parse().ok().or_else(named).map(Pick::New).ok_or_else(|| {
            format!("type a number from 1 to {}, or quit", games.len() + unfinished)
        }),
    }
}
