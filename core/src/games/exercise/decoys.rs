//! Chooses the wrong choices of a quiz: plausible ones, none of which is also right.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::lexicon::Lexicon;
use super::setup::MOST_CHOICES;
use crate::Rng;
use crate::deck::{Face, Side};

/// How many of the pairs of a lesson, or of a deck, are weighed for each question.
const WEIGHED: usize = 40;

/// The pairs whose answers are the wrong choices when this `side` of a `pair` is shown.
///
/// Each of the `pools` is drawn on only if those before it have too few.
pub(super) fn choose(
    lexicon: &Lexicon<'_>,
    (pair, side): (usize, Side),
    pools: &[Cow<'_, [usize]>],
    is_usable: impl Fn(usize) -> bool,
    rng: &mut Rng,
) -> Vec<usize> {
    let answer = lexicon.face(pair, side.other());
    let (mut taken, mut decoys) = (alloc::vec![lexicon.rights(pair, side)], Vec::new());
    for pool in pools.iter().filter(|pool| !pool.is_empty()) {
        let mut weighed: Vec<usize> = if pool.len() <= WEIGHED {
            pool.to_vec()
        } else {
            (0..WEIGHED).map(|_| *rng.pick(pool)).collect()
        };
        rng.shuffle(&mut weighed);
        // A little chance keeps a question from having the same choices every time.
        weighed.sort_by_cached_key(|&other| {
            unlikeness(answer, lexicon.face(other, side.other())) + rng.below(3)
        });
        for other in weighed.into_iter().chain(pool.iter().copied()) {
            if is_usable(other) && !taken.iter().any(|rights| lexicon.is_among(other, rights)) {
                decoys.push(other);
                taken.push(lexicon.rights(other, side));
            }
            if decoys.len() + 1 == MOST_CHOICES {
                return decoys;
            }
        }
    }
    decoys
}

/// How easily one face could be ruled out for the other by somebody who knew neither.
fn unlikeness(answer: &Face, other: &Face) -> usize {
    const OTHER_SORT: usize = 1000;
    let is_number = |face: &Face| !face.label().contains(char::is_alphabetic);
    if answer.kind().name() != other.kind().name() || is_number(answer) != is_number(other) {
        return OTHER_SORT;
    }
    let length = |face: &Face| if face.is_text() { face.label().chars().count() } else { 0 };
    length(answer).abs_diff(length(other))
}
