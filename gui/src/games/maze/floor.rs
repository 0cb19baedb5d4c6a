//! Paints a maze: its walls, what lies in it, and where each ghost is about to go.

use std::f32::consts::PI;
use std::sync::LazyLock;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, lerp, vec2};
use parlour_core::maze::{Board, Maze, SeenGhost, Setup};
use parlour_core::pacman::Direction;
use parlour_core::{Game, Position};

use crate::games::pacman::{angle_of, centre_of, paint_him};
use crate::widgets::art::{self, Icon};
use crate::widgets::theme::{GOLD, NIGHT, SLAB, WON};

const WALL: Color32 = Color32::from_rgb(0x6f, 0x8c, 0xff);

/// Where the cells lie on the screen.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    corner: Pos2,
    side: f32,
}

/// A step that is on its way to being seen.
#[derive(Clone, Copy)]
pub(super) struct Motion<'a> {
    pub(super) from: &'a Board,
    /// From 0 to 1.
    pub(super) progress: f32,
}

fn unit(way: Direction) -> Vec2 {
    Vec2::angled(angle_of(way)).round()
}

impl Floor {
    /// Paints the table in `area`, and fits the `board` onto it.
    pub(super) fn lay(painter: &Painter, area: Rect, board: &Board) -> Self {
        /// Room for the mouths of tunnels, in cells.
        const BORDER: f32 = 0.55;
        const LARGEST_CELL: f32 = 120.0;
        let window = art::felt(painter, area, NIGHT);
        let cells = vec2(board.size().columns.into(), board.size().rows.into());
        let side =
            (window.size() / (cells + Vec2::splat(BORDER))).min_elem().min(LARGEST_CELL).floor();
        Self { corner: (window.center() - cells * side / 2.0).round(), side }
    }

    /// A square around a point of the maze, this `share` of a cell wide.
    fn square(self, centre: Vec2, share: f32) -> Rect {
        Rect::from_center_size(self.corner + centre * self.side, Vec2::splat(self.side * share))
    }

    /// The way that a tap `at` a place sends Pac-Man: to the next cell, or through a tunnel.
    pub(super) fn way_to(self, at: Pos2, board: &Board) -> Option<Direction> {
        let here = board.pacman();
        let is_on = |cell| self.square(centre_of(cell), 1.0).contains(at);
        let is_far_end = |way| board.exit(here, way).is_some_and(|exit| is_on(exit.to));
        Direction::ALL.into_iter().find(|&way| is_on(way.ahead_of(here)) || is_far_end(way))
    }

    pub(super) fn paint(self, painter: &Painter, board: &Board, motion: Option<Motion<'_>>) {
        let motion = motion.filter(|motion| motion.progress < 1.0);
        let (ctx, ghosts) = (painter.ctx(), board.ghosts());
        // Whatever he is stepping onto stays until he gets there.
        let lying = motion.map_or(board, |motion| motion.from);
        // Par is a count of steps, so the cells have to be there to count.
        for cell in board.size().positions() {
            painter.rect_filled(self.square(centre_of(cell), 0.86), self.side * 0.14, SLAB);
        }
        if motion.is_none() {
            for ghost in ghosts.iter().filter(|ghost| ghost.step.is_some()) {
                self.paint_danger(painter, ghost.next, art::ghost_colour(ghost.ghost));
            }
        }
        self.paint_walls(painter, board);
        for cell in lying.cookies() {
            art::cookie(ctx, self.side * 0.5).paint(painter, self.square(centre_of(cell), 0.5));
        }
        for cell in lying.pellets() {
            art::pellet(ctx, self.side * 0.62).paint(painter, self.square(centre_of(cell), 0.62));
        }
        self.paint_pacman(painter, board, motion);
        for ghost in &ghosts {
            self.paint_ghost(painter, ghost, board, motion);
        }
        for ghost in ghosts.iter().filter(|_| motion.is_none()) {
            self.paint_pointer(painter, ghost.position, ghost.step, art::ghost_colour(ghost.ghost));
            // A ghost must not hide what is still to be eaten.
            let badge = self.square(centre_of(ghost.position) + vec2(-0.28, 0.28), 0.34);
            if board.cookies().contains(&ghost.position) {
                art::cookie(ctx, badge.width()).paint(painter, badge);
            } else if board.pellets().contains(&ghost.position) {
                art::pellet(ctx, badge.width()).paint(painter, badge);
            }
        }
    }

    /// Points the `way` that a hint says to go.
    pub(super) fn paint_hint(self, painter: &Painter, board: &Board, way: Direction) {
        let middle = centre_of(board.pacman()) + 0.62 * unit(way);
        Icon::arrow(way)
            .badge(painter.ctx(), self.side * 0.5, WON)
            .paint(painter, self.square(middle, 0.5));
    }

