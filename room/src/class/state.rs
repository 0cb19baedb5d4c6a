//! A class, and the one way in which it changes.

use parlour_core::class::{ClassGame, Stock};
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::names;
use parlour_host::class::{PairRow, Results, RoundResults};
use serde::Serialize;

use super::board::{Board, Played};
use super::nicknames::nickname;
use super::record::{Change, Opening, Record, Settings};
use super::roll::{PupilId, Roll};
use super::round::Round;
use crate::limits::MOST_PUPILS;

/// How many of the pairs that were missed most are shown, and played again.
const MOST_MISSED: usize = 10;

/// How far a room has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// No round has been started.
    Waiting,
    /// One is being played. It goes on until the teacher ends it, since latecomers may yet join.
    Playing,
    /// It has been ended. Another may follow.
    Over,
}

pub(crate) struct Class {
    pub(crate) opening: Opening,
    pub(crate) settings: Settings,
    pub(crate) phase: Phase,
    pub(crate) roll: Roll,
    /// The one that is being played, or was last.
    pub(crate) round: Option<Round>,
    earlier_rounds: Vec<RoundResults>,
}

impl Class {
    /// A record that the rules now refuse is passed over, so that it costs nobody else their game.
    pub(crate) fn replay(opening: Opening, records: &[Record]) -> Self {
        let (settings, phase, roll) = (opening.settings, Phase::Waiting, Roll::default());
        let mut class =
            Self { opening, settings, phase, roll, round: None, earlier_rounds: Vec::new() };
        for Record(change) in records {
            let _ = class.apply(change);
        }
        class
    }

    /// A change that is refused changes nothing.
    pub(crate) fn apply(&mut self, change: &Change) -> Result<(), Message> {
        match change {
            Change::Joined { name, nickname } => {
                self.roll.add(name, nickname, &self.opening.secret);
            }
            &Change::Removed(pupil) => self.remove(pupil),
            &Change::Set(settings) => {
                self.settings = settings;
                self.name_all_seats();
            }
            Change::Started { game, deal, seed, pupils } => {
                let last = self.round.replace(Round::new(*game, deal.clone(), *seed, pupils)?);
                self.earlier_rounds.extend(last.map(|round| round.results(&self.roll)));
                self.phase = Phase::Playing;
                self.name_all_seats();
            }
            &Change::Seated(pupil) => {
                let round = self.round.as_mut().ok_or_else(|| message!("room-not-started"))?;
                round.seat(pupil)?;
                if round.game == ClassGame::Shared
                    && let Some(board) = round.board_of_mut(pupil)
                {
                    name_seats(board, &self.roll, self.settings);
                }
            }
            Change::Moved(pupil, command) => drop(self.play(*pupil, command)?),
            &Change::Passed(pupil) => self.board_in_play(pupil)?.pass(),
            Change::Ended => self.phase = Phase::Over,
            Change::Listening(_) => {}
        }
        Ok(())
    }

    /// Applies [`Change::Moved`], and tells what the move showed.
    pub(crate) fn play(&mut self, pupil: PupilId, command: &str) -> Result<Played, Message> {
        self.board_in_play(pupil)?.play(pupil, command)
    }

    fn board_in_play(&mut self, pupil: PupilId) -> Result<&mut Board, Message> {
        if self.phase == Phase::Over {
            return Err(message!("room-round-over"));
        }
        let board = self.round.as_mut().and_then(|round| round.board_of_mut(pupil));
        board.ok_or_else(|| message!("room-not-started"))
    }

    fn remove(&mut self, id: PupilId) {
        let Some(pupil) = self.roll.remove(id) else { return };
        for round in &mut self.earlier_rounds {
            round.sheets.retain(|sheet| sheet.name != pupil.name);
        }
        if let Some(board) = self.round.as_mut().and_then(|round| round.unseat(id)) {
            name_seats(board, &self.roll, self.settings);
        }
    }

    fn name_all_seats(&mut self) {
        let shared = self.round.iter_mut().filter(|round| round.game == ClassGame::Shared);
        for board in shared.flat_map(|round| &mut round.boards) {
            name_seats(board, &self.roll, self.settings);
        }
    }

    /// The change that lets in somebody who has `typed` this for a name, if they may come in.
    pub(crate) fn admission(&self, typed: &str) -> Result<Change, Message> {
        if self.settings.locked {
            return Err(message!("room-locked"));
        }
        if self.roll.len() >= MOST_PUPILS {
            return Err(message!("room-full", most = MOST_PUPILS));
        }
        let nickname = nickname(self.opening.seed, self.roll.next_id().0, self.opening.locale);
        let nickname = self.roll.free_name(&nickname);
        let name = match names::tidied(typed)? {
            name if !name.is_empty() => self.roll.free_name(&name),
            _ if self.settings.nicknames => nickname.clone(),
            _ => return Err(message!("room-no-name")),
        };
        Ok(Change::Joined { name, nickname })
    }

    pub(crate) fn stock(&self) -> &Stock {
        &self.opening.stock
    }

    /// The name that the others see, and that is projected.
    pub(crate) fn shown_name(&self, pupil: PupilId) -> &str {
        shown_name(Some(pupil), &self.roll, self.settings)
    }

    pub(crate) fn board_of(&self, pupil: PupilId) -> Option<&Board> {
        self.round.as_ref()?.board_of(pupil)
    }

    /// How many rounds have been started.
    pub(crate) fn rounds(&self) -> usize {
        self.earlier_rounds.len() + usize::from(self.round.is_some())
    }

    fn labels(&self) -> Vec<[String; 2]> {
        self.stock()
            .pairs
            .iter()
            .map(|pair| pair.each_ref().map(|face| face.label().into()))
            .collect()
    }

    /// The pairs that were missed most in the round that has ended.
    pub(crate) fn most_missed(&self) -> Vec<PairRow> {
        let Some(round) = self.round.as_ref().filter(|_| self.phase == Phase::Over) else {
            return Vec::new();
        };
        let mut rows = PairRow::ranked(&self.labels(), &round.results(&self.roll).sheets);
        rows.retain(|row| row.tally.missed > 0);
        rows.truncate(MOST_MISSED);
        rows
    }

    pub(crate) fn results(&self) -> Results {
        let latest = self.round.iter().map(|round| round.results(&self.roll));
        Results {
            code: self.opening.secret.code().to_string(),
            deck: self.stock().deck.clone(),
            opened: self.opening.opened,
            pairs: self.labels(),
            pupils: self.roll.iter().map(|(_, pupil)| pupil.name.clone()).collect(),
            rounds: self.earlier_rounds.iter().cloned().chain(latest).collect(),
        }
    }
}

fn shown_name(pupil: Option<PupilId>, roll: &Roll, settings: Settings) -> &str {
    match pupil.and_then(|id| roll.get(id)) {
        Some(pupil) if settings.nicknames => &pupil.nickname,
        Some(pupil) => &pupil.name,
        None => "–",
    }
}

fn name_seats(board: &mut Board, roll: &Roll, settings: Settings) {
    let names: Vec<&str> =
        board.seats.iter().map(|&pupil| shown_name(pupil, roll, settings)).collect();
    board.name_seats(&names);
}
