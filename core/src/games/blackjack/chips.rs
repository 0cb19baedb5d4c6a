//! Money.

use core::fmt;
use core::ops::{Add, AddAssign, SubAssign};

use serde::{Deserialize, Serialize};

use crate::words::{Argument, ToArgument};

/// A number of chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chips(pub u32);

impl Chips {
    /// The smallest bet. Every bet is a multiple of it, which keeps every payout whole.
    pub const LEAST_BET: Self = Self(10);
    /// The largest bet.
    pub const MOST_BET: Self = Self(500);

    /// Every bet that the table takes, from the smallest up.
    pub fn bets() -> impl Iterator<Item = Self> {
        (1..=Self::MOST_BET.0 / Self::LEAST_BET.0).map(|units| Self::LEAST_BET.times(units, 1))
    }

    pub(super) fn is_a_bet(self) -> bool {
        (Self::LEAST_BET..=Self::MOST_BET).contains(&self)
            && self.0.is_multiple_of(Self::LEAST_BET.0)
    }

    /// How many more these are than `other`, which may be fewer than none.
    pub fn less(self, other: Self) -> i32 {
        self.0.wrapping_sub(other.0).cast_signed()
    }

    /// This many chips at odds of `numerator` to `denominator`.
    pub(super) fn times(self, numerator: u32, denominator: u32) -> Self {
        Self(self.0 * numerator / denominator)
    }
}

impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ToArgument for Chips {
    fn to_argument(&self) -> Argument {
        self.0.to_argument()
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Chips {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
