//! Pac-Man's review.

use parlour_core::Coach;
use parlour_core::pacman::{PacMan, Review};
use parlour_host::words::english;

use crate::play::Placement;
use crate::terminal::Line;

pub(super) fn lines(review: &Review, placement: Placement<'_>) -> Vec<Line> {
    let mut lines = placement.paragraph(&english(PacMan::verdict(review)));
    let route = placement.aside(&format!("The route: {}.", english(&review.route)));
    match placement.limit(route.len()) {
        (_, None) => lines.extend(route),
        _ => lines.extend(
            placement.command.map(|command| Line::plain(&format!("For the route: {command}"))),
        ),
    }
    lines
}
