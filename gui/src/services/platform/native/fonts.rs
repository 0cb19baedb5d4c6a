//! The fonts that people's own text is set in.

use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{Fallback, Family, FontSystem, PlatformFallback};
use unicode_script::Script;

pub(super) fn family(is_japanese: bool) -> Family<'static> {
    let japanese = PlatformFallback.script_fallback(Script::Hiragana, "ja").first();
    Family::Name(japanese.filter(|_| is_japanese).unwrap_or(&"Noto Sans"))
}

pub(super) struct Fonts {
    pub(super) system: FontSystem,
    pub(super) has_installed: bool,
}

impl Fonts {
    fn sources() -> [Source; 2] {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|font| Source::Binary(Arc::new(font)))
    }

    pub(super) fn bundled() -> Self {
        let mut database = Database::new();
        for source in Self::sources() {
            database.load_font_source(source);
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { system, has_installed: false }
    }

    /// Finding the installed fonts is slow, so it waits for a character that needs them.
    pub(super) fn installed() -> Self {
        Self { system: FontSystem::new_with_fonts(Self::sources()), has_installed: true }
    }
}
