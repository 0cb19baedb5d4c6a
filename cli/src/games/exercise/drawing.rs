//! Draws an exercise.

use anstyle::Style;
use parlour_core::deck::Face;
use parlour_core::exercise::{Challenge, Exercise, Marked, Phase, Tile, TileState, View};
use parlour_core::marking::Column;
use parlour_core::{GameKind, Playable};
use parlour_host::words::english;

use crate::terminal::{Line, Picture, columns, style};

const INDENT: &str = "  ";

pub(super) fn picture(view: &View, width: usize) -> Picture {
    let head = vec![status(view).clipped(width), Line::default()];
    let mut body = view
        .marked
        .as_ref()
        .map(|marked| correction(marked, view.phase, width))
        .unwrap_or_default();
    let indented = |text: &str, style| {
        let lines = Line::wrapped(text, style, width.saturating_sub(INDENT.len()).max(1));
        lines.into_iter().map(|line| Line::plain(INDENT).join(&line)).collect::<Vec<_>>()
    };
    match &view.challenge {
        Challenge::Nothing {} => {
            body.push(Line::plain(&english(Exercise::headline(view).as_sentence())));
        }
        Challenge::Match { tiles } => body.extend(board(tiles, width)),
        _ if view.phase == Phase::Over => {
            body.push(Line::plain(&english(Exercise::headline(view))));
        }
        Challenge::Meet { pair } => {
            body.push(Line::styled("A new pair", style::QUIET));
            body.extend(indented(&with_reading(&pair[0], pair[0].label()), style::STRONG));
            body.extend(indented(&with_reading(&pair[1], pair[1].label()), style::ACTIVE));
        }
        Challenge::Quiz { prompt, choices } => {
            body.extend(indented(&with_reading(&prompt.face, prompt.label()), style::ACTIVE));
            body.push(Line::default());
            for (number, choice) in (1..).zip(choices) {
                body.extend(indented(
                    &format!("{number}  {}", with_reading(choice, choice.label())),
                    style::PLAIN,
                ));
            }
        }
        Challenge::Spell { prompt, letters, .. } => {
            body.extend(indented(&with_reading(&prompt.face, prompt.label()), style::ACTIVE));
            if !letters.is_empty() {
                let spaced: Vec<String> = letters.chars().map(String::from).collect();
                body.push(Line::default());
                body.extend(indented(
                    &format!("Letters to copy: {}", spaced.join(" ")),
                    style::QUIET,
                ));
            }
        }
    }
    Picture { head, body, focus: 0 }
}

fn with_reading(face: &Face, label: &str) -> String {
    match face.reading().filter(|_| label == face.label()) {
        Some(reading) => format!("{label} ({reading})"),
        None => label.into(),
    }
}

fn status(view: &View) -> Line {
    let mut line = Line::styled(&english(Exercise::title(view)), style::TITLE);
    if !view.terms.gentle && view.total > 0 {
        line = line.and(&format!("   Done: {} of {}", view.done, view.total), style::PLAIN);
    }
    if let Some(time) = view.elapsed {
        line = line.and(
            &format!("   {}", english(GameKind::Match.score_in_words(time.tenths()))),
            style::PLAIN,
        );
    }
    line.and(&format!("   Deck: {}", view.deck), style::QUIET)
        .and(if view.terms.practice { ", for practice" } else { "" }, style::QUIET)
}

/// The prompts beside the answers. A long label goes on in the lines below.
fn board(tiles: &[Tile], width: usize) -> Vec<Line> {
    /// The marks, the numbers and the gaps of a row.
    const FIXED: usize = 20;
    let (half, room) = (tiles.len() / 2, (width.saturating_sub(FIXED) / 2).max(4));
    let cells = |index: usize| -> Vec<[Line; 2]> {
        let Tile { face, state } = &tiles[index];
        let (number, style) = match state {
            TileState::Open => ((index + 1).to_string(), style::PLAIN),
            TileState::Picked => (format!("> {}", index + 1), style::ACTIVE),
            TileState::Matched => ("✓".into(), style::QUIET),
        };
        let numbers = [Line::styled(&format!("{number:>4}"), style)]
            .into_iter()
            .chain(std::iter::repeat(Line::default()));
        numbers
            .zip(Line::wrapped(&with_reading(face, face.label()), style, room))
            .map(Into::into)
            .collect()
    };
    let mut rows = Vec::new();
    for index in 0..half {
        let (left, right) = (cells(index), cells(half + index));
        for line in 0..left.len().max(right.len()) {
            let [[a, b], [c, d]] =
                [&left, &right].map(|cell| cell.get(line).cloned().unwrap_or_default());
            rows.push([a, b, c, d]);
        }
    }
    columns(rows, &[])
}

/// The last typed answer over the right one, with a mark under each letter that differs.
fn correction(marked: &Marked, phase: Phase, width: usize) -> Vec<Line> {
    const HEADINGS: [&str; 3] = ["You typed  ", "It is      ", "           "];
    let (difference, mut lines) = (marked.difference(), Vec::new());
    // The next prompt comes straight after it, so it has to name its own.
    if !difference.is_empty() {
        let asked = Line::styled("Last one   ", style::QUIET);
        lines.push(asked.and(marked.pair[0].label(), style::PLAIN).clipped(width));
    }
    // A letter may be two columns wide.
    for part in difference.chunks((width.saturating_sub(HEADINGS[0].len()) / 2).max(1)) {
        let mut rows = HEADINGS.map(|heading| Line::styled(heading, style::QUIET));
        for Column { typed, right, differs } in part {
            let across = Line::plain(typed).width().max(Line::plain(right).width());
            let cell = |text: &str, style: Style| {
                let line = Line::styled(text, if *differs { style } else { style::PLAIN });
                let gap = across.saturating_sub(line.width());
                line.gap(gap)
            };
            let mark = if *differs { "^" } else { "" };
            let cells =
                [cell(typed, style::PROBLEM), cell(right, style::GOOD), cell(mark, style::PROBLEM)];
            for (row, cell) in rows.iter_mut().zip(cells) {
                *row = std::mem::take(row).join(&cell);
            }
        }
        lines.extend(rows);
    }
    if marked.can_be_overruled() && phase != Phase::Over {
        lines.extend([Line::styled("Type ! if you were right.", style::QUIET), Line::default()]);
    }
    lines
}
