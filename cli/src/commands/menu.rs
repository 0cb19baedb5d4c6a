//! `parlour` alone: the games, and any that are unfinished.

use parlour_core::GameKind;

use parlour_host::SavedGame;
use parlour_host::words::english;

use super::resume;
use crate::games::GameCommand;
use crate::play::Launcher;
use crate::terminal::{Failure, Line, Question, columns, style};

/// How many unfinished games are listed unasked.
const RECENT: usize = 9;

const HELP: &str = "Type the number or the name of a game, or quit.
To learn a deck, type quit and then: parlour learn DECK
To practise blackjack, type drill.
For sizes, decks, players and table rules, see: parlour --help";

enum Pick {
    New(GameKind),
    Unfinished(usize),
    ListAll,
}

pub(crate) fn run(launcher: &mut Launcher) -> Result<(), Failure> {
    let mut unfinished: Vec<SavedGame> = launcher.unfinished().take(RECENT + 1).collect();
    let mut has_older = unfinished.len() > RECENT;
    unfinished.truncate(RECENT);
    loop {
        launcher.console.print(&lines(&unfinished, has_older, launcher.console.space().width))?;
        let question = Question::new("Choose a number, or press Enter for Memory: ");
        let pick = launcher.console.insist(&question, HELP, |text| pick(text, unfinished.len()))?;
        match pick {
            None => return Ok(()),
            Some(Pick::ListAll) => {
                (unfinished, has_older) = (launcher.unfinished().collect(), false);
            }
            Some(Pick::Unfinished(index)) => {
                return resume::run(launcher, Some(&unfinished[index].path), false);
            }
            Some(Pick::New(game)) => return GameCommand::usual(game)?.start(launcher),
        }
    }
}

fn lines(unfinished: &[SavedGame], has_older: bool, width: usize) -> Vec<Line> {
    let new = GameKind::ON_THE_MENU.iter().map(|game| (*game, english(game.about())));
    let old = unfinished.iter().map(|saved| {
        (
            saved.game,
            format!("{}  {}", saved.last_played().unwrap_or_default(), english(&saved.progress)),
        )
    });
    let rows = (1..).zip(new.chain(old)).map(|(number, (game, detail)): (usize, (_, String))| {
        [
            Line::styled(&format!("{number:>2}"), style::STRONG),
            Line::plain(&english(game.title())),
            Line::styled(&detail, style::QUIET),
        ]
    });
    let mut lines: Vec<Line> =
        columns(rows.collect(), &[]).into_iter().map(|line| line.clipped(width)).collect();
    if !unfinished.is_empty() {
        let heading = Line::styled("Unfinished games, newest first", style::STRONG);
        lines.splice(
            GameKind::ON_THE_MENU.len()..GameKind::ON_THE_MENU.len(),
            [Line::default(), heading],
        );
    }
    if has_older {
        lines.push(Line::styled("Type all to list the older games too.", style::QUIET));
    }
    lines.splice(0..0, [Line::styled("Parlour", style::TITLE), Line::default()]);
    lines.push(Line::default());
    lines
}

fn pick(text: &str, unfinished: usize) -> Result<Pick, String> {
    let games = GameKind::ON_THE_MENU;
    let text = text.trim();
    let named =
        || games.iter().find(|game| english(game.title()).eq_ignore_ascii_case(text)).copied();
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
