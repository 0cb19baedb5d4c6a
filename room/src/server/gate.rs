//! Counts connections and wrong codes by address. A whole class may share one, so wrong codes
//! ban nobody: they put that address's codes in a queue.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::allowance::Allowance;
use crate::limits::{
    CODES_JUDGED, LONGEST_QUEUE, MOST_CONNECTIONS, MOST_CONNECTIONS_OF_ONE, PENALTY, WRONG_CODES,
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
    /// The turn of the next code, while this address is guessing.
    next_turn: Instant,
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
            next_turn: now,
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
        let (verdict, wait) = self.verdict_at(Instant::now(), is_right);
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        verdict
    }

    /// Once an address is guessing, its right codes wait too. Otherwise a guesser would take silence
    /// for a refusal, and never have to wait.
    fn verdict_at(&self, now: Instant, is_right: bool) -> (Verdict, Duration) {
        let mut visitors = self.gate.visitors();
        let Some(visitor) = visitors.by_address.get_mut(&self.address) else {
            return (Verdict::Busy, Duration::ZERO);
        };
        let queue = visitor.next_turn.saturating_duration_since(now);
        if queue >= LONGEST_QUEUE {
            return (Verdict::Busy, Duration::ZERO);
        }
        let is_guessing = visitor.wrong_codes.is_spent(now) || !queue.is_zero();
        if is_guessing {
            visitor.next_turn = now + queue + Duration::from_secs(1) / CODES_JUDGED;
        }
        if is_right {
            return (Verdict::Right, if is_guessing { queue + PENALTY } else { Duration::ZERO });
        }
        visitor.wrong_codes.take(now);
        (Verdict::Wrong, queue + PENALTY)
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
        let guess = |count| {
            (0..count).filter(|_| guesser.verdict_at(now, false).0 == Verdict::Wrong).count()
        };
        assert_eq!(guess(WRONG_CODES.at_once + CODES_JUDGED), 70);
        assert_eq!(guesser.verdict_at(now, true), (Verdict::Right, Duration::from_secs(2)));
        assert_eq!(guess(1000), 149);
        assert_eq!(guesser.verdict_at(now, true), (Verdict::Busy, Duration::ZERO));
        assert_eq!(other.verdict_at(now, true), (Verdict::Right, Duration::ZERO));
        assert_eq!(guesser.verdict_at(now + LONGEST_QUEUE, true), (Verdict::Right, Duration::ZERO));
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
