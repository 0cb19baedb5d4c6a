//! Keeps everything a sensible size for the window and for the player.

use eframe::egui::{Context, Rect, Ui, Vec2, vec2};

use crate::settings::TextSize;

/// A window larger than this gets larger type and controls, not more room.
const DESIGNED_FOR: Vec2 = vec2(1280.0, 800.0);
/// The screens are not laid out for less room than this.
pub const LEAST_ROOM: Vec2 = vec2(780.0, 570.0);

/// What to lay a screen out in. A window that has been forced smaller shows only part of it.
pub(crate) fn room(ui: &Ui) -> Rect {
    Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(LEAST_ROOM))
}

pub(crate) fn follow_window(ctx: &Context, text_size: TextSize) {
    // In steps, since each new zoom has to draw all the type again.
    const STEP: f32 = 0.125;
    // To whole points, with a margin, or rounding at one zoom could call for another for ever.
    let window = (ctx.content_rect().size() * ctx.zoom_factor() + Vec2::splat(0.1)).floor();
    let times = |size: Vec2| (((window / size).min_elem() / STEP).floor() * STEP).max(1.0);
    let wanted = match text_size {
        TextSize::Normal => 1.0,
        TextSize::Large => 1.25,
        TextSize::Largest => 1.5,
    };
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_zoom_factor((wanted * times(DESIGNED_FOR)).min(times(LEAST_ROOM)));
}
