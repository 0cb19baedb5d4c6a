//! Draws a maze with lines for its walls, and a key to its ghosts beside it.

use anstyle::{AnsiColor, Style};
use parlour_core::Position;
use parlour_core::maze::{Board, Ghost, SeenGhost, Stars};
use parlour_core::pacman::Direction;
use parlour_host::words::english;

use crate::terminal::{Line, style};

const WALL: Style = AnsiColor::Blue.on_default();
/// Where walls meet, by which of them there are: 1 above, 2 to the right, 4 below and 8 to the left.
const CORNERS: [&str; 16] =
    [" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"];

/// Two lines for each row of cells, and one more.
pub(super) fn maze(board: &Board) -> Vec<Line> {
    let (size, ghosts) = (board.size(), board.ghosts());
    // A wall may belong to either of the cells that it parts, and one of them may be off the maze.
    let is_wall = |row, column, way: Direction| {
        let here = Position { row, column };
        let sides = [(here, way), (way.ahead_of(here), way.reversed())];
        sides
            .into_iter()
            .any(|(cell, way)| size.index(cell).is_some() && board.exit(cell, way).is_none())
    };
    let (below, beside) = (
        |row, column| is_wall(row, column, Direction::Down),
        |row, column| is_wall(row, column, Direction::Right),
    );
    let mut lines = Vec::new();
    for row in 0..=size.rows {
        let (mut cells, mut floor) = (Line::default().gap(1), Line::default().gap(1));
        for column in 0..=size.columns {
            if column > 0 {
                cells = cells.join(&cell(board, &ghosts, Position { row, column }));
                floor = floor.and(if below(row, column) { "───" } else { "   " }, WALL);
            }
            let walls = [
                beside(row, column),
                below(row, column + 1),
                beside(row + 1, column),
                below(row, column),
            ];
            let corner: usize = (0..4).map(|bit| usize::from(walls[bit]) << bit).sum();
            cells = cells.and(if beside(row, column) { "│" } else { " " }, WALL);
            floor = floor.and(CORNERS[corner], WALL);
        }
        lines.extend((row > 0).then_some(cells).into_iter().chain([floor]));
    }
    lines
}

/// Three columns: who or what is in a cell, and whether a ghost is about to be.
fn cell(board: &Board, ghosts: &[SeenGhost], here: Position) -> Line {
    let mut present: Vec<Line> = Vec::new();
    if board.pacman() == here {
        present.push(Line::styled("C", style::ACTIVE));
    }
    let haunting: Vec<_> = ghosts.iter().filter(|ghost| ghost.position == here).collect();
    present.extend(haunting.iter().map(|seen| letter(seen.ghost, board.power() > 0)));
    if let [SeenGhost { ghost, step: Some(step), .. }] = haunting[..] {
        present.push(Line::styled(arrow(*step), ink(*ghost)));
    }
    if board.cookies().contains(&here) {
        present.push(Line::styled("O", style::STRONG));
    } else if board.pellets().contains(&here) {
        present.push(Line::styled("*", style::STRONG));
    }
    let arriving = ghosts.iter().find(|ghost| ghost.step.is_some() && ghost.next == here);
    present.extend(arriving.map(|seen| Line::styled("x", ink(seen.ghost))));

    let line = present.iter().take(3).fold(Line::default(), Line::join);
    Line::default().join_centred(&line, 3)
}

/// What each ghost does, and what the other signs mean.
pub(super) fn key(board: &Board, width: usize) -> Vec<Line> {
    let cast = board.cast();
    let mut entries = vec![
        (Line::styled("C", style::ACTIVE), "You.".into()),
        (Line::styled("O", style::STRONG), "A cookie.".into()),
    ];
    if !board.pellets().is_empty() {
        entries.push((Line::styled("*", style::STRONG), "A power pellet.".into()));
    }
    for &ghost in &cast {
        entries.push((letter(ghost, board.power() > 0), english(board.note_on(ghost))));
    }
    if !cast.is_empty() {
        entries.push((Line::plain("x"), "Where a ghost steps next.".into()));
    }
    let mut lines = Vec::new();
    for (sign, words) in entries {
        let signs = [sign].into_iter().chain(std::iter::repeat(Line::default().gap(1)));
        let wrapped = Line::wrapped(&words, style::QUIET, width.saturating_sub(3).max(1));
        lines.extend(signs.zip(wrapped).map(|(sign, words)| sign.gap(2).join(&words)));
    }
    lines
}

/// Always three signs, so that a row of levels lines up.
pub(super) fn stars(stars: Option<Stars>) -> Line {
    let earned = stars.map_or(0, Stars::count);
    Line::styled(&"★".repeat(earned.into()), style::ACTIVE)
        .and(&"·".repeat((Stars::MOST - earned).into()), style::QUIET)
}

/// A frozen ghost is in lower case, since colour may be off.
fn letter(ghost: Ghost, is_frozen: bool) -> Line {
    if is_frozen {
        Line::styled(&ghost.letter().to_lowercase().to_string(), style::STRONG.invert())
    } else {
        Line::styled(&ghost.letter().to_string(), ink(ghost))
    }
}

fn ink(ghost: Ghost) -> Style {
    let colour = match ghost {
        Ghost::Pacer => AnsiColor::Green,
        Ghost::Rover => AnsiColor::Cyan,
        Ghost::Hunter => AnsiColor::Red,
        Ghost::Echo => AnsiColor::Magenta,
    };
    colour.on_default().bold()
}

fn arrow(way: Direction) -> &'static str {
    match way {
        Direction::Up => "↑",
        Direction::Right => "→",
        Direction::Down => "↓",
        Direction::Left => "←",
    }
}
