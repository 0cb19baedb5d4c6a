//! Keeps everything a sensible size for the window, on top of any zoom that the player chooses.

use eframe::egui::{Context, Rect, Ui, Vec2, vec2};

/// A window larger than this gets larger type and controls, not more room.
const DESIGNED_FOR: Vec2 = vec2(1280.0, 800.0);
/// The screens are not laid out for less room than this.
const LEAST_ROOM: Vec2 = vec2(640.0, 500.0);

/// What to lay a screen out in. A window that has been forced smaller shows only part of it.
pub(crate) fn room(ui: &Ui) -> Rect {
    Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(LEAST_ROOM))
}

/// The share of egui's zoom that comes from the size of the window.
pub(crate) struct Zoom(f32);

impl Default for Zoom {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Zoom {
    pub(crate) fn follow_window(&mut self, ctx: &Context) {
        // In steps, since each new zoom has to draw all the type again.
        const STEP: f32 = 0.125;
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let times = |size: Vec2| (((window / size).min_elem() / STEP).floor() * STEP).max(1.0);
        let automatic = times(DESIGNED_FOR);
        let zoom = (ctx.zoom_factor() / self.0 * automatic).min(times(LEAST_ROOM));
        self.0 = automatic;
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }
    }
}
