//! Sets text in any script, as large as a box allows.
//!
//! egui's layout puts right-to-left words in the wrong order and misplaces Thai tone marks, and in a page
//! it has no fonts but Parlour's. So such text is shaped and rasterised by the platform's [`Typesetting`].

use std::iter::successors;

use eframe::egui::{Align, Color32, ColorImage, Rangef, Vec2};
use parlour_core::words::is_control;
use parlour_host::words::{Direction, is_isolating};

use super::words::{direction, locale};

/// Text that a platform is fitting to a box.
pub(crate) trait Typesetting {
    /// Breaks it into lines of at most `width` in type of this `size`, and returns their extent.
    fn lay_out(&mut self, wrap: Wrap, size: f32, width: f32) -> Vec2;

    /// How far each of its characters reaches, once it has been laid out in one line.
    fn spans(&self) -> Vec<Rangef>;

    /// Ends it with an ellipsis in the last line that fits.
    fn cut_short(&mut self, height: f32);

    /// Rasterises it in the middle of so many `pixels`.
    fn draw(self, pixels: [usize; 2]) -> ColorImage;
}

/// Where a line may end.
#[derive(Clone, Copy, Debug, Hash)]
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

    /// Whether `text` has more than the Latin, Greek, Cyrillic and punctuation that egui can be trusted with.
    pub(crate) fn is_needed_for(text: &str) -> bool {
        let is_simple = |character: char| {
            matches!(character, '\0'..='\u{527}' | '\u{1e00}'..='\u{1fff}' | '\u{2012}'..='\u{2022}')
                || "…‹›€№™−\u{202f}".contains(character)
        };
        !text.is_ascii() && !text.chars().all(is_simple)
    }

    /// The way that `text` runs on this screen.
    pub(crate) fn direction_of(text: &str) -> Direction {
        direction().of_text_on_screen(text)
    }

    /// Chinese and Japanese draw some shared characters differently. Kana show which is meant, and
    /// without them the window's language does.
    pub(crate) fn is_japanese(self) -> bool {
        locale().tag() == "ja" || self.text.contains(|character| matches!(character, 'ぁ'..='ヿ'))
    }

    /// The text without what cannot be shown. Each line starts with the unseen mark of its direction.
    pub(crate) fn printable(self) -> String {
        /// More than any box can show, and few enough to set at once.
        const MOST_CHARACTERS: usize = 600;
        let mark = match Self::direction_of(self.text) {
            Direction::LeftToRight => '\u{200e}',
            Direction::RightToLeft => '\u{200f}',
        };
        let mut printable = String::from(mark);
        for character in self.text.chars().take(MOST_CHARACTERS) {
            match character {
                '\n' => printable.extend(['\n', mark]),
                _ if is_control(character) && !is_isolating(character) => printable.push(' '),
                _ => printable.push(character),
            }
        }
        printable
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
