//! The tiles on the table: where each lies, how it is moving, and what it is called.

use std::f32::consts::PI;
use std::ops::RangeInclusive;
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::deck::Face;
use parlour_core::memory::{Half, Halves, Phase, View, Visualisation};
use parlour_core::{Position, message};

use super::arrangement::Arrangement;
use super::artwork::Artwork;
use crate::games::tile::{self, Badge, Front, Pose, face};
use crate::services::clock::{Clock, Moment};
use crate::services::preferences::FoundPairs;
use crate::services::sounds::Sounds;
use crate::services::words::say;
use crate::widgets::art::CARD_SHAPE;
use crate::widgets::{focus, is_pressed};

pub(super) const FLIP: Duration = Duration::from_millis(280);
const CHEER: Duration = Duration::from_millis(600);
/// How long a found pair is left to be looked at, if it is to be taken away.
const ADMIRE: Duration = Duration::from_millis(1300);

/// What last happened to a tile.
#[derive(Clone, Default)]
pub(super) struct Motion {
    pub(super) turned_at: Moment,
    pub(super) judged_at: Moment,
    /// What a tile that is turning down showed, until it is edge-on.
    pub(super) leaving: Option<Face>,
}

/// Where the tiles lie.
#[derive(Clone, Copy)]
pub(super) struct Spacing<'a> {
    first: Rect,
    pitch: Vec2,
    arrangement: &'a Arrangement,
    /// How much further along the answers lie.
    aisle: Vec2,
}

impl<'a> Spacing<'a> {
    /// They all have one shape, so that none gives away what is on it.
    pub(super) fn on_felt(felt: Rect, artwork: Artwork, arrangement: &'a Arrangement) -> Self {
        // On a phone, filling the table matters more than the tiles' shape and the cloth round them.
        let is_small = felt.width() < 420.0;
        let shapes = match artwork {
            Artwork::PlayingCards => CARD_SHAPE..=CARD_SHAPE,
            Artwork::Photos => 0.8..=1.15,
            Artwork::Emoji | Artwork::Words if is_small => 0.6..=2.0,
            Artwork::Emoji | Artwork::Words => 0.72..=1.5,
        };
        let rows = f32::from(arrangement.shown.size().rows);
        let margin =
            (felt.size().min_elem() / rows * 0.15).clamp(8.0, if is_small { 8.0 } else { 22.0 });
        Self::new(felt.shrink(margin), arrangement, &shapes)
    }

    /// The largest tiles that `area` holds, whose width over height is within `shapes`.
    fn new(area: Rect, arrangement: &'a Arrangement, shapes: &RangeInclusive<f32>) -> Self {
        let layout = arrangement.shown;
        let grid = vec2(layout.size().columns.into(), layout.size().rows.into());
        let gap = ((area.size() / grid).min_elem() * 0.09).clamp(0.0, 14.0);
        let aisle = match layout.halves() {
            None => Vec2::ZERO,
            Some(Halves::LeftRight) => vec2(2.0 * gap, 0.0),
            Some(Halves::TopBottom) => vec2(0.0, 2.0 * gap),
        };
        let room = ((area.size() - aisle + Vec2::splat(gap)) / grid - Vec2::splat(gap))
            .max(Vec2::splat(1.0));
        let size = room.min(vec2(room.y * shapes.end(), room.x / shapes.start()));
        let pitch = size + Vec2::splat(gap);
        let corner = area.center() - (pitch * grid + aisle - Vec2::splat(gap)) / 2.0;
        Self { first: Rect::from_min_size(corner, size), pitch, arrangement, aisle }
    }

    /// What a screen reader calls a tile that is in this `state`.
    pub(super) fn name_of(self, tile: Position, state: &str) -> String {
        let Position { row, column } = self.arrangement.place_of(tile);
        say!("memory-tile", row, column, state)
    }

    pub(super) fn of(self, tile: Position) -> Rect {
        let position = self.arrangement.place_of(tile);
        let aisle = if self.arrangement.shown.half_of(position) == Some(Half::Answers) {
            self.aisle
        } else {
            Vec2::ZERO
        };
        let place = vec2((position.column - 1).into(), (position.row - 1).into());
        self.first.translate(self.pitch * place + aisle)
    }
}

/// Draws the board for one frame, with one named widget for each tile.
pub(super) struct Tiles<'a> {
    pub(super) ui: &'a Ui,
    pub(super) view: &'a View<Face>,
    pub(super) clock: &'a Clock,
    pub(super) sounds: &'a Sounds,
    pub(super) found_pairs: FoundPairs,
    pub(super) spacing: Spacing<'a>,
    pub(super) motions: &'a [Motion],
    /// The one tile that Tab stops at. The arrow keys move it.
    pub(super) cursor: Position,
    pub(super) is_inviting: bool,
    pub(super) found: Found,
}

/// What drawing the tiles found out.
#[derive(Default)]
pub(super) struct Found {
    pressed: Option<Position>,
    cursor: Option<Response>,
    fronts: Vec<Front>,
    cheers: Vec<(Rect, f32)>,
}

pub(super) fn id_of(ui: &Ui, Position { row, column }: Position) -> Id {
    ui.scope_id().with((row, column))
}

