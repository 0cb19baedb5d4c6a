//! Converts a picture's colours to sRGB, which is what a picture with no profile is taken to be in.
//!
//! The profiles of cameras, phones and screens are a curve for each channel and a matrix. Those are
//! applied here, since moxcms's own transforms bring its tables for printers into the page.

use std::array;

use image::DynamicImage;
use moxcms::{ColorProfile, Matrix3d, ToneReprCurve, Xyzd};

/// The `image` as its ICC `profile` means it to look. `None` if it looks so as it is, or if the
/// profile is of another sort.
pub(super) fn in_srgb(image: &DynamicImage, profile: &[u8]) -> Option<DynamicImage> {
    /// Two profiles of sRGB itself differ by this much, out of 255.
    const ROUNDING: u8 = 1;
    let conversion = Conversion::of(&ColorProfile::new_from_slice(profile).ok()?)?;
    let (mut pixels, mut has_changed) = (image.to_rgba8(), false);
    for pixel in pixels.pixels_mut() {
        let converted = conversion.apply([pixel[0], pixel[1], pixel[2]]);
        for (level, converted) in pixel.0.iter_mut().zip(converted) {
            has_changed |= level.abs_diff(converted) > ROUNDING;
            *level = converted;
        }
    }
    let converted = has_changed.then(|| DynamicImage::from(pixels))?;
    Some(if image.has_alpha() { converted } else { converted.into_rgb8().into() })
}

struct Conversion {
    /// How much light each level of each channel stands for, from 0 to 1.
    light: [[f64; 256]; 3],
    /// From that light to sRGB's.
    matrix: Matrix3d,
    /// The light at which each level of sRGB gives way to the next.
    thresholds: [f64; 255],
}

impl Conversion {
    fn of(profile: &ColorProfile) -> Option<Self> {
        let (curves, matrix) = match &profile.gray_trc {
            Some(grey) => ([grey; 3], Matrix3d::IDENTITY),
            None if profile.red_colorant == Xyzd::default() => return None,
            None => (
                [
                    profile.red_trc.as_ref()?,
                    profile.green_trc.as_ref()?,
                    profile.blue_trc.as_ref()?,
                ],
                SRGB_FROM_XYZ.mat_mul(profile.colorant_matrix()),
            ),
        };
        let mut light = [[0.0; 256]; 3];
        for (channel, curve) in light.iter_mut().zip(curves) {
            for (level, light) in (0..=u8::MAX).zip(channel) {
                *light = light_at(curve, f64::from(level) / 255.0)?;
            }
        }
        let mut thresholds = [0.0; 255];
        for (level, light) in (0..u8::MAX).zip(&mut thresholds) {
            *light = on_power_curve(SRGB_CURVE, (f64::from(level) + 0.5) / 255.0);
        }
        Some(Self { light, matrix, thresholds })
    }

    fn apply(&self, levels: [u8; 3]) -> [u8; 3] {
        let light: [f64; 3] =
            array::from_fn(|channel| self.light[channel][usize::from(levels[channel])]);
        self.matrix.v.map(|row| {
            let light = row[0] * light[0] + row[1] * light[1] + row[2] * light[2];
            u8::try_from(self.thresholds.partition_point(|&threshold| threshold <= light))
                .unwrap_or(u8::MAX)
        })
    }
}

/// From the XYZ that profiles use, whose white is D50.
const SRGB_FROM_XYZ: Matrix3d = Matrix3d {
    v: [
        [3.134_136, -1.617_386, -0.490_662],
        [-0.978_795, 1.916_254, 0.033_443],
        [0.071_955, -0.228_977, 1.405_386],
    ],
};

/// The seven numbers of ICC's fullest `parametricCurveType`, in its order.
type PowerCurve = [f64; 7];

const SRGB_CURVE: PowerCurve = [2.4, 1.0 / 1.055, 0.055 / 1.055, 1.0 / 12.92, 0.040_45, 0.0, 0.0];

fn on_power_curve([gamma, scale, shift, slope, knee, lift, floor]: PowerCurve, level: f64) -> f64 {
    if level >= knee { (scale * level + shift).powf(gamma) + lift } else { slope * level + floor }
}

/// Both the `level` and the light run from 0 to 1.
fn light_at(curve: &ToneReprCurve, level: f64) -> Option<f64> {
    let numbers: Vec<f64> = match curve {
        ToneReprCurve::Parametric(numbers) => numbers.iter().copied().map(f64::from).collect(),
        ToneReprCurve::Lut(table) => match table[..] {
            [] => vec![1.0],
            [gamma] => vec![f64::from(gamma) / 256.0],
            _ => return Some(in_table(table, level)),
        },
    };
    let full = match numbers[..] {
        [gamma] => [gamma, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [gamma, scale, shift] => [gamma, scale, shift, 0.0, -shift / scale, 0.0, 0.0],
        [gamma, scale, shift, lift] => [gamma, scale, shift, 0.0, -shift / scale, lift, lift],
        [gamma, scale, shift, slope, knee] => [gamma, scale, shift, slope, knee, 0.0, 0.0],
        _ => numbers.try_into().ok()?,
    };
    Some(on_power_curve(full, level))
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "a place in a short table"
)]
fn in_table(table: &[u16], level: f64) -> f64 {
    let place = level * (table.len() - 1) as f64;
    let [below, above] =
        [place.floor(), place.ceil()].map(|index| f64::from(table[index as usize]));
    (below + (above - below) * place.fract()) / f64::from(u16::MAX)
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};
    use moxcms::{Layout, TransformOptions};

    use super::*;

    #[test]
    fn it_agrees_with_moxcms_on_the_usual_profiles_and_leaves_srgb_alone() {
        let level = |number: u32| u8::try_from(number % 6 * 51).unwrap();
        let colours =
            RgbImage::from_fn(216, 1, |x, _| Rgb([level(x), level(x / 6), level(x / 36)]));
        let (image, srgb) = (colours.clone().into(), ColorProfile::new_srgb());
        assert!(in_srgb(&image, &srgb.encode().unwrap()).is_none());

        for profile in [
            ColorProfile::new_display_p3(),
            ColorProfile::new_adobe_rgb(),
            ColorProfile::new_pro_photo_rgb(),
        ] {
            let mut expected = vec![0; colours.len()];
            let options =
                TransformOptions { prefer_fixed_point: false, ..TransformOptions::default() };
            let transform = profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options);
            transform.unwrap().transform(&colours, &mut expected).unwrap();
            let found = in_srgb(&image, &profile.encode().unwrap()).unwrap().into_rgb8();
            assert!(
                found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 2)
            );
        }
    }
}
