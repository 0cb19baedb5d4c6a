//! Memory's coach: where a player's memory failed them.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::Serialize;

use super::labels::{label, labels};
use super::{Event, Half, Key, Layout, Memory, Plan, Shown, View, expected_guesses};
use crate::deck::{Deck, Face, Pair, Practice};
use crate::words::{Decimal, Message, all_of, sentences};
use crate::{Coach, NoHint, Position, Replay, Seat, message};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// The guesses of all seats together.
    pub guesses: u32,
    /// What perfect recall needs on average on such a board.
    pub expected_guesses: f64,
    /// The people's slips, in order.
    pub slips: Vec<Slip>,
    /// The few pairs with the most slips, worst first.
    pub most_missed: Vec<MissedPair>,
    /// Every guess, in order.
    #[serde(skip)]
    pub turns: Vec<Guess>,
    /// The board at the end, with every tile up.
    #[serde(skip)]
    pub board: View<Face>,
    #[serde(skip)]
    pairs: Vec<Pair>,
    #[serde(skip)]
    pupils: Vec<Seat>,
}

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The seat that took the turn.
    pub seat: Seat,
    /// What they turned.
    pub tiles: [Position; 2],
    /// Whether that was a pair.
    pub is_match: bool,
}

/// A turn in which the first tile's partner had been shown, and another tile was turned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slip {
    /// Which guess of the game it was, from 1.
    pub guess: usize,
    /// The seat that slipped.
    pub seat: Seat,
    /// The first tile.
    pub first: Sighting,
    /// The tile that was turned next.
    pub second: Sighting,
    /// The tile that should have been turned.
    pub partner: Sighting,
}

/// A tile that has been shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sighting {
    /// Where it lies.
    #[serde(flatten)]
    pub position: Position,
    /// What it shows.
    #[serde(rename = "label", serialize_with = "label")]
    pub face: Face,
}

/// A pair that somebody slipped on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MissedPair {
    /// The pair.
    #[serde(rename = "labels", serialize_with = "labels")]
    pub faces: Pair,
    /// How often.
    pub slips: usize,
}

/// What has been shown of one pair, and the slips on it so far.
#[derive(Default)]
struct Record {
    shown: Vec<Sighting>,
    slips: usize,
}

impl Coach for Memory<Face> {
    type Hint = ();
    type Review = Review;

    fn check_hint(_: &View<Face>) -> Result<(), NoHint> {
        Err(NoHint::Memory)
    }

    fn hint(view: &View<Face>, _: Option<&()>) -> Result<(), NoHint> {
        Self::check_hint(view)
    }

    fn review(mut replay: Replay<Self>) -> Review {
        let pupils = replay.pupils().to_vec();
        let (mut records, mut turns, mut slips) = (BTreeMap::<Key, Record>::new(), vec![], vec![]);
        let mut first_up: Option<(Key, Sighting)> = None;
        while let Some(events) = replay.advance() {
            let Some(&Event::Flipped { seat, position, ref face, key }) = events.first() else {
                continue;
            };
            let tile = Sighting { position, face: face.clone() };
            records.entry(key).or_default().show(&tile);
            let Some((wanted, first)) = first_up.take() else {
                first_up = Some((key, tile));
                continue;
            };
            turns.push(Guess { seat, tiles: [first.position, position], is_match: key == wanted });
            let record = records.entry(wanted).or_default();
            let partner = record.shown.iter().find(|&shown| *shown != first).cloned();
            if let Some(partner) = partner.filter(|_| key != wanted && pupils.contains(&seat)) {
                record.slips += 1;
                slips.push(Slip { guess: turns.len(), seat, first, second: tile, partner });
            }
        }
        Review::new(&replay, records.into_values().collect(), turns, slips)
    }

