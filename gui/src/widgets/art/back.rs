//! The back that tiles and playing cards share.

use eframe::egui::{Context, Vec2};
use parlour_core::memory::Half;

use super::Sprite;
use super::sprite::svg;

/// The colours of a back, from light to dark, and the path in its middle.
struct Design {
    cloth: [&'static str; 3],
    emblem: &'static str,
}

const CLARET: [&str; 3] = ["#b23548", "#8c2337", "#7c1c30"];
const NAVY: [&str; 3] = ["#3458a8", "#233d7e", "#1b2f66"];

/// A back of any shape: a gold lattice and a star on claret.
pub(crate) fn back(ctx: &Context, size: Vec2) -> Sprite {
    let emblem = r#"d="M0-14Q3-3 14 0Q3 3 0 14Q-3 3-14 0Q-3-3 0-14z" stroke="none""#;
    Sprite::of_svg(ctx, "back", size, || drawing(size, &Design { cloth: CLARET, emblem }))
}

/// The backs of a board in halves, which differ in their mark as well as their colour.
pub(crate) fn back_of_half(ctx: &Context, size: Vec2, half: Half) -> Sprite {
    let design = match half {
        Half::Questions => Design {
            cloth: CLARET,
            emblem: r#"d="M-6.5-6a6.5 6.5 0 1 1 10 5.5Q0 1.5 0 4.5M0 11.5v.1" fill="none""#,
        },
        Half::Answers => Design { cloth: NAVY, emblem: r#"d="M0-12V4M0 11.5v.1" fill="none""# },
    };
    Sprite::of_svg(ctx, ("back", half), size, || drawing(size, &design))
}

fn drawing(size: Vec2, design: &Design) -> String {
    let Design { cloth: [light, middle, dark], emblem } = design;
    // The shorter side is always 100, so that the pattern keeps its proportions.
    let size = size / size.min_elem().max(1.0) * 100.0;
    let inset = |by: f32, radius: f32| {
        let Vec2 { x, y } = (size - Vec2::splat(2.0 * by)).max(Vec2::ZERO);
        format!(r#"x="{by}" y="{by}" width="{x}" height="{y}" rx="{radius}""#)
    };
    let (edge, cloth, frame) = (inset(0.0, 9.0), inset(2.5, 7.0), inset(8.5, 3.0));
    let Vec2 { x, y } = size / 2.0;
    let body = format!(
        r##"<linearGradient id="cloth" x2="1" y2="1">
              <stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>
            </linearGradient>
            <pattern id="lattice" x="{x}" y="{y}" width="14" height="14" patternUnits="userSpaceOnUse">
              <path d="M7 0l7 7l-7 7l-7-7z" fill="none" stroke="#efc568" stroke-width=".8" opacity=".4"/>
            </pattern>
            <rect {edge} fill="#f7ecd4"/>
            <rect {cloth} fill="url(#cloth)"/>
            <rect {frame} fill="url(#lattice)" stroke="#efc568" stroke-width="1.4"/>
            <g transform="translate({x} {y})">
              <circle r="20" fill="{middle}" stroke="#efc568" stroke-width="1.4"/>
              <g fill="#efc568" stroke="#efc568" stroke-width="4.2" stroke-linecap="round">
                <path {emblem}/>
              </g>
            </g>"##
    );
    svg(size, &body)
}
