//! The frame around every screen, and the way from one to the next.

use std::rc::Rc;

use eframe::egui::{Context, Id, Ui, UiBuilder};
use parlour_core::GameKind;
use parlour_host::{AnySitting, SettingsFile, Store};

use crate::clock::Clock;
use crate::decks::{self, Arrival, Decks};
use crate::notices::Offer;
use crate::play::{Play, SetUp};
use crate::screens::{self, Credits, Home, Route, Scores, Screen};
use crate::settings::Settings;
use crate::shared::Shared;
use crate::theme::{self, MARGIN, Palette};
use crate::widgets::{TypeAhead, click, focus};
use crate::{Bookmark, Speaker, blackjack, media, memory, pacman, task, zoom};

/// The program.
pub struct App {
    pub(crate) shared: Shared,
    settings_file: SettingsFile<Settings>,
    screen: Box<dyn Screen>,
    /// Counts the screens, so that none inherits the focus or the scrolling of the one before.
    visit: u64,
    is_going_back: bool,
}

impl App {
    /// Starts at the home screen, with the settings that `store` has.
    pub fn new(ctx: &Context, store: Rc<dyn Store>, speaker: impl Speaker + 'static) -> Self {
        theme::install(ctx);
        ctx.add_plugin(TypeAhead::default());
        ctx.add_plugin(click::OneRelease::default());
        media::install(ctx, store.library());
        let (settings_file, fault) = SettingsFile::<Settings>::open(store.clone());
        let settings = settings_file.settings().clone();
        let mut shared = Shared::new(ctx, store, settings, Box::new(speaker));
        if let Some(fault) = fault {
            shared.notices.add_lasting(format!(
                "The usual settings are in use, and changes will not be kept: {fault}."
            ));
        }
        let screen = Box::new(Home::default());
        Self { shared, settings_file, screen, visit: 0, is_going_back: false }
    }

    /// Where the player is.
    pub fn bookmark(&self) -> Bookmark {
        self.screen.bookmark()
    }

    /// Goes back to where the player was.
    pub fn go_to(&mut self, bookmark: Bookmark) {
        self.follow(bookmark.route());
    }

    /// At the next frame, closes the dialog in front or else follows the arrow on the screen.
    pub fn go_back(&mut self) {
        self.is_going_back = true;
        self.shared.ctx.request_repaint();
    }

    /// Whether ending the program now would lose a move, or a change to a deck.
    pub fn has_unsaved_work(&self) -> bool {
        self.screen.has_unsaved_work()
    }

    /// Whether a deck is being read, dealt or kept, the library listed, or a game reviewed.
    pub fn is_busy(&self) -> bool {
        self.shared.task.is_some() || self.shared.shelf.is_loading() || self.screen.is_busy()
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.shared.clock = Clock::read(&ctx, self.shared.settings.reduced_motion);
        ctx.set_theme(self.shared.settings.theme);
        focus::begin_frame(&ctx);
        if std::mem::take(&mut self.is_going_back) {
            focus::press_escape(&ctx);
            ctx.request_repaint();
        }
        click::begin_frame(&ctx, &self.shared.clock);
        ui.painter().rect_filled(ui.max_rect(), 0, Palette::of(&ctx).page);

        self.shared.shelf.catch_up(&ctx, &mut self.shared.notices);
        self.shared.sounds.catch_up(&self.shared.clock, &mut self.shared.notices);
        let arrival = Arrival::in_input(ui);

        let mut area = zoom::room(ui).shrink(MARGIN);
        let notices = self.shared.notices.make_room(ui, &mut area);
        let mut inside = ui.new_child(UiBuilder::new().scope_id(Id::unique(self.visit)));
        let route = self.screen.show(&mut inside, area, &mut self.shared);
        match self.shared.notices.show(ui, notices) {
            Some(Offer::Review) if self.screen.can_leave(&mut self.shared) => {
                decks::review(&mut self.shared);
            }
            Some(Offer::Undo(deck)) => decks::restore(deck, &mut self.shared),
            Some(Offer::Review) | None => {}
        }
        screens::settings::show_if_open(&ctx, &mut self.shared);
        let route = route.or_else(|| task::follow(&ctx, &mut self.shared));
        decks::show_drop_hint(&ctx);
        self.shared.announcement.show(ui);
        focus::end_frame(&ctx);

        if let Some(route) = route.or(arrival.map(Route::Receive)) {
            self.follow(route);
            ctx.request_repaint();
        }
        if let Some(notice) = self.shared.store.take_notice() {
            self.shared.notices.add_lasting(notice.to_string());
        }
        self.keep_settings(&ctx);
        zoom::follow_window(&ctx, self.shared.settings.text_size);
        if self.shared.notices.have_changed() {
            ctx.request_repaint();
        }
    }

    pub(crate) fn follow(&mut self, route: Route) {
        if matches!(route, Route::Decks | Route::SetUp(GameKind::Memory) | Route::Open(_)) {
            self.shared.shelf.refresh(&self.shared.ctx);
        }
        self.screen = match route {
            Route::Receive(arrival) => {
                let route = self.screen.receive(arrival, &mut self.shared);
                return route.map_or((), |route| self.follow(route));
            }
            Route::Decks => Box::new(Decks::default()),
            Route::Unsaved(id) => {
                let editor = decks::go_on_editing(id, &self.shared);
                return self.follow(editor.unwrap_or(Route::Decks));
            }
            Route::Home => Box::new(Home::default()),
            Route::Scores => Box::new(Scores::new(&*self.shared.store)),
            Route::Credits => Box::new(Credits),
            Route::SetUp(GameKind::Memory) => Box::new(SetUp::<memory::Choices>::default()),
            Route::SetUp(GameKind::Blackjack) => Box::new(SetUp::<blackjack::Choices>::default()),
            Route::SetUp(GameKind::PacMan) => Box::new(SetUp::<pacman::Choices>::default()),
            Route::To(screen) => screen,
            Route::Open(save) => match AnySitting::open(&self.shared.store, &save) {
                Ok(AnySitting::Memory(sitting)) => Play::<memory::Board>::at(sitting),
                Ok(AnySitting::Blackjack(sitting)) => Play::<blackjack::Felt>::at(sitting),
                Ok(AnySitting::PacMan(sitting)) => Play::<pacman::Grid>::at(sitting),
                Err(error) => {
                    self.shared.notices.add_error(error);
                    Box::new(Home::default())
                }
            },
        };
        self.visit += 1;
        self.shared.task = None;
        self.shared.notices.clear_shown();
        self.shared.announcement.begin();
    }

    fn keep_settings(&mut self, ctx: &Context) {
        let settings = &self.shared.settings;
        if settings == self.settings_file.settings() {
            return;
        }
        ctx.request_repaint();
        if let Err(error) = self.settings_file.keep(settings) {
            self.shared.notices.add_lasting(format!("Your settings are not being kept: {error}."));
        }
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
