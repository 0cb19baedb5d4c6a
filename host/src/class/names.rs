//! The names that pupils type.

use parlour_core::message;
use parlour_core::words::{Message, is_control};
use unicode_normalization::char::is_combining_mark;

/// The characters of a name.
pub const LONGEST_NAME: usize = 40;

/// A name as it is to be shown, which is empty if nothing of it could be seen. No word is refused,
/// since every such filter refuses real names.
pub fn tidied(typed: &str) -> Result<String, Message> {
    let words = typed.split(|c: char| c.is_whitespace() || is_control(c) || is_blank(c));
    let words = words.filter(|word| !word.chars().all(is_invisible));
    let name = without_towers(&words.collect::<Vec<_>>().join(" "));
    if name.chars().count() > LONGEST_NAME {
        return Err(message!("room-name-too-long", most = LONGEST_NAME));
    }
    Ok(name)
}

/// No script stacks more marks than this on a letter, and a tower of them runs into other names.
fn without_towers(name: &str) -> String {
    const MOST_MARKS: usize = 4;
    let (mut kept, mut marks) = (String::new(), 0);
    for character in name.chars() {
        if is_combining_mark(character) {
            marks += 1;
        } else if !is_invisible(character) {
            marks = 0;
        }
        if marks <= MOST_MARKS {
            kept.push(character);
        }
    }
    kept
}

/// What two names have in common if they could be taken for each other.
pub fn key_of(name: &str) -> String {
    crate::decks::folded(&name.replace(is_invisible, ""))
}

/// These count as letters or signs, and look like spaces.
fn is_blank(character: char) -> bool {
    matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// These have no width. Persian names and emoji need some of them, so they stay inside a word.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}'
    )
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_name_keeps_what_can_be_seen_and_its_limit_counts_characters() {
        let cases = [
            ("  Ana \t María ", "Ana María"),
            ("a\u{1b}[2Jb\u{202e}c", "a [2Jb c"),
            (
                "Z\u{301}\u{302}\u{303}\u{301}\u{302}\u{200d}\u{303}o",
                "Z\u{301}\u{302}\u{303}\u{301}o",
            ),
            ("\u{200b} \u{3164}\u{fe0f}", ""),
            ("علی\u{200c}رضا", "علی\u{200c}رضا"),
        ];
        for (typed, name) in cases {
            assert_eq!(tidied(typed).unwrap(), name);
        }
        assert!(tidied(&"語".repeat(LONGEST_NAME)).is_ok());
        assert!(tidied(&"a".repeat(LONGEST_NAME + 1)).is_err());
        assert_eq!(key_of("ZOE\u{308}\u{200b}"), key_of("Zoë"));
    }
}
