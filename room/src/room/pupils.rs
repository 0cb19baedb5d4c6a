//! Plays pupils' moves, and keeps them told.

use std::time::Duration;

use parlour_core::message;
use parlour_core::words::Message;
use serde_json::Value;

use super::Room;
use crate::class::{Board, Change, Phase, Played, PupilId};
use crate::command::{Command, Order};
use crate::limits::AWAY_BEFORE_PASSING;
use crate::telling::Standing;

impl Room {
    pub(super) fn answer_pupil(
        &mut self,
        pupil: PupilId,
        command: &Command<'_>,
        now: Duration,
    ) -> Result<Value, Message> {
        let played = match command {
            Command::Move(text) if text.eq_ignore_ascii_case("hint") => {
                return Err(message!("room-no-hints"));
            }
            Command::Move(text) => {
                let played = self.class.play(pupil, text)?;
                self.record(Change::Moved(pupil, played.command()));
                Some(played)
            }
            Command::Order(Order::Pass(None)) => {
                self.change(Change::Passed(self.absent_mover_at_board_of(pupil, now)?))?;
                None
            }
            _ => return Err(message!("room-teacher-only")),
        };
        for mate in self.board_mates_of(pupil) {
            self.push_to(mate, played.as_ref());
        }
        Ok(self.standing_of_pupil(pupil, played.as_ref()))
    }

    fn absent_mover_at_board_of(&self, pupil: PupilId, now: Duration) -> Result<PupilId, Message> {
        let is_absent = |&mover: &PupilId| {
            self.attendance.away_for(mover, now).is_some_and(|away| away >= AWAY_BEFORE_PASSING)
        };
        let mover = self.class.board_of(pupil).and_then(Board::mover);
        mover.filter(is_absent).ok_or_else(|| message!("room-nobody-to-pass"))
    }

    pub(super) fn standing_of_pupil(&self, pupil: PupilId, played: Option<&Played>) -> Value {
        let is_present = |pupil| self.attendance.is_present(pupil);
        let language = self.attendance.language_of(pupil);
        Standing {
            class: &self.class,
            faces: &self.faces,
            pupil,
            played,
            is_present: &is_present,
            language,
        }
        .to_json()
    }

    pub(super) fn push_to(&mut self, pupil: PupilId, played: Option<&Played>) {
        if let Some(connection) = self.attendance.connection_of(pupil) {
            self.mail.push(connection, self.standing_of_pupil(pupil, played));
        }
    }

    /// The others who are playing at a `pupil`'s board.
    pub(super) fn board_mates_of(&self, pupil: PupilId) -> Vec<PupilId> {
        let board = self.class.board_of(pupil).filter(|_| self.class.phase == Phase::Playing);
        board.into_iter().flat_map(Board::pupils).filter(|&other| other != pupil).collect()
    }

    pub(super) fn tell_board_of(&mut self, pupil: PupilId) {
        self.behind.insert(pupil);
        self.behind.extend(self.board_mates_of(pupil));
    }

    /// In the order of joining.
    pub(super) fn present_pupils(&self) -> Vec<PupilId> {
        let all = self.class.roll.iter().map(|(pupil, _)| pupil);
        all.filter(|&pupil| self.attendance.is_present(pupil)).collect()
    }

    pub(super) fn tell_all_pupils(&mut self) {
        self.behind.extend(self.present_pupils());
    }
}
