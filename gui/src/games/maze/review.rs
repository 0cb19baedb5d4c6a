//! A maze's review: the best route or the player's, a step at a time, with the ghosts.

use eframe::egui::{Rect, Ui};
use parlour_core::maze::{Board, Maze, Review};
use parlour_core::pacman::Direction;
use parlour_core::{Coach, message};

use super::floor::Floor;
use crate::games::pacman::arrow_keys;
use crate::games::{Reviewer, Wish};
use crate::services::words::{is_mirrored, label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, choose, describe};

pub(crate) struct Walkthrough {
    review: Review,
    shows_best: bool,
    /// How many steps of that route have been taken.
    steps: usize,
}

impl Reviewer for Walkthrough {
    type Game = Maze;

    /// It opens where the player went wrong, if they did.
    fn new(review: Review) -> Self {
        let steps = review.lost_par_at.map_or(0, |step| step - 1);
        Self { shows_best: review.lost_par_at.is_none(), steps, review }
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Wish> {
        let (mut side, palette) = (cut_panel(ui.ctx(), &mut area, 190.0), Palette::of(ui.ctx()));
        let routes = [
            (true, say!("named-value", what = label!("pacman-par"), value = self.review.par)),
            (false, say!("named-value", what = label!("pacman-yours"), value = self.review.steps)),
        ];
        choose(
            ui,
            side.cut_top(CONTROL, GAP),
            label!("pacman-route"),
            &mut self.shows_best,
            &routes,
        );
        let has_stepped = self.show_stepper(ui, side.cut_top(CONTROL, GAP));
        let verdict = said(Maze::verdict(&self.review));
        let text = Text::new(&verdict, Type::Body, palette.ink);
        text.place(ui, side.cut_top(text.height(ui.painter(), side.width()), 0.0));

        let (board, next) = (&self.boards()[self.steps], self.boards().get(self.steps + 1));
        let floor = Floor::lay(ui.painter(), area, board);
        floor.paint(ui.painter(), board, None);
        if let Some(next) = next {
            floor.paint_hint(ui.painter(), board, next.facing());
        }
        describe(ui, area, "route", || {
            say!("pacman-route-in-words", route = self.review.route_in_words())
        });
        has_stepped
            .then(|| Wish::Announce(vec![message!("pacman-heard-move", position = board.pacman())]))
    }
}

impl Walkthrough {
    fn boards(&self) -> &[Board] {
        if self.shows_best { &self.review.best } else { &self.review.played }
    }

    /// Returns whether a step was taken, forwards or back.
    fn show_stepper(&mut self, ui: &mut Ui, mut row: Rect) -> bool {
        let last = self.boards().len() - 1;
        let before = self.steps.min(last);
        let onward = if is_mirrored() { Direction::Left } else { Direction::Right };
        let is_onward = |(way, _)| way == onward || way == Direction::Down;
        let mut presses: Vec<bool> = arrow_keys(ui).into_iter().map(is_onward).collect();
        let back = Button::of_icon(Icon::back(), label!("maze-step-back"));
        presses.extend(back.place(ui, row.cut_start(CONTROL, 6.0)).then_some(false));
        let on = Button::of_icon(Icon::onward(), label!("maze-step-on")).primary().default();
        presses.extend(on.place(ui, row.cut_end(CONTROL, 6.0)).then_some(true));
        self.steps = presses.into_iter().fold(before, |steps, is_onward| {
            if is_onward { last.min(steps + 1) } else { steps.saturating_sub(1) }
        });
        let words = say!("maze-step-of", steps = self.steps, last);
        Text::new(&words, Type::Strong, Palette::of(ui.ctx()).ink).centred().place(ui, row);
        self.steps != before
    }
}
