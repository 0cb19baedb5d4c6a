//! Opens, follows and closes a room, and looks after the rooms that have been.

use parlour_core::message;
use parlour_core::words::Message;

use parlour_host::decks::Watcher;

use parlour_room::{KeptRoom, Listen, Server};

use super::App;
use super::screen::Screen;
use crate::screens::ClassRequest;
use crate::screens::class::{Classes, ListedRoom, RoomScreen};

impl App {
    /// Has rooms listen here, and not on every network.
    pub fn set_listening(&mut self, listen: Listen) {
        self.listen = listen;
    }

    /// Says so if a class was cut off when the program last ended, since it may be waiting.
    pub fn mention_unfinished_room(&mut self) {
        if let Ok(Some(room)) = KeptRoom::unfinished(&self.store) {
            self.notices.inform(message!("class-unfinished", code = room.code()));
        }
    }

    pub(super) fn enter_classes(&mut self) {
        self.decks.refresh();
        self.enter(Screen::Classes(Classes::default()));
        let store = self.store.clone();
        let list = move |_: Watcher<'_>| -> Result<Vec<ListedRoom>, Message> {
            let listed = |room: KeptRoom| {
                let (results, damage) = match room.results() {
                    Ok((results, damage)) => (Ok(results.into()), damage),
                    Err(why) => (Err(why), None),
                };
                ListedRoom { results, damage, is_unfinished: room.is_unfinished(), room }
            };
            Ok(KeptRoom::all(&store)?.into_iter().map(listed).collect())
        };
        self.start_task(message!("task-reading-results"), list, |app, rooms| {
            if let (Some(rooms), Screen::Classes(classes)) =
                (app.notices.unless_failed(rooms), &mut app.screen)
            {
                classes.rooms = rooms;
            }
        });
    }

    pub(super) fn grant_for_class(&mut self, request: ClassRequest) {
        match (request, &mut self.screen) {
            (ClassRequest::Open, _) => self.open_room(),
            (ClassRequest::TakeUp(room), _) => {
                let taken_up = room.take_up(self.listen, self.waker());
                if let Some((server, damage)) = self.notices.unless_failed(taken_up) {
                    self.enter_room(server);
                    if let Some(damage) = damage {
                        self.notices.warn(damage);
                    }
                }
            }
            (ClassRequest::Delete(room), _) => {
                if self.notices.unless_failed(room.delete()).is_some() {
                    self.enter_classes();
                }
            }

            (ClassRequest::Order(order), Screen::Room(_, server)) => {
                self.notices.clear_shown();
                self.notices.unless_failed(server.order(order));
            }
            (ClassRequest::FetchResults, Screen::Room(screen, server)) => {
                if let Some(results) = self.notices.unless_failed(server.results()) {
                    screen.offer_results(results.into());
                }
            }
            (ClassRequest::Order(_) | ClassRequest::FetchResults, _) => {}
        }
    }

    fn waker(&self) -> impl Fn() + Send + use<> {
        let ctx = self.ctx.clone();
        move || ctx.request_repaint()
    }

    fn open_room(&mut self) {
        let deck = self.deck_in_hand();
        let Some(deck) = self.notices.unless_failed(deck) else { return };
        let mut plan = deck.room_plan();
        plan.seed = self.seed.take();
        let prepare = move |watch: Watcher<'_>| plan.prepare(watch);
        self.start_task(message!("task-dealing"), prepare, |app, prepared| {
            let Some(mut prepared) = app.notices.unless_failed(prepared) else { return };
            let (skipped, sampled) =
                (std::mem::take(&mut prepared.skipped), prepared.sampled.take());
            let opened = prepared.open(&app.store, app.listen, app.waker());
            if let Some(server) = app.notices.unless_failed(opened) {
                app.enter_room(server);
                if let Some(sampled) = sampled {
                    app.notices.inform(sampled);
                }
                app.notices.warn_of_left_out(&skipped);
            }
        });
    }

    fn enter_room(&mut self, server: Server) {
        self.enter(Screen::Room(RoomScreen::default(), server));
    }

    /// Call at every frame. A room ends when it is closed, or if its disk fails.
    pub(super) fn leave_room_if_ended(&mut self) {
        let Screen::Room(_, server) = &self.screen else { return };
        if let Some(ending) = server.ending() {
            self.enter_classes();
            self.notices.unless_failed(ending);
        }
    }
}
