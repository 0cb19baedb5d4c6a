//! Keeps everything a sensible size for the window and for the player.

use eframe::egui::{Context, Rect, Ui, Vec2, vec2};

use super::theme::{GAP, MARGIN};
use crate::services::preferences::TextSize;

/// A window larger than this gets larger type and controls, not more room.
const DESIGNED_FOR: Vec2 = vec2(1280.0, 800.0);
/// So does a tablet that is held upright, if it is larger than this.
const DESIGNED_UPRIGHT: Vec2 = vec2(600.0, 840.0);
/// The least room that the screens are laid out for, with things side by side.
pub const LEAST_ROOM: Vec2 = vec2(780.0, 570.0);
/// The room that the screens are laid out for with things above each other, as on a phone.
const NARROW_ROOM: Vec2 = vec2(360.0, 620.0);
/// What that can be squeezed to for somebody who needs larger text.
const LEAST_NARROW_ROOM: Vec2 = vec2(300.0, 530.0);

/// The room that the screens are laid out for on a phone that is held sideways.
const LOW_ROOM: Vec2 = vec2(630.0, 340.0);

/// Whether things go above each other, for lack of room to put them side by side.
pub(crate) fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width().ceil() < LEAST_ROOM.x && !is_low(ctx)
}

/// Whether things go side by side, for lack of room to put them above each other.
pub(crate) fn is_low(ctx: &Context) -> bool {
    let room = ctx.content_rect().size().ceil();
    room.y < LEAST_ROOM.y && room.x >= LOW_ROOM.x
}

/// Whether it has the little room of a phone, held either way.
pub(crate) fn is_small(ctx: &Context) -> bool {
    is_narrow(ctx) || is_low(ctx)
}

/// Whether a phone's layout is squeezed for larger text, so that what is said twice has to go.
pub(crate) fn is_squeezed(ctx: &Context) -> bool {
    is_narrow(ctx) && ctx.content_rect().height().ceil() < NARROW_ROOM.y
}

/// What to lay a screen out in. A window that is smaller at any zoom shows only part of it.
pub(crate) fn usable_area(ui: &Ui) -> Rect {
    let (least, margin) = match ui.ctx() {
        ctx if is_low(ctx) => (LOW_ROOM, MARGIN / 2.0),
        ctx if is_narrow(ctx) => (LEAST_NARROW_ROOM, GAP),
        _ => (LEAST_ROOM, MARGIN),
    };
    Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(least)).shrink(margin)
}

pub(crate) fn follow_window(ctx: &Context, text_size: TextSize) {
    // To whole points, with a margin, or rounding at one zoom could call for another for ever.
    let window = (ctx.content_rect().size() * ctx.zoom_factor() + Vec2::splat(0.1)).floor();
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_zoom_factor(zoom_for(window, text_size));
}

fn zoom_for(window: Vec2, text_size: TextSize) -> f32 {
    const SMALLEST: f32 = 0.5;
    const FINE: f32 = 0.031_25;
    const COARSE: f32 = 0.125;
    // In steps, since each new zoom has to draw all the type again.
    let in_steps = |size: Vec2, step: f32| ((window / size).min_elem() / step).floor() * step;
    let times =
        |size: Vec2| in_steps(size, if (window / size).min_elem() < 1.0 { FINE } else { COARSE });
    let designed_for = if window.y > window.x { DESIGNED_UPRIGHT } else { DESIGNED_FOR };
    let roomy = times(LEAST_ROOM).max(times(NARROW_ROOM)).max(SMALLEST);
    // Zooming out would make the controls too small for a finger.
    let roomy = roomy.max(times(LOW_ROOM).min(1.0));
    let squeezed =
        if window.y > window.x { roomy.max(in_steps(LEAST_NARROW_ROOM, FINE)) } else { roomy };
    let (wanted, largest) = match text_size {
        TextSize::Normal => (1.0, roomy),
        TextSize::Large => (1.25, roomy.midpoint(squeezed)),
        TextSize::Largest => (1.5, squeezed),
    };
    (wanted * times(designed_for).max(1.0)).min(largest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_size_is_larger_than_the_last_on_a_phone() {
        for phone in [vec2(390.0, 844.0), vec2(390.0, 664.0), vec2(360.0, 640.0)] {
            let [normal, large, largest] = [TextSize::Normal, TextSize::Large, TextSize::Largest]
                .map(|size| zoom_for(phone, size));
            assert!(large > 1.08 * normal && largest > 1.08 * large, "{phone:?}");
        }
    }

    #[test]
    fn every_window_from_a_small_phone_up_gets_room_for_its_layout() {
        let sides = || (320..2600).step_by(17).map(|side| side as f32);
        for window in sides().flat_map(|width| sides().map(move |height| vec2(width, height))) {
            for text_size in [TextSize::Normal, TextSize::Large, TextSize::Largest] {
                let room = window / zoom_for(window, text_size);
                let has = |least: Vec2| room.x >= least.x && room.y >= least.y;
                let is_low = room.y < LEAST_ROOM.y && room.x >= LOW_ROOM.x;
                assert!(has(if is_low { LOW_ROOM } else { LEAST_NARROW_ROOM }), "{window:?}");
            }
        }
    }

    #[test]
    fn no_phone_is_zoomed_out_whichever_way_it_is_held() {
        for phone in [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(750.0, 342.0)] {
            for window in [phone, phone.yx()].into_iter().filter(|window| window.x >= 360.0) {
                assert!(zoom_for(window, TextSize::Normal) >= 1.0, "{window:?}");
            }
        }
    }
}
