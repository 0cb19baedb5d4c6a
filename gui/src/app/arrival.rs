//! Takes what is dropped on the window, pasted into it or chosen for it.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Context, Event, Ui};
use parlour_core::message;
use parlour_core::words::{Message, commas, sentences};
use parlour_host::decks::{
    Fault, Options, ReadError, Reading, Setting, Source, UnkeptDeck, Watcher,
};

use super::App;
use super::screen::Screen;
use crate::screens::Bookmark;
use crate::screens::decks::Preview;
use crate::services::job::Job;
use crate::services::platform::Wanted;
use crate::services::platform::files::{self, IncomingFile};
use crate::services::words::label;
use crate::widgets::focus;

pub(super) enum Arrival {
    Files(Vec<IncomingFile>),
    Text(String),
}

/// What to do with a deck once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Preview,
    /// To play it at once, and say how it was read.
    Play,
    /// To play it without a word, since whoever follows a link did not make its deck.
    #[cfg(target_family = "wasm")]
    PlayQuietly,
}

impl App {
    /// Goes on with the game in a save, or plays the deck in a file or a folder, or else shows why
    /// not. A deck is read while the frames go on.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(&mut self, path: &Path) {
        self.receive(Arrival::Files(vec![IncomingFile(path.into())]));
    }

    /// What this frame's input brings. A paste into a text field or a dialog is not for the screen.
    pub(super) fn arrival_in(ui: &Ui) -> Option<Arrival> {
        let dropped = ui.input(files::dropped);
        if !dropped.is_empty() {
            return Some(Arrival::Files(dropped));
        }
        if ui.ctx().text_edit_focused() || !focus::is_in_front(ui) {
            return None;
        }
        ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::Paste(text) => Some(Arrival::Text(text.clone())),
                _ => None,
            })
        })
    }

    /// Does with an `arrival` what suits the screen that is on show.
    pub(super) fn receive(&mut self, arrival: Arrival) {
        self.asked_to_paste = None;
        self.ctx.request_repaint();
        match (&mut self.screen, &arrival) {
            (Screen::Editor(editor, _), Arrival::Files(files)) => {
                let warnings = editor.receive(&self.ctx, files);
                self.grant(warnings);
            }
            // Nobody means to paste a whole deck into the middle of an edit or a game.
            (Screen::Editor(..) | Screen::Game(_), Arrival::Text(_)) => {}
            (Screen::Decks(_) | Screen::Preview(_), _) | (_, Arrival::Text(_)) => {
                self.read(arrival, Purpose::Preview);
            }
            (_, Arrival::Files(_)) => {
                if self.can_leave() {
                    self.read(arrival, Purpose::Play);
                }
            }
        }
    }

    pub(super) fn choose_files(&mut self, wanted: Wanted) {
        self.wait_for_files(files::choosing(), |ctx| files::choose(ctx, wanted), Self::receive);
    }

    /// Waits for the files that a job gives, and `then` acts on them if there are any.
    pub(super) fn wait_for_files(
        &mut self,
        title: Message,
        start: impl FnOnce(&Context) -> Job<Result<Vec<IncomingFile>, Message>>,
        then: fn(&mut Self, Arrival),
    ) {
        self.wait_for(title, start, move |app, files| match files {
            Ok(files) if files.is_empty() => {}
            Ok(files) => then(app, Arrival::Files(files)),
            Err(why) => app.notices.warn_of(why),
        });
    }

    pub(super) fn ask_to_paste(&mut self) {
        files::request_paste(&self.ctx);
        self.asked_to_paste = files::PASTE_MAY_GO_UNANSWERED.then(|| self.clock.now());
    }

    /// Call at every frame.
    pub(super) fn give_up_on_pasting_if_due(&mut self) {
        if self
            .asked_to_paste
            .is_some_and(|asked| self.clock.has_reached(asked + parlour_host::BEAT))
        {
            self.asked_to_paste = None;
            self.notices.inform(message!("notice-nothing-to-paste"));
        }
    }

    /// Reads a deck as a task, and then uses it for its `purpose`. A save is opened instead.
    pub(super) fn read(&mut self, arrival: Arrival, purpose: Purpose) {
        let only_file = match &arrival {
            Arrival::Files(files) if files.len() == 1 => files.first().cloned(),
            _ => None,
        };
        if let Some(file) = &only_file
            && is_named_as_save(Path::new(&file.name()))
        {
            return self.open_save(file);
        }
        if self.task.is_some() {
            return self.notices.inform(message!("notice-busy"));
        }
        let source = arrival.into_source();
        let work = |_: Watcher<'_>| (source.read(&Options::default()), source);
        self.start_task(message!("task-reading"), work, move |app, (reading, source)| {
            match (reading, only_file) {
                (Ok(reading), _) => app.use_reading(source, reading, purpose),
                (Err(ReadError { fault: Fault::Save, .. }), Some(file)) => app.open_save(&file),
                (Err(error), _) => app.notices.warn_of(error),
            }
        });
    }

    /// A deck with too few pairs to play is previewed, whatever its `purpose`.
    fn use_reading(&mut self, source: Source, reading: Reading, purpose: Purpose) {
        let options = Options::default();
        if purpose == Purpose::Preview || reading.pack.deck().capacity() < 2 {
            return self.preview(source, options, reading);
        }
        let account = (purpose == Purpose::Play).then(|| in_brief(&reading));
        self.play_unkept(UnkeptDeck { source, options, pack: Arc::new(reading.pack) }, account);
    }

    /// Reads the unkept deck again, to show how it was read.
    pub(super) fn preview_unkept(&mut self) {
        let Some(UnkeptDeck { source, options, .. }) = self.decks.catalogue.unkept.clone() else {
            return;
        };
        let work = move |_: Watcher<'_>| (source.read(&options), source, options);
        self.start_task(message!("task-reading"), work, |app, (reading, source, options)| {
            if let Some(reading) = app.notices.unless_failed(reading) {
                app.preview(source, options, reading);
            }
        });
    }

    fn preview(&mut self, source: Source, options: Options, reading: Reading) {
        self.enter(Screen::Preview(Preview::new(&self.ctx, source, options, reading).into()));
    }

    fn open_save(&mut self, file: &IncomingFile) {
        if let Some(save) = self.notices.unless_failed(file.as_save(&self.store)) {
            self.go_to(Bookmark::Game(save));
        }
    }
}

impl Arrival {
    pub(super) fn into_source(self) -> Source {
        match self {
            Self::Files(files) => IncomingFile::source(files),
            Self::Text(text) => Source::bytes(label!("pasted-text"), text.into_bytes()),
        }
    }
}

/// Such a file is sure to be meant as a saved game, even if it is damaged.
fn is_named_as_save(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
        && !path.ends_with("deck.json")
}

/// How a deck was read, in a sentence or two.
fn in_brief(Reading { pack, report }: &Reading) -> Message {
    let mut parts = vec![report.tally(pack.deck().pairs().len())];
    if let Some(sheet) = &report.sheet {
        parts.push(message!("brief-sheet", sheet));
    }
    if let Some(columns) = report.finding(Setting::Columns) {
        parts.push(message!("brief-columns", columns));
    }
    if report.has_header() {
        parts.push(message!("brief-header"));
    }
    let mut account = vec![message!("brief", name = pack.deck().name(), findings = commas(parts))];
    account.extend(report.remarks.iter().map(Message::as_sentence));
    sentences(account)
}
