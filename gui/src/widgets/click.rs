//! Tells what a press was meant for.
//!
//! Small children hold a finger down and roll it about, which egui does not take for a click.
//! Children and grandparents also double-click everything: when the first click brings something
//! new up under the pointer (a tile, a dialog's "Discard it"), the second must not press it.

use eframe::egui::{Context, Event, Id, Plugin, PointerButton, Pos2, RawInput, Response};

use crate::services::clock::{Clock, DOUBLE_CLICK, Moment};

/// The widget that the pointer last went down on, and where.
#[derive(Clone, Copy)]
struct Press {
    widget: Id,
    at: Pos2,
}

/// The latest click, and the widget that its run of clicks began on.
#[derive(Clone, Copy)]
struct Run {
    widget: Option<Id>,
    at: Pos2,
    ends: Moment,
    is_repeat: bool,
}

/// Passes on one release for each press. In a page, eframe reports the end of a touch twice, from
/// `pointerup` and from `touchend`, and runs a frame in between.
#[derive(Default)]
pub(crate) struct OneRelease {
    is_down: bool,
}

impl Plugin for OneRelease {
    fn debug_name(&self) -> &'static str {
        "one-release"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                let was_down = std::mem::replace(&mut self.is_down, pressed);
                pressed || was_down
            }
            _ => true,
        });
    }
}

/// Call before any widget.
pub(crate) fn begin_frame(ctx: &Context, clock: &Clock) {
    /// How far a hand wanders between the two clicks.
    const WANDER: f32 = 8.0;
    // A long press would otherwise be one for a context menu, and there are none.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    if place_of_button(ctx, true).is_some() {
        ctx.data_mut(|data| data.remove::<Press>(Id::NULL));
    }
    let Some(at) = place_of_button(ctx, false) else { return };
    let clicked = ctx.interaction_snapshot(|interaction| interaction.clicked);
    ctx.data_mut(|data| {
        let clicked = clicked.or(data.get_temp::<Press>(Id::NULL).map(|press| press.widget));
        let run = data
            .get_temp::<Run>(Id::NULL)
            .filter(|run| clock.now() < run.ends && run.at.distance(at) < WANDER);
        let (widget, ends) =
            run.map_or((clicked, clock.now() + DOUBLE_CLICK), |run| (run.widget, run.ends));
        data.insert_temp(Id::NULL, Run { widget, at, ends, is_repeat: run.is_some() });
    });
}

/// Where the button went down, or up, since the last frame.
fn place_of_button(ctx: &Context, is_down: bool) -> Option<Pos2> {
    let place = |event: &Event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }
            if pressed == is_down =>
        {
            Some(pos)
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().rev().find_map(place))
}

/// Whether a widget has been pressed on purpose, by any means. Call it at every frame.
pub(crate) fn is_pressed(response: &Response) -> bool {
    let ctx = &response.ctx;
    let is_stray = || {
        let run = ctx.data(|data| data.get_temp::<Run>(Id::NULL));
        place_of_button(ctx, false).is_some()
            && run.is_some_and(|run| run.is_repeat && run.widget != Some(response.id))
    };
    let is_let_go_on_it = is_let_go_on(response);
    (response.clicked() || is_let_go_on_it) && !is_stray()
}

/// Whether a press that began on a widget has just ended on it, however far it went meanwhile.
fn is_let_go_on(response: &Response) -> bool {
    /// Where the page scrolls, a finger that goes further than this is scrolling it.
    const SWIPE: f32 = 20.0;
    let ctx = &response.ctx;
    let is_on_it = |at: &Pos2| {
        response.interact_rect.contains(*at)
            && ctx.memory(|memory| memory.allows_interaction(response.layer_id))
    };
    // A quick tap falls within one frame, and must not also press what it brings up.
    let was_there = || ctx.viewport(|viewport| viewport.prev_pass.widgets.contains(response.id));
    if let Some(at) = place_of_button(ctx, true).filter(is_on_it)
        && was_there()
    {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Press { widget: response.id, at }));
    }
    let Some(end) = place_of_button(ctx, false).filter(is_on_it) else { return false };
    let is_scrolling = ctx.drag_stopped_id().is_some();
    let press = ctx.data(|data| data.get_temp::<Press>(Id::NULL));
    press.is_some_and(|press| {
        press.widget == response.id && !(is_scrolling && press.at.distance(end) > SWIPE)
    })
}
