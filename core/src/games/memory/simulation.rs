//! How well the computers play, found by playing.

use alloc::vec::Vec;
use core::ops::Add;

use super::{Computer, Layout, Level, MOST_SEATS, Memory, Setup, SetupError};
use crate::simulation::play_out;
use crate::{Game, Player, Rng, Simulation, Tally};

/// Computers at one board, who take it in turn to start. A trial is a game.
pub struct Contest {
    layout: Layout,
    levels: Vec<Level>,
    /// As they are before a tile has been turned.
    computers: Vec<Computer>,
}

/// What the games of a [`Contest`] came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// The guesses of all seats together.
    pub guesses: Tally,
    /// The pairs that each computer found, in the order that they were named.
    pub pairs: [Tally; MOST_SEATS],
    /// The first computer's lead in pairs over the second. It is empty unless there are just two.
    pub margin: Tally,
    /// How many of those games it won.
    pub wins: u64,
    /// How many it lost.
    pub losses: u64,
}

impl Contest {
    /// Fails if there are too few or too many computers.
    pub fn new(layout: Layout, levels: Vec<Level>) -> Result<Self, SetupError> {
        let computers = levels.iter().map(|&level| Computer::new(level, layout, levels.len()));
        let contest = Self { layout, computers: computers.collect(), levels };
        contest.setup().check().map(|_| contest)
    }

    fn setup(&self) -> Setup<()> {
        let pairs = (0..self.layout.pairs()).map(|_| [(), ()]);
        let setup = Setup::from_pairs(pairs, self.layout.size().columns)
            .seating(self.levels.iter().copied().map(Player::computer).collect());
        if self.layout.halves().is_some() { setup.in_halves() } else { setup }
    }
}

impl Simulation for Contest {
    type Outcome = Standings;

    /// Any number of seats divides it, so that each starts as often as another.
    const BATCH: u16 = 60;

    fn try_out(&self, games: u16, rng: &mut Rng) -> Standings {
        let (mut setup, mut standings) = (self.setup(), Standings::default());
        let seats = self.computers.len();
        for starter in (0..seats).cycle().take(games.into()) {
            setup = setup.shuffled(rng);
            let mut game = Memory::start(&setup).expect("the setup has been checked");
            let mut computers = self.computers.clone();
            computers.rotate_left(starter);
            play_out(&mut game, &mut computers, rng);

            standings.guesses.record(game.view().guesses.cast_signed());
            for (seat, &pairs) in game.view().scores.iter().enumerate() {
                standings.pairs[(starter + seat) % seats].record(pairs.into());
            }
            if let [first, second] = game.view().scores[..] {
                let lead = i32::from(first) - i32::from(second);
                standings.record_margin(if starter == 0 { lead } else { -lead });
            }
        }
        standings
    }
}

impl Standings {
    fn record_margin(&mut self, lead: i32) {
        self.margin.record(lead);
        self.wins += u64::from(lead > 0);
        self.losses += u64::from(lead < 0);
    }
}

impl Add for Standings {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            guesses: self.guesses + other.guesses,
            pairs: core::array::from_fn(|computer| self.pairs[computer] + other.pairs[computer]),
            margin: self.margin + other.margin,
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
        }
    }
}
