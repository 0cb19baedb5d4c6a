//! Makes one step of each swipe.

use eframe::egui::{Event, PointerButton, Pos2, Rect, Ui, Vec2};
use parlour_core::pacman::Direction;

use crate::widgets::focus;

/// How far a finger goes before it is swiping and not tapping.
const REACH: f32 = 24.0;

#[derive(Default)]
pub(super) struct Swipe {
    /// Where the finger went down, until it has swiped or been lifted.
    origin: Option<Pos2>,
    /// Whether the latest press was a swipe, and so no tap.
    pub(super) was_made: bool,
}

impl Swipe {
    /// The ways of this frame's swipes that began in `area`. A quick one falls within one frame, so
    /// it goes by the events and not by where the pointer is now.
    pub(super) fn follow(&mut self, ui: &Ui, area: Rect) -> Vec<Direction> {
        let (mut ways, is_in_front) = (Vec::new(), focus::is_in_front(ui));
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    *self = Self {
                        origin: (is_in_front && area.contains(pos)).then_some(pos),
                        was_made: false,
                    };
                }
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    ways.extend(self.reach(pos));
                    self.origin = None;
                }
                Event::PointerMoved(pos) => ways.extend(self.reach(pos)),
                Event::PointerGone => self.origin = None,
                _ => {}
            }
        }
        ways
    }

    fn reach(&mut self, at: Pos2) -> Option<Direction> {
        let Vec2 { x, y } = at - self.origin.take_if(|origin| origin.distance(at) >= REACH)?;
        self.was_made = true;
        Some(match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}
