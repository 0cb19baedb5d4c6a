//! The labels that say what each line of a list is, such as `Q:` and `A:`.

use hashbrown::HashMap;

use super::bullets;
use crate::decks::heading::{self, Term};
use crate::decks::side;

/// How many lines are judged.
const SAMPLE: usize = 300;
/// The most labels that one card has.
const MOST: usize = 8;

#[derive(Default)]
pub(super) struct Labels {
    /// Those that come again and again, in their order and in lower case. There are none, or at
    /// least two.
    pub(super) names: Vec<String>,
    /// Lines with no label that come as often, such as `START` and `END`.
    frame: Vec<String>,
}

impl Labels {
    pub(super) fn of(text: &str) -> Self {
        let (mut counts, mut unlabelled) =
            (Vec::<(String, usize)>::new(), HashMap::<&str, usize>::new());
        for line in text.lines().take(SAMPLE).map(str::trim).flat_map(pieces_of) {
            match split(line)
                .map(|(label, _)| (counts.iter().position(|(known, _)| *known == label), label))
            {
                Some((Some(known), _)) => counts[known].1 += 1,
                Some((None, label)) => counts.push((label, 1)),
                None => *unlabelled.entry(line).or_default() += 1,
            }
        }
        let total =
            |counts: &[(String, usize)]| counts.iter().map(|(_, count)| count).sum::<usize>();
        let (all, cards) =
            (total(&counts), counts.iter().map(|(_, count)| *count).max().unwrap_or(0));
        let comes_often = |count: usize| count >= 2 && 4 * count >= cards;
        counts.retain(|(_, count)| comes_often(*count));
        // A list may label only its answers, or a quiz's choices.
        let has_questions = counts.iter().any(|(label, _)| {
            ["q", "f"].contains(&label.as_str()) || heading::term(label) == Some(Term::Word)
        });
        let is_bare = !has_questions && counts.first().is_some_and(|(label, _)| is_answer(label));
        let (labelled, questions) = (
            total(&counts),
            text.lines()
                .take(SAMPLE)
                .filter(|line| !line.trim().is_empty())
                .count()
                .saturating_sub(all),
        );
        if is_bare && 2 * questions >= cards {
            counts.insert(0, (String::new(), cards));
        }
        if 3 * labelled < 2 * all && !is_bare || !(2..=MOST).contains(&counts.len()) {
            return Self::default();
        }
        unlabelled.retain(|_, count| comes_often(*count) && *count >= 3);
        Self {
            names: counts.into_iter().map(|(label, _)| label).collect(),
            frame: unlabelled.into_keys().map(Into::into).collect(),
        }
    }

    /// The place of a line's label among the names, and the rest of the line.
    pub(super) fn read<'a>(&self, line: &'a str) -> Option<(usize, &'a str)> {
        let (label, text) = split(line)?;
        Some((self.names.iter().position(|known| *known == label)?, text))
    }

    /// Whether a card starts with a line that has no label.
    pub(super) fn has_bare_questions(&self) -> bool {
        self.names.first().is_some_and(String::is_empty)
    }

    /// Whether a line only marks where a card starts or ends.
    pub(super) fn is_frame(&self, line: &str) -> bool {
        self.frame.iter().any(|known| known == line)
    }
}

fn is_answer(label: &str) -> bool {
    label == "a" || matches!(heading::term(label), Some(Term::Meaning | Term::Key))
}

/// A line, or its two halves if the label of an answer stands in the middle of it.
pub(super) fn pieces_of(line: &str) -> impl Iterator<Item = &str> {
    let starts_answer = |&at: &usize| {
        line[at..].starts_with(char::is_uppercase)
            && split(&line[at..]).is_some_and(|(label, _)| is_answer(&label))
            && line[at..].split(' ').next().is_some_and(|word| word.ends_with(':'))
    };
    let cut = line.match_indices(' ').map(|(at, _)| at + 1).find(starts_answer);
    let (first, second) =
        line.split_at(cut.filter(|&cut| line[..cut].contains(char::is_alphabetic)).unwrap_or(0));
    [first.trim_end(), second].into_iter().filter(|piece| !piece.is_empty())
}

/// The label that a line starts with, in lower case and without any number, and the rest of it.
fn split(line: &str) -> Option<(String, &str)> {
    const LONGEST: usize = 24;
    // "a) Lima" has a label, where in "1. Q: Why?" it comes after the number.
    let line = if line.starts_with(char::is_alphabetic) { line } else { bullets::without(line) };
    let (end, mark) =
        line.char_indices().take(LONGEST).find(|(_, c)| matches!(c, ':' | '：' | '.' | ')'))?;
    let label = line[..end].trim_end_matches(|c: char| c.is_numeric() || c == ' ');
    let is_label = !label.is_empty() && label.chars().all(|c| c.is_alphabetic() || c == ' ');
    // A full stop ends a label only as in "Q." or "A1.".
    let is_ended = matches!(mark, ':' | '：') || label.len() == 1;
    (is_label && is_ended)
        .then(|| (side::folded(label), line[end + mark.len_utf8()..].trim_start()))
}
