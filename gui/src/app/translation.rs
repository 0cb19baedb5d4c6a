//! Keeps the window in the language that has been chosen, or else in the system's.

use parlour_core::message;
use parlour_core::words::Message;

use parlour_host::words::{Language, Locale};

use super::App;
use crate::services::job::Job;
use crate::services::{platform, words};

#[derive(Default)]
pub(super) struct Translation {
    /// What the system or the browser prefers.
    of_the_system: Locale,
    /// What was last wanted. If that could not be loaded, the window has stayed as it was.
    wanted: Locale,
    loading: Option<Job<Result<Language, Message>>>,
}

impl App {
    /// Has the window be in this language for as long as its settings name none.
    pub fn set_system_locale(&mut self, locale: Locale) {
        self.translation.of_the_system = locale;
        self.catch_up_with_language();
    }

    /// Shows everything in this `language` from the next frame.
    pub fn set_language(&mut self, language: Language) {
        self.decks.catalogue.name_built_in_decks(&language);
        words::set_language(language);
        platform::follow_language();
        self.ctx.request_repaint();
    }

    /// Call at every frame. Returns whether the language that is wanted has come, or has failed to.
    pub(crate) fn catch_up_with_language(&mut self) -> bool {
        let Translation { of_the_system, wanted, loading } = &mut self.translation;
        let locale = self.settings.preferences.language.unwrap_or(*of_the_system);
        if std::mem::replace(wanted, locale) != locale {
            *loading = Some(platform::load_language(&self.ctx, locale));
        }
        match Job::finish(loading) {
            Some(Ok(language)) => self.set_language(language),
            Some(Err(why)) => {
                let name = message!("language-name", tag = locale.tag());
                self.notices.warn(message!("language-unusable", name, why));
            }
            None => {}
        }
        self.translation.loading.is_none()
    }
}
