//! Cuts a line that has no separator. One that cannot be cut is a single cell.

use unicode_normalization::UnicodeNormalization;

use crate::decks::script::{Writing, is_han};

/// What comes before the last brackets of a line, what is in them, and any words after them.
pub(super) fn at_brackets(line: &str) -> Vec<&str> {
    let cut = || {
        let (end, close) = line.char_indices().rfind(|(_, c)| matches!(c, ')' | ']' | '）'))?;
        let open = match close {
            ')' => '(',
            ']' => '[',
            _ => '（',
        };
        let mut depth = 1;
        let start = line[..end].rfind(|c| {
            depth += i32::from(c == close) - i32::from(c == open);
            depth == 0
        })?;
        let mut cells = vec![&line[..start], &line[start + open.len_utf8()..end]];
        let after = &line[end + close.len_utf8()..];
        cells.extend(after.contains(char::is_alphanumeric).then_some(after));
        (start > 0).then_some(cells)
    };
    cut().unwrap_or_else(|| vec![line])
}

/// A line cut at the row of dots that leads the eye from one side to the other.
pub(super) fn at_dots(line: &str) -> Vec<&str> {
    let is_leader = |c: char| matches!(c, '.' | '…' | ' ');
    let cut = ["....", "……", "…..", ". . ."].iter().filter_map(|dots| line.find(dots)).min();
    let sides = cut.map(|cut| {
        [line[..cut].trim_end_matches(is_leader), line[cut..].trim_start_matches(is_leader)]
    });
    sides.filter(|sides| !sides.contains(&"")).map_or(vec![line], Into::into)
}

/// Whether the second side of a line in Chinese starts with a word in pinyin.
pub(super) fn has_pinyin(line: &str) -> bool {
    let sides = at_change_of_script(line);
    sides[0].contains(is_han)
        && sides.get(1).is_some_and(|rest| rest.split(' ').next().is_some_and(has_tone))
}

fn has_tone(word: &str) -> bool {
    word.nfd().any(|mark| matches!(mark, '\u{300}' | '\u{301}' | '\u{304}' | '\u{30c}'))
}

/// A line cut into its characters, its pinyin and its meaning.
pub(super) fn around_pinyin(line: &str) -> Vec<&str> {
    let mut cells = at_change_of_script(line);
    if let [_, rest] = cells[..] {
        let mut gaps = rest.match_indices(' ').map(|(at, _)| at);
        if let Some(end) = gaps.find(|&at| !rest[at + 1..].split(' ').next().is_some_and(has_tone))
        {
            cells.splice(1.., [&rest[..end], &rest[end..]]);
        }
    }
    cells
}

/// A line cut where its first word in another script starts.
pub(super) fn at_change_of_script(line: &str) -> Vec<&str> {
    let Some(change) = change_of_script(line) else { return vec![line] };
    // The "T" of "T恤", or an opening quote, goes with the word that it starts.
    let word_start = line[..change].rfind(char::is_whitespace).filter(|&start| {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        let start_of_word = &line[start..change];
        letters(&line[..start]) > 0
            && start_of_word.is_ascii()
            && letters(start_of_word) <= 1
            && !start_of_word.contains([')', ']'])
    });
    let (first, second) = line.split_at(word_start.unwrap_or(change));
    let is_gap = |c: char| c.is_whitespace() || "-–—=:：,，;；|~".contains(c);
    vec![first.trim_end_matches(is_gap), second.trim_start_matches(is_gap)]
}

/// Where the first letter in another script is. What is in brackets does not count.
fn change_of_script(line: &str) -> Option<usize> {
    let (mut first, mut depth) = (None, 0_usize);
    for (at, character) in line.char_indices() {
        match (character, Writing::of(character)) {
            ('(' | '[' | '（', _) => depth += 1,
            (')' | ']' | '）', _) => depth = depth.saturating_sub(1),
            (_, Some(writing)) if depth == 0 && *first.get_or_insert(writing) != writing => {
                return Some(at);
            }
            _ => {}
        }
    }
    None
}
