//! One sum done for many shoes at once, which the compiler turns into SIMD.

use core::array;
use core::ops::{Add, Mul};

/// A figure for each shoe. Aligned, since loads that straddle cache lines are twice as slow.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [f64; Lanes::WIDTH]);

impl Lanes {
    /// A sum and a product of this many just fill the registers of a plain x86-64.
    pub(super) const WIDTH: usize = 16;

    pub(super) const fn all(figure: f64) -> Self {
        Self([figure; Self::WIDTH])
    }
}

impl Add for Lanes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}

impl Mul for Lanes {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * other.0[lane]))
    }
}
