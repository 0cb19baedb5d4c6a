//! What only a page has to tell the app: links, drops, other tabs and the browser's storage.

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::decks::{Options, UnkeptDeck};
use parlour_host::words::Locale;
use parlour_host::{SettingsFile, Store};

use super::App;
use super::arrival::{Arrival, Purpose};
use super::settings::Settings;
use crate::services::platform::files;

/// What to do with the deck that the page's address names.
#[derive(Clone, Copy)]
pub(crate) enum LinkedDeck {
    Play,
    /// To have it at hand for the next game, as after a reload.
    SetAside,
}

impl App {
    /// The language that the settings in a `store` name, if they name one.
    pub(crate) fn locale_chosen_in(store: &Store) -> Option<Locale> {
        let (file, _) = SettingsFile::open(store.settings.clone(), Settings::parse);
        file.settings().preferences.language
    }
    /// Whether the player is waiting for some work to end.
    pub(crate) fn has_task(&self) -> bool {
        self.task.is_some()
    }

    /// Call at every frame, to read whatever has been dropped on the page or pasted into it.
    pub(crate) fn take_offered_files(&mut self) {
        if !self.has_task()
            && let Some(reading) = files::take_offered(&self.ctx)
        {
            self.wait_for_files(message!("task-reading-files"), |_| reading, Self::receive);
        }
    }

    pub(crate) fn fetch_deck(&mut self, address: &str, linked: LinkedDeck) {
        let then: fn(&mut Self, Arrival) = match linked {
            LinkedDeck::Play => |app, arrival| app.read(arrival, Purpose::PlayQuietly),
            LinkedDeck::SetAside => Self::set_aside,
        };
        self.wait_for_files(message!("task-fetching"), |ctx| files::fetch(ctx, address), then);
    }

    /// Anything that is wrong with the deck was said when the link was first followed.
    fn set_aside(&mut self, arrival: Arrival) {
        let (source, options) = (arrival.into_source(), Options::default());
        self.read_then(source.clone(), options.clone(), |app, reading| {
            if let Ok(reading) = reading {
                app.decks.set_unkept(UnkeptDeck { source, options, pack: Arc::new(reading.pack) });
            }
        });
    }

    /// Call when another tab has changed the library.
    pub(crate) fn refresh_decks(&mut self) {
        self.decks.refresh();
    }

    pub(crate) fn warn(&mut self, sentence: Message) {
        self.notices.warn(sentence);
    }

    /// Shows a problem that stays until it is dismissed.
    pub(crate) fn warn_lastingly(&mut self, sentence: Message) {
        self.notices.warn_lastingly(sentence);
    }
}
