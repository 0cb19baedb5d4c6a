//! Counts connections and wrong codes by address. A whole class may share one, so wrong codes
//! only ever slow an address, and never shut it out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::allowance::Allowance;
use crate::limits::{
    MOST_CONNECTIONS, MOST_CONNECTIONS_OF_ONE, MOST_WAITING_CODES, PENALTY, WRONG_CODES,
};

#[derive(Default)]
pub(super) struct Gate(Mutex<Visitors>);

#[derive(Default)]
struct Visitors {
    connections: usize,
    by_address: HashMap<IpAddr, Visitor>,
}

struct Visitor {
    connections: usize,
    wrong_codes: Allowance,
    /// When each code that has had to wait its turn is to be answered.
    waiting: Vec<Instant>,
}

/// One connection's place, which is given up when this is dropped.
pub(super) struct Permit {
    gate: Arc<Gate>,
    address: IpAddr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    Wrong,
    /// Too many are waiting, so the code was not looked at.
    Busy,
}

impl Gate {
    fn visitors(&self) -> MutexGuard<'_, Visitors> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if there are too many connections already.
    pub(super) fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Permit> {
        let (Visitors { connections, by_address }, now) = (&mut *self.visitors(), Instant::now());
        if by_address.len() > 2 * MOST_CONNECTIONS {
            by_address.retain(|_, visitor| {
                visitor.connections > 0 || !visitor.wrong_codes.is_untouched(now)
            });
        }
        let visitor = by_address.entry(address).or_insert_with(|| Visitor {
            connections: 0,
            wrong_codes: Allowance::new(WRONG_CODES, now),
            waiting: Vec::new(),
        });
        if *connections >= MOST_CONNECTIONS || visitor.connections >= MOST_CONNECTIONS_OF_ONE {
            return None;
        }
        *connections += 1;
        visitor.connections += 1;
        Some(Permit { gate: self.clone(), address })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.visitors().connections == 0
    }
}

impl Permit {
    /// Gives the verdict on a code, in its own time.
    pub(super) async fn judge(&self, is_right: bool) -> Verdict {
        let (verdict, has_to_wait) = self.verdict_at(Instant::now(), is_right);
        if has_to_wait {
            tokio::time::sleep(PENALTY).await;
        }
        verdict
    }

    /// Once an address is guessing, its right codes wait too. Otherwise a guesser would take silence
    /// for a refusal, and never have to wait.
    fn verdict_at(&self, now: Instant, is_right: bool) -> (Verdict, bool) {
        let mut visitors = self.gate.visitors();
        let Some(visitor) = visitors.by_address.get_mut(&self.address) else {
            return (Verdict::Busy, false);
        };
        visitor.waiting.retain(|&until| until > now);
        let is_guessing = visitor.wrong_codes.is_spent(now);
        if is_guessing {
            if visitor.waiting.len() >= MOST_WAITING_CODES {
                return (Verdict::Busy, false);
            }
            visitor.waiting.push(now + PENALTY);
        }
        if is_right {
            return (Verdict::Right, is_guessing);
        }
        visitor.wrong_codes.take(now);
        (Verdict::Wrong, true)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut visitors = self.gate.visitors();
        visitors.connections -= 1;
        if let Some(visitor) = visitors.by_address.get_mut(&self.address) {
            visitor.connections -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guesser_gets_a_few_dozen_verdicts_a_second_and_slows_no_other_address() {
        let gate = Arc::new(Gate::default());
        let [guesser, other] = [1, 2].map(|host| gate.admit([10, 0, 0, host].into()).unwrap());
        let now = Instant::now();
        let judged =
            (0..1000).filter(|_| guesser.verdict_at(now, false).0 == Verdict::Wrong).count();
        assert_eq!(judged, WRONG_CODES.at_once as usize + MOST_WAITING_CODES);
        assert_eq!(guesser.verdict_at(now, true), (Verdict::Busy, false));
        assert_eq!(other.verdict_at(now, true), (Verdict::Right, false));

        assert_eq!(guesser.verdict_at(now + PENALTY, false), (Verdict::Wrong, true));
        assert_eq!(guesser.verdict_at(now + PENALTY, true), (Verdict::Right, true));
        assert_eq!(guesser.verdict_at(now + 3 * PENALTY, true), (Verdict::Right, false));
    }

    #[test]
    fn one_address_cannot_take_every_place() {
        let gate = Arc::new(Gate::default());
        let fill =
            |host| std::iter::from_fn(|| gate.admit([10, 0, 0, host].into())).collect::<Vec<_>>();
        let held = [fill(1), fill(2)];
        assert_eq!(
            held.each_ref().map(Vec::len),
            [MOST_CONNECTIONS_OF_ONE, MOST_CONNECTIONS - MOST_CONNECTIONS_OF_ONE]
        );
        drop(held);
        assert!(gate.is_empty());
    }
}
