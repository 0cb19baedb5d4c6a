//! A room as a state machine: messages and the time go in, and records and letters come out.
//!
//! This file takes messages in. [`Room`]'s other jobs have a file each: `door` lets people in, `pupils`
//! plays their moves, and `orders` does what the teacher asks.

mod attendance;
mod door;
mod mail;
mod orders;
mod pupils;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::Results;
use parlour_host::words::Locale;
use serde_json::{Value, json};

pub use self::attendance::Connection;
use self::attendance::{Attendance, Person};
pub use self::mail::{Letter, LetterKind, Mail};
use crate::class::{Change, Class, Opening, PupilId, Record};
use crate::command::Command;
use crate::invitation::Invitation;
use crate::secrets::Token;
use crate::telling::{Faces, Overview, add_fields};
use crate::words::language_of;

/// A class, and the connections of those who are there. It does no I/O and has no clock.
///
/// Every message gets one reply. Nothing in the [`Mail`] may be sent until its records are on the disk.
pub struct Room {
    class: Class,
    faces: Faces,
    attendance: Attendance,
    invitation: Invitation,
    /// What lets one browser in as the teacher, once.
    ticket: Option<Token>,
    /// Those who joined with `join-once`, by its word.
    joined_by: HashMap<Token, PupilId>,
    /// The pupils who are to be told how things stand. However often that changes, each is told once for
    /// each taking of the mail, so that nobody can fill another's queue.
    behind: BTreeSet<PupilId>,
    is_closed: bool,
    /// Whether anything has happened since the teacher's screens were last told.
    has_news: bool,
    mail: Mail,
}

impl Room {
    /// The room as its journal has it, with nobody connected.
    pub fn replay(opening: Opening, records: &[Record]) -> Self {
        Self {
            faces: Faces::new(&opening.stock, opening.secret),
            class: Class::replay(opening, records),
            attendance: Attendance::default(),
            invitation: Invitation::default(),
            ticket: None,
            joined_by: HashMap::new(),
            behind: BTreeSet::new(),
            is_closed: false,
            has_news: false,
            mail: Mail::default(),
        }
    }

    /// Has a `connection` answered in the language of a `locale`, and not in plain English.
    pub fn set_locale(&mut self, connection: Connection, locale: Locale) {
        self.attendance.set_language(connection, language_of(locale));
    }

    /// Answers one message. `now` counts from when this program began to serve the room.
    pub fn receive(&mut self, from: Connection, text: &str, now: Duration) {
        let first_push = self.mail.letters.len();
        let (person, language) =
            (self.attendance.person_at(from), self.attendance.language_at(from));
        let refusal = |why: Message| json!({ "error": language.say(&why) });
        let (kind, told) = match (person, Command::parse(text)) {
            _ if self.is_closed => (LetterKind::Last, refusal(message!("room-closed"))),
            (_, Ok(Command::Quit)) => {
                let told = self.standing_at(from);
                self.leave(from, now);
                (LetterKind::Last, told)
            }
            (None, Ok(Command::Rejoin(token))) => match self.rejoin(from, token) {
                Ok(told) => (LetterKind::Reply, told),
                Err(why) => (LetterKind::LateReply, refusal(why)),
            },
            (_, command) => {
                let told = command.and_then(|command| self.answer(from, command, now));
                let refused = |why| merged(self.standing_at(from), refusal(why));
                (LetterKind::Reply, told.unwrap_or_else(refused))
            }
        };
        // The reply goes ahead of whatever the message has set off.
        self.mail.letters.insert(first_push, Letter::new(from, kind, &told));
    }

    fn answer(
        &mut self,
        from: Connection,
        command: Command<'_>,
        now: Duration,
    ) -> Result<Value, Message> {
        let (person, language) =
            (self.attendance.person_at(from), self.attendance.language_at(from));
        match (person, command) {
            (_, Command::Help) => {
                let help = match person {
                    None => message!("room-join-first"),
                    Some(Person::Pupil(_)) => message!("room-help-pupil"),
                    Some(Person::Teacher) => message!("room-help-teacher"),
                };
                Ok(merged(self.standing_at(from), json!({ "help": language.say(&help) })))
            }
            (None, Command::Join(name, word)) => self.join(from, name, word),
            (None, _) => Err(message!("room-join-first")),
            (_, Command::Join(..) | Command::Rejoin(_)) => Err(message!("room-joined-already")),
            (_, Command::Look) => Ok(self.standing_at(from)),
            (Some(Person::Pupil(pupil)), command) => self.answer_pupil(pupil, &command, now),
            (Some(Person::Teacher), command) => self.answer_teacher(command, language),
        }
    }

    fn standing_at(&self, connection: Connection) -> Value {
        match self.attendance.person_at(connection) {
            None => json!({}),
            Some(Person::Pupil(pupil)) => self.standing_of_pupil(pupil, None),
            Some(Person::Teacher) => {
                self.overview().to_json(self.attendance.language_at(connection))
            }
        }
    }

    /// Notes that a connection has ended.
    pub fn leave(&mut self, connection: Connection, now: Duration) {
        if let Some(Person::Pupil(pupil)) = self.attendance.leave(connection, now) {
            self.has_news = true;
            self.behind.extend(self.board_mates_of(pupil));
        }
    }

    /// Makes a change, and has it recorded.
    fn change(&mut self, change: Change) -> Result<(), Message> {
        self.class.apply(&change)?;
        self.record(change);
        Ok(())
    }

    fn record(&mut self, change: Change) {
        self.mail.records.push(Record(change));
        self.has_news = true;
    }

    /// All that has come of the messages since this was last called.
    pub fn take_mail(&mut self) -> Mail {
        for pupil in std::mem::take(&mut self.behind) {
            self.push_to(pupil, None);
        }
        std::mem::take(&mut self.mail)
    }

    /// The room as a projector may show it.
    pub fn overview(&self) -> Overview {
        Overview::of(&self.class, &self.invitation, |pupil| self.attendance.is_present(pupil))
    }

    /// Whether the teacher's screens are behind.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Sends them the overview, and returns it. Its size grows with the class, so it is for the caller
    /// to do this a few times a second, and not after every move.
    pub fn tell_teacher(&mut self) -> Overview {
        let overview = self.overview();
        for &screen in self.attendance.screens() {
            self.mail.push(screen, overview.to_json(self.attendance.language_at(screen)));
        }
        self.has_news = false;
        overview
    }

    /// How everybody has done so far.
    pub fn results(&self) -> Results {
        self.class.results()
    }

    /// Whether the teacher has closed it.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(crate) fn set_invitation(&mut self, invitation: Invitation) {
        self.has_news |= invitation != self.invitation;
        self.invitation = invitation;
    }
}

/// The fields of two objects.
fn merged(mut told: Value, more: Value) -> Value {
    add_fields(&mut told, more);
    told
}
