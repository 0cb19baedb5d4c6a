//! Carries one socket's messages to the clerk, and the clerk's letters back.
//!
//! A socket has one message with the clerk at a time, and a short queue of letters. So one that floods
//! or never reads can hold up nothing but itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::words::{Language, Locale};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};

use super::allowance::Allowance;
use super::clerk::Input;
use super::gate::Permit;
use crate::limits::{LONGEST_MESSAGE, MESSAGES, PENALTY};
use crate::room::{Connection, Letter, LetterKind};
use crate::words::{language_of, plain_english};

/// The letters that may wait for a socket. Past that it is dropped, and its page rejoins.
const MOST_UNREAD: usize = 64;
const PING_EVERY: Duration = Duration::from_secs(15);
/// A device that has not answered a ping for this long is asleep, or out of range.
const LONGEST_SILENCE: Duration = Duration::from_secs(40);
const LONGEST_WRITE: Duration = Duration::from_secs(10);
/// Closing with messages unread resets the connection, which can destroy the last letter on its way.
const LINGER: Duration = Duration::from_millis(300);

pub(super) fn accept(
    upgrade: WebSocketUpgrade,
    locale: Option<Locale>,
    clerk: Sender<Input>,
    permit: Arc<Permit>,
) -> Response {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    let connection = Connection(OPENED.fetch_add(1, Ordering::Relaxed));
    // The usual buffers are 128 KB each, which a thousand pupils would feel.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.on_upgrade(move |socket| async move {
        let (post, letters) = mpsc::channel(MOST_UNREAD);
        let _ = clerk.send(Input::Connected(connection, locale, post));
        let mut line = Line::new(socket, connection, clerk);
        let ending = line.carry(letters).await;
        let _ = line.clerk.send(Input::Left(connection));
        line.hang_up(ending, locale.map_or_else(plain_english, language_of)).await;
        drop(permit);
    })
}

struct Line {
    socket: WebSocket,
    connection: Connection,
    clerk: Sender<Input>,
    allowance: Allowance,
    last_heard: Instant,
    is_awaiting_reply: bool,
}

enum Ending {
    /// The other end has gone, or does not read.
    Broken,
    /// The room has no more to say.
    Dismissed,
    /// A limit has been passed.
    Refused(Message),
}

impl Line {
    fn new(socket: WebSocket, connection: Connection, clerk: Sender<Input>) -> Self {
        let last_heard = Instant::now();
        let allowance = Allowance::new(MESSAGES, last_heard);
        Self { socket, connection, clerk, allowance, last_heard, is_awaiting_reply: false }
    }

    async fn carry(&mut self, mut letters: Receiver<Letter>) -> Ending {
        let mut pings = interval_at((Instant::now() + PING_EVERY).into(), PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let step = tokio::select! {
                biased;
                letter = letters.recv() => self.deliver(letter).await,
                frame = self.socket.recv(), if !self.is_awaiting_reply => self.hear(frame),
                _ = pings.tick() => self.ping().await,
            };
            if let Err(ending) = step {
                return ending;
            }
        }
    }

    async fn deliver(&mut self, letter: Option<Letter>) -> Result<(), Ending> {
        let Letter { kind, json, .. } = letter.ok_or(Ending::Broken)?;
        if kind == LetterKind::LateReply {
            sleep(PENALTY).await;
        }
        self.send(Frame::text(json)).await?;
        match kind {
            LetterKind::Reply | LetterKind::LateReply => self.is_awaiting_reply = false,
            LetterKind::Push => {}
            LetterKind::Last => return Err(Ending::Dismissed),
        }
        Ok(())
    }

    fn hear(&mut self, frame: Option<Result<Frame, axum::Error>>) -> Result<(), Ending> {
        let unreadable = || Ending::Refused(message!("room-unreadable", most = LONGEST_MESSAGE));
        self.last_heard = Instant::now();
        if !self.allowance.take(self.last_heard) {
            return Err(Ending::Refused(message!("room-too-fast", most = MESSAGES.each_second)));
        }
        match frame.ok_or(Ending::Broken)?.map_err(|_| unreadable())? {
            Frame::Text(text) => {
                self.is_awaiting_reply = true;
                let said = Input::Said(self.connection, text.as_str().into());
                self.clerk.send(said).map_err(|_| Ending::Dismissed)
            }
            Frame::Binary(_) => Err(unreadable()),
            // Reading on is what sends the answer to a close.
            Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_) => Ok(()),
        }
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        if self.last_heard.elapsed() > LONGEST_SILENCE {
            return Err(Ending::Broken);
        }
        self.send(Frame::Ping(Vec::new().into())).await
    }

    async fn send(&mut self, frame: Frame) -> Result<(), Ending> {
        let sent = timeout(LONGEST_WRITE, self.socket.send(frame)).await;
        sent.ok().and_then(Result::ok).ok_or(Ending::Broken)
    }

    async fn hang_up(mut self, ending: Ending, language: &Language) {
        match ending {
            Ending::Broken => return,
            Ending::Dismissed => {}
            Ending::Refused(why) => {
                let refusal = serde_json::json!({ "error": language.say(&why) });
                let _ = self.send(Frame::text(refusal.to_string())).await;
            }
        }
        if self.send(Frame::Close(None)).await.is_ok() {
            sleep(LINGER).await;
        }
    }
}
