//! Sets people's own text in any script, as large as a box allows.
//!
//! egui's layout puts right-to-left words in the wrong order and misplaces Thai tone marks, so this
//! text is shaped by cosmic-text and rasterised.

use std::iter::successors;
use std::sync::{LazyLock, Mutex, PoisonError};

use cosmic_text::{
    Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, FontSystem, LayoutGlyph, LayoutRun,
    Metrics, Shaping, SwashCache, Weight, Wrap,
};
use eframe::egui::{Align, Color32, ColorImage, Context, Rangef, Vec2};
use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use parlour_core::words::is_control;
use unicode_script::{Script, UnicodeScript};

use super::Sprite;
use super::fonts::{Fonts, family_for};
use super::sprite::Pixels;

/// Leaves room for the stacked marks of Thai and Devanagari.
const LINE_HEIGHT: f32 = 1.3;
/// More than any box can show, and few enough to set at once.
const MOST_CHARACTERS: usize = 400;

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
    /// Whether `text` is in a script that egui cannot be trusted with.
    pub(crate) fn is_needed_for(text: &str) -> bool {
        use Script::{Common, Cyrillic, Greek, Inherited, Latin};
        let is_simple =
            |c: char| matches!(c.script(), Common | Inherited | Latin | Greek | Cyrillic);
        !text.is_ascii() && !text.chars().all(is_simple)
    }

    /// The text in the middle of a box of `size`.
    pub(crate) fn sprite(self, ctx: &Context, size: Vec2) -> Sprite {
        static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| Mutex::new(Fonts::bundled()));
        let Self { text, colour, is_bold, align, largest } = self;
        let key = ("lettering", text, colour, is_bold, align);
        // As a proportion, so that a tile that is being resized keeps its key.
        let proportion = (8.0 * largest / size.y).round() as u32;
        Sprite::new(ctx, (key, proportion), size, |pixels| {
            let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
            let mut buffer = self.shaped(&mut fonts);
            self.fit(&mut buffer, &mut fonts.system, pixels, ctx.pixels_per_point());
            self.draw(&buffer, &mut fonts.system, pixels)
        })
    }

    fn shaped(self, fonts: &mut Fonts) -> Buffer {
        let text = prepared(self.text);
        let weight = if self.is_bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes = Attrs::new().family(family_for(&text)).weight(weight);
        loop {
            let mut buffer =
                Buffer::new_empty(Metrics::relative(self.largest.max(1.0), LINE_HEIGHT));
            buffer.set_text(&text, &attributes, Shaping::Advanced, None);
            buffer.shape_until_scroll(&mut fonts.system, false);
            let mut glyphs = buffer.layout_runs().flat_map(|run| run.glyphs);
            if fonts.has_installed || glyphs.all(|glyph| glyph.glyph_id != 0) {
                drop(glyphs);
                return buffer;
            }
            *fonts = Fonts::installed();
        }
    }

    /// Lays the text out at the largest size that fits: whole words if they can be read, then
    /// broken ones, and last of all with the end cut off.
    fn fit(self, buffer: &mut Buffer, fonts: &mut FontSystem, pixels: Pixels, scale: f32) {
        const SMALLEST: f32 = 7.0;
        const SMALLEST_LONG_WORD: f32 = 13.0;
        const ORDINARY_WORD: usize = 14;
        // "4 × 10" reads better small than on two lines.
        const ONE_LINE: usize = 7;
        let [width, height] = pixels.map(|side| side as f32);
        let mut fits = |wrap, largest: f32, smallest: f32| {
            buffer.set_wrap(wrap);
            let sizes = successors(Some(largest.max(1.0)), |points| Some(points * 0.93));
            sizes.take_while(|&points| points >= smallest.min(largest)).any(|points| {
                let metrics = Metrics::relative(points * scale, LINE_HEIGHT);
                buffer.set_metrics_and_size(metrics, Some(width), None);
                buffer.shape_until_scroll(fonts, false);
                let size = extent(buffer);
                size.x <= width && size.y <= height
            })
        };
        let is_within = |text: &str, letters| text.chars().nth(letters).is_none();
        let whole = if is_within(self.text, ONE_LINE) { Wrap::None } else { Wrap::Word };
        let is_ordinary = self.text.split_whitespace().all(|word| is_within(word, ORDINARY_WORD));
        if !fits(whole, self.largest, if is_ordinary { SMALLEST } else { SMALLEST_LONG_WORD })
            && !fits(Wrap::WordOrGlyph, self.largest.min(1.5 * SMALLEST_LONG_WORD), SMALLEST)
        {
            let lines = (height / buffer.metrics().line_height).max(1.0) as usize;
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines)));
            buffer.shape_until_scroll(fonts, false);
        }
    }

    fn draw(self, buffer: &Buffer, fonts: &mut FontSystem, pixels: Pixels) -> ColorImage {
        let mut image = ColorImage::filled(pixels, Color32::TRANSPARENT);
        let mut plot = |x: i32, y: i32, colour: Color| {
            let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return };
            if x < pixels[0] && y < pixels[1] {
                let [red, green, blue, alpha] = colour.as_rgba();
                let pixel = &mut image.pixels_mut()[y * pixels[0] + x];
                *pixel = pixel.blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha));
            }
        };
        let top = ((pixels[1] as f32 - extent(buffer).y) / 2.0).max(0.0);
        let ink = Color::rgb(self.colour.r(), self.colour.g(), self.colour.b());
        let mut glyphs = SwashCache::new();
        for line in buffer.layout_runs() {
            let span = span(&line);
            let left = self.align.to_factor() * (pixels[0] as f32 - span.span()) - span.min;
            for glyph in line.glyphs {
                let at = glyph.physical((left, top + line.line_y), 1.0);
                glyphs.with_pixels(fonts, at.cache_key, ink, |x, y, colour| {
                    plot(at.x + x, at.y + y, colour);
                });
            }
        }
        image
    }
}

