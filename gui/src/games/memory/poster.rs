//! The picture of Memory on the home screen.

use eframe::egui::{Painter, Rect};
use parlour_core::deck::{Face, Media};

use crate::games::tile::{self, Pose};
use crate::widgets::art;
use crate::widgets::layout::Cut;
use crate::widgets::theme::Palette;

pub(crate) fn paint(painter: &Painter, rect: Rect) {
    let felt = art::felt(painter, rect, Palette::of(painter.ctx()).felt);
    let fox = Face::of_picture("fox", Media::Emoji("🦊".into()));
    for (index, rect) in felt.shrink(10.0).fit(1.52).cells(6, 3, 6.0).enumerate() {
        match index {
            1 | 5 => tile::paint_sample(painter, rect, &fox),
            _ => tile::paint_back(painter, Pose::at(rect), None),
        }
    }
}
