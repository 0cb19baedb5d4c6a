//! Sets people's own text in any script, as large as a box allows.
//!
//! egui's layout puts right-to-left words in the wrong order and misplaces Thai tone marks, so this
//! text is shaped and rasterised by the platform's [`Typeset`].

use std::iter::successors;

use eframe::egui::{Align, Color32, Context, Vec2};
use parlour_core::words::is_control;
use unicode_script::{Script, UnicodeScript};

use super::Sprite;
use super::sprite::Pixels;
use crate::platform::Typeset;

/// Where a line may end.
#[derive(Clone, Copy)]
pub(crate) enum Wrap {
    Never,
    BetweenWords,
    /// Between words, and inside one that is too long for a line.
    Anywhere,
}

/// Text, and how to set it.
#[derive(Clone, Copy)]
pub(crate) struct Lettering<'a> {
    pub(crate) text: &'a str,
    pub(crate) colour: Color32,
    pub(crate) is_bold: bool,
    pub(crate) align: Align,
    /// The size in points that it has if it fits.
    pub(crate) largest: f32,
}

impl Lettering<'_> {
    /// Leaves room for the stacked marks of Thai and Devanagari.
    pub(crate) const LINE_HEIGHT: f32 = 1.3;

    /// Whether `text` is in a script that egui cannot be trusted with.
    pub(crate) fn is_needed_for(text: &str) -> bool {
        use Script::{Common, Cyrillic, Greek, Inherited, Latin};
        let is_simple =
            |c: char| matches!(c.script(), Common | Inherited | Latin | Greek | Cyrillic);
        !text.is_ascii() && !text.chars().all(is_simple)
    }

    /// The text in the middle of a box of `size`.
    pub(crate) fn sprite(self, ctx: &Context, size: Vec2) -> Sprite {
        let Self { text, colour, is_bold, align, largest } = self;
        let key = ("lettering", text, colour, is_bold, align);
        // As a proportion, so that a tile that is being resized keeps its key.
        let proportion = (8.0 * largest / size.y).round() as u32;
        Sprite::new(ctx, (key, proportion), size, |pixels| {
            let mut typeset = Typeset::new(self);
            self.fit(&mut typeset, pixels, ctx.pixels_per_point());
            typeset.draw(pixels)
        })
    }

    /// The text without what cannot be shown.
    pub(crate) fn printable(self) -> String {
        /// More than any box can show, and few enough to set at once.
        const MOST_CHARACTERS: usize = 400;
        let printable = |c: char| if is_control(c) && c != '\n' { ' ' } else { c };
        self.text.trim().chars().take(MOST_CHARACTERS).map(printable).collect()
    }

    /// Lays the text out at the largest size that fits: whole words if they can be read, then
    /// broken ones, and last of all with the end cut off.
    pub(crate) fn fit(self, typeset: &mut Typeset<'_>, pixels: Pixels, scale: f32) {
        const SMALLEST: f32 = 7.0;
        const SMALLEST_LONG_WORD: f32 = 13.0;
        const ORDINARY_WORD: usize = 14;
        // "4 × 10" reads better small than on two lines.
        const ONE_LINE: usize = 7;
        let [width, height] = pixels.map(|side| side as f32);
        let mut fits = |wrap, largest: f32, smallest: f32| {
            let sizes = successors(Some(largest.max(1.0)), |points| Some(points * 0.93));
            sizes.take_while(|&points| points >= smallest.min(largest)).any(|points| {
                let size = typeset.lay_out(wrap, points * scale, width);
                size.x <= width && size.y <= height
            })
        };
        let is_within = |text: &str, letters| text.chars().nth(letters).is_none();
        let whole = if is_within(self.text, ONE_LINE) { Wrap::Never } else { Wrap::BetweenWords };
        let is_ordinary = self.text.split_whitespace().all(|word| is_within(word, ORDINARY_WORD));
        if !fits(whole, self.largest, if is_ordinary { SMALLEST } else { SMALLEST_LONG_WORD })
            && !fits(Wrap::Anywhere, self.largest.min(1.5 * SMALLEST_LONG_WORD), SMALLEST)
        {
            typeset.cut_short(height);
        }
    }
}
