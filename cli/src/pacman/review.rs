//! Pac-Man's review.

use parlour_core::Coach;
use parlour_core::pacman::{PacMan, Review};

use crate::review::Setting;
use crate::terminal::Line;

pub(super) fn lines(review: &Review, setting: Setting<'_>) -> Vec<Line> {
    let mut lines = setting.paragraph(&PacMan::verdict(review));
    let route = setting.aside(&format!("The route: {}.", review.route));
    match setting.limit(route.len()) {
        (_, None) => lines.extend(route),
        _ => lines.extend(
            setting.command.map(|command| Line::plain(&format!("For the route: {command}"))),
        ),
    }
    lines
}
