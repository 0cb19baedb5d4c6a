//! The frame around every screen. It holds the store and the settings, and alone changes them.
//!
//! This file runs one frame. Each of [`App`]'s other jobs has a file beside this one.

mod announcement;
mod arrival;
mod backups;
mod chosen_deck;
#[cfg(not(target_family = "wasm"))]
mod class;
mod dealing;
mod deck_languages;
mod deck_list;
mod drilling;
mod handouts;
mod homework;
mod keeping;
mod language;
mod language_loader;
mod learning;
mod library;
mod notices;
#[cfg(target_family = "wasm")]
mod page;
mod playing;
mod question;
mod requests;
mod save_list;
mod screen;
mod settings;
mod stashing;
mod task;
mod waiting;

use eframe::egui::{Context, Event, Id, Rect, Ui, UiBuilder};
use parlour_core::{Seed, message};
use parlour_host::schedule::Calendar;

use parlour_host::{SettingsFile, Store};

use self::announcement::Announcement;
use self::deck_list::DeckList;
use self::language_loader::LanguageLoader;
use self::notices::Notices;
#[cfg(target_family = "wasm")]
pub(crate) use self::page::LinkedDeck;
use self::question::Question;
use self::screen::Screen;
use self::settings::Settings;
use self::task::Task;
use crate::screens::game::Surroundings;
use crate::screens::{self, Bookmark, Request};
use crate::services::audio::SoundSystem;
use crate::services::clock::{Clock, Moment};
use crate::services::sounds::Sounds;
use crate::services::{media, platform};
use crate::widgets::theme::{self, Palette};
use crate::widgets::{TypeAhead, click, focus, zoom};

/// The program.
pub struct App {
    ctx: Context,
    clock: Clock,
    calendar: Calendar,
    store: Store,
    /// Whatever changes here is kept at the end of the frame.
    settings: Settings,
    settings_file: SettingsFile<Settings>,
    language_loader: LanguageLoader,
    decks: DeckList,
    /// The seed of the next game alone.
    seed: Option<Seed>,
    #[cfg(not(target_family = "wasm"))]
    listen: parlour_room::Listen,

    screen: Screen,
    /// Counts the screens, so that none inherits the focus or the scrolling of the one before.
    visit: u64,
    is_going_back: bool,
    /// Whether a gentle game is to be dealt as soon as its deck is at hand.
    is_to_open_gently: bool,
    are_settings_open: bool,
    question: Option<Question>,
    task: Option<Task<Self>>,
    /// When the clipboard was asked for, if it may give no answer.
    asked_to_paste: Option<Moment>,

    sounds: Sounds,
    notices: Notices,
    announcement: Announcement,
}

impl App {
    /// Starts at the home screen, with the settings that `store` has.
    pub fn new(ctx: &Context, store: Store, sound_system: impl SoundSystem + 'static) -> Self {
        theme::install(ctx);
        ctx.add_plugin(TypeAhead::default());
        ctx.add_plugin(click::OneRelease::default());
        media::install(ctx, store.library.clone());
        let (settings_file, fault) = SettingsFile::open(store.settings.clone(), Settings::parse);
        let settings = settings_file.settings().clone();
        let mut notices = Notices::default();
        if let Some(why) = fault {
            notices.warn_lastingly(message!("settings-unread", why));
        }
        Self {
            ctx: ctx.clone(),
            clock: Clock::read(ctx, settings.preferences.reduced_motion),
            calendar: Calendar::default(),
            decks: DeckList::new(ctx, store.library.clone()),
            store,
            settings,
            settings_file,
            language_loader: LanguageLoader::new(),
            seed: None,
            #[cfg(not(target_family = "wasm"))]
            listen: parlour_room::Listen::default(),
            screen: Screen::home(),
            visit: 0,
            is_going_back: false,
            is_to_open_gently: false,
            are_settings_open: false,
            question: None,
            task: None,
            asked_to_paste: None,
            sounds: Sounds::new(ctx, Box::new(sound_system)),
            notices,
            announcement: Announcement::default(),
        }
    }

    /// Has answers timed, and days counted, by this `calendar`.
    pub fn set_calendar(&mut self, calendar: Calendar) {
        self.calendar = calendar;
    }

    /// Has the next game dealt as this `seed` always deals it.
    pub(crate) fn set_seed(&mut self, seed: Option<Seed>) {
        self.seed = seed;
    }

    /// Where the player is.
    pub fn bookmark(&self) -> Bookmark {
        self.screen.bookmark()
    }

    /// At the next frame, closes the dialog in front or else follows the arrow on the screen.
    pub fn go_back(&mut self) {
        self.is_going_back = true;
        self.ctx.request_repaint();
    }

    /// Whether ending the program now would lose a move, or a change to a deck.
    pub fn has_unsaved_work(&self) -> bool {
        self.screen.has_unsaved_work()
    }

    /// Whether a deck is being read, dealt or kept, the library listed, a sound decoded, or a game
    /// reviewed.
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
            || self.decks.is_loading()
            || self.sounds.is_busy()
            || self.screen.is_busy()
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.begin_frame(ui);
        self.catch_up();
        let arrival = Self::arrival_in(ui);

        let mut area = zoom::usable_area(ui);
        let for_notices = self.notices.make_room(ui, &mut area);
        let mut inside = ui.new_child(UiBuilder::new().scope_id(Id::unique(self.visit)));
        let requests = self.show_screen(&mut inside, area);
        self.show_question();
        self.grant(requests);
        if let Some(offer) = self.notices.show(ui, for_notices) {
            self.accept(offer);
        }
        if self.are_settings_open {
            self.grant(screens::settings::show(&ctx, self.settings.preferences));
        }
        self.follow_task();
        screens::decks::show_drop_hint(&ctx);
        self.announcement.show(ui);
        focus::end_frame(&ctx);

