//! The levels with their stars, to pick one from.

use parlour_core::maze::{Level, Progress};
use parlour_core::{GameKind, message};
use parlour_host::schedule::Calendar;
use parlour_host::words::{WordedError, english};

use super::drawing::stars;
use crate::flags::parsed;
use crate::play::Launcher;
use crate::terminal::{Failure, Line, Question, style};

const HELP: &str = "Type the number of a level, or today for the maze of the day.
Par earns three stars. A game with a hint leaves none here.";

/// Parses a level's number, a date, or `today`.
pub(crate) fn level(text: &str) -> Result<Level, WordedError> {
    let is_today = ["today", "daily"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
    let today = Calendar::default().maze_of_the_day();
    let level = if is_today { today } else { parsed(text)? };
    if level.is_later_than(today) {
        Err(WordedError::of(message!("maze-not-yet")))
    } else {
        Ok(level)
    }
}

/// `None` if the player leaves.
pub(super) fn ask(launcher: &mut Launcher) -> Result<Option<Level>, Failure> {
    // Scores that cannot be read must not stand between a player and a game.
    let progress = launcher.store.scores.maze_progress().unwrap_or_else(|error| {
        launcher.console.warn(&format!("warning: {}", english(error)));
        Progress::default()
    });
    let (today, next) = (launcher.calendar.maze_of_the_day(), progress.next_level());
    launcher.console.print(&lines(&progress, today, launcher.console.space().width))?;
    let question = Question::new(&format!("Type a level, today or quit (Enter plays {next}): "));
    launcher.console.insist(&question, HELP, |text| {
        if text.trim().is_empty() { Ok(next) } else { level(text).map_err(|why| why.to_string()) }
    })
}

fn lines(progress: &Progress, today: Level, width: usize) -> Vec<Line> {
    const CELL: usize = 9;
    let summary = format!("   {}", english(progress.summary()));
    let mut lines = vec![
        Line::styled(&english(GameKind::Maze.title()), style::TITLE).and(&summary, style::PLAIN),
        Line::default(),
    ];
    let levels: Vec<Level> = Level::all().collect();
    for row in levels.chunks((width / CELL).clamp(1, 6)) {
        lines.push(row.iter().fold(Line::default(), |line, &level| {
            line.and(&format!("{:>5} ", level.to_string()), style::STRONG)
                .join(&stars(progress.stars(level)))
        }));
    }
    let state =
        progress.steps(today).map(|steps| format!(", which you have cleared in {steps} steps"));
    let daily = Line::styled("today ", style::STRONG)
        .and(&format!("{}{}", english(today), state.unwrap_or_default()), style::PLAIN);
    lines.extend([Line::default(), daily, Line::default()]);
    lines
}
