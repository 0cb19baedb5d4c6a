//! Starts a game, or goes on with a saved one.

use std::path::Path;

use parlour_core::maze::{self, Level};
use parlour_core::memory::Plan;
use parlour_core::words::Message;
use parlour_core::{GameKind, message};
use parlour_host::decks::{BoardFiles, Catalogue, Dealt, Library, UnkeptDeck, Watcher};
use parlour_host::schedule::Calendar;
use parlour_host::{Chance, OpenError, Save, Store};

use super::App;
use super::notices::Offer;
use super::playing::{AnyDeal, AnyGame, Playing, Seating};
use super::screen::Screen;
use crate::games::exercise::DeckGame;
use crate::games::maze::Chase;
use crate::games::{self, Deal, Form, FormVisitor, LastChoices, Scene, SceneVisitor, memory};

impl App {
    /// Deals a `game` from its last choices.
    pub(super) fn start(&mut self, game: GameKind) {
        struct Start<'a>(&'a mut LastChoices, &'a Catalogue, Chance);
        impl FormVisitor for Start<'_> {
            type Output = Result<AnyDeal, Message>;

            fn visit<F: Form>(self, form_in: fn(&mut LastChoices) -> &mut F) -> Self::Output {
                let Self(last_choices, decks, chance) = self;
                form_in(last_choices).deal(decks, chance).map(AnyDeal::of::<F::Scene>)
            }
        }
        if game == GameKind::Memory && self.settings.last_choices.memory.deck.gentle.is_some() {
            return self.start_on_deck(DeckGame::Memory);
        }
        let Some(chance) = self.chance() else { return };
        let start = Start(&mut self.settings.last_choices, &self.decks.catalogue, chance);
        if let Some(deal) =
            games::visit_form(game, start).and_then(|deal| self.notices.unless_failed(deal))
        {
            self.deal(deal, None);
        }
    }

    pub(super) fn start_maze(&mut self, level: Level) {
        let Some(Chance { origin, .. }) = self.chance() else { return };
        self.deal_in_a_task(move || {
            Deal::ready(maze::Setup::of(level), origin).map(AnyDeal::of::<Chase>)
        });
    }

    /// Starts a game that takes more than a frame to `make`.
    pub(super) fn deal_in_a_task(
        &mut self,
        make: impl Fn() -> Result<AnyDeal, Message> + Send + 'static,
    ) {
        self.start_task(
            message!("task-dealing"),
            move |_| make(),
            |app, deal| {
                if let Some(deal) = app.notices.unless_failed(deal) {
                    app.deal(deal, None);
                }
            },
        );
    }

    pub(super) fn play_again(&mut self) {
        let Some(chance) = self.chance() else { return };
        let Screen::Game(game) = &self.screen else { return };
        if let Some(deal) = self.notices.unless_failed(game.again(&self.decks.catalogue, chance)) {
            self.deal(deal, None);
        }
    }

    pub(super) fn practise(&mut self) {
        if let Some(chance) = self.chance()
            && let Screen::Game(game) = &self.screen
            && let Some(deal) = game.practice(chance)
        {
            self.deal(deal, None);
        }
    }

    pub(super) fn play_memory_after(&mut self) {
        if let Some(chance) = self.chance()
            && let Screen::Game(game) = &self.screen
            && let Some(practice) = game.pairs_for_memory()
        {
            let plan = Plan::after_learning(&practice);
            let find_pack = move |library: &Library| library.for_practice(practice.clone()).into();
            self.deal(AnyDeal::of::<memory::Board>(Deal::slow(find_pack, plan, chance)), None);
        }
    }

    /// Deals Memory from a deck that is not kept. An `account` of its reading is shown with the board.
    pub(super) fn play_unkept(&mut self, deck: UnkeptDeck, account: Option<Message>) {
        let pack = deck.pack.clone();
        self.decks.set_unkept(deck);
        let mut plan = self.settings.last_choices.memory.choose_and_fit(pack.deck());
        if self.seed.is_some() {
            // A seed promises everybody the same board, whatever they played last.
            plan = Plan::default();
        } else if self.settings.last_choices.memory.deck.gentle.is_some() {
            return self.start_on_deck(DeckGame::Memory);
        }
        if let Some(chance) = self.chance() {
            self.deal(
                AnyDeal::of::<memory::Board>(Deal::slow(move |_| pack.clone(), plan, chance)),
                account,
            );
        }
    }

    /// The game in a save, to play on.
    pub(super) fn resumed(&self, path: &Path) -> Result<Box<dyn AnyGame>, OpenError> {
        struct Resume<'a>(Save, &'a Store, Calendar);
        impl SceneVisitor for Resume<'_> {
            type Output = Result<Box<dyn AnyGame>, OpenError>;

            fn visit<S: Scene>(self) -> Self::Output {
                let Self(save, store, calendar) = self;
                Ok(Playing::<S>::at(save.resume(store)?, calendar))
            }
        }
        let save = Save::read(&self.store, path)?;
        games::visit_scene(save.game(), Resume(save, &self.store, self.calendar))
    }

    /// The chance for a new game. If there is none, the player is told why.
    pub(super) fn chance(&mut self) -> Option<Chance> {
        self.notices.unless_failed(Chance::new(self.seed.take()))
    }

    pub(super) fn deal(&mut self, deal: AnyDeal, account: Option<Message>) {
        let draw = match deal {
            AnyDeal::Ready(seating) => return self.sit_down(seating, BoardFiles::default()),
            AnyDeal::Slow(draw) => draw,
        };
        let library = self.store.library.clone();
        let work = move |watch: Watcher<'_>| {
            let dealt = draw(&library, watch).ok()?;
            Some((dealt.files.keep(&library), dealt))
        };
        self.start_task(message!("task-dealing"), work, |app, outcome| {
            let Some((files_kept, Dealt { setup, skipped, files, .. })) = outcome else { return };
            app.decks.set_dealt_files(files.in_memory());
            if let Some(seating) = app.notices.unless_failed(setup) {
                app.sit_down(seating, files);
            }
            app.recall_languages();
            app.decks.is_to_offer_languages = account.is_some();
            match account {
                Some(account) => app.notices.offer(account, Offer::Preview),
                None => app.offer_languages_once(),
            }
            app.notices.warn_of_left_out(&skipped);
            app.notices.unless_failed(files_kept);
        });
    }

    fn sit_down(&mut self, seating: Seating, files: BoardFiles) {
        if let Some(game) = self.notices.unless_failed(seating(&self.store, files, self.calendar)) {
            self.enter(Screen::Game(game));
        }
    }
}
