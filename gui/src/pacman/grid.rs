//! Pac-Man in play: his movement, his controls and his statistics.

use std::f32::consts::{FRAC_PI_2, PI};
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Painter, Rect, Sense, Ui, Vec2, WidgetInfo, lerp, vec2};
use parlour_core::pacman::{Command, Direction, Event, Hint, PacMan, View};
use parlour_core::{Next, Playable, Position};

use super::floor::{Floor, centre_of};
use super::map::Map;
use super::panel;
use super::review::Routes;
use crate::art;
use crate::clock::Moment;
use crate::layout::{Cut, cut_panel};
use crate::play::{Scene, Stage};
use crate::shared::Shared;
use crate::sound::Effect;
use crate::theme::NIGHT;
use crate::zoom::is_narrow;

const STEP: Duration = Duration::from_millis(150);

pub(crate) struct Grid {
    /// Where he was when the latest move was made, and where it takes him.
    from: Pose,
    to: Pose,
    moved_at: Moment,
    has_bumped: bool,
    map: Map,
}

#[derive(Clone, Copy)]
struct Pose {
    /// In cells.
    centre: Vec2,
    /// Clockwise from facing right. It is not wrapped, so that he turns the way that he was told.
    angle: f32,
}

impl Scene for Grid {
    type Game = PacMan;
    type Reviewer = Routes;

    const HOW_TO_PLAY: &'static [&'static str] = &[
        "Eat every cookie in as few commands as you can. Nothing is chasing you, so take your \
         time and plan the route.",
        "There are three commands: turn left, turn right, and move one square forward. Each counts \
         as one, even a move into the edge.",
        "Par is the fewest commands that clear the grid. Hint gives the next step towards it, but \
         a game with hints is not ranked.",
    ];
    const KEYS: &'static str = "L and R turn, and M or Space moves. An arrow key turns him that \
        way and moves, which costs one, two or three commands. Escape saves and goes home.";

    fn new(view: &View) -> Self {
        let pose = Pose { centre: centre_of(view.position), angle: angle_of(view.facing) };
        Self {
            from: pose,
            to: pose,
            moved_at: Moment::LONG_AGO,
            has_bumped: false,
            map: Map::default(),
        }
    }

    fn react(&mut self, events: &[Event], _: &View, shared: &mut Shared) {
        // The commands of one arrow key make one movement.
        if self.moved_at != shared.clock.now() {
            (self.from, self.moved_at, self.has_bumped) = (self.to, shared.clock.now(), false);
        }
        for event in events {
            match *event {
                Event::Turned { facing } => {
                    let is_clockwise = (angle_of(facing) - self.to.angle).sin() > 0.0;
                    self.to.angle += if is_clockwise { FRAC_PI_2 } else { -FRAC_PI_2 };
                }
                Event::Moved(position) => self.to.centre = centre_of(position),
                Event::Bumped => {
                    self.has_bumped = true;
                    shared.sounds.effect(Effect::Bump);
                }
                Event::Ate(_) => shared.sounds.effect(Effect::Munch),
                Event::Finished { .. } => shared.sounds.effect(Effect::Finale),
            }
        }
    }

    fn narrate(&self, events: &[Event], view: &View, _: &Shared) -> Vec<String> {
        let sentence = |event: &Event| match event {
            Event::Turned { facing } => Some(format!("Facing {facing}.")),
            Event::Moved(position) => Some(format!("Moved to {position}.")),
            _ => PacMan::describe(event, view),
        };
        events.iter().filter_map(sentence).collect()
    }

    fn narrate_hint(hint: &Hint) -> Vec<String> {
        vec![hint.sentence()]
    }

    fn at_rest(&self) -> Moment {
        self.moved_at + STEP
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        Stage { view, next, hint }: Stage<'_, PacMan>,
        shared: &mut Shared,
    ) -> Vec<Command> {
        let mut side = cut_panel(ui.ctx(), &mut area, panel::HEIGHT_BELOW);
        let map_above = (is_narrow(ui.ctx())
            && Floor::new(area.shrink(20.0), view, self.to.centre).scrolls())
        .then(|| area.cut_top(80.0, 8.0).fit(1.0));
        let floor = self.show_floor(ui, area, view, shared.clock.progress(self.moved_at, STEP));
        let commands = panel::show(ui, &mut side, view, hint, next != Next::Over);
        if floor.scrolls() {
            let map = map_above.unwrap_or_else(|| side.cut_top(side.width(), 0.0));
            self.map.paint(ui.painter(), map, view, floor.in_view());
        }
        commands
    }

    fn figures(view: &View) -> Vec<(String, String)> {
        view.statistics().map(|(what, value)| (what.into(), value)).into()
    }
}

impl Grid {
    /// `progress` is how far the latest move has got.
    pub(super) fn show_floor(&self, ui: &Ui, area: Rect, view: &View, progress: f32) -> Floor {
        let window = art::felt(ui.painter(), area, NIGHT).shrink(8.0);
        let angle = lerp(self.from.angle..=self.to.angle, progress);
        let centre = lerp(self.from.centre..=self.to.centre, progress);
        let floor = Floor::new(window, view, centre);
        let painter = ui.painter_at(window);
        floor.paint(&painter, view);

        let lunge = if self.has_bumped { 0.2 * (PI * progress).sin() } else { 0.0 };
        let body = floor.square(centre + lunge * Vec2::angled(angle), 0.84);
        paint_him(&painter, body, angle, (PI * progress).cos().abs());
        ui.interact(window, ui.scope_id().with("grid"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, in_words(view)));
        floor
    }
}

pub(super) fn angle_of(facing: Direction) -> f32 {
    match facing {
        Direction::Right => 0.0,
        Direction::Down => FRAC_PI_2,
        Direction::Left => PI,
        Direction::Up => -FRAC_PI_2,
    }
}

pub(super) fn paint_him(painter: &Painter, body: Rect, angle: f32, gape: f32) {
    let sprite = art::pac_man(painter.ctx(), gape, body.width());
    // Facing left he is mirrored, to keep his eye on top.
    let upright = if angle.cos() < -0.1 { body.scale_from_center2(vec2(1.0, -1.0)) } else { body };
    let mut mesh = sprite.mesh([upright], Color32::WHITE, painter.pixels_per_point());
    mesh.rotate(Rot2::from_angle(angle), body.center());
    painter.add(mesh);
}

/// Where he is and where the nearest cookies are, for somebody who cannot see the grid.
fn in_words(view: &View) -> String {
    const NAMED: usize = 5;
    let here = view.position;
    let mut cookies: Vec<Position> = view.cookie_positions().collect();
    cookies.sort_by_key(|at| at.steps_to(here));
    let nearest: Vec<String> = cookies.iter().take(NAMED).map(Position::to_string).collect();
    let nearest = if nearest.is_empty() { "none".into() } else { nearest.join("; ") };
    format!(
        "The grid is {}. Pac-Man is at {here}, facing {}. Nearest cookies: {nearest}.",
        view.size, view.facing
    )
}
