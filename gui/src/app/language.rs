//! Changes the window's own language.

use parlour_host::decks::BuiltInDecks;
use parlour_host::words::{Language, Locale};

use super::App;
use super::screen::Screen;
use crate::services::{platform, words};

impl App {
    /// Has the window be in this language for as long as its settings name none.
    pub fn set_system_locale(&mut self, locale: Locale) {
        self.language_loader.of_the_system = locale;
        self.catch_up_with_language();
    }

    /// Shows everything in this `language` from the next frame.
    pub fn set_language(&mut self, language: Language) {
        self.decks.catalogue.built_in = BuiltInDecks::named_in(&language);
        // A built-in deck has other words in each language, and so other words are due.
        if let Screen::Home(.., due) = &mut self.screen {
            due.forget();
        }
        words::set_language(language);
        platform::follow_language();
        self.ctx.request_repaint();
    }

    /// Call at every frame.
    pub(super) fn catch_up_with_language(&mut self) {
        match self.language_loader.catch_up(&self.ctx, self.settings.preferences.language) {
            Some(Ok(language)) => self.set_language(language),
            Some(Err(why)) => {
                self.notices.warn(why);
                // The menu goes back to the language on show, so that the other can be chosen again.
                if self.are_settings_open {
                    let shown = Some(words::locale());
                    self.settings.preferences.language =
                        shown.filter(|&locale| locale != self.language_loader.of_the_system);
                }
            }
            None => {}
        }
    }
}
