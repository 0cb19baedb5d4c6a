//! The bullets and numbers that come along when a list is copied from a document.

const BULLETS: [char; 10] = ['-', '–', '*', '•', '·', '◦', '▪', '●', '○', '\u{f0b7}'];

/// The bytes of the longest ending that is plainly one.
const LONGEST_ENDING: usize = 5;
/// Nobody counts things up beyond this in order to learn their names.
const LONGEST_COUNT: usize = 12;

/// What a line starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Bullet,
    /// A hyphen with no space after it, which may as well start an ending such as "-ing".
    Hyphen,
    /// A number with a full stop or a bracket, or a letter with a bracket.
    Place(u32),
    /// A number with nothing after it but a space.
    Number(u32),
}

/// What the marks at the start of a list's lines are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    /// There are none, or they are part of the words.
    Words,
    /// They may be part of the words, as in "-ology". They are kept.
    PerhapsWords,
    /// They may be part of the words, as in "2 cats". They are left out.
    PerhapsBullets,
    Bullets,
}

/// Numbers have to count up, though they may start anywhere, and again from 1.
pub(super) fn judge(text: &str) -> Marks {
    const SAMPLE: usize = 60;
    let is_data = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let lines: Vec<&str> = text.lines().filter(is_data).take(SAMPLE).collect();
    let marked: Vec<(Mark, &str)> = lines.iter().filter_map(|line| split(line)).collect();
    let is_in_turn =
        |[(before, earlier), (after, later)]: &&[(Mark, &str); 2]| match (*before, *after) {
            (Mark::Bullet | Mark::Hyphen, Mark::Bullet | Mark::Hyphen) => true,
            // "1 Uhr" and "2 Uhr", or "1. Mai" and "2. Mai", are the words themselves.
            _ if first_words(earlier) == first_words(later) && !first_words(later).is_empty() => {
                false
            }
            (Mark::Place(a), Mark::Place(b)) | (Mark::Number(a), Mark::Number(b)) => {
                b.checked_sub(a) == Some(1) || b == 1 && a > 1
            }

            _ => false,
        };
    let in_turn = marked.array_windows().filter(is_in_turn).count();
    // Where the sides are on alternate lines, only every other line has one.
    if marked.len() < 2
        || 5 * marked.len() < 2 * lines.len()
        || 10 * in_turn < 7 * (marked.len() - 1)
    {
        return Marks::Words;
    }
    let are_all =
        |passes: fn(Mark, &str) -> bool| marked.iter().all(|&(mark, words)| passes(mark, words));
    if are_all(|mark, words| mark == Mark::Hyphen && words.starts_with(char::is_lowercase)) {
        let is_an_ending = |(_, words): &(Mark, &str)| first_words(words).len() <= LONGEST_ENDING;
        return if marked.iter().all(is_an_ending) { Marks::Words } else { Marks::PerhapsWords };
    }
    let is_short_count =
        marked.len() <= LONGEST_COUNT && are_all(|mark, _| matches!(mark, Mark::Number(_)));
    if is_short_count { Marks::PerhapsBullets } else { Marks::Bullets }
}

/// Those before the first mark that could be a separator.
fn first_words(line: &str) -> &str {
    line.split(|c: char| !c.is_alphabetic() && !" '’".contains(c)).next().unwrap_or_default().trim()
}

/// How many bytes a bullet or a number takes at the start of a line, and the white space after it.
pub(super) fn at_start_of(line: &str) -> Option<(usize, &str)> {
    let (_, words) = split(line)?;
    let mark = line[..line.len() - words.len()].trim_end();
    Some((line.len() - words.len(), &line[mark.len()..line.len() - words.len()]))
}

/// A line without any bullet or number.
pub(super) fn without(line: &str) -> &str {
    split(line).map_or(line, |(_, words)| words)
}

fn split(line: &str) -> Option<(Mark, &str)> {
    let line = line.trim_start();
    if let Some(rest) = line.strip_prefix(BULLETS) {
        let is_apart = rest.starts_with(char::is_whitespace) || !line.starts_with(['-', '–', '*']);
        let is_hyphen = line.starts_with('-') && rest.starts_with(char::is_alphabetic);
        let mark = if is_apart { Some(Mark::Bullet) } else { is_hyphen.then_some(Mark::Hyphen) };
        return mark.map(|mark| (mark, rest.trim_start()));
    }
    let line = line.strip_prefix('(').unwrap_or(line);
    if let [letter @ b'a'..=b'z', b')', b' ', ..] = line.as_bytes() {
        return Some((Mark::Place(u32::from(letter - b'a') + 1), line[2..].trim_start()));
    }
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let number = digits.parse().ok()?;
    let (mark, words) = match rest.strip_prefix(['.', ')', '、', '．', '）']) {
        Some(words) if !words.starts_with(|c: char| c.is_ascii_digit()) => {
            (Mark::Place(number), words.trim_start())
        }
        _ => (Mark::Number(number), rest.strip_prefix([' ', '\t'])?.trim_start()),
    };
    let starts_a_word =
        words.starts_with(char::is_alphabetic) && words.split(' ').next() != Some("x");
    let has_words = words.starts_with(|c: char| c.is_alphanumeric() || "\"'(¿¡«“„*[".contains(c));
    (if mark == Mark::Number(number) { starts_a_word } else { has_words }).then_some((mark, words))
}
