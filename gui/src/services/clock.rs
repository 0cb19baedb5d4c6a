//! Time for animation and pacing. Asking it about the future is what schedules a repaint, so a
//! window with nothing pending sleeps.

use std::ops::Add;
use std::time::Duration;

use eframe::egui::Context;

/// A second click this soon after the first was not aimed at whatever the first brought up.
pub(crate) const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// A time on egui's clock, which tests can drive.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Moment(f64);

impl Moment {
    pub(crate) const LONG_AGO: Self = Self(f64::NEG_INFINITY);

    /// How long after an `earlier` one it is.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::try_from_secs_f64(self.0 - earlier.0).unwrap_or_default()
    }

    pub(crate) fn later(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Default for Moment {
    fn default() -> Self {
        Self::LONG_AGO
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_secs_f64())
    }
}

/// The time of one frame.
pub(crate) struct Clock {
    ctx: Context,
    now: Moment,
    is_motion_reduced: bool,
}

impl Clock {
    pub(crate) fn read(ctx: &Context, is_motion_reduced: bool) -> Self {
        Self { ctx: ctx.clone(), now: Moment(ctx.time()), is_motion_reduced }
    }

    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    /// Whether `moment` has come. If not, there will be a frame when it does.
    pub(crate) fn has_reached(&self, moment: Moment) -> bool {
        if self.now < moment {
            self.ctx.request_repaint_after(Duration::from_secs_f64(moment.0 - self.now.0));
        }
        self.now >= moment
    }

    /// How far an animation has got, from 0 to 1. With reduced motion it ends as it starts.
    pub(crate) fn progress(&self, start: Moment, length: Duration) -> f32 {
        if !self.has_reached(start) {
            0.0
        } else if self.is_motion_reduced || self.now >= start + length {
            1.0
        } else {
            self.ctx.request_repaint();
            ((self.now.0 - start.0) / length.as_secs_f64()) as f32
        }
    }
}
