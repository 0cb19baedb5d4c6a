//! Numbers that are not whole.

use alloc::format;
use core::fmt;

/// A number to so many decimal places. It prints as `0.25`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    value: f64,
    places: usize,
    is_signed: bool,
}

impl Decimal {
    /// A plain amount.
    pub fn new(value: f64, places: usize) -> Self {
        Self { value, places, is_signed: false }
    }

    /// A gain or a loss: `+1.50`, `-0.25`, and `0.00` for neither.
    pub fn signed(value: f64, places: usize) -> Self {
        Self { value, places, is_signed: true }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, places, is_signed } = *self;
        if !is_signed {
            return write!(f, "{value:.places$}");
        }
        let figures = format!("{value:+.places$}");
        let is_nothing = !figures.contains(|digit| ('1'..='9').contains(&digit));
        f.write_str(if is_nothing { &figures[1..] } else { &figures })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn what_rounds_to_nothing_has_no_sign() {
        let signed = |gain| Decimal::signed(gain, 2).to_string();
        assert_eq!([1.5, -0.25, -0.001].map(signed), ["+1.50", "-0.25", "0.00"]);
    }
}
