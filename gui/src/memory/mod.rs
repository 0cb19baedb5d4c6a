//! Memory.

mod board;
mod choices;
mod face;
mod gallery;
mod panel;
mod tile;
mod tiles;

pub(crate) use board::Board;
pub(crate) use choices::Choices;
use eframe::egui::{Painter, Rect};
use parlour_core::deck::{Face, Media};

use self::tile::{Front, Pose};
use crate::art;
use crate::layout::Cut;
use crate::theme::Palette;

/// The picture of the game on the home screen.
pub(crate) fn poster(painter: &Painter, rect: Rect) {
    let felt = art::felt(painter, rect, Palette::of(painter.ctx()).felt);
    let fox = Face::Picture { label: "fox".into(), media: Media::Emoji("🦊".into()) };
    for (index, rect) in felt.shrink(10.0).fit(1.52).cells(6, 3, 6.0).enumerate() {
        match index {
            1 | 5 => tile::paint_fronts(painter, &[Front::sample(rect, &fox)]),
            _ => tile::paint_back(painter, Pose::at(rect)),
        }
    }
}
