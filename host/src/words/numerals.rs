//! How a language writes numbers, and how people type them.

use fluent_bundle::FluentValue;
use unicode_normalization::UnicodeNormalization;

/// The marks in a number. Four digits are not grouped, as in a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numerals {
    /// `12345.6`, as a program or a command takes it.
    Bare,
    /// `12,345.6`.
    DecimalPoint,
    /// `12.345,6`.
    DecimalComma,
    /// `12 345,6`.
    Spaced,
}

/// What Fluent calls to write a value. `None` leaves that to Fluent.
type Formatter<Memoizer> = fn(&FluentValue<'_>, &Memoizer) -> Option<String>;

impl Numerals {
    /// A number that Rust has printed, such as `-12345.60`, with these marks.
    pub(super) fn write(self, bare: &str) -> String {
        let (between_groups, before_fraction) = match self {
            Self::Bare => return bare.into(),
            Self::DecimalPoint => (',', '.'),
            Self::DecimalComma => ('.', ','),
            Self::Spaced => ('\u{a0}', ','),
        };
        let (whole, fraction) = bare.split_once('.').unwrap_or((bare, ""));
        let digits = whole.trim_start_matches(['+', '-']);
        let mut written = String::from(&whole[..whole.len() - digits.len()]);
        for (place, digit) in digits.char_indices() {
            if digits.len() > 4 && place > 0 && (digits.len() - place).is_multiple_of(3) {
                written.push(between_groups);
            }
            written.push(digit);
        }
        if !fraction.is_empty() {
            written.push(before_fraction);
            written.push_str(fraction);
        }
        written
    }

    /// Has Fluent write whole numbers in this way, while it still picks plurals by their values. It takes
    /// only a function that captures nothing, so each way has its own.
    pub(super) fn formatter<Memoizer>(self) -> Formatter<Memoizer> {
        match self {
            Self::Bare => |_, _| None,
            Self::DecimalPoint => |value, _| Self::DecimalPoint.write_if_number(value),
            Self::DecimalComma => |value, _| Self::DecimalComma.write_if_number(value),
            Self::Spaced => |value, _| Self::Spaced.write_if_number(value),
        }
    }

    fn write_if_number(self, value: &FluentValue<'_>) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.write(&number.as_string()))
    }

    /// A number as people type it, such as "1,500" or "25 %", in the digits of any of Parlour's languages.
    pub fn read(self, typed: &str) -> Option<f64> {
        let has_decimal_comma = matches!(self, Self::DecimalComma | Self::Spaced);
        let bare = with_western_digits(typed);
        let bare = bare.chars().filter_map(|character| match character {
            ',' if has_decimal_comma => Some('.'),
            '.' if self == Self::DecimalComma => None,
            ',' | ' ' | '\'' | '%' | '\u{66a}' | '\u{66c}' => None,
            other => Some(other),
        });
        bare.collect::<String>().parse().ok().filter(|number: &f64| number.is_finite())
    }
}

/// Some `text` with 0 to 9 in place of the digits of an Arabic, a Chinese or a Japanese keyboard.
pub fn with_western_digits(text: &str) -> String {
    let western = |character| match character {
        '\u{660}'..='\u{669}' => char::from_digit(u32::from(character) - 0x660, 10),
        '\u{6f0}'..='\u{6f9}' => char::from_digit(u32::from(character) - 0x6f0, 10),
        other => Some(other),
    };
    text.nfkc().filter_map(western).collect()
}

#[cfg(test)]
mod tests {
    use super::Numerals::{Bare, DecimalComma, DecimalPoint, Spaced};

    #[test]
    fn each_way_reads_what_it_writes() {
        let cases = [
            (Bare, "1234567.5", "1234567.5"),
            (DecimalPoint, "-1234567.50", "-1,234,567.50"),
            (DecimalPoint, "2027", "2027"),
            (DecimalComma, "+12345.6", "+12.345,6"),
            (Spaced, "500000", "500\u{a0}000"),
            (Spaced, "0.25", "0,25"),
        ];
        for (numerals, bare, written) in cases {
            assert_eq!(numerals.write(bare), written);
            assert_eq!(numerals.read(written), bare.parse().ok());
        }
    }

    #[test]
    fn a_keyboard_may_have_other_digits() {
        let typed = ["٢٥", "۲۵", "２５", "25 %", "many", "inf"];
        let read = typed.map(|typed| DecimalPoint.read(typed));
        assert_eq!(read, [Some(25.0), Some(25.0), Some(25.0), Some(25.0), None, None]);
        assert_eq!([Spaced.read("2.5"), DecimalComma.read("2.500")], [Some(2.5), Some(2500.0)]);
    }
}
