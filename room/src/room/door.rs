//! Lets pupils and the teacher in.

use parlour_core::message;
use parlour_core::words::Message;
use serde_json::{Value, json};

use super::attendance::{Connection, Person};
use super::mail::Farewell;
use super::{Room, merged};
use crate::class::{Change, Phase, PupilId};
use crate::limits::MOST_SCREENS;
use crate::secrets::Token;

impl Room {
    pub(super) fn join(
        &mut self,
        from: Connection,
        name: &str,
        word: Option<Token>,
    ) -> Result<Value, Message> {
        let earlier = word.and_then(|word| self.joined_by.get(&word).copied());
        if let Some(pupil) = earlier.filter(|&pupil| self.class.roll.get(pupil).is_some()) {
            return self.let_pupil_in(from, pupil);
        }
        let pupil = self.class.roll.next_id();
        self.change(self.class.admission(name)?)?;
        self.joined_by.extend(word.map(|word| (word, pupil)));
        self.let_pupil_in(from, pupil)
    }

    pub(super) fn rejoin(&mut self, from: Connection, token: &str) -> Result<Value, Message> {
        let token: Option<Token> = token.parse().ok();
        let is_ticket = self.ticket.take_if(|ticket| token == Some(*ticket)).is_some();
        if is_ticket || token == Some(self.class.opening.secret.teacher_token()) {
            return Ok(self.let_teacher_in(from));
        }
        let pupil = token.and_then(|token| self.class.roll.with_token(token));
        self.let_pupil_in(from, pupil.ok_or_else(|| message!("room-unknown-token"))?)
    }

    /// Has `ticket` let one browser in as the teacher. A link with her own token in it would stay in
    /// the browser's history, from where the address bar would offer it on the projector.
    pub(crate) fn accept_once(&mut self, ticket: Token) {
        self.ticket = Some(ticket);
    }

    /// A phone that has slept may come back before its old connection is known to be dead.
    fn let_pupil_in(&mut self, from: Connection, pupil: PupilId) -> Result<Value, Message> {
        let is_playing = self.class.phase == Phase::Playing;
        if is_playing && self.class.board_of(pupil).is_none() {
            self.change(Change::Seated(pupil))?;
        }
        if let Some(earlier) = self.attendance.connection_of(pupil) {
            self.dismiss(earlier, Farewell::Replaced);
        }
        self.attendance.arrive(from, Person::Pupil(pupil));
        self.has_news = true;
        if is_playing {
            self.tell_board_of(pupil);
        }
        let token = self.class.roll.get(pupil).map(|pupil| pupil.token);
        Ok(self.welcome(from, token))
    }

    fn let_teacher_in(&mut self, from: Connection) -> Value {
        if self.attendance.screens().len() >= MOST_SCREENS {
            self.dismiss(self.attendance.screens()[0], Farewell::Replaced);
        }
        self.attendance.arrive(from, Person::Teacher);
        self.welcome(from, Some(self.class.opening.secret.teacher_token()))
    }

    fn welcome(&self, to: Connection, token: Option<Token>) -> Value {
        let (token, badge) =
            (token.map(|token| token.to_string()), self.class.opening.secret.badge());
        merged(self.standing_at(to), json!({ "token": token, "badge": badge.to_string() }))
    }

    pub(super) fn dismiss(&mut self, connection: Connection, farewell: Farewell) {
        self.attendance.forget(connection);
        self.mail.say_farewell(connection, farewell, self.attendance.language_at(connection));
    }
}
