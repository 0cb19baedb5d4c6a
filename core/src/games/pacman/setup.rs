//! The opening of a game.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::{Message, Worded};
use crate::{Position, Rng, Size, message};

/// A grid and its cookies, none of which is secret. It is unchecked until a game starts from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The size of the grid.
    pub size: Size,
    /// Where the cookies lie.
    pub cookies: Vec<Position>,
}

/// Why a setup is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The grid is too small or too large.
    Size(Size),
    /// There is nothing to eat.
    NoCookies,
    /// A cookie is off the grid, under Pac-Man, or on another cookie.
    Cookie(Position),
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Size(size) => message!("pacman-setup-size", size, most = Setup::LONGEST_SIDE),
            Self::NoCookies => message!("pacman-setup-no-cookies"),
            Self::Cookie(position) => message!("pacman-setup-cookie", position),
        }
    }
}

impl Setup {
    /// Where Pac-Man starts.
    pub const START: Position = Position { row: 1, column: 1 };
    /// The most rows, and the most columns.
    pub const LONGEST_SIDE: u16 = 100;
    /// The size to play when none is chosen.
    pub const USUAL_SIZE: Size = Size { rows: 10, columns: 10 };

    /// A grid with cookies scattered at random: at least one, and none on the start.
    pub fn scatter(size: Size, density: Density, rng: &mut Rng) -> Result<Self, SetupError> {
        Self::check_size(size)?;
        Ok(Self::with_cookies(size, density.cookies_on(size), rng))
    }

    pub(super) fn with_cookies(size: Size, count: usize, rng: &mut Rng) -> Self {
        let mut free: Vec<Position> =
            size.positions().filter(|&cell| cell != Self::START).collect();
        let mut cookies = rng.sample(&mut free, count).to_vec();
        cookies.sort_unstable();
        Self { size, cookies }
    }

    /// Whether a game can be played on a grid of this size.
    pub fn check_size(size: Size) -> Result<(), SetupError> {
        let fits = size.cells() >= 2 && size.rows.max(size.columns) <= Self::LONGEST_SIDE;
        if fits { Ok(()) } else { Err(SetupError::Size(size)) }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        Self::check_size(self.size)?;
        let mut taken = BTreeSet::from([Self::START]);
        match self.cookies.iter().find(|&&at| self.size.index(at).is_none() || !taken.insert(at)) {
            Some(&misplaced) => Err(SetupError::Cookie(misplaced)),
            None if self.cookies.is_empty() => Err(SetupError::NoCookies),
            None => Ok(()),
        }
    }
}

/// The percentage of the cells that have a cookie: 10 by default. It parses from `25` or `25%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density(u8);

impl Density {
    /// The percentages that there are.
    pub const PERCENT: RangeInclusive<u8> = 1..=100;

    /// `None` unless `percent` is from 1 to 100.
    pub fn new(percent: u8) -> Option<Self> {
        Self::PERCENT.contains(&percent).then_some(Self(percent))
    }

    /// As a percentage.
    pub fn percent(self) -> u8 {
        self.0
    }

    /// How many cookies that makes on a grid: at least one, and none on the start.
    pub fn cookies_on(self, size: Size) -> usize {
        (size.cells() * usize::from(self.0) / 100).min(size.cells().saturating_sub(1)).max(1)
    }
}

impl Default for Density {
    fn default() -> Self {
        Self(10)
    }
}

/// Text that is not a [`Density`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseDensityError;

impl Worded for ParseDensityError {
    fn message(&self) -> Message {
        message!("pacman-not-a-density")
    }
}

impl FromStr for Density {
    type Err = ParseDensityError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim().trim_end_matches('%').trim_end();
        number.parse().ok().and_then(Self::new).ok_or(ParseDensityError)
    }
}
