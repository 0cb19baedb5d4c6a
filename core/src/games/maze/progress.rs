//! How far somebody has got through the levels.

use alloc::vec::Vec;

use super::{Level, Stars};
use crate::words::Message;
use crate::{Category, GameKind, message};

/// The level and the steps of each ranked game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(Level, usize)>);

impl Progress {
    /// Takes note of a stored `score`, if it is a maze's.
    pub fn note(&mut self, category: &Category, score: u32) {
        if category.game == GameKind::Maze
            && let Some(level) = Level::of_category(&category.name)
        {
            self.0.push((level, score as usize));
        }
    }

    /// The fewest steps, if it has been cleared.
    pub fn steps(&self, level: Level) -> Option<usize> {
        self.0.iter().filter(|(cleared, _)| *cleared == level).map(|&(_, steps)| steps).min()
    }

    /// The stars of a numbered level, if it has been cleared.
    pub fn stars(&self, level: Level) -> Option<Stars> {
        Some(Stars::earned(self.steps(level)?, level.listed_par()?))
    }

    /// The level to offer: the one after the furthest that has been cleared, or else the first
    /// that is short of a star.
    pub fn next_level(&self) -> Level {
        let furthest = Level::all().filter(|&level| self.steps(level).is_some()).last();
        let is_short = |&level: &Level| self.stars(level).map(Stars::count) != Some(Stars::MOST);
        furthest
            .and_then(Level::next)
            .or_else(|| Level::all().find(is_short))
            .unwrap_or(Level::FIRST)
    }

    /// In a phrase: "14 of 108 stars".
    pub fn summary(&self) -> Message {
        let stars: u8 = Level::all().filter_map(|level| self.stars(level)).map(Stars::count).sum();
        message!("maze-stars-of", stars, most = Level::COUNT * Stars::MOST)
    }
}
