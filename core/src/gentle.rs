//! Gentle play, for a small child or somebody with dementia: a few big pairs, and no way to fail.

use crate::message;
use crate::words::Message;

/// The pairs of a first game.
pub const FIRST_SIZE: usize = 3;
const SMALLEST: usize = 2;
/// More would no longer be big on a phone.
const LARGEST: usize = 6;

/// The pairs of the game after one that had so many `pairs` and so many avoidable `misses`.
pub fn next_size(pairs: usize, misses: usize) -> usize {
    let size = match misses {
        0 => pairs + 1,
        _ if misses >= pairs => pairs.saturating_sub(1),
        _ => pairs,
    };
    size.clamp(SMALLEST, LARGEST)
}

/// What is said in place of "wrong".
pub fn encouragement() -> Message {
    message!("gentle-encouragement")
}

/// What is said at the end.
pub fn praise() -> Message {
    message!("gentle-praise")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_grows_only_as_it_goes_well() {
        assert_eq!([0, 1, 2, 3, 9].map(|misses| next_size(3, misses)), [4, 3, 3, 2, 2]);
        assert_eq!([next_size(2, 9), next_size(6, 0)], [2, 6]);
    }
}
