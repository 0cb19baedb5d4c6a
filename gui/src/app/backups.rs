//! Writes a backup of everything, and restores one.

use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::SettingsFile;
use parlour_host::backup::{self, Contents};
use parlour_host::decks::Watcher;

use super::App;
use super::arrival::Arrival;
use super::settings::Settings;
use crate::screens::Bookmark;
use crate::services::platform::Wanted;
use crate::services::platform::files::{self, IncomingFile};

impl App {
    pub(super) fn back_up(&mut self) {
        self.with_destination(&backup::usual_name(), backup::EXTENSION, |app, destination| {
            let (path, store) = (destination.path().to_owned(), app.store.clone());
            let work = move |watch: Watcher<'_>| destination.write_backup(&store, watch);
            app.start_task(message!("task-backing-up"), work, move |app, written| {
                if let Some(contents) = app.notices.unless_failed(written) {
                    app.notices.inform(contents.as_written(&path));
                    app.warn_of_gaps_in(&contents);
                }
            });
        });
    }

    pub(super) fn choose_backup(&mut self) {
        self.wait_for_files(
            files::choosing(),
            |ctx| files::choose(ctx, Wanted::Backup),
            |app, arrival| {
                if let Arrival::Files(files) = arrival
                    && let Some(file) = files.first()
                {
                    app.restore_backup(file);
                }
            },
        );
    }

    pub(super) fn restore_backup(&mut self, file: &IncomingFile) {
        let (file, store) = (file.attachment(), self.store.clone());
        let work = move |watch: Watcher<'_>| backup::restore(&store, &file, watch);
        self.start_task(message!("task-restoring-backup"), work, |app, restored| {
            app.wait_for(message!("task-storing"), files::all_stored, |app, stored| {
                // Even a restoring that has failed may have added something.
                app.read_settings_again();
                app.go_to(Bookmark::Decks);
                if let Some(contents) = app.notices.unless_failed(stored.and(restored)) {
                    app.notices.inform(contents.as_restored());
                    app.warn_of_gaps_in(&contents);
                }
            });
        });
    }

    fn read_settings_again(&mut self) {
        let (file, fault) = SettingsFile::open(self.store.settings.clone(), Settings::parse);
        if fault.is_none() {
            self.settings = file.settings().clone();
            self.settings_file = file;
        }
    }

    fn warn_of_gaps_in(&mut self, contents: &Contents) {
        const A_FEW: usize = 3;
        if !contents.left_out.is_empty() {
            self.notices
                .warn(sentences(contents.left_out.iter().take(A_FEW).map(Message::as_sentence)));
        }
    }
}
