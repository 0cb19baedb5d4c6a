//! Beside or below the grid: the statistics, and the ways to give a command.

use eframe::egui::{Key, Rect, Ui};
use parlour_core::pacman::{Command, Direction, Hint, View};

use super::steering::arrow_keys;
use crate::services::words::{in_figures, label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, Palette, Type};
use crate::widgets::zoom::{is_low, is_narrow, is_small};
use crate::widgets::{Button, Text, figure, focus};

const SPACING: f32 = 8.0;

/// How tall it is when it goes below the grid.
pub(super) const HEIGHT_BELOW: f32 = 184.0;

/// Takes what it needs off the top of `area`, and returns this frame's commands.
pub(super) fn show(
    ui: &mut Ui,
    area: &mut Rect,
    view: &View,
    hint: Option<&Hint>,
    is_in_play: bool,
) -> Vec<Command> {
    let figures = live_figures(view);
    let (cells, note, [ahead_at, left_at, right_at]) = if is_narrow(ui.ctx()) {
        let figures = area.cut_top(60.0, 4.0).cells(figures.len(), figures.len(), 6.0);
        let note = area.cut_top(40.0, 4.0);
        let places: Vec<Rect> = area.cells_from_left(3, 3, SPACING).collect();
        (figures, note, [places[1], places[0], places[2]])
    } else if is_low(ui.ctx()) {
        let figures = area.cut_top(2.0 * 58.0 + SPACING, SPACING).cells(figures.len(), 2, SPACING);
        let turns: Vec<Rect> =
            area.cut_bottom(56.0, SPACING).cells_from_left(2, 2, SPACING).collect();
        let ahead = area.cut_bottom(56.0, SPACING);
        (figures, *area, [ahead, turns[0], turns[1]])
    } else {
        let rows = area.cut_top(2.0 * 68.0 + SPACING, 2.0 * SPACING);
        let buttons = [(); 3].map(|()| area.cut_top(CONTROL, SPACING));
        (rows.cells(figures.len(), 2, SPACING), area.cut_top(56.0, SPACING), buttons)
    };
    for ((what, value), cell) in figures.iter().zip(cells) {
        figure(ui, cell, what, value);
    }

    let mut commands = if is_in_play { steer(ui, view.facing) } else { Vec::new() };
    let ahead = Icon::arrow(view.facing);
    let [left, right] = if is_small(ui.ctx()) {
        [label!("pacman-left"), label!("pacman-right")]
    } else {
        [label!("pacman-turn-left"), label!("pacman-turn-right")]
    };
    let left = Button::new(left).named(label!("pacman-turn-left")).icon(Icon::TurnLeft);
    let right = Button::new(right).named(label!("pacman-turn-right")).icon(Icon::TurnRight);
    let buttons = [
        (Command::Move, Key::M, Button::new(label!("pacman-move")).icon(ahead).default(), ahead_at),
        (Command::Left, Key::L, left, left_at),
        (Command::Right, Key::R, right, right_at),
    ];
    for (command, key, button, rect) in buttons {
        let is_hinted = hint.is_some_and(|hint| hint.next == command);
        let button = if is_hinted { button.icon(Icon::Bulb).primary() } else { button };
        if button.key(Some(key)).enabled(is_in_play).place(ui, rect) {
            commands.push(command);
        }
    }
    let (palette, advice) = (Palette::of(ui.ctx()), hint.map(|hint| said(hint.sentence())));
    let words = match &advice {
        Some(advice) => Text::new(advice, Type::Small, palette.ink),
        None if focus::is_keyless(ui.ctx()) => {
            Text::new(label!("pacman-tap-to-move"), Type::Small, palette.quiet)
        }
        None => Text::new(label!("pacman-use-arrows"), Type::Small, palette.quiet),
    };
    words.centred().place(ui, note);
    commands
}

/// The statistics under headings that are short enough for the panel.
fn live_figures(view: &View) -> [(&'static str, String); 4] {
    let per_cookie =
        view.commands_per_cookie().map_or("–".into(), |commands| in_figures(&commands));
    [
        (label!("pacman-score-heading"), in_figures(&view.commands)),
        (label!("pacman-cookies"), format!("{}/{}", view.cookies_eaten, view.cookies())),
        (label!("pacman-moves"), in_figures(&view.moves)),
        (label!("pacman-per-cookie"), per_cookie),
    ]
}

/// The commands for this frame's arrow keys.
fn steer(ui: &Ui, mut facing: Direction) -> Vec<Command> {
    let mut commands = Vec::new();
    for (towards, _) in arrow_keys(ui) {
        commands.extend(facing.commands_to_step(towards));
        facing = towards;
    }
    commands
}
