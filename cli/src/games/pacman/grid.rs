//! Draws the grid in a frame, which shows where the blank, visited cells end.

use parlour_core::pacman::{Cell, View};

use crate::terminal::{Line, Picture, Space, around, style};

/// The frame and a space, on each side.
const MARGINS: usize = 4;

pub(super) fn draw(view: &View, space: Space) -> Picture {
    let columns = usize::from(view.size.columns);
    let inside = space.width.saturating_sub(MARGINS).max(1);
    // Characters are twice as tall as they are wide, so spacing makes a square grid look square.
    let gap = usize::from(2 * columns - 1 <= inside);
    let shown = match space.height {
        Some(_) => around(usize::from(view.position.column - 1), inside, columns),
        None => 0..columns,
    };

    // A dotted side says that the grid goes on beyond it.
    let side = |is_edge| Line::styled(if is_edge { "│" } else { "┊" }, style::QUIET);
    let rule = "─".repeat(shown.len() * (1 + gap) - gap + 2);
    let mut body = vec![Line::styled(&format!("┌{rule}┐"), style::QUIET)];
    for row in view.grid() {
        let symbols = row.chars().skip(shown.start).take(shown.len());
        let line = symbols.enumerate().fold(side(shown.start == 0), |line, (place, symbol)| {
            line.gap(if place == 0 { 1 } else { gap })
                .and(symbol.encode_utf8(&mut [0; 4]), ink(symbol))
        });
        body.push(line.gap(1).join(&side(shown.end == columns)));
    }
    body.push(Line::styled(&format!("└{rule}┘"), style::QUIET));
    Picture { head: Vec::new(), body, focus: view.position.row.into() }
}

fn ink(symbol: char) -> anstyle::Style {
    match [Cell::Cookie, Cell::Unvisited, Cell::Visited]
        .into_iter()
        .find(|cell| cell.symbol() == symbol)
    {
        Some(Cell::Cookie) => style::STRONG,
        Some(Cell::Unvisited | Cell::Visited) => style::PLAIN,
        None => style::ACTIVE,
    }
}
