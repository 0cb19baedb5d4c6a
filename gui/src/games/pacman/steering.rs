//! The arrow keys and taps that send Pac-Man one way, on the open grid and in a maze.

use eframe::egui::{Key, Pos2, Response, Ui};
use parlour_core::pacman::Direction;

use crate::widgets::{focus, is_pressed};

/// This frame's arrow keys in order, and whether each is only a repeat.
pub(crate) fn arrow_keys(ui: &Ui) -> Vec<(Direction, bool)> {
    let mut ways = Vec::new();
    for (key, is_repeat) in focus::presses(ui) {
        let way = match key {
            Key::ArrowUp => Direction::Up,
            Key::ArrowDown => Direction::Down,
            Key::ArrowLeft => Direction::Left,
            Key::ArrowRight => Direction::Right,
            _ => continue,
        };
        ways.push((way, is_repeat));
        focus::keep(ui);
    }
    ways
}

/// Where a `floor` has just been clicked or tapped.
pub(crate) fn tap_on(floor: &Response) -> Option<Pos2> {
    is_pressed(floor).then(|| floor.ctx.input(|input| input.pointer.interact_pos())).flatten()
}
