//! The best order for a few cookies, by Held and Karp's dynamic programme.

use alloc::vec::Vec;
use core::array;

use super::pose::Pose;
use crate::Position;

/// The most cookies that it takes. Each one more would double its time and its memory.
pub(super) const MOST_COOKIES: usize = 16;

/// A number of commands for each way to stand on each cookie. A row is a few SIMD registers.
type Row = [i16; 4 * MOST_COOKIES];

/// The cookies in the best order, each with the way to face on it.
pub(super) fn stops(start: Pose, cookies: &[Position]) -> Vec<Pose> {
    let poses: Vec<Pose> = cookies.iter().flat_map(|&cookie| Pose::all_at(cookie)).collect();
    let distance = |from: Pose, to| i16::try_from(from.distance_to(to)).expect("a grid is small");
    let from_each =
        |&to: &Pose| array::from_fn(|from| poses.get(from).map_or(0, |&from| distance(from, to)));
    let ways_to: Vec<Row> = poses.iter().map(from_each).collect();

    // By the set of cookies that are left, as bits: what it takes to eat them from anywhere.
    let all = (1_usize << cookies.len()) - 1;
    let mut to_go: Vec<Row> = Vec::with_capacity(all);
    to_go.push([0; _]);
    for left in 1..all {
        let mut best: Row = [i16::MAX; _];
        for (next, rest) in choices(left) {
            let (way, after) = (&ways_to[next], to_go[rest][next]);
            best = array::from_fn(|from| best[from].min(way[from].saturating_add(after)));
        }
        to_go.push(best);
    }

    let (mut stops, mut here, mut left) = (Vec::new(), start, all);
    while let Some((next, rest)) =
        choices(left).min_by_key(|&(next, rest)| distance(here, poses[next]) + to_go[rest][next])
    {
        (here, left) = (poses[next], rest);
        stops.push(here);
    }
    stops
}

/// Each pose that could come next, and the set of cookies that it leaves.
fn choices(left: usize) -> impl Iterator<Item = (usize, usize)> {
    let without_lowest = |set: &usize| Some(set & set.wrapping_sub(1));
    let sets = core::iter::successors(Some(left), without_lowest).take_while(|&set| set > 0);
    sets.flat_map(move |set| {
        let cookie = set.trailing_zeros() as usize;
        (0..4).map(move |facing| (4 * cookie + facing, left ^ 1 << cookie))
    })
}