    fn paint_walls(self, painter: &Painter, board: &Board) {
        const THICKNESS: f32 = 0.11;
        for cell in board.size().positions() {
            for way in Direction::ALL {
                let (edge, along) = (centre_of(cell) + 0.5 * unit(way), 0.5 * unit(way).rot90());
                match board.exit(cell, way) {
                    None => {
                        let wall = self
                            .square(edge - along, THICKNESS)
                            .union(self.square(edge + along, THICKNESS));
                        painter.rect_filled(wall, self.side * THICKNESS / 2.0, WALL);
                    }
                    Some(exit) if exit.is_tunnel => {
                        let chevron =
                            [edge + 0.3 * along, edge + 0.16 * unit(way), edge - 0.3 * along];
                        let points = chevron.map(|point| self.square(point, 0.0).center());
                        painter.line(points.into(), Stroke::new(self.side * 0.06, GOLD));
                    }
                    Some(_) => {}
                }
            }
        }
    }

    fn paint_danger(self, painter: &Painter, cell: Position, colour: Color32) {
        let outline = Stroke::new((self.side * 0.04).max(1.5), colour);
        let rect = self.square(centre_of(cell), 0.78);
        painter.rect(
            rect,
            self.side * 0.16,
            colour.gamma_multiply(0.25),
            outline,
            StrokeKind::Inside,
        );
    }

    fn paint_pointer(
        self,
        painter: &Painter,
        from: Position,
        way: Option<Direction>,
        colour: Color32,
    ) {
        let Some(ahead) = way.map(unit) else { return };
        let (base, aside) = (centre_of(from) + 0.42 * ahead, 0.17 * ahead.rot90());
        let corners = [base + 0.24 * ahead, base - aside, base + aside];
        let points = corners.map(|point| self.square(point, 0.0).center());
        painter.add(Shape::convex_polygon(points.into(), colour, Stroke::new(1.5, NIGHT)));
    }

    fn paint_pacman(self, painter: &Painter, board: &Board, motion: Option<Motion<'_>>) {
        let (to, ahead) = (centre_of(board.pacman()), unit(board.facing()));
        let (centre, gape) = match motion {
            // Through a tunnel he leaves by one edge, and then comes in by the other.
            Some(Motion { from, progress }) if progress < 0.5 => {
                (centre_of(from.pacman()) + progress * ahead, 1.0 - 2.0 * progress)
            }
            Some(Motion { progress, .. }) => {
                (to - (1.0 - progress) * ahead, (PI * progress).cos().abs())
            }
            // Whoever has caught him stands beside him, so that both can be seen.
            None if board.caught_by().is_some() => {
                painter.circle_filled(
                    self.square(to, 0.0).center(),
                    self.side * 0.62,
                    Color32::from_rgba_unmultiplied(255, 70, 50, 110),
                );
                (to - 0.2 * ahead, 0.0)
            }
            None => (to, 1.0),
        };
        paint_him(painter, self.square(centre, 0.72), angle_of(board.facing()), gape);
    }

    fn paint_ghost(
        self,
        painter: &Painter,
        seen: &SeenGhost,
        board: &Board,
        motion: Option<Motion<'_>>,
    ) {
        let mut centre = centre_of(seen.position);
        let mut share = 0.76;
        let company: Vec<_> =
            board.ghosts().into_iter().filter(|other| other.position == seen.position).collect();
        if let Some(Motion { from, progress }) = motion {
            let before = from.ghosts().into_iter().find(|before| before.ghost == seen.ghost);
            centre =
                lerp(before.map_or(centre, |before| centre_of(before.position))..=centre, progress);
        } else if company.len() > 1 {
            let place = company.iter().position(|other| other == seen).unwrap_or(0);
            centre += 0.2 * Vec2::angled(PI * (1.25 + 2.0 * place as f32 / company.len() as f32));
            share = 0.52;
        } else if board.caught_by() == Some(seen.ghost) {
            centre += 0.2 * unit(board.facing());
        }
        let gaze = seen.step.map_or(Vec2::ZERO, unit);
        let sprite =
            art::ghost(painter.ctx(), seen.ghost, gaze, board.power() > 0, self.side * share);
        sprite.paint(painter, self.square(centre, share));
    }
}

/// The picture of a maze on the home screen.
pub(crate) fn paint_poster(painter: &Painter, rect: Rect) {
    static SCENE: LazyLock<Option<Board>> = LazyLock::new(|| {
        let picture = [
            "#########",
            "#O   H  #",
            "# ##### #",
            " C   O#E ",
            "# ### # #",
            "#*     O#",
            "#########",
        ];
        Some(Maze::start(&Setup::drawn(&picture)).ok()?.view().board.clone())
    });
    if let Some(board) = &*SCENE {
        Floor::lay(painter, rect, board).paint(painter, board, None);
    }
}
