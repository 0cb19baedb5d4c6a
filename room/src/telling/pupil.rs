//! All that one pupil is told: the room, their own game, and how that went.

use parlour_core::class::ClassGame;
use parlour_host::words::Language;
use serde_json::{Value, json};

use super::faces::{Faces, Role};
use super::games;
use crate::class::{Board, Class, Phase, Played, PupilId};

/// How things stand for a pupil.
pub(crate) struct Standing<'a> {
    pub(crate) class: &'a Class,
    pub(crate) faces: &'a Faces,
    pub(crate) pupil: PupilId,
    /// The move that has just been made at their board.
    pub(crate) played: Option<&'a Played>,
    pub(crate) is_present: &'a dyn Fn(PupilId) -> bool,
    pub(crate) language: &'a Language,
}

impl Standing<'_> {
    pub(crate) fn to_json(&self) -> Value {
        let Self { class, pupil, .. } = *self;
        let board = class.board_of(pupil);
        let mut told = match board {
            Some(board) if class.phase == Phase::Playing => self.game_at(board),
            _ => json!({ "over": class.phase == Phase::Over }),
        };
        if let Some(board) = board.filter(|board| board.is_over() || class.phase == Phase::Over) {
            self.add_result(&mut told, board);
        }
        told["room"] = json!({
            "code": class.opening.secret.code().to_string(),
            "deck": class.stock().deck,
            "phase": class.phase,
            "round": class.rounds(),
            "activity": class.round.as_ref().map(|round| round.game),
            "longest_label": class.round.as_ref().map_or(0, |round| round.deal.longest_hidden_label()),
            "name": class.shown_name(pupil),
        });
        told
    }

    fn game_at(&self, board: &Board) -> Value {
        let mut told = games::tell(&board.play, self.played, self.faces, self.language);
        if board.mover() != Some(self.pupil) {
            told["legal"] = json!([]);
        }
        if self.class.round.as_ref().is_some_and(|round| round.game == ClassGame::Shared) {
            told["seat"] = json!(board.seat_of(self.pupil));
            told["away"] = board
                .seats
                .iter()
                .map(|seated| seated.map(|pupil| !(self.is_present)(pupil)))
                .collect();
        }
        told
    }

    /// Only pairs that the pupil has answered are in it.
    fn add_result(&self, told: &mut Value, board: &Board) {
        let sheet = board.sheet(self.pupil, "");
        let (_, pairs) = board.progress();
        told["summary"] = json!(self.language.say(&sheet.summary(pairs).as_sentence()));
        let missed = sheet.answers.iter().filter(|answers| answers.tally.missed > 0);
        let missed = missed.filter_map(|answers| self.class.stock().pairs.get(answers.pair));
        let tell = |face| self.faces.tell(face, Role::Answer, false);
        told["missed"] = missed.map(|[first, second]| json!([tell(first), tell(second)])).collect();
    }
}