/// Where a line starts and ends. cosmic-text's own alignment counts the space at the end of a
/// right-to-left line.
fn span(line: &LayoutRun<'_>) -> Rangef {
    let is_blank = |glyph: &&LayoutGlyph| line.text.get(glyph.start..glyph.end) == Some(" ");
    let edges = line
        .glyphs
        .iter()
        .filter(|glyph| !is_blank(glyph))
        .map(|glyph| (glyph.x, glyph.x + glyph.w));
    let (left, right) = edges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    Rangef::new(left, right)
}

fn extent(buffer: &Buffer) -> Vec2 {
    let corner =
        |line: LayoutRun<'_>| Vec2::new(span(&line).span(), line.line_top + line.line_height);
    buffer.layout_runs().map(corner).fold(Vec2::ZERO, Vec2::max)
}

/// Drops what cannot be shown, and marks where the words end in scripts that have no spaces.
fn prepared(text: &str) -> String {
    const WORD_BREAK: &str = "\u{200b}";
    let printable = |c: char| if is_control(c) && c != '\n' { ' ' } else { c };
    let text: String = text.trim().chars().take(MOST_CHARACTERS).map(printable).collect();
    let is_unspaced = |c: char| {
        matches!(c.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
    };
    if !text.contains(is_unspaced) {
        return text;
    }
    let breaks: Vec<usize> =
        LineSegmenter::new_lstm(LineBreakOptions::default()).segment_str(&text).collect();
    let words: Vec<&str> = breaks.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect();
    words.join(WORD_BREAK)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size of the type, the lines, and whether they all lie inside the box.
    fn set(text: &str, pixels: Pixels) -> (f32, usize, bool) {
        let (colour, align) = (Color32::BLACK, Align::Center);
        let lettering = Lettering { text, colour, is_bold: true, align, largest: 48.0 };
        let mut fonts = Fonts::bundled();
        let mut buffer = lettering.shaped(&mut fonts);
        lettering.fit(&mut buffer, &mut fonts.system, pixels, 1.0);
        let Vec2 { x, y } = extent(&buffer);
        let is_inside = x <= pixels[0] as f32 && y <= pixels[1] as f32;
        (buffer.metrics().font_size, buffer.layout_runs().count(), is_inside)
    }

    #[test]
    fn text_wraps_then_shrinks_then_breaks_and_never_spills() {
        assert!(matches!(set("7", [120, 120]), (48.0, 1, true)));
        assert!(matches!(set("la pomme de terre", [120, 120]), (20.0..48.0, 2.., true)));
        assert!(matches!(set("hippopotamus", [120, 120]), (11.0..20.0, 1, true)));
        assert!(matches!(set("turquoise", [44, 44]), (7.0.., 1, true)));
        assert!(matches!(set(&"Donau".repeat(12), [120, 120]), (11.0..20.0, 2.., true)));
        assert!(matches!(set(&"word ".repeat(10_000), [60, 60]), (7.0.., 2.., true)));
    }

    /// cosmic-text panics if one of its lines holds paragraphs of both directions.
    #[test]
    fn no_separator_or_direction_mark_upsets_it() {
        let odd = ('\0'..='\u{a0}').chain('\u{2000}'..='\u{206f}').chain(['\u{61c}', '\u{feff}']);
        let mut fonts = Fonts { has_installed: true, ..Fonts::bundled() };
        let (colour, align) = (Color32::BLACK, Align::Center);
        for text in odd.flat_map(|c| [format!("a{c}שלום{c}b"), c.to_string()]) {
            let lettering = Lettering { text: &text, colour, is_bold: true, align, largest: 12.0 };
            let mut buffer = lettering.shaped(&mut fonts);
            lettering.fit(&mut buffer, &mut fonts.system, [60, 60], 1.0);
            let image = lettering.draw(&buffer, &mut fonts.system, [60, 60]);
            assert!(text.len() < 4 || image.pixels().iter().any(|pixel| pixel.a() > 0), "{text:?}");
        }
    }

    #[test]
    fn thai_wraps_between_words() {
        assert_eq!(prepared("ฉันกินข้าว").replace('\u{200b}', "|"), "ฉัน|กิน|ข้าว");
    }

    #[test]
    fn right_to_left_words_run_from_the_right() {
        let (colour, align) = (Color32::BLACK, Align::Center);
        for text in ["שלום עולם", "صباح الخير"] {
            assert!(Lettering::is_needed_for(text));
            let lettering = Lettering { text, colour, is_bold: false, align, largest: 20.0 };
            // Order does not depend on the font, and this machine may have none for them.
            let buffer = lettering.shaped(&mut Fonts { has_installed: true, ..Fonts::bundled() });
            let glyphs = buffer.layout_runs().next().unwrap().glyphs;
            let rightmost = glyphs.iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
            assert_eq!(rightmost.start, 0, "{text}");
        }
    }
}
