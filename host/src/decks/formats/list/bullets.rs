//! The bullets and numbers that come along when a list is copied from a document.

/// Whether three rows or more have one, and all but a title or so. Numbers have to count up from 1.
pub(super) fn are_in(text: &str) -> bool {
    const SAMPLE: usize = 50;
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let marks: Vec<&str> = lines.iter().filter_map(|line| Some(split(line)?.0)).collect();
    let is_in_turn = |(place, mark): (usize, &&str)| {
        mark.trim_end_matches(['.', ')'])
            .parse::<usize>()
            .ok()
            .is_none_or(|number| number == place + 1)
    };
    marks.len() >= 3
        && 4 * marks.len() >= 3 * lines.len()
        && marks.iter().enumerate().all(is_in_turn)
}

pub(super) fn without(cell: &str) -> &str {
    split(cell).map_or(cell, |(_, words)| words)
}

fn split(line: &str) -> Option<(&str, &str)> {
    let (mark, words) = line.trim_start().split_once(char::is_whitespace)?;
    let is_number =
        mark.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    (is_number || ["-", "–", "*", "•", "·"].contains(&mark)).then_some((mark, words))
}
