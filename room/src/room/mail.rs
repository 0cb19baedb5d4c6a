//! What a room has to have kept, and then sent.

use parlour_core::message;
use parlour_host::words::Language;
use serde::Serialize;
use serde_json::{Value, json};

use super::attendance::Connection;
use crate::class::Record;

/// What has come of some messages.
#[derive(Default)]
pub struct Mail {
    /// For the journal.
    pub records: Vec<Record>,
    /// To be sent in this order, once the records are on the disk.
    pub letters: Vec<Letter>,
}

/// One message from the room.
pub struct Letter {
    /// Who it is for.
    pub to: Connection,
    /// What to do about it.
    pub kind: LetterKind,
    /// One JSON object.
    pub json: String,
}

/// How a letter is to be delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterKind {
    /// It answers the connection's last message.
    Reply,
    /// The same for a wrong token, which has to wait.
    LateReply,
    /// Nobody asked for it.
    Push,
    /// The connection is to be closed after it.
    Last,
}

/// Why a room ends a connection, which tells a page not to come straight back.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Farewell {
    Removed,
    /// Its token has been used on another.
    Replaced,
    Closed,
}

impl Letter {
    pub(super) fn new(to: Connection, kind: LetterKind, told: &Value) -> Self {
        Self { to, kind, json: told.to_string() }
    }
}

impl Mail {
    pub(super) fn push(&mut self, to: Connection, mut told: Value) {
        told["pushed"] = json!(true);
        self.letters.push(Letter::new(to, LetterKind::Push, &told));
    }

    pub(super) fn say_farewell(&mut self, to: Connection, farewell: Farewell, language: &Language) {
        let why = match farewell {
            Farewell::Removed => message!("room-removed"),
            Farewell::Replaced => message!("room-replaced"),
            Farewell::Closed => message!("room-closed"),
        };
        let told = json!({ "pushed": true, "farewell": farewell, "error": language.say(&why) });
        self.letters.push(Letter::new(to, LetterKind::Last, &told));
    }
}
