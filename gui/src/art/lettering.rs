//! Sets people's own text in any script, as large as a box allows.
//!
//! egui's layout puts right-to-left words in the wrong order and misplaces Thai tone marks, so this
//! text is shaped by cosmic-text and rasterised.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, Fallback, Family, FontSystem, Metrics,
    PlatformFallback, Shaping, SwashCache, Weight, Wrap,
};
use eframe::egui::{Align, Color32, ColorImage, Context, Vec2};
use unicode_script::{Script, UnicodeScript};

use super::Sprite;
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
    /// Rather than go below this many points, a word is broken.
    const SMALLEST_UNBROKEN: f32 = 11.0;
    /// Rather than go below this, the text is cut short.
    const SMALLEST: f32 = 8.0;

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
        // On a tile the size of the type follows from the size of the box.
        let proportion = (8.0 * largest / size.y).round() as u32;
        Sprite::new(ctx, (key, proportion), size, |pixels| {
            let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
            let mut buffer = self.shaped(&mut fonts);
            self.fit(&mut buffer, &mut fonts.system, pixels, ctx.pixels_per_point());
            self.draw(&mut buffer, &mut fonts.system, pixels)
        })
    }

    fn shaped(self, fonts: &mut Fonts) -> Buffer {
        let printable = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        let text: String = self.text.trim().chars().take(MOST_CHARACTERS).map(printable).collect();
        let weight = if self.is_bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes = Attrs::new().family(family_for(&text)).weight(weight);
        let align = match self.align {
            Align::Min => cosmic_text::Align::Left,
            Align::Center => cosmic_text::Align::Center,
            Align::Max => cosmic_text::Align::Right,
        };
        loop {
            let mut buffer =
                Buffer::new_empty(Metrics::relative(self.largest.max(1.0), LINE_HEIGHT));
            buffer.set_text(&text, &attributes, Shaping::Advanced, Some(align));
            buffer.shape_until_scroll(&mut fonts.system, false);
            let mut glyphs = buffer.layout_runs().flat_map(|run| run.glyphs);
            if fonts.has_installed || glyphs.all(|glyph| glyph.glyph_id != 0) {
                drop(glyphs);
                return buffer;
            }
            *fonts = Fonts::installed();
        }
    }

    /// Lays the text out at the largest size that fits.
    fn fit(self, buffer: &mut Buffer, fonts: &mut FontSystem, pixels: Pixels, scale: f32) {
        let [width, height] = pixels.map(|side| side as f32);
        let mut points = self.largest.max(1.0);
        loop {
            let wrap =
                if points < Self::SMALLEST_UNBROKEN { Wrap::WordOrGlyph } else { Wrap::Word };
            buffer.set_wrap(wrap);
            let metrics = Metrics::relative(points * scale, LINE_HEIGHT);
            buffer.set_metrics_and_size(metrics, Some(width), None);
            buffer.shape_until_scroll(fonts, false);
            let size = extent(buffer);
            if size.x <= width && size.y <= height {
                return;
            }
            if points <= Self::SMALLEST {
                buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Height(height)));
                return buffer.shape_until_scroll(fonts, false);
            }
            points *= 0.93;
        }
    }

    fn draw(self, buffer: &mut Buffer, fonts: &mut FontSystem, pixels: Pixels) -> ColorImage {
        let mut image = ColorImage::filled(pixels, Color32::TRANSPARENT);
        let top = ((pixels[1] as f32 - extent(buffer).y) / 2.0).max(0.0) as i32;
        let ink = Color::rgb(self.colour.r(), self.colour.g(), self.colour.b());
        buffer.draw(fonts, &mut SwashCache::new(), ink, |x, y, _, _, colour| {
            let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y + top)) else { return };
            if x < pixels[0] && y < pixels[1] {
                let [red, green, blue, alpha] = colour.as_rgba();
                let pixel = &mut image.pixels_mut()[y * pixels[0] + x];
                *pixel = pixel.blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha));
            }
        });
        image
    }
}

fn extent(buffer: &Buffer) -> Vec2 {
    let corners =
        buffer.layout_runs().map(|run| Vec2::new(run.line_w, run.line_top + run.line_height));
    corners.fold(Vec2::ZERO, Vec2::max)
}

/// Chinese and Japanese draw some shared characters differently. Kana show which is meant.
fn family_for(text: &str) -> Family<'static> {
    let has_kana = text.chars().any(|c| matches!(c.script(), Script::Hiragana | Script::Katakana));
    let japanese = PlatformFallback.script_fallback(Script::Hiragana, "ja").first();
    Family::Name(japanese.filter(|_| has_kana).unwrap_or(&"Noto Sans"))
}

struct Fonts {
    system: FontSystem,
    has_installed: bool,
}

impl Fonts {
    fn sources() -> [Source; 2] {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|font| Source::Binary(Arc::new(font)))
    }

    fn bundled() -> Self {
        let mut database = Database::new();
        for source in Self::sources() {
            database.load_font_source(source);
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { system, has_installed: false }
    }

    /// Finding the installed fonts is slow, so it waits for a character that needs them.
    fn installed() -> Self {
        Self { system: FontSystem::new_with_fonts(Self::sources()), has_installed: true }
    }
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
        assert!(matches!(set(&"Donau".repeat(12), [120, 120]), (8.0..11.0, 2.., true)));
        assert!(matches!(set(&"word ".repeat(10_000), [60, 60]), (7.0.., 2.., true)));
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
