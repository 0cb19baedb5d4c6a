//! What the words at the top of a column say about it.

mod term;
mod vocabulary;

use std::sync::LazyLock;

use hashbrown::HashMap;
use parlour_core::deck::LanguageTag;

pub(super) use self::term::Term;
use super::side::plain;

static TERMS: LazyLock<HashMap<String, Term>> = LazyLock::new(|| {
    let languages =
        languages().enumerate().map(|(place, (_, names))| (names, Term::Language(place)));
    let lists = vocabulary::TERMS.into_iter().chain(languages);
    lists
        .flat_map(|(words, term)| words.split_whitespace().map(move |word| (plain(word), term)))
        .collect()
});

/// The tag and the names of each language that a heading can name.
pub(super) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    vocabulary::LANGUAGES.split(';').filter_map(|entry| entry.trim().split_once(':'))
}

/// The language that a heading names, as "Meaning (English)" and `word_de` do.
pub(super) fn language_in(cell: &str) -> Option<LanguageTag> {
    let text = plain(&spaced(cell));
    // In a phrase, "en" and "de" are words and not codes.
    let is_phrase = without_advice(cell).contains(' ');
    let place_of = |word: &str| match TERMS.get(word) {
        Some(&Term::Language(place)) if word.len() > 3 || !is_phrase => Some(place),
        _ => None,
    };
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let place = place_of(&text).or_else(|| words.find_map(place_of))?;
    languages().nth(place)?.0.parse().ok().filter(|_| cell.len() <= LONGEST)
}

/// What a cell would say as a heading, if every word of it is one that headings have.
pub(super) fn term(cell: &str) -> Option<Term> {
    read(cell).filter(|(_, is_all_known)| *is_all_known).map(|(term, _)| term)
}

/// What a cell that is known to be a heading says, going by whichever of its words are known.
pub(super) fn term_in_header(cell: &str) -> Option<Term> {
    read(cell).map(|(term, _)| term)
}

/// Whether it is a word for a lesson and then its number, such as "Unit 3" or "第3課".
pub(super) fn is_numbered_lesson(text: &str) -> bool {
    let Some((before, after)) = text.split_once(char::is_numeric) else { return false };
    let after = after.trim_start_matches(|c: char| !c.is_alphabetic());
    let word = match before.trim_matches(|c: char| !c.is_alphabetic()) {
        "" | "第" | "제" => after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default(),
        word => word,
    };
    // "3 weeks" and "1 week" are words to learn, where "3. Woche" is a heading.
    let is_a_count = before.is_empty() && !text.contains('.') && word.is_ascii();
    !is_a_count && term(word) == Some(Term::Lesson)
}

/// Whether a word asks a pupil to fill something in, as "Name" does.
pub(super) fn is_form_label(word: &str) -> bool {
    is_among(vocabulary::FORM_LABELS, word)
}

/// Whether it is an article, or a choice of them such as "el/la".
pub(super) fn is_article(cell: &str) -> bool {
    cell.split('/').all(|part| is_among(vocabulary::ARTICLES, &part.trim().replace('’', "'")))
}

/// Whether it names a part of speech or a gender, in full or in short.
pub(super) fn is_grammar(cell: &str) -> bool {
    let mut words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    cell.len() <= LONGEST
        && words.next().is_some_and(|word| is_among(vocabulary::GRAMMAR, word))
        && words.all(|word| is_among(vocabulary::GRAMMAR, word))
}

/// A heading without what follows it: "Question - max 120 characters", "Meaning (English)".
pub(super) fn without_advice(cell: &str) -> &str {
    let start = cell.split(['(', '（', '[']).next().and_then(|start| start.split(" - ").next());
    start.map(str::trim).filter(|start| !start.is_empty()).unwrap_or(cell)
}

/// The bytes of the longest heading.
const LONGEST: usize = 60;

fn is_among(words: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    !word.is_empty() && words.split_ascii_whitespace().any(|known| known == word)
}

/// The weightiest term among the words of a cell, and whether every word is known.
fn read(cell: &str) -> Option<(Term, bool)> {
    let heading = without_advice(cell);
    if heading.len() > LONGEST {
        return None;
    }
    if let Some(&whole) = TERMS.get(&plain(heading)) {
        return Some((whole, true));
    }
    let text = plain(&spaced(heading));
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    if let Some(&whole) = TERMS.get(&words.join("_")).filter(|_| words.len() > 1) {
        return Some((whole, true));
    }
    let is_lettered = words.last().is_some_and(|last| matches!(last.as_bytes(), [b'a'..=b'f']));
    if (is_lettered || text.ends_with(char::is_numeric))
        && words.first().is_some_and(|first| is_among(vocabulary::ANSWERS, first))
    {
        return Some((Term::Choice, true));
    }
    let telling = words.iter().filter(|word| !is_among(vocabulary::FILLERS, word));
    let terms: Vec<Option<Term>> = telling.map(|word| TERMS.get(*word).copied()).collect();
    Some((*terms.iter().flatten().min()?, terms.iter().all(Option::is_some)))
}

/// With a space in the middle of "wordEn".
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for character in text.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weightiest_word_of_a_heading_counts() {
        let cases = [
            ("word_id", Some(Term::Bookkeeping)),
            ("wordEn", Some(Term::Word)),
            ("Example sentence", Some(Term::Aside)),
            ("Part of speech", Some(Term::Aside)),
            ("Answer 2 - max 75 characters", Some(Term::Choice)),
            ("Correct answer(s)", Some(Term::Key)),
            ("Meaning 2", Some(Term::Meaning)),
            ("word salad", None),
        ];
        assert_eq!(cases.map(|(cell, _)| (cell, term(cell))), cases);
        assert_eq!(term("Deutsch"), term("German"));
        assert_ne!(term("Deutsch"), term("Dutch"));
    }
}
