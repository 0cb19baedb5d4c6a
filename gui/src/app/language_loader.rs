//! Loads the language that has been chosen, or else the system's.

use eframe::egui::Context;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::words::{Language, Locale};

use crate::services::job::Job;
use crate::services::{platform, words};

pub(super) struct LanguageLoader {
    /// What the system or the browser prefers.
    pub(super) of_the_system: Locale,
    /// What was last wanted. If that could not be loaded, the window has stayed as it was.
    wanted: Locale,
    loading: Option<Job<Result<Language, Message>>>,
}

impl LanguageLoader {
    pub(super) fn new() -> Self {
        Self { of_the_system: words::locale(), wanted: words::locale(), loading: None }
    }

    /// Call at every frame. Returns a language that is newly wanted once it has come, or else why it has not.
    pub(super) fn catch_up(
        &mut self,
        ctx: &Context,
        chosen: Option<Locale>,
    ) -> Option<Result<Language, Message>> {
        let locale = chosen.unwrap_or(self.of_the_system);
        if std::mem::replace(&mut self.wanted, locale) != locale {
            self.loading = Some(platform::load_language(ctx, locale));
        }
        let name = || message!("language-name", tag = locale.tag());
        Some(
            Job::finish(&mut self.loading)?
                .map_err(|why| message!("language-unusable", name = name(), why)),
        )
    }
}
