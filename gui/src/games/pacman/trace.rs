//! A route as a line on the floor.

use std::collections::BTreeSet;

use eframe::egui::{Color32, Painter, Shape, Stroke, Vec2};
use parlour_core::pacman::{Route, View};

use super::floor::{Floor, centre_of};
use crate::widgets::Text;
use crate::widgets::theme::{CARD_INK, IVORY, Type};

/// In cells.
pub(super) struct Trace {
    /// The line keeps a little to the right, so that a way there and back shows as two.
    corners: Vec<Vec2>,
    /// In the order that they are eaten.
    cookies: Vec<Vec2>,
}

impl Trace {
    pub(super) fn of(route: &Route, opening: &View) -> Self {
        const ASIDE: f32 = 0.11;
        let mut path = route.path(opening);
        path.dedup();
        let mut uneaten: BTreeSet<_> = opening.cookie_positions().collect();
        let cookies =
            path.iter().filter(|cell| uneaten.remove(cell)).copied().map(centre_of).collect();

        let (mut corners, mut heading) = (Vec::new(), Vec2::ZERO);
        let centres: Vec<Vec2> = path.into_iter().map(centre_of).collect();
        for (index, &here) in centres.iter().enumerate() {
            let onward = centres.get(index + 1).map_or(Vec2::ZERO, |&next| next - here);
            let [coming, going] = [heading, onward].map(|way| -ASIDE * way.rot90());
            match heading.dot(onward) {
                0.5.. => {}
                -0.5.. => corners.push(here + coming + going),
                _ => corners.extend([here + coming, here + going]),
            }
            heading = onward;
        }
        Self { corners, cookies }
    }

    pub(super) fn paint(&self, painter: &Painter, floor: Floor, colour: Color32) {
        const ROOM_FOR_DETAIL: f32 = 22.0;
        let side = floor.square(Vec2::ZERO, 1.0).width();
        let place = |point: Vec2| floor.square(point, 0.0).center();
        let stroke = Stroke::new((side * 0.08).clamp(1.2, 6.0), colour);
        painter.line(self.corners.iter().copied().map(place).collect(), stroke);
        if side < ROOM_FOR_DETAIL {
            // Few enough to be looked for, they have to be seen over the line.
            for &cookie in self.cookies.iter().filter(|_| self.cookies.len() <= 300) {
                painter.circle(
                    place(cookie),
                    (side * 0.3).max(3.0),
                    IVORY,
                    Stroke::new(1.0, CARD_INK),
                );
            }
            return;
        }
        for run in self.corners.windows(2).filter(|run| (run[1] - run[0]).length() > 0.6) {
            let way = (run[1] - run[0]).normalized();
            let (middle, along) = (run[0] + 0.55 * way, 0.13 * way);
            let head =
                [middle + along, middle - along + along.rot90(), middle - along - along.rot90()];
            painter.add(Shape::convex_polygon(head.map(place).into(), colour, Stroke::NONE));
        }
        for (order, &cookie) in (1..).zip(&self.cookies) {
            let badge = floor.square(cookie, (19.0 / side).clamp(0.4, 0.8));
            painter.circle_filled(badge.center(), badge.width() / 2.0, IVORY);
            let style = if badge.width() > 26.0 { Type::Strong } else { Type::SmallStrong };
            let number = u32::to_string(&order);
            Text::new(&number, style, CARD_INK)
                .centred()
                .paint(painter, badge.expand2(Vec2::new(6.0, -2.0)));
        }
    }
}
