//! Exports, removes and restores decks, and tidies away what is no longer needed.

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::decks::{Clutter, Library, LibraryError, Output, Pack, Watcher};

use super::App;
use super::notices::{Notices, Offer};
use super::question::Question;
use crate::services::platform::files::{self, Destination};
use crate::services::words;

impl App {
    pub(super) fn export(&mut self, pack: Arc<Pack>, output: Output) {
        let name = pack.deck().name().to_owned();
        self.with_destination(&name, output.extension(), move |app, destination| {
            app.export_to(destination, pack, output);
        });
    }

    /// Asks where to write a file with this `name` and `ending`, and `then` does so unless that is cancelled.
    pub(super) fn with_destination(
        &mut self,
        name: &str,
        ending: &'static str,
        then: impl FnOnce(&mut Self, Destination) + 'static,
    ) {
        let name = parlour_host::file_stem_after(name);
        let choose = |ctx: &_| Destination::choose(ctx, &name, ending);
        self.wait_for(files::choosing(), choose, move |app, chosen| {
            if let Some(Some(destination)) = app.notices.unless_failed(chosen) {
                then(app, destination);
            }
        });
    }

    fn export_to(&mut self, destination: Destination, pack: Arc<Pack>, output: Output) {
        let (path, language) = (destination.path().to_owned(), words::language());
        let work = move |watch: Watcher<'_>| destination.write(&pack, output, &language, watch);
        self.start_task(message!("task-exporting"), work, move |app, written| {
            if let Some(written) = app.notices.unless_failed(written) {
                app.notices.inform(written.account(&path));
                app.notices.warn_of_left_out(&written.skipped);
            }
        });
    }

    pub(super) fn remove_deck(&mut self, name: String) {
        let remove = move |library: &Library| (library.remove(&name), name.clone());
        self.change_library(message!("task-removing"), remove, |notices, (removed, name)| {
            notices.clear_shown();
            if notices.unless_failed(removed).is_some() {
                notices.offer(message!("notice-removed", name), Offer::Restore(name));
            }
        });
    }

    /// Brings back the deck of this name that was removed last.
    pub(super) fn restore_deck(&mut self, name: String) {
        let restore = move |library: &Library| (library.restore(&name), name.clone());
        self.change_library(message!("task-restoring"), restore, |notices, (restored, name)| {
            match restored {
                Ok(true) => notices.inform(message!("notice-restored", name)),
                Ok(false) => notices.warn(message!("notice-not-removed", name)),
                Err(LibraryError::Taken(_) | LibraryError::InTheWay { .. }) => {
                    notices.warn(message!("notice-name-taken", name));
                }
                Err(error) => notices.warn_of(error),
            }
        });
    }

    /// Finds what tidying would delete, and asks about it if there is anything.
    pub(super) fn find_clutter(&mut self) {
        let Some(folder) = self.store.library.data_folder().map(ToOwned::to_owned) else { return };
        let find = move |_: Watcher<'_>| Clutter::in_folder(&folder);
        self.start_task(message!("task-finding-clutter"), find, |app, found| match found {
            Ok(clutter) if clutter.is_empty() => app.notices.inform(sentences(clutter.account())),
            Ok(clutter) => app.question = Some(Question::Tidy(clutter)),
            Err(error) => app.notices.warn_of(error),
        });
    }

    pub(super) fn delete_clutter(&mut self, clutter: Clutter) {
        self.change_library(
            message!("task-tidying"),
            move |_| clutter.clone().delete(),
            |notices, deleted| match deleted {
                Ok(account) => notices.inform(account),
                Err(error) => notices.warn_of(error),
            },
        );
    }

    /// Makes a `change` as a task, lists the library again, and has `report` say what came of it.
    pub(super) fn change_library<T: Send + 'static>(
        &mut self,
        title: Message,
        change: impl Fn(&Library) -> T + Send + 'static,
        report: impl FnOnce(&mut Notices, T) + 'static,
    ) {
        let library = self.store.library.clone();
        let work = move |_: Watcher<'_>| change(&library);
        self.start_task(title, work, |app, outcome| {
            app.decks.refresh();
            report(&mut app.notices, outcome);
        });
    }
}
