//! Pac-Man in play: his movement, his controls and his statistics.

use std::f32::consts::{FRAC_PI_2, PI};
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, lerp};
use parlour_core::pacman::{Command, Direction, Event, Hint, PacMan, View};
use parlour_core::words::{Message, semicolons};
use parlour_core::{GameKind, Next, Playable, Position, Table, message};
use parlour_host::sound::Effect;

use super::floor::{Floor, centre_of};
use super::hero::{angle_of, paint_him};
use super::map::Map;
use super::panel;
use super::review::Routes;
use super::steering::tap_on;
use crate::games::{Help, Input, Scene, Stage};
use crate::services::clock::Moment;
use crate::services::sounds::Cue;
use crate::services::words::say;
use crate::widgets::art;
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::NIGHT;
use crate::widgets::zoom::is_narrow;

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

    fn help(_: GameKind) -> Help {
        let rules = vec![
            message!("pacman-help-aim"),
            message!("pacman-help-commands"),
            message!("pacman-help-par"),
        ];
        Help { rules, keys: message!("pacman-help-keys") }
    }

    fn new(table: &Table<Self::Game>) -> Self {
        Self::at_rest(table.view())
    }

    fn react(&mut self, events: &[Event], stage: &Stage<'_, PacMan>) -> Vec<Cue> {
        let mut effects = Vec::new();
        // The commands of one arrow key make one movement.
        if self.moved_at != stage.clock.now() {
            (self.from, self.moved_at, self.has_bumped) = (self.to, stage.clock.now(), false);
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
                    effects.push(Effect::Bump);
                }
                Event::Ate(_) => effects.push(Effect::Munch),
                Event::Finished { .. } => effects.push(Effect::Finale),
            }
        }
        effects.into_iter().map(Cue::Effect).collect()
    }

    fn narrate(&self, events: &[Event], stage: &Stage<'_, PacMan>) -> Vec<Message> {
        let sentence = |event: &Event| match event {
            Event::Turned { facing } => Some(message!("pacman-heard-turn", facing)),
            Event::Moved(position) => Some(message!("pacman-heard-move", position)),
            _ => PacMan::describe(event, stage.view),
        };
        events.iter().filter_map(sentence).collect()
    }

    fn narrate_hint(hint: &Hint) -> Vec<Message> {
        vec![hint.sentence()]
    }

    fn at_rest(&self) -> Moment {
        self.moved_at + STEP
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &Stage<'_, PacMan>) -> Input<Command> {
        let &Stage { view, next, hint, .. } = stage;
        let mut side = cut_panel(ui.ctx(), &mut area, panel::HEIGHT_BELOW);
        let map_above = (is_narrow(ui.ctx())
            && Floor::new(area.shrink(20.0), view, self.to.centre).scrolls())
        .then(|| area.cut_top(80.0, 8.0).fit(1.0));
        let (floor, tap) =
            self.show_floor(ui, area, view, stage.clock.progress(self.moved_at, STEP));
        let mut commands = panel::show(ui, &mut side, view, hint, next != Next::Over);
        let is_tapped = |way: &Direction| {
            let next = way.ahead_of(view.position);
            view.size.index(next).is_some()
                && tap.is_some_and(|at| floor.square(centre_of(next), 1.0).contains(at))
        };
        if let Some(way) = Direction::ALL.into_iter().find(is_tapped) {
            commands.extend(view.facing.commands_to_step(way));
        }
        if floor.scrolls() {
            let map = map_above.unwrap_or_else(|| side.cut_top(side.width(), 0.0));
            self.map.paint(ui.painter(), map, view, floor.in_view());
        }
        commands.into()
    }

    fn figures(view: &View) -> Vec<(Message, Message)> {
        view.statistics().into()
    }
}

impl Grid {
    pub(super) fn at_rest(view: &View) -> Self {
        let pose = Pose { centre: centre_of(view.position), angle: angle_of(view.facing) };
        Self {
            from: pose,
            to: pose,
            moved_at: Moment::LONG_AGO,
            has_bumped: false,
            map: Map::default(),
        }
    }

    /// `progress` is how far the latest move has got. Returns any place that has been tapped too.
    pub(super) fn show_floor(
        &self,
        ui: &Ui,
        area: Rect,
        view: &View,
        progress: f32,
    ) -> (Floor, Option<Pos2>) {
        let window = art::felt(ui.painter(), area, NIGHT).shrink(8.0);
        let angle = lerp(self.from.angle..=self.to.angle, progress);
        let centre = lerp(self.from.centre..=self.to.centre, progress);
        let floor = Floor::new(window, view, centre);
        let painter = ui.painter_at(window);
        floor.paint(&painter, view);

        let lunge = if self.has_bumped { 0.2 * (PI * progress).sin() } else { 0.0 };
        let body = floor.square(centre + lunge * Vec2::angled(angle), 0.84);
        paint_him(&painter, body, angle, (PI * progress).cos().abs());
        let response = ui.interact(window, ui.scope_id().with("grid"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, in_words(view)));
        (floor, tap_on(&response))
    }
}

/// Where he is and where the nearest cookies are, for somebody who cannot see the grid.
fn in_words(view: &View) -> String {
    const NAMED: usize = 5;
    let here = view.position;
    let mut cookies: Vec<Position> = view.cookie_positions().collect();
    cookies.sort_by_cached_key(|at| at.steps_to(here));
    cookies.truncate(NAMED);
    let nearest =
        if cookies.is_empty() { message!("pacman-no-cookies") } else { semicolons(cookies) };
    say!("pacman-grid-in-words", here, nearest, size = view.size, facing = view.facing)
}
