//! Feeds a room its messages, and keeps its records before anybody hears of them.
//!
//! All the messages that arrive during one wait for the disk share the next.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::{Journal, Results, RoomLock};

use parlour_host::words::Locale;

use super::addresses::reachable_at;
use crate::command::Order;
use crate::invitation::Invitation;
use crate::room::{Connection, Letter, Room};
use crate::secrets::{Code, Token};
use crate::telling::Overview;

/// The teacher's screens are told at most this often.
const BETWEEN_OVERVIEWS: Duration = Duration::from_millis(200);
/// She may change to another network, such as a phone's hotspot, while the room is open.
const BETWEEN_ADDRESS_CHECKS: Duration = Duration::from_secs(3);
/// Even the first of so many messages does not wait long for the last.
const MOST_AT_A_TIME: usize = 256;

type Outcome = Result<(), Message>;

pub(super) enum Input {
    /// A page says which language it is in.
    Connected(Connection, Option<Locale>, tokio::sync::mpsc::Sender<Letter>),
    Said(Connection, String),
    Left(Connection),
    /// From the program that serves the room, as are the rest.
    Order(Order, Sender<Outcome>),
    Results(Sender<Results>),
    AcceptOnce(Token),
    /// To stop without closing the room.
    Stop,
}

pub(super) struct Clerk {
    room: Room,
    socket: SocketAddr,
    code: Code,
    posts: HashMap<Connection, tokio::sync::mpsc::Sender<Letter>>,
    /// The outcomes of orders, which wait for the disk as letters do.
    outcomes: Vec<(Sender<Outcome>, Outcome)>,
    began: Instant,
    last_overview: Instant,
    last_address_check: Instant,
    is_to_stop: bool,
}

impl Clerk {
    pub(super) fn new(room: Room, socket: SocketAddr, code: Code) -> Self {
        let now = Instant::now();
        let mut clerk = Self {
            room,
            socket,
            code,
            posts: HashMap::new(),
            outcomes: Vec::new(),
            began: now,
            last_overview: now,
            last_address_check: now,
            is_to_stop: false,
        };
        clerk.check_addresses();
        clerk
    }

    pub(super) fn overview(&self) -> Overview {
        self.room.overview()
    }

    /// Works until the room is closed or stopped, and has each new overview `published`. If the disk
    /// fails it stops at once, so that nothing is acknowledged that has not been kept.
    pub(super) fn run(
        mut self,
        inputs: &Receiver<Input>,
        (lock, mut journal): (RoomLock, Journal),
        publish: impl Fn(Overview),
    ) -> Result<(), Message> {
        let unkept = |why| message!("room-unkept", why = Message::from(why));
        loop {
            self.take_in(inputs);
            if self.last_address_check.elapsed() >= BETWEEN_ADDRESS_CHECKS {
                self.check_addresses();
            }
            let is_due =
                self.last_overview.elapsed() >= BETWEEN_OVERVIEWS || !self.outcomes.is_empty();
            let overview = (self.room.has_news() && is_due).then(|| self.room.tell_teacher());
            let mail = self.room.take_mail();
            journal.add(&mail.records).map_err(unkept)?;
            if let Some(overview) = overview {
                self.last_overview = Instant::now();
                publish(overview);
            }
            if self.room.is_closed() {
                // Windows cannot delete a folder that has an open file in it.
                drop(journal);
                lock.close(&self.room.results()).map_err(unkept)?;
                self.deliver(mail.letters);
                return Ok(());
            }
            self.deliver(mail.letters);
            if self.is_to_stop {
                return Ok(());
            }
        }
    }

    /// Waits for an input or for the next chore, and then takes every input that is there.
    fn take_in(&mut self, inputs: &Receiver<Input>) {
        let patience = if self.room.has_news() {
            BETWEEN_OVERVIEWS.saturating_sub(self.last_overview.elapsed())
        } else {
            BETWEEN_ADDRESS_CHECKS
        };
        let first = match inputs.recv_timeout(patience) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => return,
            Err(RecvTimeoutError::Disconnected) => Input::Stop,
        };
        for input in [first].into_iter().chain(inputs.try_iter()).take(MOST_AT_A_TIME) {
            self.take(input);
        }
    }

    fn take(&mut self, input: Input) {
        let now = self.began.elapsed();
        match input {
            Input::Connected(connection, locale, post) => {
                self.posts.insert(connection, post);
                if let Some(locale) = locale {
                    self.room.set_locale(connection, locale);
                }
            }
            Input::Said(connection, text) => self.room.receive(connection, &text, now),
            Input::Left(connection) => {
                self.posts.remove(&connection);
                self.room.leave(connection, now);
            }
            Input::Order(order, asker) => self.outcomes.push((asker, self.room.order(order))),
            Input::Results(asker) => drop(asker.send(self.room.results())),
            Input::AcceptOnce(ticket) => self.room.accept_once(ticket),
            Input::Stop => self.is_to_stop = true,
        }
    }

    fn check_addresses(&mut self) {
        let addresses = reachable_at(self.socket.ip());
        self.room.set_invitation(Invitation::new(&addresses, self.socket.port(), self.code));
        self.last_address_check = Instant::now();
    }

    fn deliver(&mut self, letters: Vec<Letter>) {
        for letter in letters {
            let to = letter.to;
            // Dropping its post is what ends a socket that does not read.
            if self.posts.get(&to).is_some_and(|post| post.try_send(letter).is_err()) {
                self.posts.remove(&to);
            }
        }
        for (asker, outcome) in self.outcomes.drain(..) {
            let _ = asker.send(outcome);
        }
    }
}