    fn verdict(review: &Review) -> Message {
        let (guesses, board) = (review.guesses, &review.board);
        let perfect = Decimal::new(review.expected_guesses, 1);
        if !board.names.has_company() {
            return sentences([
                message!("memory-verdict", guesses, perfect),
                review.slips_of(Seat::FIRST).as_sentence(),
            ]);
        }
        let mut verdict = vec![message!("memory-verdict-all", guesses, perfect)];
        for &seat in &review.pupils {
            let guesses = review.turns.iter().filter(|turn| turn.seat == seat).count();
            let (name, pairs, slips) =
                (&board.names[seat], board.scores[seat.0], review.slips_of(seat));
            verdict.push(message!("memory-verdict-seat", name, pairs, guesses, slips));
        }
        sentences(verdict)
    }
}

impl Record {
    fn show(&mut self, tile: &Sighting) {
        if !self.shown.contains(tile) {
            self.shown.push(tile.clone());
        }
    }

    /// With its question first, on a board that has questions.
    fn pair(&self, board: &View<Face>) -> Option<Pair> {
        let [a, b] = &self.shown[..] else { return None };
        let is_reversed = board.layout.half_of(a.position) == Some(Half::Answers);
        Some(if is_reversed { [b, a] } else { [a, b] }.map(|tile| tile.face.clone()))
    }
}

impl Review {
    const MOST_MISSED: usize = 5;

    /// What a slip is, for somebody who has not met the word.
    pub fn key() -> Message {
        message!("memory-slip-key")
    }

    fn new(
        replay: &Replay<Memory<Face>>,
        mut records: Vec<Record>,
        turns: Vec<Guess>,
        slips: Vec<Slip>,
    ) -> Self {
        let board = replay.view().clone();
        records.sort_by_cached_key(|record| Reverse(record.slips));
        let missed = records.iter().take(Self::MOST_MISSED).filter(|record| record.slips > 0);
        let missed = missed.filter_map(|record| {
            Some(MissedPair { faces: record.pair(&board)?, slips: record.slips })
        });
        Self {
            guesses: board.guesses,
            expected_guesses: expected_guesses(board.layout),
            slips,
            most_missed: missed.collect(),
            turns,
            pairs: records.iter().filter_map(|record| record.pair(&board)).collect(),
            pupils: replay.pupils().into(),
            board,
        }
    }

    fn slips_of(&self, seat: Seat) -> Message {
        match self.slips.iter().filter(|slip| slip.seat == seat).count() {
            0 => message!("memory-no-slips"),
            slips => message!("memory-slips", slips),
        }
    }

    /// What the tile at `position` shows.
    pub fn face_at(&self, position: Position) -> Option<&Face> {
        match &self.board.tiles[self.board.layout.index(position)?] {
            Shown::Up(face) | Shown::Matched(face) => Some(face),
            Shown::Down => None,
        }
    }

    /// The game's own `plan`, made to include the pairs that were missed most, if any were. Only
    /// those who were reviewed play, on a board small enough for those pairs to count.
    pub fn practice_plan(&self, plan: &Plan) -> Option<Plan> {
        let practised = self.practice().missed;
        let seats = self.pupils.iter().filter_map(|seat| plan.seats.get(seat.0).cloned()).collect();
        let largest = Layout::of_pairs(2 * Self::MOST_MISSED).ok()?;
        let layout =
            plan.layout.filter(|layout| layout.pairs() <= largest.pairs()).or(Some(largest));
        (!practised.is_empty()).then_some(Plan { layout, seats, practised, ..*plan })
    }

    /// What the game leaves to be practised.
    pub fn practice(&self) -> Practice {
        let missed = self.most_missed.iter().map(|pair| pair.faces.clone()).collect();
        Practice { board: Deck::new(&self.board.deck, self.pairs.clone()), missed }
    }
}

impl MissedPair {
    /// In words: "chien and dog", or just "7" for twins.
    pub fn name(&self) -> Message {
        match self.faces.each_ref().map(Face::label) {
            [first, second] if first == second => Message::verbatim(first),
            labels => all_of(labels),
        }
    }

    /// How often it was slipped on: "2 slips".
    pub fn slips_in_words(&self) -> Message {
        message!("memory-slips", slips = self.slips)
    }
}
