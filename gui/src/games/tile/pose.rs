//! Where a tile is at one moment.

use eframe::egui::{Rect, Vec2};

/// Where a tile lies, and how an animation is stretching it. Art is made for `rect` alone, so
/// nothing is rasterised again as a tile turns.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) rect: Rect,
    pub(crate) stretch: Vec2,
}

impl Pose {
    pub(crate) fn at(rect: Rect) -> Self {
        Self { rect, stretch: Vec2::splat(1.0) }
    }

    /// Where a part of the tile is just now.
    pub(crate) fn place(self, part: Rect) -> Rect {
        let centre = self.rect.center() + (part.center() - self.rect.center()) * self.stretch;
        Rect::from_center_size(centre, part.size() * self.stretch)
    }

    /// The radius of the tile's corners, which matches the art of its back.
    pub(crate) fn rounding(self) -> f32 {
        self.rect.size().min_elem() * 0.09
    }
}
