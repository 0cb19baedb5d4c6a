//! Chooses the size of the type on cards. The page runs nothing, so text is measured here, by
//! widths that are a little more than those of the usual bold fonts.

use parlour_core::deck::Face;
use unicode_normalization::char::is_combining_mark;

use super::card_size::Measures;

/// Sets the faces of one deck.
pub(super) struct Typesetter<'a> {
    measures: &'a Measures,
    /// In points, the size that nearly all of them have.
    pub(super) usual: usize,
}

impl<'a> Typesetter<'a> {
    pub(super) fn of<'f>(faces: impl Iterator<Item = &'f Face>, measures: &'a Measures) -> Self {
        /// One in so many may be smaller, so that a long sentence does not shrink every word.
        const ONE_IN: usize = 6;
        let roomiest = Self { measures, usual: measures.largest_type };
        let mut sizes: Vec<usize> = faces.map(|face| roomiest.points_for(face)).collect();
        sizes.sort_unstable();
        let usual = sizes.get(sizes.len() / ONE_IN).copied().unwrap_or(measures.largest_type);
        Self { measures, usual: usual.max(measures.smallest_type) }
    }

    /// The usual size, or else the largest in which a `face` fits.
    pub(super) fn points_for(&self, face: &Face) -> usize {
        const LEGIBLE: usize = 5;
        let smallest = self.measures.smallest_type;
        // A word is better a fifth smaller than broken.
        let whole = ((smallest * 4).div_ceil(5)..=self.usual)
            .rev()
            .find(|&points| self.fits(face, points, false));
        let broken = || (LEGIBLE..=smallest).rev().find(|&points| self.fits(face, points, true));
        whole.or_else(broken).unwrap_or(LEGIBLE)
    }

    fn fits(&self, face: &Face, points: usize, may_break: bool) -> bool {
        /// In hundredths of an em, as all lengths here are.
        const LINE: usize = 125;
        /// The size of a reading against that of its label, in hundredths.
        const READING: usize = 60;
        /// In millimetres, kept clear at the top and the bottom for the mark in the corner.
        const FOR_THE_MARK: usize = 4;
        let Measures { width, height, margin, largest_type, .. } = *self.measures;
        let in_ems = |millimetres: usize| millimetres * 72_000 / 254 / points;
        let (width, mut height) =
            (in_ems(width - 2 * margin), in_ems(height - 2 * margin - FOR_THE_MARK));
        if !face.is_text() || face.picture().is_some() {
            // A caption leaves most of the card to its picture.
            height = if points > largest_type * 2 / 3 { 0 } else { height * 2 / 5 };
        }

        let reading = face.reading().and_then(|text| lines_of(text, width * 100 / READING, true));
        lines_of(face.label(), width, may_break).is_some_and(|lines| {
            LINE * lines + LINE * reading.unwrap_or(0) * READING / 100 <= height
        })
    }
}

/// How many lines of this `width` a `text` takes. `None` if a word is wider, unless it `may_break`.
fn lines_of(text: &str, width: usize, may_break: bool) -> Option<usize> {
    let (mut lines, mut used) = (1, 0);
    // Chinese and Japanese have no spaces, but a short word of theirs is better whole too.
    for word in text.split_inclusive([' ', '-', '、', '。', '，']) {
        let letters: usize = word.trim_end().chars().map(width_of).sum();
        let is_a_sentence = word.chars().filter(|&letter| is_square(letter)).count() > 9;
        if letters > width && !may_break && !is_a_sentence {
            return None;
        }
        if used > 0 && used + letters > width {
            (lines, used) = (lines + 1, 0);
        }
        for letter in word.trim_end().chars().map(width_of) {
            // A hyphen may come several letters before the end of its line.
            if used + letter > if letters > width { width * 4 / 5 } else { width } {
                (lines, used) = (lines + 1, 0);
            }
            used += letter;
        }
        used += if word.ends_with(' ') { width_of(' ') } else { 0 };
    }
    Some(lines)
}

fn is_square(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11ff}' | '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..)
}

fn width_of(letter: char) -> usize {
    match letter {
        _ if is_combining_mark(letter) => 15,
        _ if is_square(letter) || "mwMWæœЖШЩЮжмфшщыю".contains(letter) => 100,
        _ if " il.,;:'!()".contains(letter) => 35,
        _ if "jtfrI-".contains(letter) => 47,
        _ if letter.is_uppercase() => 78,
        _ => 66,
    }
}

#[cfg(test)]
mod tests {
    use super::super::CardSize;
    use super::*;

    #[test]
    fn nearly_all_cards_have_one_size_and_only_the_longest_are_smaller() {
        let labels = "a|Ei|Hund|Katze|dog|cat|Haus|Maus|犬|كلب|Brücke|Geschwindigkeitsbegrenzung";
        let faces: Vec<Face> = labels.split('|').map(Face::text).collect();
        let measures = CardSize::Medium.measures();
        let setter = Typesetter::of(faces.iter(), &measures);
        let sizes: Vec<usize> = faces.iter().map(|face| setter.points_for(face)).collect();
        assert_eq!(sizes, [24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 11]);
    }
}
