//! The table, and the small things that lie on it.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, ColorImage, Context, IconData, Painter, Rect, Stroke, StrokeKind, Vec2, pos2,
};
use parlour_core::blackjack::Chips;
use parlour_core::maze::Stars;

use super::Sprite;
use super::sprite::{rasterise, svg};
use crate::widgets::layout::Cut;
use crate::widgets::theme::Palette;

const ICON: &str = include_str!("../../../assets/icon.svg");

/// The icon for the title bar and the task bar.
pub fn window_icon() -> IconData {
    const SIDE: u32 = 128;
    let image = rasterise(ICON, [SIDE as usize; 2]);
    let rgba = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}

pub(crate) fn logo(ctx: &Context, side: f32) -> Sprite {
    Sprite::of_svg(ctx, "logo", Vec2::splat(side), || ICON)
}

/// Paints a table, lit from above, in a wooden rim. Returns the part that is felt.
pub(crate) fn felt(painter: &Painter, table: Rect, colour: Color32) -> Rect {
    const RIM: f32 = 7.0;
    let palette = Palette::of(painter.ctx());
    let light = Sprite::new(painter.ctx(), "lamplight", Vec2::splat(48.0), |[width, height]| {
        let shade = |index: usize| {
            let across = (index % width) as f32 / width as f32;
            let down = (index / width) as f32 / height as f32;
            (255.0 - 150.0 * pos2(across, down).distance_sq(pos2(0.5, 0.4))) as u8
        };
        ColorImage::from_gray_iter([width, height], (0..width * height).map(shade))
    });
    let cloth = RectShape::filled(table.shrink(2.0), 20, colour);
    painter.add(cloth.with_texture(light.texture(), Sprite::WHOLE));
    painter.rect_stroke(table, 22, Stroke::new(RIM, palette.wood), StrokeKind::Inside);
    let edge = Stroke::new(1.5, Color32::from_black_alpha(90));
    painter.rect_stroke(table.shrink(RIM), 15, edge, StrokeKind::Inside);
    table.shrink(RIM)
}

/// A chip in the colour of the largest one in a stack of that `value`. Its middle is left blank.
pub(crate) fn chip(ctx: &Context, value: Chips, side: f32) -> Sprite {
    let colour = match value.0 {
        ..20 => "#2563c4",
        20..50 => "#1d8a4f",
        50..100 => "#c62338",
        100..500 => "#2b2f3a",
        500.. => "#7238a8",
    };
    Sprite::of_svg(ctx, ("chip", colour), Vec2::splat(side), || {
        let body = format!(
            r##"<circle cx="50" cy="50" r="48.5" fill="{colour}" stroke="#fffdf7" stroke-width="2"/>
                <circle cx="50" cy="50" r="43" fill="none" stroke="#fffdf7" stroke-width="11"
                  stroke-dasharray="12 21.77"/>
                <circle cx="50" cy="50" r="34" fill="#fffdf7"/>"##
        );
        svg(Vec2::splat(100.0), &body)
    })
}

pub(crate) fn cookie(ctx: &Context, side: f32) -> Sprite {
    Sprite::of_svg(ctx, "cookie", Vec2::splat(side), || include_str!("../../../assets/cookie.svg"))
}

/// A power pellet: a spark of ice, since it freezes the ghosts.
pub(crate) fn pellet(ctx: &Context, side: f32) -> Sprite {
    let spark = r##"<circle cx="50" cy="50" r="48" fill="#9fd0ff" opacity=".3"/>
        <path d="M50 6Q56 44 94 50Q56 56 50 94Q44 56 6 50Q44 44 50 6z" fill="#fff"/>
        <circle cx="50" cy="50" r="19" fill="#fff"/>"##;
    Sprite::of_svg(ctx, "pellet", Vec2::splat(side), || svg(Vec2::splat(100.0), spark))
}

/// Paints a row of stars in the middle of `room`: those that were `earned`, and outlines of the rest.
pub(crate) fn stars(painter: &Painter, room: Rect, earned: Option<Stars>, outline: Color32) {
    let count = usize::from(Stars::MOST);
    for (number, cell) in (1..).zip(room.fit(count as f32).cells(count, count, 0.0)) {
        let is_earned = earned.is_some_and(|stars| number <= stars.count());
        let star = Sprite::of_svg(painter.ctx(), ("star", is_earned), cell.size(), || {
            let [fill, stroke] = if is_earned { ["#f9c531", "#9a6a00"] } else { ["none", "#fff"] };
            let body = format!(
                r#"<path d="M12 2.5l3 6.2l6.7.9l-4.9 4.7l1.2 6.7l-6-3.2l-6 3.2l1.2-6.7L2.3 9.6L9 8.7z"
                     fill="{fill}" stroke="{stroke}" stroke-width="1.4" stroke-linejoin="round"/>"#
            );
            svg(Vec2::splat(24.0), &body)
        });
        star.paint_tinted(painter, cell, if is_earned { Color32::WHITE } else { outline });
    }
}

/// A white square with round corners, to be tinted.
pub(crate) fn slab(ctx: &Context, side: f32) -> Sprite {
    let square = r##"<rect width="10" height="10" rx="2" fill="#fff"/>"##;
    Sprite::of_svg(ctx, "slab", Vec2::splat(side), || svg(Vec2::splat(10.0), square))
}

/// Pac-Man facing right, with his mouth from shut (0) to wide open (1).
pub(crate) fn pac_man(ctx: &Context, gape: f32, side: f32) -> Sprite {
    const POSES: f32 = 4.0;
    let pose = (gape * POSES).round();
    Sprite::of_svg(ctx, ("pac-man", pose as u8), Vec2::splat(side), || {
        let Vec2 { x, y } = 48.0 * Vec2::angled(0.04 + 0.62 * pose / POSES);
        let body = format!(
            r##"<g transform="translate(50 50)">
                  <path d="M-8 0L{x} {y}A48 48 0 1 1 {x} -{y}z" fill="#ffd52e"/>
                  <circle cx="2" cy="-27" r="6.5" fill="#1f2430"/>
                </g>"##
        );
        svg(Vec2::splat(100.0), &body)
    })
}
