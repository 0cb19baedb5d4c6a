//! The answers that one label stands for.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::letters::{is_a_word_itself, is_formula};

const SEMICOLONS: [char; 3] = [';', '；', '؛'];

/// The meanings that a label lists: `to run` and `to race` for `to run; to race`.
pub(crate) fn senses(label: &str) -> Vec<&str> {
    let mut senses = Vec::new();
    for listed in outside_brackets(label, &SEMICOLONS) {
        if without_ending(listed).is_some() {
            senses.push(listed);
            continue;
        }
        let parts = outside_brackets(listed, &['/']);
        let words = |part: &&str| part.split_whitespace().count();
        let are_alike = parts.iter().all(|part| words(part) == words(&parts[0]));
        if parts.iter().all(|part| is_word(part)) && (are_alike || listed.contains(" / ")) {
            senses.extend(parts);
        } else {
            senses.push(listed);
        }
    }
    senses
}

/// Everything that is a right way to type a `label`, starting with the label itself.
pub(crate) fn forms(label: &str) -> Vec<String> {
    let mut forms = vec![label.to_string()];
    if !label.contains(|c| SEMICOLONS.contains(&c) || opens(c) || matches!(c, '/' | '-')) {
        return forms;
    }
    for sense in senses(label) {
        for form in with_and_without_brackets(sense) {
            forms.extend(with_either_ending(&form).unwrap_or_else(|| with_either_word(&form)));
            forms.push(form);
        }
    }
    forms
}

/// The items of what looks like a list of synonyms: `to see, to look`. The same commas may as well
/// be those of `go, went, gone`, so one item is not a whole answer.
pub(crate) fn items_between_commas(form: &str) -> Vec<&str> {
    const MOST_WORDS: usize = 3;
    let items = outside_brackets(form, &[',', '、', '，', '،']);
    let is_sentence = form.starts_with(char::is_uppercase) || form.ends_with(['.', '!', '?', '。']);
    let is_item = |item: &&str| is_word(item) && item.split_whitespace().count() <= MOST_WORDS;
    if items.len() > 1 && !is_sentence && items.iter().all(is_item) { items } else { Vec::new() }
}

/// The halves of `1/2`, `km/h` and `amigo/a` are not words.
fn is_word(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    letters > 1 || text.contains(is_a_word_itself)
}

fn opens(character: char) -> bool {
    matches!(character, '(' | '（' | '[')
}

fn closes(character: char) -> bool {
    matches!(character, ')' | '）' | ']')
}

/// The pieces of `text` between any of some `marks` that are not in brackets.
fn outside_brackets<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut is_inside = false;
    let pieces = text.split(|character| {
        is_inside = opens(character) || is_inside && !closes(character);
        !is_inside && marks.contains(&character)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// `(el) perro` is `el perro` or `perro`. The brackets of `2(x + 1)` are not optional.
fn with_and_without_brackets(sense: &str) -> Vec<String> {
    /// Each pair of brackets doubles the forms.
    const MOST_FORMS: usize = 16;
    let (mut forms, mut rest) = (vec![String::new()], sense);
    while let Some((before, after)) = rest.split_once(opens)
        && let Some((inside, after)) = after.split_once(closes)
        && forms.len() < MOST_FORMS
    {
        let with = forms.iter().map(|form| format!("{form}{before}{inside}"));
        let without = forms.iter().map(|form| format!("{form}{before}"));
        forms = with.chain(without).collect();
        rest = after;
    }
    let forms = forms.into_iter().map(|form| (form + rest).trim().to_string());
    let forms: Vec<String> = forms.collect();
    if is_formula(sense) || !forms.iter().all(|form| form.contains(char::is_alphabetic)) {
        return vec![sense.into()];
    }
    forms
}

/// The word and the ending in a dictionary's `amigo/a`, `Lehrer/-in` or `Hund, -e`.
fn without_ending(form: &str) -> Option<(&str, &str)> {
    const SHORTEST_WORD: usize = 3;
    let (word, note) = form.rsplit_once(['/', ','])?;
    let (word, note) = (word.trim(), note.trim());
    let is_feminine = form.contains('/') && matches!(note, "a" | "as" | "e");
    let ending = note.strip_prefix('-').or(is_feminine.then_some(note))?;
    let letters = word.chars().rev().take_while(|c| c.is_alphabetic()).count();
    (letters >= SHORTEST_WORD && ending.chars().all(char::is_alphabetic)).then_some((word, ending))
}

/// `amigo/a` is `amigo` or `amiga`.
fn with_either_ending(form: &str) -> Option<Vec<String>> {
    let (word, ending) = without_ending(form)?;
    let other = match ending {
        "a" => format!("{}a", word.strip_suffix(['o', 'e']).unwrap_or(word)),
        "as" => format!("{}as", word.strip_suffix("os").or(word.strip_suffix("es"))?),
        _ => format!("{word}{ending}"),
    };
    Some(vec![word.into(), other])
}

/// `el/la estudiante` is `el estudiante` or `la estudiante`.
fn with_either_word(form: &str) -> Vec<String> {
    let is_choice = |word: &&str| word.contains('/') && word.split('/').all(is_word);
    let Some(choice) = form.split(' ').find(is_choice) else { return Vec::new() };
    choice.split('/').map(|word| form.replacen(choice, word, 1)).collect()
}
