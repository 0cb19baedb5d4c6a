//! The window has every language inside it, and needs the system's fonts for some.

use eframe::egui::Context;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::words::{Language, Locale};

use super::typeset::has_letters_for;
use crate::services::job::Job;
use crate::services::words::language_from;

/// The job has ended by the time that this returns.
pub(crate) fn load_language(ctx: &Context, locale: Locale) -> Job<Result<Language, Message>> {
    let translated = [
        parlour_host::words::translation(locale),
        parlour_room::words::translation(locale),
        parlour_host::fluent_file!(locale),
    ];
    let language = has_letters_for(locale.own_name()).then(|| language_from(locale, &translated));
    Job::ended(ctx, language.ok_or_else(|| message!("language-no-font")))
}

/// Nothing outside the window has words.
pub(crate) fn follow_language() {}
