//! Holds something to a rate.

use std::time::{Duration, Instant};

use crate::limits::Rate;

/// A leaking bucket: each use adds to a debt of time, which the clock pays off.
pub(super) struct Allowance {
    rate: Rate,
    paid_off_at: Instant,
}

impl Allowance {
    pub(super) fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, paid_off_at: now }
    }

    fn cost(&self) -> Duration {
        Duration::from_secs(1) / self.rate.each_second
    }

    pub(super) fn is_untouched(&self, now: Instant) -> bool {
        self.paid_off_at <= now
    }

    pub(super) fn is_spent(&self, now: Instant) -> bool {
        self.paid_off_at.max(now) + self.cost() > now + self.cost() * self.rate.at_once
    }

    /// Uses it once, and returns whether there was any left to use.
    pub(super) fn take(&mut self, now: Instant) -> bool {
        let has_any = !self.is_spent(now);
        if has_any {
            self.paid_off_at = self.paid_off_at.max(now) + self.cost();
        }
        has_any
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_the_rate() {
        let start = Instant::now();
        let mut allowance = Allowance::new(Rate { at_once: 5, each_second: 2 }, start);
        let mut taken_at = |seconds| {
            (0..9).filter(|_| allowance.take(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([0, 0, 1, 60].map(&mut taken_at), [5, 0, 2, 5]);
    }
}
