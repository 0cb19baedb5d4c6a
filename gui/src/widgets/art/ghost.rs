//! The ghosts of the mazes. Each has a shape of its own, so that colour is not needed to tell them apart.

use eframe::egui::{Color32, Context, Vec2};
use parlour_core::maze::Ghost;

use super::Sprite;
use super::sprite::svg;

const FROZEN: Color32 = Color32::from_rgb(0xcf, 0xe6, 0xff);

pub(crate) fn ghost_colour(ghost: Ghost) -> Color32 {
    match ghost {
        Ghost::Pacer => Color32::from_rgb(0x7e, 0xdc, 0x6c),
        Ghost::Rover => Color32::from_rgb(0x3f, 0xd0, 0xd4),
        Ghost::Hunter => Color32::from_rgb(0xff, 0x6f, 0x5e),
        Ghost::Echo => Color32::from_rgb(0xd4, 0x9c, 0xff),
    }
}

/// A ghost that is looking one way, by a step of `gaze`. A frozen one is pale, and has its eyes shut.
pub(crate) fn ghost(ctx: &Context, ghost: Ghost, gaze: Vec2, is_frozen: bool, side: f32) -> Sprite {
    let [across, down] = [gaze.x, gaze.y].map(|step| (4.0 * step) as i8);
    Sprite::of_svg(ctx, ("ghost", ghost, across, down, is_frozen), Vec2::splat(side), || {
        let (outline, eyes): (&str, &[(u8, u8)]) = match ghost {
            // Square shoulders and a flat cap.
            Ghost::Pacer => {
                ("M14 10h72v13h-6v71l-15-12l-15 12l-15-12l-15 12V23h-6z", &[(37, 12), (63, 12)])
            }
            // A ball with a tail.
            Ghost::Rover => (
                "M50 10a37 37 0 0 1 35 49q-4 16 10 31q-22 3-32-8A37 37 0 1 1 50 10z",
                &[(37, 12), (63, 12)],
            ),
            // Two horns and a ragged hem.
            Ghost::Hunter => (
                "M12 4l24 18q14-5 28 0l24-18l-2 50l4 40l-20-16l-20 18l-20-18l-20 16l4-40z",
                &[(35, 12), (65, 12)],
            ),
            // A flame with one eye.
            Ghost::Echo => (
                "M56 2q-2 18 18 34q16 16 12 58q-9-14-18-3t-18 0t-18 0t-18 3Q8 30 56 2z",
                &[(50, 18)],
            ),
        };
        let eye = |&(x, radius): &(u8, u8)| {
            if is_frozen {
                format!(
                    r##"<path d="M{x} 50m-9 0q9 10 18 0" fill="none" stroke="#1b2352" stroke-width="5" stroke-linecap="round"/>"##
                )
            } else {
                format!(
                    r##"<circle cx="{x}" cy="50" r="{radius}" fill="#fff"/>
                        <circle cx="{x}" cy="50" r="{}" fill="#1b2352" transform="translate({across} {down})"/>"##,
                    radius / 2 + 1,
                )
            }
        };
        let fill = if is_frozen { FROZEN } else { ghost_colour(ghost) }.to_hex();
        let body = format!(
            r##"<path d="{outline}" fill="{fill}" stroke="#1b2352" stroke-width="3" stroke-linejoin="round"/>"##
        );
        svg(Vec2::splat(100.0), &(body + &eyes.iter().map(eye).collect::<String>()))
    })
}
