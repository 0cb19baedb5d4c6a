//! Numbers the pictures and sounds on a board that have one label, such as "image".
//!
//! The label is all that a terminal or a screen reader shows, so no two pairs may share one.

use alloc::format;
use alloc::string::String;

use hashbrown::HashMap;

use super::Pair;

/// Changes each label that a file shares with another pair to "image 1", "image 2" and so on.
pub(super) fn number(pairs: &mut [Pair]) {
    let mut pairs_with = HashMap::<String, usize>::new();
    for [first, second] in pairs.iter() {
        *pairs_with.entry_ref(first.label()).or_default() += 1;
        if second.label() != first.label() {
            *pairs_with.entry_ref(second.label()).or_default() += 1;
        }
    }
    let mut number = 0;
    for pair in pairs {
        let is_shared =
            pair.each_ref().map(|face| face.main_file().is_some() && pairs_with[face.label()] > 1);
        if !is_shared.contains(&true) {
            continue;
        }
        let labels = loop {
            number += 1;
            let labels = pair.each_ref().map(|face| format!("{} {number}", face.label()));
            if !labels.iter().any(|label| pairs_with.contains_key(label)) {
                break labels;
            }
        };
        for ((face, label), is_shared) in pair.iter_mut().zip(labels).zip(is_shared) {
            if is_shared {
                *face = face.clone().labelled(label);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::{Face, Media};

    #[test]
    fn a_number_is_given_only_where_it_is_needed_and_never_makes_a_new_namesake() {
        let twins = |(label, file): (&str, u64)| {
            [(); 2].map(|()| Face::of_picture(label, Media::Unread(file)))
        };
        let mut pairs = [("image", 1), ("image 2", 2), ("image", 3), ("dog", 4)].map(twins);
        number(&mut pairs);
        assert_eq!(pairs, [("image 1", 1), ("image 2", 2), ("image 3", 3), ("dog", 4)].map(twins));
    }
}
