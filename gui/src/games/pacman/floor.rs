//! Paints the grid. Only the cells in view are touched, and each kind of them is one shape.

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use parlour_core::Position;
use parlour_core::pacman::{Cell, View};

use crate::widgets::art;
use crate::widgets::theme::{SLAB, TRAIL};

/// Where the cells lie on the screen.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    corner: Pos2,
    side: f32,
    cells: Vec2,
    window: Rect,
}

/// The middle of a cell, counted in cells from the corner of the grid.
pub(crate) fn centre_of(Position { row, column }: Position) -> Vec2 {
    vec2(column.into(), row.into()) - Vec2::splat(0.5)
}

impl Floor {
    /// The whole grid if its cells are then large enough, and otherwise the part around `focus`.
    pub(super) fn new(window: Rect, view: &View, focus: Vec2) -> Self {
        const SIDES: (f32, f32) = (26.0, 150.0);
        let cells = vec2(view.size.columns.into(), view.size.rows.into());
        let fitting = (window.size() / cells).min_elem().floor();
        let side = if fitting < SIDES.0 { 34.0 } else { fitting.min(SIDES.1) };
        let slack = ((cells * side - window.size()) / 2.0).max(Vec2::ZERO);
        let pan = ((focus - cells / 2.0) * side).clamp(-slack, slack);
        Self { corner: window.center() - cells * side / 2.0 - pan, side, cells, window }
    }

    /// The whole grid, however small its cells are then.
    pub(super) fn whole(window: Rect, view: &View) -> Self {
        let usual = Self::new(window, view, Vec2::ZERO);
        let side = (window.size() / usual.cells).min_elem().min(usual.side);
        Self { corner: window.center() - usual.cells * side / 2.0, side, ..usual }
    }

    /// The part of the grid that is in view, in cells.
    pub(super) fn in_view(self) -> Rect {
        let window = self.window.translate(-self.corner.to_vec2()) / self.side;
        window.intersect(Rect::from_min_size(Pos2::ZERO, self.cells))
    }

    pub(super) fn scrolls(self) -> bool {
        (self.cells * self.side - self.window.size()).max_elem() > 0.5
    }

    /// A square around a point of the grid, this `share` of a cell wide.
    pub(super) fn square(self, centre: Vec2, share: f32) -> Rect {
        Rect::from_center_size(self.corner + centre * self.side, Vec2::splat(self.side * share))
    }

    pub(super) fn paint(self, painter: &Painter, view: &View) {
        let (ctx, scale, Rect { min, max }) =
            (painter.ctx(), painter.pixels_per_point(), self.in_view());
        let (mut untrodden, mut trodden, mut cookies) = (Vec::new(), Vec::new(), Vec::new());
        for row in min.y as u16 + 1..=max.y.ceil() as u16 {
            for column in min.x as u16 + 1..=max.x.ceil() as u16 {
                let position = Position { row, column };
                let Some(index) = view.size.index(position) else { continue };
                let cells =
                    if view.cells[index] == Cell::Visited { &mut trodden } else { &mut untrodden };
                cells.push(centre_of(position));
                cookies.extend((view.cells[index] == Cell::Cookie).then(|| centre_of(position)));
            }
        }
        let layer = |sprite: art::Sprite, centres: &[Vec2], share, tint| {
            painter.add(sprite.mesh(
                centres.iter().map(|&centre| self.square(centre, share)),
                tint,
                scale,
            ));
        };
        let slab = |share| art::slab(ctx, self.side * share);
        layer(slab(0.92), &untrodden, 0.92, SLAB);
        // Dots mark where he has not been, so the trail is more than a colour.
        layer(slab(0.12), &untrodden, 0.12, Color32::from_white_alpha(90));
        layer(slab(0.92), &trodden, 0.92, TRAIL);
        layer(art::cookie(ctx, self.side * 0.68), &cookies, 0.68, Color32::WHITE);
    }
}
