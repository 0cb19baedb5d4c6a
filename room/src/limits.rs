//! What a room refuses. Each limit is well above what a school brings, even from a single address.

use std::time::Duration;

/// The pupils of one room.
pub const MOST_PUPILS: usize = 2000;

/// The bytes of one message. The longest answer is 400 characters of up to four bytes each.
pub const LONGEST_MESSAGE: usize = 4096;
/// The moves on one board, since tiles can be picked up and put down for ever.
pub const MOST_MOVES: usize = 10_000;
/// The teacher's screens that may be open at once.
pub const MOST_SCREENS: usize = 8;

/// The messages that one connection may send.
pub const MESSAGES: Rate = Rate { at_once: 500, each_second: 50 };
/// The wrong codes from one address, after which every code from it has to wait its turn.
pub const WRONG_CODES: Rate = Rate { at_once: 20, each_second: 1 };
/// How many codes from such an address are then judged each second.
pub const CODES_JUDGED: u32 = 50;
/// One that would have to wait longer than this for its turn is refused unread.
pub const LONGEST_QUEUE: Duration = Duration::from_secs(4);
/// How long a wrong code or token waits for its refusal.
pub const PENALTY: Duration = Duration::from_secs(1);

/// The connections from one address. A browser opens up to six to load a page.
pub const MOST_CONNECTIONS_OF_ONE: usize = 6000;
/// The connections from all.
pub const MOST_CONNECTIONS: usize = 10_000;

/// For how long a pupil has to be away before the others at a board may pass that pupil's turn. A
/// reload takes less.
pub const AWAY_BEFORE_PASSING: Duration = Duration::from_secs(5);

/// How often something may happen.
#[derive(Clone, Copy)]
pub struct Rate {
    /// After a quiet time.
    pub at_once: u32,
    /// From then on.
    pub each_second: u32,
}
