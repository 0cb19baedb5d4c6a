//! Does what the teacher asks.

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_core::class::{Assignment, ClassGame, Deal};
use parlour_core::words::Message;
use parlour_core::{Rng, message};
use parlour_host::SpreadsheetKind;
use parlour_host::words::Language;
use serde_json::{Value, json};

use super::mail::Farewell;
use super::{Room, merged};
use crate::class::{Board, Change, Phase, PupilId, Round, Settings};
use crate::command::{Command, Order};

impl Room {
    pub(super) fn answer_teacher(
        &mut self,
        command: Command<'_>,
        language: &Language,
    ) -> Result<Value, Message> {
        let more = match command {
            Command::Order(order) => self.order(order).map(|()| json!({}))?,
            Command::Results => self.results_for_a_page(language),
            Command::Workbook => {
                let spreadsheet = self.results().to_spreadsheet();
                let file = spreadsheet.to_file(SpreadsheetKind::Workbook, language);
                json!({ "xlsx": BASE64_STANDARD.encode(file) })
            }
            _ => return Err(message!("room-not-an-order")),
        };
        Ok(merged(self.overview().to_json(language), more))
    }

    fn results_for_a_page(&self, language: &Language) -> Value {
        let results = self.results();
        let mut told = results.to_json();
        for (number, round) in results.rounds.iter().enumerate() {
            for (place, sheet) in round.sheets.iter().enumerate() {
                told["rounds"][number]["pupils"][place]["summary"] =
                    json!(language.say(&sheet.summary(round.pairs)));
            }
        }
        let csv = results.to_spreadsheet().to_file(SpreadsheetKind::Csv, language);
        json!({ "results": told, "csv": String::from_utf8_lossy(&csv) })
    }

    /// Carries out an `order`, whichever of the teacher's screens it comes from.
    pub fn order(&mut self, order: Order) -> Result<(), Message> {
        let settings @ Settings { next, .. } = self.class.settings;
        match order {
            _ if self.is_closed => return Err(message!("room-closed")),
            Order::Start => {
                self.start(next.game, |room, rng| room.class.opening.deal(next, rng))?;
            }
            Order::Again => self.play_the_missed()?,
            Order::End => {
                self.change(Change::Ended)?;
                self.tell_all_pupils();
            }
            Order::Close => self.close(),
            Order::Remove(name) => self.remove(self.pupil_called(&name)?)?,
            Order::Pass(name) => self.pass(name.as_deref())?,
            Order::Game(game) => self.choose(next.with_game(game))?,
            Order::Pairs(pairs) => self.choose(Assignment { pairs: Some(pairs), ..next })?,
            Order::Ask(ask) => self.choose(Assignment { ask, ..next })?,
            Order::Lock(locked) => self.change(Change::Set(Settings { locked, ..settings }))?,
            Order::Leaders(leader_board) => {
                self.change(Change::Set(Settings { leader_board, ..settings }))?;
            }
            Order::Nicknames(nicknames) => {
                self.change(Change::Set(Settings { nicknames, ..settings }))?;
                self.tell_all_pupils();
            }
        }
        Ok(())
    }

    /// What cannot be dealt is refused now, and not when the class is waiting for it.
    fn choose(&mut self, next: Assignment) -> Result<(), Message> {
        self.class.opening.deal(next, &mut Rng::new(self.class.opening.seed))?;
        self.change(Change::Set(Settings { next, ..self.class.settings }))
    }

    fn start(
        &mut self,
        game: ClassGame,
        deal: impl FnOnce(&Self, &mut Rng) -> Result<Deal, Message>,
    ) -> Result<(), Message> {
        let pupils = self.present_pupils();
        if self.class.phase == Phase::Playing {
            return Err(message!("room-playing-already"));
        }
        if game == ClassGame::Shared && pupils.len() < 2 {
            return Err(message!("room-too-few-to-share"));
        }
        let mut rng = Rng::numbered(self.class.opening.seed, 1 + self.class.rounds());
        let deal = deal(self, &mut rng)?.into();
        self.change(Change::Started { game, deal, seed: rng.seed(), pupils })?;
        self.tell_all_pupils();
        Ok(())
    }

    fn play_the_missed(&mut self) -> Result<(), Message> {
        if self.class.phase == Phase::Playing {
            return Err(message!("room-playing-already"));
        }
        let missed = self.class.most_missed();
        let last = self.class.round.as_ref().filter(|_| !missed.is_empty());
        let last = last.ok_or_else(|| message!("room-none-missed"))?;
        let chosen: Vec<_> =
            missed.iter().map(|row| (row.place, last.side_shown_of(row.place))).collect();
        // What was missed in a quiz can then be spelled. Memory would not ask it at all.
        let next = self.class.settings.next.game;
        let (game, size) = (if next.activity().is_some() { next } else { last.game }, chosen.len());
        self.start(game, |room, rng| room.class.stock().deal_exercise(game, chosen, size, rng))
    }

    fn pupil_called(&self, name: &str) -> Result<PupilId, Message> {
        self.class.roll.called(name).ok_or_else(|| message!("room-no-such-pupil", name))
    }

    fn remove(&mut self, pupil: PupilId) -> Result<(), Message> {
        let mates = self.board_mates_of(pupil);
        self.change(Change::Removed(pupil))?;
        if let Some(connection) = self.attendance.connection_of(pupil) {
            self.dismiss(connection, Farewell::Removed);
        }
        self.behind.extend(mates);
        Ok(())
    }

    /// Passes the turn of the pupil with this `name`, or else of everybody who is away.
    fn pass(&mut self, name: Option<&str>) -> Result<(), Message> {
        let named = name.map(|name| self.pupil_called(name)).transpose()?;
        let boards = self.class.round.iter().flat_map(Round::boards);
        let mut movers: Vec<PupilId> = boards.filter_map(Board::awaited).collect();
        movers.retain(|&mover| {
            named.map_or(!self.attendance.is_present(mover), |named| named == mover)
        });
        if movers.is_empty() {
            return Err(message!("room-nobody-to-pass"));
        }
        for mover in movers {
            self.change(Change::Passed(mover))?;
            self.tell_board_of(mover);
        }
        Ok(())
    }

    fn close(&mut self) {
        self.is_closed = true;
        for connection in self.attendance.connections().collect::<Vec<_>>() {
            self.dismiss(connection, Farewell::Closed);
        }
    }
}
