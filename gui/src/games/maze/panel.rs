//! Beside or around a maze: its figures, a key to its ghosts, and the buttons.

use eframe::egui::{Key, Rect, Ui, Vec2};
use parlour_core::maze::{Command, Hint, Level, View};
use parlour_core::message;
use parlour_core::pacman::Direction;
use parlour_core::words::{Message, capitalised, sentences};

use crate::services::words::{label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::{CONTROL, Palette, Type};
use crate::widgets::zoom::{is_low, is_narrow, is_small, is_squeezed};
use crate::widgets::{Button, Text, figure, focus};

const SPACING: f32 = 6.0;

/// Takes what it needs off `area`, and returns the command of any button that was pressed.
pub(super) fn show(
    ui: &mut Ui,
    area: &mut Rect,
    view: &View,
    hint: Option<&Hint>,
) -> Option<Command> {
    let ghosts = view.board.cast().len() as f32;
    let (figures, note, key, [steps, going_back]) = if is_narrow(ui.ctx()) {
        let mut buttons = area.cut_bottom(CONTROL, SPACING);
        // With large text there is room only for the rule of a ghost that is being met alone.
        let has_key = !is_squeezed(ui.ctx()) || ghosts < 2.0;
        let key = area.cut_bottom(if has_key { 20.0 * ghosts } else { 0.0 }, 0.0);
        // Once he is caught there is only going back, so that gets the whole row.
        let share = if view.board.caught_by().is_some() { 1.0 } else { 1.0 / 3.0 };
        let going_back = buttons.cut_end((buttons.width() + SPACING) * share - SPACING, SPACING);
        (area.cut_top(56.0, SPACING), area.cut_bottom(40.0, 2.0), key, [buttons, going_back])
    } else if is_low(ui.ctx()) {
        let mut side = cut_panel(ui.ctx(), area, 0.0);
        let buttons = [side.cut_bottom(CONTROL, SPACING), side.cut_bottom(CONTROL, SPACING)];
        // There is room only for the rules of two ghosts.
        let key = side.cut_bottom(if ghosts <= 2.0 { 50.0 * ghosts } else { 0.0 }, 0.0);
        (side.cut_top(56.0, SPACING), side, key, buttons)
    } else {
        let mut side = cut_panel(ui.ctx(), area, 0.0);
        let buttons =
            [side.cut_bottom(CONTROL, SPACING), side.cut_bottom(2.0 * CONTROL + SPACING, SPACING)];
        (
            side.cut_top(68.0, SPACING),
            side.cut_top(84.0, SPACING),
            side.cut_top(50.0 * ghosts, 0.0),
            buttons,
        )
    };
    show_figures(ui, figures, view);
    show_note(ui, note, view, hint);
    show_key(ui, key, view);
    let stepped = show_arrows(ui, steps, view, hint);
    show_ways_back(ui, going_back, view, hint).or(stepped)
}

fn show_figures(ui: &mut Ui, room: Rect, view: &View) {
    let (eaten, cookies) = view.cookies_eaten();
    let figures = [
        (say!("maze-score-heading"), view.steps().to_string()),
        (said(view.par_heading()), view.par.to_string()),
        (say!("pacman-cookies"), format!("{eaten}/{cookies}")),
    ];
    for ((what, value), cell) in figures.iter().zip(room.cells(3, 3, SPACING)) {
        figure(ui, cell, what, value);
    }
}

/// Whatever matters most just now.
fn show_note(ui: &mut Ui, room: Rect, view: &View, hint: Option<&Hint>) {
    let (palette, board) = (Palette::of(ui.ctx()), &view.board);
    let how_to_step = || {
        if focus::is_keyless(ui.ctx()) {
            message!("maze-swipe")
        } else {
            message!("maze-use-arrows")
        }
    };
    let (words, style, ink): (Message, _, _) = match (view.capture(), hint) {
        _ if board.is_won() => return,
        (Some(capture), _) => (capture, Type::Strong, palette.problem),
        (None, Some(hint)) => (hint.sentence(), Type::SmallStrong, palette.ink),
        _ if board.power() > 0 => {
            (message!("maze-frozen", steps = board.power()), Type::SmallStrong, palette.ink)
        }
        _ => match view.level.and_then(Level::idea) {
            Some(idea) if view.level == Some(Level::FIRST) => {
                (sentences([idea, how_to_step()]), Type::SmallStrong, palette.ink)
            }
            Some(idea) => (idea, Type::SmallStrong, palette.ink),
            None => (how_to_step(), Type::Small, palette.quiet),
        },
    };
    Text::new(&said(words), style, ink).centred().place(ui, room);
}

fn show_key(ui: &mut Ui, room: Rect, view: &View) {
    let cast = view.board.cast();
    for (&ghost, mut row) in
        cast.iter().zip(room.cells(cast.len(), 1, 0.0)).filter(|(_, row)| row.is_positive())
    {
        let side = row.height().min(32.0);
        let picture = row.cut_start(side, 8.0).at_most(Vec2::splat(side));
        art::ghost(ui.ctx(), ghost, Vec2::ZERO, false, side).paint(ui.painter(), picture);
        Text::new(&said(view.board.note_on(ghost)), Type::Small, Palette::of(ui.ctx()).ink)
            .place(ui, row);
    }
}

/// For whoever has no arrow keys and cannot swipe, as with a screen reader.
fn show_arrows(ui: &mut Ui, room: Rect, view: &View, hint: Option<&Hint>) -> Option<Command> {
    if !room.is_positive() {
        return None;
    }
    let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    let mut pressed = None;
    for (way, cell) in ways.into_iter().zip(room.cells_from_left(ways.len(), ways.len(), SPACING)) {
        let name = capitalised(&say!("maze-go", way));
        let button = offered(Button::of_icon(Icon::arrow(way), &name), Command::Go(way), hint);
        // A wall leaves it enabled, or it would lose the focus at every other step.
        if button.enabled(!view.board.is_won() && view.board.caught_by().is_none()).place(ui, cell)
        {
            pressed = Some(Command::Go(way));
        }
    }
    pressed
}

fn show_ways_back(ui: &mut Ui, room: Rect, view: &View, hint: Option<&Hint>) -> Option<Command> {
    let (is_caught, is_small) = (view.board.caught_by().is_some(), is_small(ui.ctx()));
    let undo = Button::new(label!("maze-undo")).icon(Icon::Undo).key(Some(Key::U));
    let undo =
        if is_caught { undo.primary().default() } else { offered(undo, Command::Undo, hint) };
    let retry = Button::new(label!("maze-retry")).icon(Icon::Again).key(Some(Key::R));
    let cells = room.cells(2, if is_small { 2 } else { 1 }, SPACING);
    let mut pressed = focus::was_pressed(ui, Key::Backspace).then_some(Command::Undo);
    for ((command, button), cell) in
        [(Command::Undo, undo), (Command::Retry, retry)].into_iter().zip(cells)
    {
        let button = if is_small && !is_caught { button.terse() } else { button };
        if button.enabled(view.check(command).is_ok()).place(ui, cell) {
            pressed = Some(command);
        }
    }
    pressed
}

fn offered<'a>(button: Button<'a>, command: Command, hint: Option<&Hint>) -> Button<'a> {
    if hint.is_some_and(|hint| hint.best == command) { button.primary() } else { button }
}
