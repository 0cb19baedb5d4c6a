//! Cloze deletions, such as `Bees make {{c1::honey::a food}}.`

use std::collections::BTreeSet;

/// A note with more than this is no sentence with gaps.
const MOST_GAPS: usize = 20;

/// For each number that its deletions have, the text with those as gaps, and what fills them.
pub(super) fn cards(text: &str) -> Vec<[String; 2]> {
    let numbers: BTreeSet<u32> =
        text.match_indices("{{").filter_map(|(at, _)| Some(opening(&text[at..])?.0)).collect();
    numbers.into_iter().take(MOST_GAPS).map(|number| card(text, number)).collect()
}

/// The number of the deletion that `text` starts with, and the text after its `::`.
fn opening(text: &str) -> Option<(u32, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    Some((number.parse().ok()?, rest.strip_prefix("::")?))
}

fn card(mut rest: &str, asked: u32) -> [String; 2] {
    let (mut shown, mut answers) = (String::new(), Vec::new());
    // Deletions may lie inside others. Each that is open has its number, and where it starts.
    let mut open: Vec<(u32, usize)> = Vec::new();
    while let Some(next) = rest.chars().next() {
        if let Some((number, after)) = opening(rest).filter(|_| open.len() < MOST_GAPS) {
            open.push((number, shown.len()));
            rest = after;
        } else if let Some(after) = rest.strip_prefix("}}")
            && let Some((number, start)) = open.pop()
        {
            let inside = shown.split_off(start);
            let (answer, hint) = inside.split_once("::").unwrap_or((&inside, "…"));
            if number == asked {
                shown.extend(["[", hint, "]"]);
                answers.push(answer.to_owned());
            } else {
                shown += answer;
            }
            rest = after;
        } else {
            shown.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    answers.dedup();
    [shown, answers.join(", ")]
}
