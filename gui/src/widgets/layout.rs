//! Cuts rectangles up, for screens that fill the window exactly.
//!
//! A rectangle's start is its left, except in a language that is read from the right. That alone mirrors
//! a screen.

use eframe::egui::{Context, Rect, Vec2, vec2};

use super::theme::{GAP, MARGIN};
use super::zoom::{is_low, is_narrow};
use crate::services::words::is_mirrored;

/// Each `cut_` takes a strip and a gap off one side, and returns the strip.
pub(crate) trait Cut: Sized {
    fn cut_top(&mut self, height: f32, gap: f32) -> Self;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self;
    fn cut_start(&mut self, width: f32, gap: f32) -> Self;
    fn cut_end(&mut self, width: f32, gap: f32) -> Self;

    /// A strip of this `width` at its start.
    fn start(self, width: f32) -> Self;

    /// `count` equal cells in rows of `columns`, from the start.
    fn cells(self, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Self>;

    /// The same from the left in any language, for what has a left and a right of its own.
    fn cells_from_left(self, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Self>;

    /// The largest rectangle in the middle whose width over its height is `shape`.
    fn fit(self, shape: f32) -> Self;

    /// The same centre, with a size that is at most `size`.
    fn at_most(self, size: Vec2) -> Self;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = self.with_max_y((self.top() + height).min(self.bottom()));
        self.set_top((strip.bottom() + gap).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = self.with_min_y((self.bottom() - height).max(self.top()));
        self.set_bottom((strip.top() - gap).max(self.top()));
        strip
    }

    fn cut_start(&mut self, width: f32, gap: f32) -> Self {
        if is_mirrored() { cut_right(self, width, gap) } else { cut_left(self, width, gap) }
    }

    fn cut_end(&mut self, width: f32, gap: f32) -> Self {
        if is_mirrored() { cut_left(self, width, gap) } else { cut_right(self, width, gap) }
    }

    fn start(mut self, width: f32) -> Self {
        self.cut_start(width, 0.0)
    }

    fn cells(self, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Self> {
        let is_mirrored = is_mirrored();
        self.cells_from_left(count, columns, gap).map(move |cell| {
            let to_its_image = 2.0 * (self.center().x - cell.center().x);
            if is_mirrored { cell.translate(vec2(to_its_image, 0.0)) } else { cell }
        })
    }

    fn cells_from_left(self, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Self> {
        let columns = columns.max(1);
        let grid = vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
        let pitch = (self.size() + Vec2::splat(gap)) / grid;
        let size = (pitch - Vec2::splat(gap)).max(Vec2::ZERO);
        (0..count).map(move |index| {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            Self::from_min_size(self.min + place * pitch, size)
        })
    }

    fn fit(self, shape: f32) -> Self {
        self.at_most(vec2(self.height() * shape, self.width() / shape))
    }

    fn at_most(self, size: Vec2) -> Self {
        Self::from_center_size(self.center(), self.size().min(size).max(Vec2::ZERO))
    }
}

fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_max_x((rect.left() + width).min(rect.right()));
    rect.set_left((strip.right() + gap).min(rect.right()));
    strip
}

fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_min_x((rect.right() - width).max(rect.left()));
    rect.set_right((strip.left() - gap).max(rect.left()));
    strip
}

/// Places for `count` tiles in the middle of `area`, as large as it allows. Their width over their
/// height is near to `shape`.
pub(crate) fn tile_grid(area: Rect, count: usize, shape: f32, gap: f32) -> Vec<Rect> {
    /// How far from their shape tiles may stretch, to fill the area.
    const GIVE: f32 = 1.35;
    let room_with = |columns| area.cells(count, columns, gap).next().unwrap_or(area).size();
    let merit = |&columns: &usize| {
        let tidiness = if count.is_multiple_of(columns) { 1.0 } else { 0.9 };
        (room_with(columns) / vec2(shape, 1.0)).min_elem() * tidiness
    };
    let columns = (1..=count).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
    let room = room_with(columns);
    let size = room.min(vec2(room.y * shape, room.x / shape) * GIVE);
    let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
    let filled = area.at_most((size + Vec2::splat(gap)) * grid - Vec2::splat(gap));
    filled.cells(count, columns, gap).collect()
}

/// Takes a game's panel off the side of `area`. Boards are squarer than windows, so it costs little.
/// In a narrow window it goes below, near the thumbs, and has this `height`.
pub(crate) fn cut_panel(ctx: &Context, area: &mut Rect, height: f32) -> Rect {
    if is_narrow(ctx) {
        return area.cut_bottom(height, GAP);
    }
    if is_low(ctx) {
        return area.cut_end((area.width() * 0.3).clamp(200.0, 250.0), 8.0);
    }
    area.cut_end((area.width() * 0.22).clamp(200.0, 280.0), GAP)
}

/// Takes the first of two parts off `area`: from its start, or in a narrow window from its top.
pub(crate) fn cut_first(ctx: &Context, area: &mut Rect, size: Vec2) -> Rect {
    if is_narrow(ctx) { area.cut_top(size.y, GAP) } else { area.cut_start(size.x, MARGIN) }
}
