//! Takes what is dropped on the window, pasted into it or chosen for it.

#[cfg(not(target_family = "wasm"))]
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Context, Event, Ui};
use parlour_core::message;
use parlour_core::words::{Message, sentences};
use parlour_host::backup;
use parlour_host::decks::{Fault, Options, ReadError, Reading, Report, Source, UnkeptDeck};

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
    /// To choose it for a class, and say how it was read.
    Class,
    /// To play it at once, and mention only doubts: whoever follows a link did not make its deck.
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
            // Leaving this screen would stop the room under the whole class.
            #[cfg(not(target_family = "wasm"))]
            (Screen::Room(..), _) => self.notices.inform(message!("class-close-first")),
            #[cfg(not(target_family = "wasm"))]
            (Screen::Classes(_), _) => self.read(arrival, Purpose::Class),
            (Screen::Homework(_), _) => self.read(arrival, Purpose::Class),
            // Nobody means to paste a whole deck into the middle of a game.
            (Screen::Game(_), Arrival::Text(_)) => {}
            (Screen::Editor(..), Arrival::Text(text)) => self.paste_into_editor(text.clone()),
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

    /// Reads a deck as a task, and then uses it for its `purpose`. A save is opened instead, a
    /// backup is restored, and homework is collected.
    pub(super) fn read(&mut self, arrival: Arrival, purpose: Purpose) {
        let only_file = match &arrival {
            Arrival::Files(files) if files.len() == 1 => files.first().cloned(),
            _ => None,
        };
        if let Some(file) = only_file.as_ref().filter(|file| file.attachment().is_meant_as_save()) {
            return self.open_save(file);
        }
        if self.task.is_some() {
            return self.notices.inform(message!("notice-busy"));
        }
        if let Some(file) = only_file.as_ref().filter(|file| backup::is_backup(&file.attachment()))
        {
            return self.restore_backup(file);
        }
        let source = arrival.into_source();
        self.collect_or(source.clone(), move |app| {
            app.read_then(source.clone(), Options::default(), move |app, reading| {
                match (reading, only_file) {
                    (Ok(reading), _) => app.use_reading(source, reading, purpose),
                    (Err(ReadError { fault: Fault::Save, .. }), Some(file)) => app.open_save(&file),
                    (Err(error), _) => app.notices.warn_of(error),
                }
            });
        });
    }

    /// Reads a `source` as a task, and `then` acts on what came of it.
    pub(super) fn read_then(
        &mut self,
        source: Source,
        options: Options,
        then: impl FnOnce(&mut Self, Result<Reading, ReadError>) + 'static,
    ) {
        self.wait_for(message!("task-reading"), |ctx| files::read_deck(ctx, source, options), then);
    }

    /// Reads some `text` as a list, and adds its pairs to the deck that is being edited.
    pub(super) fn paste_into_editor(&mut self, text: String) {
        self.read_then(Arrival::Text(text).into_source(), Options::default(), |app, reading| {
            if let Some(reading) = app.notices.unless_failed(reading)
                && let Screen::Editor(editor, _) = &mut app.screen
            {
                editor.add_pasted(&reading);
                let added = message!("notice-pasted", summary = reading.summary());
                app.notices.inform(sentences([added].into_iter().chain(reading.report.doubts)));
            }
        });
    }

    /// A deck with too few pairs to play is previewed, whatever its `purpose`, and so is one that
    /// its owner has to be asked about.
    fn use_reading(&mut self, source: Source, reading: Reading, purpose: Purpose) {
        let (options, has_doubts) = (Options::default(), !reading.report.doubts.is_empty());
        if purpose == Purpose::Preview
            || purpose == Purpose::Play && has_doubts
            || reading.pack.deck().capacity() < 2
        {
            return self.preview(source, options, reading);
        }
        if purpose == Purpose::Class {
            if has_doubts {
                return self.preview(source, options, reading);
            }
            self.notices.offer(in_brief(&reading), super::notices::Offer::Preview);
            self.settings.last_choices.memory.deck.choose_afresh(reading.pack.deck().name());
            return self.decks.set_unkept(UnkeptDeck {
                source,
                options,
                pack: Arc::new(reading.pack),
            });
        }
        let account = (purpose == Purpose::Play || has_doubts).then(|| in_brief(&reading));
        self.play_unkept(UnkeptDeck { source, options, pack: Arc::new(reading.pack) }, account);
    }

    /// Reads the unkept deck again, to show how it was read.
    pub(super) fn preview_unkept(&mut self) {
        let Some(UnkeptDeck { source, options, .. }) = self.decks.catalogue.unkept.clone() else {
            return;
        };
        self.read_then(source.clone(), options.clone(), |app, reading| {
            if let Some(reading) = app.notices.unless_failed(reading) {
                app.preview(source, options, reading);
            }
        });
    }

    fn preview(&mut self, source: Source, options: Options, reading: Reading) {
        let warning = (!reading.report.doubts.is_empty()).then(|| in_brief(&reading));
        self.enter(Screen::Preview(Preview::new(&self.ctx, source, options, reading).into()));
        // The focus starts past the doubts, so a screen reader would not come to them.
        self.announcement.replace(warning.into_iter().collect());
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

/// How a deck was read, in a sentence or two.
fn in_brief(reading: &Reading) -> Message {
    let Report { doubts, remarks, .. } = &reading.report;
    let summary = message!("brief", name = reading.pack.deck().name(), summary = reading.summary());
    sentences(
        [summary]
            .into_iter()
            .chain(doubts.iter().cloned())
            .chain(remarks.iter().map(Message::as_sentence)),
    )
}
