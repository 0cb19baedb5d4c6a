//! The results of one piece of homework, which are those that a room would have had.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use parlour_core::class::ClassGame;

use super::{HandIn, HomeworkId};
use crate::class::names::key_of;
use crate::class::{PairTally, Results, RoundResults, Sheet};

/// All that has been handed in for one piece of homework.
#[derive(Clone, Debug, PartialEq)]
pub struct Collected {
    /// Which it is.
    pub homework: HomeworkId,
    /// What was played.
    pub game: ClassGame,
    /// Each pupil's first attempt is in the first round, any second one in the next, and so on.
    pub results: Results,
}

impl Collected {
    /// `hand_ins` are in the order that they were collected in, the last at this `time`.
    pub(super) fn of(hand_ins: &[HandIn], time: Timestamp) -> Option<Self> {
        let HandIn { homework, title, game, pairs: size, .. } = hand_ins.first()?;
        let (mut pairs, mut places) = (Vec::new(), BTreeMap::new());
        let (mut pupils, mut rounds) = (Vec::new(), Vec::<RoundResults>::new());
        for (name, attempts) in by_pupil(hand_ins) {
            for (round, hand_in) in attempts.into_iter().enumerate() {
                let answers = hand_in.answers.iter().map(|answered| {
                    let (place, labels) = (answered.place, &answered.labels);
                    let pair = *places.entry((place, labels)).or_insert_with(|| {
                        pairs.push(labels.clone());
                        pairs.len() - 1
                    });
                    PairTally { pair, tally: answered.tally }
                });
                let (guesses, answers) = (hand_in.guesses, answers.collect());
                let found = guesses.map(|_| hand_in.pairs);
                if round == rounds.len() {
                    rounds.push(RoundResults { game: *game, pairs: *size, sheets: Vec::new() });
                }
                rounds[round].sheets.push(Sheet {
                    name: name.clone(),
                    finished: true,
                    found,
                    guesses,
                    answers,
                });
            }
            pupils.push(name);
        }
        let (code, deck) = (homework.to_string(), title.clone());
        let results = Results { code, deck, opened: time, pairs, pupils, rounds };
        Some(Self { homework: *homework, game: *game, results })
    }
}

/// Each pupil's attempts in order, by name. As in a room, a second pupil called Sam is "Sam 2".
fn by_pupil(hand_ins: &[HandIn]) -> Vec<(String, Vec<&HandIn>)> {
    let mut attempts = BTreeMap::<(String, u32), (usize, Vec<&HandIn>)>::new();
    for (arrival, hand_in) in hand_ins.iter().enumerate() {
        let pupil = (key_of(&hand_in.player.name), hand_in.player.device);
        attempts.entry(pupil).or_insert((arrival, Vec::new())).1.push(hand_in);
    }
    let typed: BTreeSet<String> = attempts.keys().map(|(key, _)| key.clone()).collect();
    let mut in_order: Vec<_> = attempts.into_iter().collect();
    in_order.sort_by(|((a, _), (first, _)), ((b, _), (second, _))| (a, first).cmp(&(b, second)));

    let (mut pupils, mut last_key, mut number) = (Vec::new(), String::new(), 1);
    for ((key, _), (_, mut attempts)) in in_order {
        attempts.sort_by_cached_key(|hand_in| hand_in.player.attempt);
        let mut name = attempts[0].player.name.clone();
        if key == last_key {
            number += 1;
            while typed.contains(&format!("{key} {number}")) {
                number += 1;
            }
            name = format!("{name} {number}");
        } else {
            (last_key, number) = (key, 1);
        }
        pupils.push((name, attempts));
    }
    pupils
}
