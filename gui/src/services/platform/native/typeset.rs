//! Sets text with cosmic-text, in the bundled fonts and the system's.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::{
    Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, LayoutGlyph, LayoutRun, Metrics,
    Shaping, SwashCache, Weight,
};
use eframe::egui::{Align, Color32, ColorImage, Rangef, Vec2};
use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_script::{Script, UnicodeScript};

use super::fonts::{Fonts, family};
use crate::services::lettering::{Lettering, Typesetting, Wrap};

static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| Mutex::new(Fonts::bundled()));

const WORD_BREAK: char = '\u{200b}';

/// Text that is being fitted to a box.
pub(crate) struct Typeset<'a> {
    lettering: Lettering<'a>,
    buffer: Buffer,
    fonts: MutexGuard<'a, Fonts>,
}

impl<'a> Typeset<'a> {
    pub(crate) fn new(lettering: Lettering<'a>) -> Self {
        Self::in_fonts(lettering, &FONTS)
    }

    fn in_fonts(lettering: Lettering<'a>, fonts: &'a Mutex<Fonts>) -> Self {
        let mut fonts = fonts.lock().unwrap_or_else(PoisonError::into_inner);
        let text = with_word_breaks(lettering.printable());
        let weight = if lettering.is_bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes = Attrs::new().family(family(lettering.is_japanese())).weight(weight);
        loop {
            let mut buffer = Buffer::new_empty(metrics(lettering.largest.max(1.0)));
            buffer.set_text(&text, &attributes, Shaping::Advanced, None);
            buffer.shape_until_scroll(&mut fonts.system, false);
            if fonts.has_installed || has_every_glyph(&buffer) {
                return Self { lettering, buffer, fonts };
            }
            *fonts = Fonts::installed();
        }
    }
}

fn has_every_glyph(buffer: &Buffer) -> bool {
    buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
}

/// Whether some font, of Parlour's or of the system's, has each character of a `text`.
pub(super) fn has_letters_for(text: &str) -> bool {
    let (colour, align) = (Color32::BLACK, Align::Min);
    !Lettering::is_needed_for(text)
        || has_every_glyph(
            &Typeset::new(Lettering { text, colour, is_bold: false, align, largest: 12.0 }).buffer,
        )
}

impl Typesetting for Typeset<'_> {
    fn lay_out(&mut self, wrap: Wrap, size: f32, width: f32) -> Vec2 {
        self.buffer.set_wrap(match wrap {
            Wrap::Never => cosmic_text::Wrap::None,
            Wrap::BetweenWords => cosmic_text::Wrap::Word,
            Wrap::Anywhere => cosmic_text::Wrap::WordOrGlyph,
        });
        self.buffer.set_metrics_and_size(metrics(size), Some(width), None);
        self.buffer.shape_until_scroll(&mut self.fonts.system, false);
        extent(&self.buffer)
    }

    fn spans(&self) -> Vec<Rangef> {
        let Some(line) = self.buffer.layout_runs().next() else { return Vec::new() };
        let characters = line.text.char_indices().filter(|&(_, character)| character != WORD_BREAK);
        characters.map(|(byte, _)| span_at(&line, byte)).collect()
    }

    fn cut_short(&mut self, height: f32) {
        let lines = (height / self.buffer.metrics().line_height).max(1.0) as usize;
        self.buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines)));
        self.buffer.shape_until_scroll(&mut self.fonts.system, false);
    }

    fn draw(self, pixels: [usize; 2]) -> ColorImage {
        let Self { lettering: Lettering { colour, align, .. }, buffer, mut fonts } = self;
        let mut image = ColorImage::filled(pixels, Color32::TRANSPARENT);
        let mut plot = |x: i32, y: i32, colour: Color| {
            let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return };
            if x < pixels[0] && y < pixels[1] {
                let [red, green, blue, alpha] = colour.as_rgba();
                let pixel = &mut image.pixels_mut()[y * pixels[0] + x];
                *pixel = pixel.blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha));
            }
        };
        let top = ((pixels[1] as f32 - extent(&buffer).y) / 2.0).max(0.0);
        let ink = Color::rgb(colour.r(), colour.g(), colour.b());
        let mut glyphs = SwashCache::new();
        for line in buffer.layout_runs() {
            let span = span(&line);
            let left = align.to_factor() * (pixels[0] as f32 - span.span()) - span.min;
            for glyph in line.glyphs {
                let at = glyph.physical((left, top + line.line_y), 1.0);
                glyphs.with_pixels(&mut fonts.system, at.cache_key, ink, |x, y, colour| {
                    plot(at.x + x, at.y + y, colour);
                });
            }
        }
        image
    }
}

fn metrics(size: f32) -> Metrics {
    Metrics::relative(size, Lettering::LINE_HEIGHT)
}

