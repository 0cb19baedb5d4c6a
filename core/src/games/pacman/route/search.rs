//! A good order for many cookies: a sketch, improved by small changes.
//!
//! At first a change that makes the route a little longer is kept too, so that the search does not
//! settle in the first dip (threshold accepting). The work is counted and not timed, and the chance
//! is seeded, so a grid always gets the same route.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::pose::Pose;
use super::sketch::{self, around, best_facings};
use crate::pacman::View;
use crate::{Position, Rng, Seed};

/// How many changes are tried. It is what a hint has time for.
const TRIES: usize = 100_000;
/// A change joins a cookie to one of so many nearest others.
const NEIGHBOURS: usize = 8;

/// The cookies in a good order, each with the way to face on it.
pub(super) fn stops(view: &View, cookies: &[Position]) -> Vec<Pose> {
    let (start, sketch) = (Pose::of(view), sketch::stops(view, cookies));
    let mut tour = Tour::new(view, &sketch);
    tour.improve();
    let faced = [&tour.stops[1..], &sketch].map(|stops| {
        best_facings(start, &stops.iter().map(|stop| stop.position).collect::<Vec<_>>())
    });
    faced
        .into_iter()
        .min_by_key(|(commands, _)| *commands)
        .map(|(_, stops)| stops)
        .unwrap_or_default()
}

struct Tour<'a> {
    view: &'a View,
    /// The start, which stays as it is, and then the cookies.
    stops: Vec<Pose>,
    /// By cell: the place of its cookie among the stops, or 0.
    places: Vec<usize>,
    /// By cell, once they have been needed.
    neighbours: Vec<ArrayVec<u16, NEIGHBOURS>>,
    /// In tries. Moving many stops counts as some.
    work_done: usize,
}

impl<'a> Tour<'a> {
    fn new(view: &'a View, cookies: &[Pose]) -> Self {
        let cells = view.size.cells();
        let mut tour = Self {
            view,
            stops: [&[Pose::of(view)], cookies].concat(),
            places: vec![0; cells],
            neighbours: vec![ArrayVec::new(); cells],
            work_done: 0,
        };
        tour.note_places(1..=cookies.len());
        tour
    }

    fn improve(&mut self) {
        let mut rng = Rng::new(Seed(0));
        let stops = self.stops.len();
        let length: i32 = (0..stops).map(|place| self.link(self.stops[place], place + 1)).sum();
        // In hundredths of a command. It starts as one leg of the route, unless there are too few
        // tries for each cookie to mend what that would undo.
        let most_slack = (100 * length.unsigned_abs() as usize).min(TRIES) / stops;
        while let Some(left @ 1..) = TRIES.checked_sub(self.work_done) {
            self.work_done += 1;
            let slack = rng.below(most_slack * left / TRIES + 100) / 100;
            let slack = i32::try_from(slack).expect("a leg is short");
            let here = rng.below(stops);
            let near = self.neighbour_of(here, &mut rng);
            let (early, late) = (here.min(near), here.max(near));
            match rng.below(8) {
                0 | 1 => self.try_reversing(early + 1, late, slack),
                2 => self.try_reversing(early, late - 1, slack),
                3 => self.try_moving(near, near, here, slack),
                4 => self.try_moving(near, near, near - 1, slack),
                5 => self.try_moving(near, near, here.saturating_sub(1), slack),
                6 => self.try_moving(near, near + 1 + rng.below(4), here, slack),
                _ => self.try_moving(near.saturating_sub(1 + rng.below(4)), near, here, slack),
            }
        }
    }

    fn neighbour_of(&mut self, place: usize, rng: &mut Rng) -> usize {
        let (position, cell) = (self.stops[place].position, self.cell_of(place));
        if self.neighbours[cell].is_empty() {
            let cookies =
                around(position, self.view.size).filter(|&(_, cell)| self.places[cell] > 0);
            let cells = cookies.filter_map(|(_, cell)| u16::try_from(cell).ok());
            self.neighbours[cell] = cells.take(NEIGHBOURS).collect();
            self.work_done += NEIGHBOURS;
        }
        self.places[usize::from(*rng.pick(&self.neighbours[cell]))]
    }

    /// The commands from a pose to the stop at `place`. Past the last stop there is nowhere to go.
    fn link(&self, from: Pose, place: usize) -> i32 {
        self.stops.get(place).map_or(0, |&to| from.distance_to(to))
    }

    /// Walks the stops from `first` to `last` the other way, if that adds at most `slack`.
    fn try_reversing(&mut self, first: usize, last: usize, slack: i32) {
        if first == 0 || first > last {
            return;
        }
        let (before, head, tail) = (self.stops[first - 1], self.stops[first], self.stops[last]);
        let old = before.distance_to(head) + self.link(tail, last + 1);
        let new = before.distance_to(tail.about()) + self.link(head.about(), last + 1);
        if new - old <= slack {
            self.reverse(first..=last);
            self.note_places(first..=last);
        }
    }

    /// Puts the stops from `first` to `last` after the one at `target`, whichever way round is
    /// better, if that adds at most `slack`. A single stop may face any way, even where it is.
    fn try_moving(&mut self, first: usize, last: usize, target: usize, slack: i32) {
        if first == 0 || last >= self.stops.len() || (first..=last).contains(&target) {
            return;
        }
        let (before, head, tail) = (self.stops[first - 1], self.stops[first], self.stops[last]);
        let onward = if target + 1 == first { last + 1 } else { target + 1 };
        let host = self.stops[target];
        let saved = before.distance_to(head) + self.link(tail, last + 1)
            - self.link(before, last + 1)
            + self.link(host, onward);
        let cost = |&[head, tail]: &[Pose; 2]| host.distance_to(head) + self.link(tail, onward);
        let ways = if first == last {
            &Pose::all_at(head.position).map(|pose| [pose; 2])[..]
        } else {
            &[[head, tail], [tail.about(), head.about()]]
        };
        let Some(best) =
            ways.iter().min_by_key(|way| cost(way)).filter(|way| cost(way) - saved <= slack)
        else {
            return;
        };
        if first == last {
            self.stops[first] = best[0];
        } else if best[0] != head {
            self.reverse(first..=last);
        }
        if target < first {
            self.stops[target + 1..=last].rotate_right(last + 1 - first);
        } else {
            self.stops[first..=target].rotate_left(last + 1 - first);
        }
        self.note_places(first.min(target + 1)..=last.max(target));
    }

    fn reverse(&mut self, places: RangeInclusive<usize>) {
        let stops = &mut self.stops[places];
        stops.reverse();
        for stop in stops {
            *stop = stop.about();
        }
    }

    fn note_places(&mut self, places: RangeInclusive<usize>) {
        self.work_done += (places.end() - places.start()) / 8;
        for place in places {
            let cell = self.cell_of(place);
            self.places[cell] = place;
        }
    }

    fn cell_of(&self, place: usize) -> usize {
        self.view.size.index(self.stops[place].position).expect("a stop is on the grid")
    }
}
