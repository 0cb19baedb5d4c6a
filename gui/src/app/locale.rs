//! Changes the window's own language.

use parlour_host::decks::BuiltInDecks;
use parlour_host::words::{Language, Locale};

use super::App;
use crate::services::{platform, words};

impl App {
    /// Has the window be in this language for as long as its settings name none.
    pub fn set_system_locale(&mut self, locale: Locale) {
        self.translation.of_the_system = locale;
        self.catch_up_with_language();
    }

    /// Shows everything in this `language` from the next frame.
    pub fn set_language(&mut self, language: Language) {
        self.decks.catalogue.built_in = BuiltInDecks::named_in(&language);
        words::set_language(language);
        platform::follow_language();
        self.ctx.request_repaint();
    }

    /// Call at every frame.
    pub(super) fn catch_up_with_language(&mut self) {
        match self.translation.catch_up(&self.ctx, self.settings.preferences.language) {
            Some(Ok(language)) => self.set_language(language),
            Some(Err(why)) => self.notices.warn(why),
            None => {}
        }
    }
}
