//! Tells a click that was meant from the second half of a double click.
//!
//! Children and grandparents double-click everything. When the first click brings something new up
//! under the pointer (a tile, a dialog's "Discard it"), the second must not press it.

use eframe::egui::{Context, Id, Pos2, Response};

use crate::clock::{Clock, DOUBLE_CLICK, Moment};

/// The latest click, and the widget that its run of clicks began on.
#[derive(Clone, Copy)]
struct Run {
    widget: Option<Id>,
    at: Pos2,
    ends: Moment,
}

/// Call before any widget.
pub(crate) fn begin_frame(ctx: &Context, clock: &Clock) {
    /// How far a hand wanders between the two clicks.
    const WANDER: f32 = 8.0;
    let place =
        ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
    let Some(at) = place else { return };
    let clicked = ctx.interaction_snapshot(|interaction| interaction.clicked);
    ctx.data_mut(|data| {
        let run = data
            .get_temp::<Run>(Id::NULL)
            .filter(|run| clock.now() < run.ends && run.at.distance(at) < WANDER);
        let (widget, ends) =
            run.map_or((clicked, clock.now() + DOUBLE_CLICK), |run| (run.widget, run.ends));
        data.insert_temp(Id::NULL, Run { widget, at, ends });
    });
}

/// Whether a widget has been pressed on purpose, by any means.
pub(crate) fn is_pressed(response: &Response) -> bool {
    let is_stray = || {
        let run = response.ctx.data(|data| data.get_temp::<Run>(Id::NULL));
        response.ctx.input(|input| input.pointer.any_click())
            && run.is_some_and(|run| run.widget != Some(response.id))
    };
    response.clicked() && !is_stray()
}
