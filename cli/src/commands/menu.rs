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

/// Unfinished games are numbered on from these.
const NUMBERED: [GameKind; 3] = [GameKind::Memory, GameKind::Blackjack, GameKind::PacMan];
/// The other ways to play two of those, each with its letter and a short name.
const LETTERED: [(&str, &str, GameKind); 2] =
    [("m", "Mazes", GameKind::Maze), ("d", "Drill", GameKind::Drill)];

const HELP: &str = "Type the number, the letter or the name of a game, or quit.
To learn a deck, type quit and then: parlour learn DECK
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
    let row = |key: &str, name: &str, detail: &str| {
        [
            Line::styled(&format!("{key:>2}"), style::STRONG),
            Line::plain(name),
            Line::styled(detail, style::QUIET),
        ]
    };
    let mut rows = Vec::new();
    for (number, game) in (1..).zip(NUMBERED) {
        rows.push(row(&u8::to_string(&number), &english(game.title()), &english(game.about())));
    }
    rows.extend(LETTERED.map(|(letter, name, game)| row(letter, name, &english(game.about()))));
    let new_games = rows.len();
    for (number, saved) in (NUMBERED.len() + 1..).zip(unfinished) {
        let detail = format!(
            "{}  {}",
            saved.last_played().map(english).unwrap_or_default(),
            english(&saved.progress)
        );
        rows.push(row(&number.to_string(), &english(saved.game.title()), &detail));
    }
    let mut lines: Vec<Line> =
        columns(rows, &[]).into_iter().map(|line| line.clipped(width)).collect();
    if !unfinished.is_empty() {
        let heading = Line::styled("Unfinished games, newest first", style::STRONG);
        lines.splice(new_games..new_games, [Line::default(), heading]);
    }
    if has_older {
        lines.push(Line::styled("Type all to list the older games too.", style::QUIET));
    }
    lines.splice(0..0, [Line::styled("Parlour", style::TITLE), Line::default()]);
    lines.push(Line::default());
    lines
}

fn pick(text: &str, unfinished: usize) -> Result<Pick, String> {
    let (games, text) = (NUMBERED, text.trim());
    for (letter, name, game) in LETTERED {
        if text.eq_ignore_ascii_case(letter) || text.eq_ignore_ascii_case(name) {
            return Ok(Pick::New(game));
        }
    }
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
