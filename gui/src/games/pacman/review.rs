//! Pac-Man's review: the best route and the player's, drawn on the grid as it began.

use eframe::egui::{Rect, Ui};
use parlour_core::pacman::{PacMan, Review};
use parlour_core::words::sentences;
use parlour_core::{Coach, message};

use super::floor::{Floor, centre_of};
use super::hero::{angle_of, paint_him};
use super::trace::Trace;
use crate::games::{Reviewer, Wish};
use crate::services::words::{in_figures, label, said, say};
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::{CONTROL, GAP, GOLD, IVORY, NIGHT, Palette, Type};
use crate::widgets::zoom::{is_narrow, is_small};
use crate::widgets::{Text, art, choose, describe, figure};

pub(crate) struct Routes {
    review: Review,
    best: Trace,
    played: Trace,
    shows_best: bool,
}

impl Reviewer for Routes {
    type Game = PacMan;

    fn new(review: Review) -> Self {
        let [best, played] =
            [&review.route, &review.played].map(|route| Trace::of(route, &review.opening));
        Self { review, best, played, shows_best: true }
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Wish> {
        let (review, mut side) = (&self.review, cut_panel(ui.ctx(), &mut area, 210.0));
        let rows = if is_narrow(ui.ctx()) { 1 } else { 2 };
        let height = if is_small(ui.ctx()) { 58.0 } else { 68.0 };
        let cells = side.cut_top((height + 8.0) * rows as f32 - 8.0, GAP).cells(2, 2 / rows, 8.0);
        let figures = [
            (review.par_heading(), review.par),
            (message!("pacman-your-commands"), review.commands),
        ];
        for ((what, value), cell) in figures.into_iter().zip(cells) {
            figure(ui, cell, &said(what), &in_figures(&value));
        }
        let routes = [(true, label!("pacman-par")), (false, label!("pacman-yours"))];
        choose(
            ui,
            side.cut_top(CONTROL, GAP),
            label!("pacman-route"),
            &mut self.shows_best,
            &routes,
        );
        let words =
            said(sentences([PacMan::verdict(review), message!("pacman-every-turn-counts")]));
        let text = Text::new(&words, Type::Body, Palette::of(ui.ctx()).ink);
        text.place(ui, side.cut_top(text.height(ui.painter(), side.width()), 0.0));

        let (opening, window) = (&review.opening, art::felt(ui.painter(), area, NIGHT).shrink(8.0));
        let (floor, painter) = (Floor::whole(window, opening), ui.painter_at(window));
        let (trace, colour, route) = if self.shows_best {
            (&self.best, GOLD, &review.route)
        } else {
            (&self.played, IVORY, &review.played)
        };
        floor.paint(&painter, opening);
        trace.paint(&painter, floor, colour);
        let him = floor.square(centre_of(opening.position), 0.84);
        let him = him.expand((20.0 - him.width()).max(0.0) / 2.0);
        paint_him(ui.painter(), him, angle_of(opening.facing), 1.0);
        describe(ui, window, "route", || say!("pacman-route-in-words", route));
        None
    }
}