        if let Some(arrival) = arrival {
            self.receive(arrival);
        }
        self.end_frame();
    }

    fn begin_frame(&mut self, ui: &Ui) {
        self.clock = Clock::read(&self.ctx, self.settings.preferences.reduced_motion);
        self.ctx.set_theme(self.settings.preferences.theme);
        focus::begin_frame(&self.ctx);
        if std::mem::take(&mut self.is_going_back) {
            focus::press_escape(&self.ctx);
            self.ctx.request_repaint();
        }
        click::begin_frame(&self.ctx, &self.clock);
        ui.painter().rect_filled(ui.max_rect(), 0, Palette::of(&self.ctx).page);
    }

    /// Takes in what has happened outside since the last frame.
    fn catch_up(&mut self) {
        // The player may have been in another program, such as the terminal, and changed things.
        if self.ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            match &mut self.screen {
                Screen::Home(_, saves, due) => {
                    saves.forget();
                    due.forget();
                }
                Screen::Deck(_, progress) => progress.forget(),
                Screen::Decks(_) => self.decks.refresh(),
                _ => {}
            }
        }
        self.catch_up_with_language();
        if let Err(error) = self.decks.catch_up() {
            self.notices.warn_of(error);
        }
        self.open_gently_when_ready();
        #[cfg(not(target_family = "wasm"))]
        self.leave_room_if_ended();
        self.catch_up_with_sounds();
        self.give_up_on_pasting_if_due();
    }

    fn catch_up_with_sounds(&mut self) {
        if let Err(problem) = self.sounds.catch_up(&self.clock) {
            self.notices.warn(problem);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, area: Rect) -> Vec<Request> {
        if let Screen::Game(_) = self.screen {
            let deck = self.deck_in_play().cloned();
            self.sounds.check(self.settings.preferences.sound, deck.as_ref());
        }
        let in_hand = matches!(self.screen, Screen::Deck(..)).then(|| self.deck_in_hand());
        let (decks, is_loading) = (&self.decks.catalogue, self.decks.is_loading());
        match &mut self.screen {
            Screen::Home(home, saves, due) => {
                let learner = &self.settings.last_choices.exercise.learner;
                let today = self.calendar.today();
                let read = due.catch_up(&self.ctx, &self.store, &decks.built_in, learner, today);
                self.notices.unless_failed(read);
                home.show(ui, area, saves.read(&self.store, &mut self.notices), due.due())
            }
            Screen::Deck(..)
                if !is_loading && !self.settings.last_choices.memory.deck.is_among(decks) =>
            {
                vec![Request::GoTo(Bookmark::Decks)]
            }
            Screen::Deck(page, progress) => {
                let progress = in_hand.and_then(|deck| progress.read(&self.ctx, deck.ok()?));
                page.show(ui, area, &self.settings.last_choices, decks, progress)
            }
            Screen::Scores(scores) => screens::scores::show(ui, area, scores),
            Screen::Credits => screens::credits::show(ui, area),
            #[cfg(not(target_family = "wasm"))]
            Screen::Classes(classes) => {
                classes.show(ui, area, &self.settings.last_choices, decks, is_loading)
            }
            #[cfg(not(target_family = "wasm"))]
            Screen::Room(screen, server) => screen.show(ui, area, &server.overview()),
            Screen::SetUp(set_up) => {
                set_up.show(ui, area, &self.settings.last_choices, decks, is_loading)
            }
            Screen::Mazes(map) => map.show(ui, area, self.calendar.maze_of_the_day()),
            Screen::Homework(homework) => {
                homework.show(ui, area, &self.settings.last_choices, decks, is_loading)
            }
            Screen::Decks(screen) => screen.show(ui, area, decks, is_loading),
            Screen::Preview(preview) => preview.show(ui, area),
            Screen::Editor(editor, stashing) => {
                let requests = editor.show(ui, area, &self.clock, self.task.is_some());
                stashing.follow(editor, &self.store.library, &self.clock);
                requests
            }
            Screen::Game(game) => {
                let preferences = self.settings.preferences;
                let is_covered =
                    self.are_settings_open || self.task.is_some() || self.question.is_some();
                game.show(
                    ui,
                    area,
                    &Surroundings {
                        clock: &self.clock,
                        preferences,
                        sounds: &self.sounds,
                        is_covered,
                    },
                )
            }
        }
    }

    fn end_frame(&mut self) {
        if let Some(notice) = self.store.notices.take() {
            self.notices.warn_lastingly(notice.into());
        }
        if self.settings != *self.settings_file.settings() {
            self.ctx.request_repaint();
            if let Err(why) = self.settings_file.keep(&self.settings) {
                self.notices.warn_lastingly(message!("settings-unkept", why));
            }
        }
        platform::run_errands(&self.ctx);
        zoom::follow_window(&self.ctx, self.settings.preferences.text_size);
        if self.notices.have_changed() {
            self.ctx.request_repaint();
        }
    }

    /// Puts a new `screen` in place, and drops whatever belonged to the old one.
    fn enter(&mut self, screen: Screen) {
        self.screen = screen;
        self.visit += 1;
        self.is_to_open_gently = false;
        (self.task, self.question, self.asked_to_paste) = (None, None, None);
        self.sounds.hush();
        self.notices.clear_shown();
        self.announcement.replace(Vec::new());
        self.ctx.request_repaint();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &eframe::egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
