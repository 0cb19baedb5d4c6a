//! Quick first orders for many cookies.

use alloc::vec::Vec;
use core::iter;

use super::pose::Pose;
use crate::pacman::{Cell, View};
use crate::{Position, Size};

/// The cells of a grid, from the nearest to `centre` outwards, without `centre` itself.
pub(super) fn around(centre: Position, size: Size) -> impl Iterator<Item = (Position, usize)> {
    let Position { row, column } = centre;
    (1..size.rows + size.columns).flat_map(move |steps| {
        let rows = row.saturating_sub(steps).max(1)..=(row + steps).min(size.rows);
        rows.flat_map(move |other| {
            let across = steps - other.abs_diff(row);
            let left = column.checked_sub(across).filter(|_| across > 0);
            let cells = iter::once(column + across)
                .chain(left)
                .map(move |column| Position { row: other, column });
            cells.filter_map(move |cell| Some((cell, size.index(cell)?)))
        })
    })
}

/// The shortest of three orders: by rows, by columns, and always to the nearest cookie.
pub(super) fn stops(view: &View, cookies: &[Position]) -> Vec<Pose> {
    let orders = [
        sweep(cookies, |cookie| (cookie.row, cookie.column)),
        sweep(cookies, |cookie| (cookie.column, cookie.row)),
        nearest_first(view),
    ];
    let faced = orders.into_iter().map(|order| best_facings(Pose::of(view), &order));
    faced.min_by_key(|(commands, _)| *commands).map(|(_, stops)| stops).unwrap_or_default()
}

/// There and back along lines. `place` gives a cookie's line, and how far along it the cookie is.
fn sweep(cookies: &[Position], place: fn(&Position) -> (u16, u16)) -> Vec<Position> {
    let mut order = cookies.to_vec();
    order.sort_unstable_by_key(place);
    order.chunk_by_mut(|a, b| place(a).0 == place(b).0).skip(1).step_by(2).for_each(<[_]>::reverse);
    order
}

fn nearest_first(view: &View) -> Vec<Position> {
    let (mut cells, mut here) = (view.cells.clone(), Pose::of(view));
    let next = || {
        let mut nearest: Option<(i32, Pose, usize)> = None;
        for (cell, index) in around(here.position, view.size) {
            if nearest.is_some_and(|(commands, ..)| commands <= here.position.steps_to(cell).into())
            {
                break;
            }
            if cells[index] == Cell::Cookie {
                let arrivals = Pose::all_at(cell).map(|pose| (here.distance_to(pose), pose, index));
                nearest = nearest.into_iter().chain(arrivals).min_by_key(|arrival| arrival.0);
            }
        }
        let (_, pose, index) = nearest?;
        (here, cells[index]) = (pose, Cell::Visited);
        Some(pose.position)
    };
    iter::from_fn(next).take(view.cookies_left).collect()
}

/// The best way to face on each cookie of a given `order`, and the commands that it all takes.
pub(super) fn best_facings(start: Pose, order: &[Position]) -> (i32, Vec<Pose>) {
    let cheapest = |from: Pose, next: Position, to_go: [i32; 4]| {
        let ways = Pose::all_at(next).into_iter().zip(to_go);
        let costs = ways.map(|(pose, to_go)| (from.distance_to(pose) + to_go, pose));
        costs.min_by_key(|way| way.0).expect("there are four ways")
    };
    let mut to_go = alloc::vec![[0; 4]; order.len()];
    for next in (1..order.len()).rev() {
        let after = to_go[next];
        to_go[next - 1] =
            Pose::all_at(order[next - 1]).map(|from| cheapest(from, order[next], after).0);
    }
    let (mut here, mut commands) = (start, 0);
    let stops = order.iter().zip(to_go).map(|(&next, to_go)| {
        let (_, pose) = cheapest(here, next, to_go);
        commands += here.distance_to(pose);
        here = pose;
        pose
    });
    let stops = stops.collect();
    (commands, stops)
}
