//! Beside or below the grid: the statistics, and the ways to give a command.

use eframe::egui::{Key, Rect, Ui};
use parlour_core::pacman::{Command, Direction, Hint, View};

use crate::art::Icon;
use crate::layout::Cut;
use crate::theme::{CONTROL, Palette, Type};
use crate::widgets::{Button, Text, figure, focus};
use crate::zoom::is_narrow;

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
    let is_narrow = is_narrow(ui.ctx());
    let (cells, note, [ahead_at, left_at, right_at]) = if is_narrow {
        let figures = area.cut_top(60.0, 4.0).cells(figures.len(), figures.len(), 6.0);
        let note = area.cut_top(40.0, 4.0);
        let third = (area.width() - 2.0 * SPACING) / 3.0;
        let [left, right] = [area.cut_left(third, SPACING), area.cut_right(third, SPACING)];
        (figures, note, [*area, left, right])
    } else {
        let rows = area.cut_top(2.0 * 68.0 + SPACING, 2.0 * SPACING);
        let buttons = [(); 3].map(|()| area.cut_top(CONTROL, SPACING));
        (rows.cells(figures.len(), 2, SPACING), area.cut_top(56.0, SPACING), buttons)
    };
    for ((what, value), cell) in figures.iter().zip(cells) {
        figure(ui, cell, what, value);
    }

    let mut commands = if is_in_play { steer(ui, view.facing) } else { Vec::new() };
    let ahead = match view.facing {
        Direction::Up => Icon::ArrowUp,
        Direction::Right => Icon::ArrowRight,
        Direction::Down => Icon::ArrowDown,
        Direction::Left => Icon::ArrowLeft,
    };
    let [left, right] = if is_narrow { ["Left", "Right"] } else { ["Turn left", "Turn right"] };
    let left = Button::new(left).named("Turn left").icon(Icon::TurnLeft);
    let right = Button::new(right).named("Turn right").icon(Icon::TurnRight);
    let buttons = [
        (Command::Move, Key::M, Button::new("Move").icon(ahead).default(), ahead_at),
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
    let (palette, advice) = (Palette::of(ui.ctx()), hint.map(Hint::sentence));
    let words = match &advice {
        Some(advice) => Text::new(advice, Type::Small, palette.ink),
        None if focus::is_keyless(ui.ctx()) => {
            Text::new("A turn counts as a command", Type::Small, palette.quiet)
        }
        None => Text::new("Or use the arrow keys", Type::Small, palette.quiet),
    };
    words.centred().place(ui, note);
    commands
}

/// The statistics under headings that are short enough for the panel.
fn live_figures(view: &View) -> [(&'static str, String); 4] {
    let [(_, commands), (_, moves), _, (_, per_cookie)] = view.statistics();
    [
        ("Commands", commands),
        ("Cookies", format!("{}/{}", view.cookies_eaten, view.cookies())),
        ("Moves", moves),
        ("Per cookie", if view.cookies_eaten == 0 { "–".into() } else { per_cookie }),
    ]
}

/// The commands for this frame's arrow keys.
fn steer(ui: &Ui, mut facing: Direction) -> Vec<Command> {
    let mut commands = Vec::new();
    for (key, _) in focus::presses(ui) {
        let towards = match key {
            Key::ArrowUp => Direction::Up,
            Key::ArrowDown => Direction::Down,
            Key::ArrowLeft => Direction::Left,
            Key::ArrowRight => Direction::Right,
            _ => continue,
        };
        commands.extend(facing.commands_to_step(towards));
        facing = towards;
        focus::keep(ui);
    }
    commands
}
