//! Paints Pac-Man himself.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Painter, Rect, vec2};
use parlour_core::pacman::Direction;

use crate::widgets::art;

pub(crate) fn angle_of(facing: Direction) -> f32 {
    match facing {
        Direction::Right => 0.0,
        Direction::Down => FRAC_PI_2,
        Direction::Left => PI,
        Direction::Up => -FRAC_PI_2,
    }
}

pub(crate) fn paint_him(painter: &Painter, body: Rect, angle: f32, gape: f32) {
    let sprite = art::pac_man(painter.ctx(), gape, body.width());
    // Facing left he is mirrored, to keep his eye on top.
    let upright = if angle.cos() < -0.1 { body.scale_from_center2(vec2(1.0, -1.0)) } else { body };
    let mut mesh = sprite.mesh([upright], Color32::WHITE, painter.pixels_per_point());
    mesh.rotate(Rot2::from_angle(angle), body.center());
    painter.add(mesh);
}
