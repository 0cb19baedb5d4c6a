//! Sets people's own text in any script, as large as a box allows.
//!
//! egui's layout puts right-to-left words in the wrong order and misplaces Thai tone marks, so this
//! text is shaped and rasterised by the platform's [`Typesetting`].

use std::iter::successors;

use eframe::egui::{Align, Color32, ColorImage, Vec2};
use parlour_core::words::is_control;
use unicode_script::{Script, UnicodeScript};

/// Text that a platform is fitting to a box.
pub(crate) trait Typesetting {
    /// Breaks it into lines of at most `width` in type of this `size`, and returns their extent.
    fn lay_out(&mut self, wrap: Wrap, size: f32, width: f32) -> Vec2;

    /// Ends it with an ellipsis in the last line that fits.
    fn cut_short(&mut self, height: f32);

    /// Rasterises it in the middle of so many `pixels`.
    fn draw(self, pixels: [usize; 2]) -> ColorImage;
}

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

    /// Whether `text` is in a script that runs from the right.
    pub(crate) fn is_right_to_left(text: &str) -> bool {
        use Script::{Arabic, Hebrew, Nko, Syriac, Thaana};
        let first_letter = text.chars().find(|c| c.is_alphabetic());
        first_letter.is_some_and(|c| matches!(c.script(), Arabic | Hebrew | Nko | Syriac | Thaana))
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
    pub(crate) fn fit(self, typeset: &mut impl Typesetting, pixels: [usize; 2], scale: f32) {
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
