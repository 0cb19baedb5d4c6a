//! Collects the homework that is handed in, and exports and deletes results.

use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::sentences;
use parlour_host::SpreadsheetKind;
use parlour_host::class::Results;
use parlour_host::decks::{Source, Watcher};
use parlour_host::homework::{Found, HomeworkId, Inbox, Received};
use parlour_host::words::shown;

use super::App;
use super::screen::Screen;
use crate::screens::HomeworkScreen;
use crate::services::platform::files::Destination;
use crate::services::words::{self, say};

impl App {
    /// Goes to the list of homework, with the results of any that has just been `received` in front.
    pub(super) fn enter_homework(&mut self, received: Option<Received>) {
        self.decks.refresh();
        self.enter(Screen::Homework(HomeworkScreen::default()));
        let inbox = Inbox::of(&self.store.library);
        let list = move |_: Watcher<'_>| inbox.all();
        self.start_task(message!("task-reading-results"), list, |app, listed| {
            let (Some((all, problems)), Screen::Homework(screen)) =
                (app.notices.unless_failed(listed), &mut app.screen)
            else {
                return;
            };
            screen.all = all;
            for problem in problems {
                app.notices.warn(problem);
            }
            let Some(received) = received else { return };
            app.notices.inform(received.account());
            if let [only] = Vec::from_iter(received.homework)[..] {
                screen.open_results_of(only);
            }
        });
    }

    /// Collects whatever has been handed in in a `source`. It may `otherwise` be a deck.
    pub(super) fn collect_or(
        &mut self,
        source: Source,
        otherwise: impl FnOnce(&mut Self) + 'static,
    ) {
        let inbox = Inbox::of(&self.store.library);

        let is_expected = matches!(self.screen, Screen::Homework(_));
        let collect = move |watch: Watcher<'_>| {
            // Whatever is wrong with the source is said when it is read as a deck.
            let found = Found::in_source(&source, watch).ok()?;
            let has_results = !found.hand_ins.is_empty();
            (found.is_mostly_codes() || has_results && is_expected)
                .then(|| (has_results.then(|| inbox.add(&found.hand_ins)), found))
        };
        self.start_task(message!("task-reading-files"), collect, |app, collected| {
            let Some((received, found)) = collected else { return otherwise(app) };
            let (received, mut problems) =
                (received.and_then(|added| app.notices.unless_failed(added)), found.problems());
            if let Some(received) = received {
                // A problem is shown in place of any news, so it has to bring that along.
                if !problems.is_empty() {
                    problems.insert(0, received.account());
                }
                app.enter_homework(Some(received));
            }
            if !problems.is_empty() {
                app.notices.warn(sentences(problems));
            }
        });
    }

    pub(super) fn delete_homework(&mut self, homework: HomeworkId) {
        if self.notices.unless_failed(Inbox::of(&self.store.library).delete(homework)).is_some() {
            self.enter_homework(None);
        }
    }

    pub(super) fn export_results(&mut self, results: Arc<Results>, kind: SpreadsheetKind) {
        let name = say!("teacher-results-file", code = results.code);
        self.with_destination(&name, kind.extension(), move |app, destination: Destination| {
            let file = results.to_spreadsheet().to_file(kind, &words::language());
            if app.notices.unless_failed(destination.write_bytes(&file)).is_some() {
                app.notices.inform(message!("class-exported", path = shown(destination.path())));
            }
        });
    }
}
