//! The end of a gentle game: what was found, some stars, and one big button.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use eframe::egui::{Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use parlour_core::deck::Face;
use parlour_core::gentle;

use crate::games::tile::paint_sample;
use crate::services::clock::{Clock, Moment};
use crate::services::words::{label, said};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::{Cut, tile_grid};
use crate::widgets::theme::{GAP, GOLD, MARGIN, Palette};
use crate::widgets::{Button, describe};

pub(super) struct Praise {
    faces: Vec<Face>,
    began: Moment,
}

impl Praise {
    /// Of the `found` faces it shows the pictures, if there are any, and each only once.
    pub(super) fn new(found: Vec<Face>, clock: &Clock) -> Self {
        let has_pictures = found.iter().any(|face| face.picture().is_some());
        let mut faces: Vec<Face> = Vec::new();
        for face in found {
            let is_shown = |other: &Face| {
                if has_pictures { other.picture() == face.picture() } else { *other == face }
            };
            if face.picture().is_some() == has_pictures && !faces.iter().any(is_shown) {
                faces.push(face);
            }
        }
        Self { faces, began: clock.now() }
    }

    /// Returns whether to play again.
    pub(super) fn show(&self, ui: &mut Ui, mut area: Rect, clock: &Clock) -> bool {
        const STAR_GROWS: Duration = Duration::from_millis(350);
        let button = area.cut_bottom(96.0, GAP).at_most(vec2(420.0, 96.0));
        let mut room = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt).shrink(MARGIN);
        let stars = room.cut_top((room.height() * 0.16).min(84.0), GAP);
        describe(ui, stars, "praise", || said(gentle::praise()));
        for (number, cell) in (0..).zip(stars.fit(3.4).cells(3, 3, GAP)) {
            let grown = clock.progress(self.began + STAR_GROWS * number, STAR_GROWS);
            paint_star(ui.painter(), cell.center(), grown * cell.size().min_elem() / 2.0);
        }
        for (face, rect) in self.faces.iter().zip(tile_grid(room, self.faces.len(), 1.0, GAP)) {
            paint_sample(ui.painter(), rect, face);
        }
        let again = Button::new("").named(label!("result-play-again")).primary().default();
        let is_pressed = again.place(ui, button);
        Icon::Again.paint(ui.painter(), button.shrink(18.0), Palette::of(ui.ctx()).on_accent);
        is_pressed
    }
}

fn paint_star(painter: &Painter, centre: Pos2, radius: f32) {
    let point = |turns: f32, reach: f32| {
        centre + Vec2::angled(turns * TAU / 5.0 - PI / 2.0) * radius * reach
    };
    // A star is not convex, but each of its arms is.
    for arm in (0_u8..5).map(f32::from) {
        let corners = vec![centre, point(arm - 0.5, 0.48), point(arm, 1.0), point(arm + 0.5, 0.48)];
        painter.add(Shape::convex_polygon(corners, GOLD, Stroke::new(1.0, GOLD)));
    }
}
