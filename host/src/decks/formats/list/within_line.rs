//! Cuts a line that has no separator. One that cannot be cut is a single cell.

use crate::decks::script::Writing;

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
