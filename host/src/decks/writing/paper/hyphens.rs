//! Where a word that is wider than its card may be broken. Many browsers have no dictionary for that.

/// A shorter word fits any card.
pub(super) const SHORTEST_BROKEN: usize = 14;

/// A `word` in pieces, each after the first beginning with one consonant and a vowel. That is where
/// most languages in Latin letters allow a hyphen, so long as the consonant is not the end of a
/// cluster such as `ch`, `gr` or `st`.
pub(super) fn pieces_of(word: &str) -> Vec<&str> {
    /// The letters that stay together at each end.
    const END: usize = 3;
    let letters: Vec<(usize, char)> = word.char_indices().collect();
    let (mut pieces, mut start) = (Vec::new(), 0);
    for at in END..letters.len().saturating_sub(END - 1) {
        let [(_, before), (index, letter), (_, after)] = [at - 1, at, at + 1].map(|at| letters[at]);
        let is_a_start = "bdfgkmnptvz".contains(letter) && "aeiouäöüáéíóú".contains(after);
        if is_a_start && before.is_alphabetic() && !"cghps".contains(before) {
            pieces.push(&word[start..index]);
            start = index;
        }
    }
    pieces.push(&word[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_broken_only_where_a_dictionary_allows() {
        for word in
            ["Geschwin-digkeitsbegren-zung", "Donau-dampfschiff-fahrt", "inter-na-tio-nal", "كتاب"]
        {
            assert_eq!(pieces_of(&word.replace('-', "")).join("-"), word);
        }
    }
}
