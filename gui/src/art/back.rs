//! The back that tiles and playing cards share.

use eframe::egui::{Context, Vec2};

use super::Sprite;
use super::sprite::svg;

/// A back of any shape: a gold lattice and a star on claret.
pub(crate) fn back(ctx: &Context, size: Vec2) -> Sprite {
    Sprite::of_svg(ctx, "back", size, || drawing(size))
}

fn drawing(size: Vec2) -> String {
    // The shorter side is always 100, so that the pattern keeps its proportions.
    let size = size / size.min_elem().max(1.0) * 100.0;
    let inset = |by: f32, radius: f32| {
        let Vec2 { x, y } = (size - Vec2::splat(2.0 * by)).max(Vec2::ZERO);
        format!(r#"x="{by}" y="{by}" width="{x}" height="{y}" rx="{radius}""#)
    };
    let (edge, cloth, frame) = (inset(0.0, 9.0), inset(2.5, 7.0), inset(8.5, 3.0));
    let Vec2 { x, y } = size / 2.0;
    let body = format!(
        r##"<linearGradient id="claret" x2="1" y2="1">
              <stop stop-color="#b23548"/><stop offset="1" stop-color="#7c1c30"/>
            </linearGradient>
            <pattern id="lattice" x="{x}" y="{y}" width="14" height="14" patternUnits="userSpaceOnUse">
              <path d="M7 0l7 7l-7 7l-7-7z" fill="none" stroke="#efc568" stroke-width=".8" opacity=".4"/>
            </pattern>
            <rect {edge} fill="#f7ecd4"/>
            <rect {cloth} fill="url(#claret)"/>
            <rect {frame} fill="url(#lattice)" stroke="#efc568" stroke-width="1.4"/>
            <g transform="translate({x} {y})">
              <circle r="20" fill="#8c2337" stroke="#efc568" stroke-width="1.4"/>
              <path d="M0-14Q3-3 14 0Q3 3 0 14Q-3 3-14 0Q-3-3 0-14z" fill="#efc568"/>
            </g>"##
    );
    svg(size, &body)
}
