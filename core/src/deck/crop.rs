//! The part of a picture that matters.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A rectangle inside a picture, in thousandths of its width and height, so that it holds at any
/// scale. It prints and parses as `LEFT TOP WIDTH HEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Crop([u16; 4]);

impl Crop {
    /// The width, or the height, of a whole picture.
    pub const WHOLE: u16 = 1000;

    /// `None` if the rectangle is empty, or reaches outside the picture.
    pub fn new(edges @ [left, top, width, height]: [u16; 4]) -> Option<Self> {
        let fits = |start: u16, length| length > 0 && start.saturating_add(length) <= Self::WHOLE;
        (fits(left, width) && fits(top, height)).then_some(Self(edges))
    }

    /// Its left, top, width and height, each from 0 to 1.
    pub fn as_fractions(self) -> [f32; 4] {
        self.0.map(|thousandths| f32::from(thousandths) / f32::from(Self::WHOLE))
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, top, width, height] = self.0;
        write!(f, "{left} {top} {width} {height}")
    }
}

impl FromStr for Crop {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut numbers = text.split(' ').map(|number| number.parse().map_err(drop));
        let mut next = || numbers.next().ok_or(())?;
        Self::new([next()?, next()?, next()?, next()?]).ok_or(())
    }
}

impl<'de> Deserialize<'de> for Crop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Deserialize::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Seq, &"crop"))
    }
}