impl Tiles<'_> {
    /// Returns the tile that was pressed, if one was.
    pub(super) fn show(mut self) -> Option<Position> {
        self.view.draw(&mut self);
        tile::paint_fronts(self.ui.painter(), &self.found.fronts);
        // These reach over the neighbours, so they come last.
        for (rect, progress) in self.found.cheers {
            tile::paint_sparks(self.ui.painter(), rect, progress);
        }
        if let Some(cursor) = self.found.cursor {
            if self.view.phase != Phase::Over {
                focus::offer(self.ui, &cursor);
            }
            focus::adorn(self.ui, &cursor, Pose::at(cursor.rect).rounding());
        }
        self.found.pressed
    }

    fn motion(&self, position: Position) -> &Motion {
        &self.motions[self.view.layout.index(position).unwrap_or_default()]
    }

    /// How a tile stands, and whether it has yet to get past edge-on.
    fn pose(&self, position: Position) -> (Pose, bool) {
        let turn = self.clock.progress(self.motion(position).turned_at, FLIP);
        let mut pose = Pose::at(self.spacing.of(position));
        if turn < 1.0 {
            pose.stretch = vec2((PI * turn).cos().abs(), 1.0 + 0.08 * (PI * turn).sin());
        }
        (pose, turn < 0.5)
    }

    fn interact(&mut self, position: Position, state: impl Fn() -> String) -> Response {
        let sense = if position == self.cursor { Sense::click() } else { Sense::CLICK };
        let response = self.ui.interact(self.spacing.of(position), id_of(self.ui, position), sense);
        let name = || self.spacing.name_of(position, &state());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if is_pressed(&response) {
            self.found.pressed = Some(position);
        }
        if position == self.cursor {
            self.found.cursor = Some(response.clone());
        }
        response
    }

    fn add_front(&mut self, pose: Pose, face: &Face, badge: Badge) {
        let is_heard = self.sounds.is_only_heard(face);
        self.found.fronts.push(Front { pose, face: face.clone(), badge, is_heard });
    }

    /// Cheers a found pair, and then takes it away if that is the setting. Returns whether it has gone.
    fn paint_matched(&mut self, mut pose: Pose, face: &Face, judged_at: Moment) -> bool {
        let clock = self.clock;
        let cheer = clock.progress(judged_at, CHEER);
        if cheer < 1.0 {
            pose.stretch *= 1.0 + 0.1 * (PI * cheer).sin();
            self.found.cheers.push((pose.rect, cheer));
        }
        let mut shrunk = 0.0;
        if self.found_pairs == FoundPairs::Remove {
            shrunk = clock.progress(judged_at + ADMIRE, FLIP);
            pose.stretch *= 1.0 - shrunk;
            tile::paint_gap(self.ui.painter(), pose);
        }
        if shrunk < 1.0 {
            self.add_front(pose, face, Badge::Matched);
        }
        shrunk >= 1.0
    }

    fn turned_up(&mut self, position: Position, face: &Face, badge: Badge) {
        let (clock, sounds) = (self.clock, self.sounds);
        let judged_at = self.motion(position).judged_at;
        let (pose, is_back_showing) = self.pose(position);
        let shown = if clock.has_reached(judged_at) { badge } else { Badge::None };
        let mut is_gone = false;
        if is_back_showing {
            tile::paint_back(self.ui.painter(), pose, self.view.layout.half_of(position));
        } else if shown == Badge::Matched {
            is_gone = self.paint_matched(pose, face, judged_at);
        } else {
            tile::paint_highlight(self.ui.painter(), pose);
            self.add_front(pose, face, shown);
        }
        self.interact(position, || {
            let face = face::spoken(face, sounds);
            match badge {
                _ if is_gone => say!("memory-tile-gone"),
                Badge::None | Badge::Prompt | Badge::Overlooked => face.label().into(),
                Badge::Matched => say!(
                    "memory-tile-state",
                    face = face.label(),
                    state = message!("memory-tile-matched")
                ),
                Badge::Missed => say!(
                    "memory-tile-state",
                    face = face.label(),
                    state = message!("memory-tile-missed")
                ),
            }
        });
    }
}

impl Visualisation<Face> for Tiles<'_> {
    fn face_down(&mut self, position: Position) {
        let (pose, is_front_showing) = self.pose(position);
        match self.motion(position).leaving.clone().filter(|_| is_front_showing) {
            Some(face) => self.add_front(pose, &face, Badge::None),
            None => tile::paint_back(self.ui.painter(), pose, self.view.layout.half_of(position)),
        }
        let half = self.view.layout.half_of(position);
        let state = || match half {
            None => say!("memory-tile-down"),
            Some(half) => say!("memory-tile-of-half-down", tile = half.tile()),
        };
        let response = self.interact(position, state);
        if !self.view.is_open_to(position) {
            tile::paint_veil(self.ui.painter(), pose);
        } else if self.is_inviting && response.hovered() {
            tile::paint_highlight(self.ui.painter(), pose);
            focus::adorn(self.ui, &response, pose.rounding());
        }
    }

    fn face_up(&mut self, position: Position, face: &Face) {
        let is_missed = matches!(self.view.phase, Phase::Missed(_)) && !self.view.is_gentle;
        self.turned_up(position, face, if is_missed { Badge::Missed } else { Badge::None });
    }

    fn matched(&mut self, position: Position, face: &Face) {
        self.turned_up(position, face, Badge::Matched);
    }
}
