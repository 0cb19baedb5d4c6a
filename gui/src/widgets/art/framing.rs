//! Chooses the part of a photo that a tile shows, so that it fills the tile and nothing is lost.
//!
//! Every rectangle here is in fractions of the photo's width and height.

use eframe::egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use parlour_core::deck::Crop;

use super::Sprite;

/// A photo is judged as a grid of so many cells each way. Grass and gravel then look plain.
const CELLS: usize = 24;

/// A photo as the average colours of its cells.
pub(super) struct Outline(Vec<Color32>);

impl Outline {
    pub(super) fn of(image: &ColorImage) -> Self {
        /// Each way, in each cell.
        const SAMPLES: usize = 6;
        let [width, height] = image.resolution();
        let along = |cell: usize, sample: usize, side: usize| {
            (2 * (cell * SAMPLES + sample) + 1) * side / (2 * CELLS * SAMPLES)
        };
        let average = |cell: usize| {
            let mut sums = [0_usize; 4];
            for sample in 0..SAMPLES * SAMPLES {
                let x = along(cell % CELLS, sample % SAMPLES, width);
                let pixel =
                    image.pixels()[along(cell / CELLS, sample / SAMPLES, height) * width + x];
                sums.iter_mut()
                    .zip(pixel.to_array())
                    .for_each(|(sum, part)| *sum += usize::from(part));
            }
            let [red, green, blue, alpha] = sums.map(|sum| (sum / (SAMPLES * SAMPLES)) as u8);
            Color32::from_rgba_premultiplied(red, green, blue, alpha)
        };
        Self((0..CELLS * CELLS).map(average).collect())
    }

    /// Whether it is a drawing on nothing, which is shown whole and as it is.
    pub(super) fn is_cut_out(&self) -> bool {
        self.0.iter().any(|cell| cell.a() < 250)
    }

    /// The photo with no detail left, to go behind one that cannot fill its tile.
    pub(super) fn blurred(&self) -> ColorImage {
        const REACH: usize = 3;
        let around = |at: usize| at.saturating_sub(REACH)..(at + REACH + 1).min(CELLS);
        let blur = |cell: usize| {
            let cells =
                around(cell / CELLS).flat_map(|y| around(cell % CELLS).map(move |x| y * CELLS + x));
            let (mut sums, mut count) = ([0_usize; 3], 0);
            for colour in cells.map(|cell| self.0[cell]) {
                sums.iter_mut()
                    .zip(colour.to_array())
                    .for_each(|(sum, part)| *sum += usize::from(part));
                count += 1;
            }
            let [red, green, blue] = sums.map(|sum| (sum / count) as u8);
            Color32::from_rgb(red, green, blue)
        };
        ColorImage::new([CELLS; 2], (0..CELLS * CELLS).map(blur).collect())
    }

    /// The middle, with whatever stands out from its surroundings or has the colour of skin.
    pub(super) fn what_matters(&self) -> Rect {
        /// Of 255. Less than this is shading.
        const FAINTEST_EDGE: u8 = 20;
        let contrast = |cell: usize| {
            let right = (cell % CELLS + 1 < CELLS).then_some(cell + 1);
            let neighbours =
                [right, Some(cell + CELLS)].into_iter().flatten().filter_map(|at| self.0.get(at));
            neighbours.map(|other| difference(self.0[cell], *other)).max().unwrap_or(0)
        };
        let sharpest = (0..self.0.len()).map(contrast).max().unwrap_or(0);
        let mut matters = Rect::from_center_size(pos2(0.5, 0.5), Vec2::splat(0.4));
        for (cell, &colour) in self.0.iter().enumerate() {
            let corner = pos2((cell % CELLS) as f32, (cell / CELLS) as f32);
            // A face has hair above it and a chin below. An edge has its other half in the next cell.
            let cells = if is_skin(colour) {
                Rect::from_min_max(corner - vec2(1.0, 2.0), corner + vec2(2.0, 2.0))
            } else if contrast(cell) >= FAINTEST_EDGE.max(sharpest / 3) {
                Rect::from_min_size(corner, Vec2::splat(2.0))
            } else {
                continue;
            };
            matters = matters.union(cells / CELLS as f32);
        }
        matters.intersect(Sprite::WHOLE)
    }
}

fn difference(a: Color32, b: Color32) -> u8 {
    a.to_array().into_iter().zip(b.to_array()).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

/// Skin of every shade has much the same hue, so this goes by the chroma of BT.601 and not by
/// brightness. Wood and sand pass too, which costs only a smaller picture.
fn is_skin(colour: Color32) -> bool {
    let [red, green, blue, _] = colour.to_array().map(f32::from);
    let bluish = 128.0 - 0.169 * red - 0.331 * green + 0.5 * blue;
    let reddish = 128.0 + 0.5 * red - 0.419 * green - 0.081 * blue;
    (77.0..=127.0).contains(&bluish) && (133.0..=173.0).contains(&reddish)
}

pub(crate) fn rect_of(crop: Crop) -> Rect {
    let [left, top, width, height] = crop.as_fractions();
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

/// The part of a photo to show in a room, given the width over the height of each. It has all that
/// `matters`, and is as near to the room's shape as that allows. If somebody has chosen what
/// matters, there is as little else as can be, and otherwise as much.
pub(super) fn part_to_show([photo, room]: [f32; 2], matters: Rect, is_chosen: bool) -> Rect {
    let largest = vec2(room / photo, photo / room).min(Vec2::splat(1.0));
    let scale = if is_chosen { (matters.size() / largest).max_elem().min(1.0) } else { 1.0 };
    let size = (largest * scale).max(matters.size());
    let centre: Pos2 = matters.center().clamp((size / 2.0).to_pos2(), pos2(1.0, 1.0) - size / 2.0);
    Rect::from_center_size(centre, size)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a square tile shows of a wide photo of the sky with patches of a colour in it.
    fn shown_of(colour: Color32, patches: &[f32]) -> Rect {
        let pixel = |at: usize| {
            let place = pos2((at % 240) as f32 / 240.0, (at / 240) as f32 / 120.0);
            let is_patch =
                |&x: &f32| Rect::from_center_size(pos2(x, 0.5), vec2(0.1, 0.3)).contains(place);
            if patches.iter().any(is_patch) { colour } else { Color32::from_rgb(70, 100, 120) }
        };
        let photo = ColorImage::new([240, 120], (0..240 * 120).map(pixel).collect());
        part_to_show([2.0, 1.0], Outline::of(&photo).what_matters(), false)
    }

    #[test]
    fn a_plain_margin_is_cut_off_and_a_face_of_any_shade_never_is() {
        for colour in
            [Color32::from_rgb(250, 215, 190), Color32::from_rgb(75, 50, 40), Color32::GRAY]
        {
            assert_eq!(shown_of(colour, &[0.5]).size(), vec2(0.5, 1.0));
            assert!(shown_of(colour, &[0.07]).left() <= 0.02);
            assert!(shown_of(colour, &[0.07, 0.93]).width() >= 0.96);
        }
    }

    #[test]
    fn a_chosen_part_is_shown_whole_with_only_what_fills_the_tile() {
        let part = Rect::from_min_size(pos2(0.0, 0.5), vec2(0.25, 0.25));
        let shown = part_to_show([1.0, 2.0], part, true);
        assert_eq!(shown, Rect::from_min_size(pos2(0.0, 0.5), vec2(0.5, 0.25)));
    }
}
