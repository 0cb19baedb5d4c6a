//! The computer player. It learns from events and from nothing else.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::notes::Notes;
use super::{Command, Duel, Event, Key, Layout, Level, Phase, View};
use crate::{Bot, Position, Rng};

/// A computer that plays Memory. Its level is how well it recalls and, at the top, how it duels.
#[derive(Clone)]
pub struct Computer(Mind);

#[derive(Clone)]
enum Mind {
    /// A master's table is worked out at its first move, so that merely opening a save is quick.
    Perfect(Notes, Option<Arc<OnceBox<Duel>>>),
    Forgetful(Impressions),
}

impl Computer {
    /// A computer that has seen nothing of the board yet, at a table of so many `seats`.
    pub fn new(level: Level, layout: Layout, seats: usize) -> Self {
        let duel = (level == Level::Master && seats == 2).then(Arc::default);
        Self(match level.span(layout.pairs()) {
            None => Mind::Perfect(Notes::new(layout, layout.positions()), duel),
            Some(span) => Mind::Forgetful(Impressions {
                span,
                layout,
                flips: 0,
                tiles: alloc::vec![None; layout.tiles()],
            }),
        })
    }
}

impl<T: Clone> Bot<View<T>, Event<T>, Command> for Computer {
    fn observe(&mut self, event: &Event<T>) {
        match (&mut self.0, event) {
            (Mind::Perfect(notes, _), &Event::Flipped { position, key, .. }) => {
                notes.learn(position, key);
            }
            (Mind::Perfect(notes, _), Event::Matched { tiles, .. }) => notes.cross_out(tiles[0]),
            (Mind::Forgetful(impressions), &Event::Flipped { position, key, .. }) => {
                impressions.see(position, key);
            }
            _ => {}
        }
    }

    fn choose(&self, view: &View<T>, rng: &mut Rng) -> Command {
        Command::Flip(match &self.0 {
            Mind::Perfect(notes, duel) => (duel.as_ref())
                .map(|duel| duel.get_or_init(|| Box::new(Duel::new(view.layout))))
                .and_then(|duel| notes.choose_in_duel(view, duel, rng))
                .unwrap_or_else(|| notes.choose(view.phase, rng)),
            Mind::Forgetful(impressions) => impressions.recall(view, rng).choose(view.phase, rng),
        })
    }
}

/// A memory like a person's: a tile fades with time, and sticks better each time it is seen.
#[derive(Clone)]
struct Impressions {
    /// In tenths of a flip.
    span: u32,
    layout: Layout,
    flips: u32,
    /// By tile index.
    tiles: Vec<Option<Impression>>,
}

#[derive(Clone, Copy)]
struct Impression {
    key: Key,
    last_seen: u32,
    times_seen: u32,
}

impl Impressions {
    /// Keeps the arithmetic small. Beyond this, neither repetition nor time makes a difference.
    const SATURATION: u32 = 40_000;

    fn see(&mut self, position: Position, key: Key) {
        self.flips += 1;
        let tile = &mut self.tiles[self.layout.index_of_tile(position)];
        let times_seen = tile.map_or(0, |earlier| earlier.times_seen) + 1;
        *tile = Some(Impression { key, last_seen: self.flips, times_seen });
    }

    /// What comes to mind just now. A tile that is face up always does.
    fn recall<T>(&self, view: &View<T>, rng: &mut Rng) -> Notes {
        let face_up = match view.phase {
            Phase::SecondFlip(first) => Some(first),
            _ => None,
        };
        let unmatched = || view.face_down().chain(face_up);
        let mut notes = Notes::new(self.layout, unmatched());
        for position in unmatched() {
            if let Some(impression) = self.tiles[self.layout.index_of_tile(position)]
                && self.comes_to_mind(impression, rng)
            {
                notes.learn(position, impression.key);
            }
        }
        notes
    }

    /// True with probability strength² / (strength² + age²): certain at first, then a long tail.
    fn comes_to_mind(&self, impression: Impression, rng: &mut Rng) -> bool {
        let squared = |number: u32| (number.min(Self::SATURATION) as usize).pow(2);
        let strength = squared(self.span.saturating_mul(impression.times_seen));
        let age = squared((self.flips - impression.last_seen).saturating_mul(10));
        rng.below(strength + age) < strength
    }
}
