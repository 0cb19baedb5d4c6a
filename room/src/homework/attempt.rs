//! One pupil's way through some homework.

use std::collections::BTreeMap;

use parlour_core::words::Message;
use parlour_core::{Rng, Seed, message};
use parlour_host::Format;
use parlour_host::class::{PairTally, Sheet, Tally, names};
use parlour_host::homework::{Answered, HandIn, Homework, HomeworkId, Player, pack, unpack};
use parlour_host::words::Language;
use serde::{Deserialize, Serialize};

use crate::class::{Board, Played, PupilId};
use crate::telling::Faces;
use crate::words::plain_english;

const PUPIL: PupilId = PupilId(0);

/// Homework in play.
pub struct Attempt {
    pub(super) homework: Homework,
    pub(super) faces: Faces,
    pub(super) language: &'static Language,
    /// Each with the characters of its longest hidden label.
    pub(super) boards: Vec<(Board, usize)>,
    /// The board that is on show. One that is over stays until the pupil goes on.
    pub(super) current: usize,
    progress: Progress,
}

/// All that it takes to go on with an attempt later: what it was dealt from, and its moves.
#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    /// A learning system may keep a pupil's progress when its package is replaced.
    homework: HomeworkId,
    player: Player,
    seed: Seed,
    moves: Vec<String>,
}

impl Progress {
    /// That of a pupil who has typed this name, and is dealt some `homework` from a `seed`.
    pub fn first(homework: HomeworkId, typed: &str, seed: Seed) -> Result<Self, Message> {
        let name = names::tidied(typed)?;
        if name.is_empty() {
            return Err(message!("room-no-name"));
        }
        let [a, b, c, d, ..] = seed.0.to_le_bytes();
        let player = Player { name, device: u32::from_le_bytes([a, b, c, d]), attempt: 1 };
        Ok(Self { homework, player, seed, moves: Vec::new() })
    }

    /// It as text.
    pub fn to_code(&self) -> String {
        pack(Format::Attempt, self)
    }

    /// `None` if the `code` is damaged, or is not of this `homework`.
    pub fn from_code(homework: HomeworkId, code: &str) -> Option<Self> {
        unpack(Format::Attempt, code).ok().filter(|progress: &Self| progress.homework == homework)
    }
}

impl Attempt {
    /// Deals some `homework`, and makes the moves of the `progress` so far.
    pub fn new(homework: Homework, progress: Progress) -> Result<Self, Message> {
        let rng = &mut Rng::new(progress.seed);
        let mut boards = Vec::new();
        for deal in homework.stock.deal_homework(homework.assignment, rng)? {
            let mut board = Board::new(&deal, rng)?;
            board.seats.push(Some(PUPIL));
            boards.push((board, deal.longest_hidden_label()));
        }
        let (faces, moves) = (Faces::for_homework(&homework.stock), progress.moves.clone());
        let progress = Progress { moves: Vec::new(), ..progress };
        let mut attempt =
            Self { homework, faces, language: plain_english(), boards, current: 0, progress };
        for command in &moves {
            attempt.make_move(command)?;
            attempt.go_on();
        }
        Ok(attempt)
    }

    /// The same attempt, told of in a `language` and not in plain English.
    #[must_use]
    pub fn in_language(self, language: &'static Language) -> Self {
        Self { language, ..self }
    }

    /// The same pupil's next attempt.
    pub fn again(&self) -> Result<Self, Message> {
        let Progress { homework, player, seed, .. } = self.progress.clone();
        let player = Player { attempt: player.attempt.saturating_add(1), ..player };
        let seed = Rng::numbered(seed, 1).seed();
        let next = Progress { homework, player, seed, moves: Vec::new() };
        Ok(Self::new(self.homework.clone(), next)?.in_language(self.language))
    }

    /// How far it has got.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(super) fn name(&self) -> &str {
        &self.progress.player.name
    }

    pub(super) fn make_move(&mut self, command: &str) -> Result<Played, Message> {
        let played = self.boards[self.current].0.play(PUPIL, command)?;
        self.progress.moves.push(played.command());
        Ok(played)
    }

    /// Leaves a board that is over for the next, if there is one.
    pub fn go_on(&mut self) {
        if self.boards[self.current].0.is_over() && self.current + 1 < self.boards.len() {
            self.current += 1;
        }
    }

    /// All its boards as one, and how many pairs that has, once the last is over.
    pub(super) fn sheet(&self) -> Option<(Sheet, usize)> {
        let sheets: Vec<Sheet> =
            self.boards.iter().map(|(board, _)| board.sheet(PUPIL, "")).collect();
        if !sheets.last()?.finished {
            return None;
        }
        // A pair that has filled up a second board still counts once.
        let mut tallies = BTreeMap::<usize, Tally>::new();
        for PairTally { pair, tally } in sheets.iter().flat_map(|sheet| &sheet.answers) {
            tallies.entry(*pair).or_insert(*tally);
        }
        let guesses: Option<u32> = sheets.iter().map(|sheet| sheet.guesses).sum();
        let found = guesses.map(|_| self.homework.stock.homework_size(self.homework.assignment));
        let pairs = found.unwrap_or(tallies.len());
        let answers = tallies.into_iter().map(|(pair, tally)| PairTally { pair, tally }).collect();
        Some((Sheet { name: self.name().into(), finished: true, found, guesses, answers }, pairs))
    }

    /// What the pupil sends back, once it is finished.
    pub fn hand_in(&self) -> Option<HandIn> {
        let (Sheet { guesses, answers, .. }, pairs) = self.sheet()?;
        let Homework { id, stock, assignment } = &self.homework;
        let answered = |answers: &PairTally| Answered::of(stock, answers.pair, answers.tally);
        Some(HandIn {
            homework: *id,
            title: stock.deck.clone(),
            game: assignment.game,
            pairs,
            player: self.progress.player.clone(),
            guesses,
            answers: answers.iter().map(answered).collect(),
        })
    }
}