/// Where a line starts and ends. cosmic-text's own alignment counts the space at the end of a
/// right-to-left line.
fn span(line: &LayoutRun<'_>) -> Rangef {
    let is_blank =
        |glyph: &&LayoutGlyph| glyph.w == 0.0 || line.text.get(glyph.start..glyph.end) == Some(" ");
    let edges = line
        .glyphs
        .iter()
        .filter(|glyph| !is_blank(glyph))
        .map(|glyph| (glyph.x, glyph.x + glyph.w));
    let (left, right) = edges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    Rangef::new(left, right)
}

/// How far the character at a `byte` of a `line` reaches. The letters of a ligature share its width.
fn span_at(line: &LayoutRun<'_>, byte: usize) -> Rangef {
    let glyphs = line.glyphs.iter().filter(|glyph| (glyph.start..glyph.end).contains(&byte));
    let Some(glyph) = glyphs.max_by(|a, b| a.w.total_cmp(&b.w)) else { return Rangef::point(0.0) };
    let letters_to = |end: usize| line.text[glyph.start..end].chars().count() as f32;
    let share = glyph.w / letters_to(glyph.end);
    let before = share * letters_to(byte);
    let left =
        if glyph.level.is_rtl() { glyph.x + glyph.w - before - share } else { glyph.x + before };
    Rangef::new(left, left + share)
}

fn extent(buffer: &Buffer) -> Vec2 {
    let corner =
        |line: LayoutRun<'_>| Vec2::new(span(&line).span(), line.line_top + line.line_height);
    buffer.layout_runs().map(corner).fold(Vec2::ZERO, Vec2::max)
}

/// Marks where the words end in scripts that have no spaces.
fn with_word_breaks(text: String) -> String {
    let is_unspaced = |c: char| {
        matches!(c.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
    };
    if !text.contains(is_unspaced) {
        return text;
    }
    let breaks: Vec<usize> =
        LineSegmenter::new_lstm(LineBreakOptions::default()).segment_str(&text).collect();
    let words: Vec<&str> = breaks.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect();
    words.join(&WORD_BREAK.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Order does not depend on the font, and this machine may have none for a script.
    fn bundled_alone() -> Mutex<Fonts> {
        Mutex::new(Fonts { has_installed: true, ..Fonts::bundled() })
    }

    /// The size of the type, the lines, and whether they all lie inside the box.
    fn set(text: &str, pixels: [usize; 2]) -> (f32, usize, bool) {
        let (colour, align) = (Color32::BLACK, Align::Center);
        let lettering = Lettering { text, colour, is_bold: true, align, largest: 48.0 };
        let fonts = bundled_alone();
        let mut typeset = Typeset::in_fonts(lettering, &fonts);
        lettering.fit(&mut typeset, pixels, 1.0);
        let buffer = typeset.buffer;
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
        let fonts = bundled_alone();
        let (colour, align) = (Color32::BLACK, Align::Center);
        for text in odd.flat_map(|c| [format!("a{c}שלום{c}b"), c.to_string()]) {
            let lettering = Lettering { text: &text, colour, is_bold: true, align, largest: 12.0 };
            let mut typeset = Typeset::in_fonts(lettering, &fonts);
            lettering.fit(&mut typeset, [60, 60], 1.0);
            let image = typeset.draw([60, 60]);
            assert!(text.len() < 4 || image.pixels().iter().any(|pixel| pixel.a() > 0), "{text:?}");
        }
    }

    #[test]
    fn thai_wraps_between_words() {
        assert_eq!(with_word_breaks("ฉันกินข้าว".into()).replace('\u{200b}', "|"), "ฉัน|กิน|ข้าว");
    }

    #[test]
    fn right_to_left_words_run_from_the_right() {
        let (colour, align) = (Color32::BLACK, Align::Center);
        for text in ["שלום עולם", "صباح الخير"] {
            assert!(Lettering::is_needed_for(text));
            let lettering = Lettering { text, colour, is_bold: false, align, largest: 20.0 };
            let spans = Typeset::in_fonts(lettering, &bundled_alone()).spans();
            assert_eq!(spans.len(), 1 + text.chars().count());
            assert!(spans[1..].is_sorted_by(|a, b| a.min > b.min), "{text}");
        }
    }

    #[test]
    fn a_name_from_the_right_leaves_its_sentence_in_order() {
        let (text, colour, align) = ("\u{2068}אב\u{2069} 2!", Color32::BLACK, Align::Min);
        let lettering = Lettering { text, colour, is_bold: false, align, largest: 20.0 };
        let spans = Typeset::in_fonts(lettering, &bundled_alone()).spans();
        let [aleph, bet, two, mark] = [2, 3, 6, 7].map(|place| spans[place].min);
        assert!([bet, aleph, two, mark].is_sorted(), "{spans:?}");
    }
}
