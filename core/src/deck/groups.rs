//! Finds the pairs that must never share a board.
//!
//! "2 + 2 / 4" and "1 + 3 / 4" would put two identical 4s on the table, one of them wrong. Pairs
//! that share a face, directly or through a chain of other pairs, form one group.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};

use super::{Crop, Face, FaceKind, Media, Pair, Rgb};

/// Something that a player could know a face by.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Label(&'a str),
    Colour(Rgb),
    /// Two parts of one photo may well be two people.
    Media(&'a Media, Option<Crop>),
    /// What a voice says, which may be the same for words that are written differently.
    Speech(String),
}

/// Labels that several different files have, such as "image". They say nothing of what is shown.
pub(super) struct VagueLabels<'a>(HashSet<(&'a str, bool)>);

impl<'a> VagueLabels<'a> {
    pub(super) fn among(pairs: &'a [Pair]) -> Self {
        let (mut first_file_with, mut vague) = (HashMap::new(), HashSet::new());
        for face in pairs.iter().flatten() {
            let Some(file) = face.main_file() else { continue };
            // A picture and a sound of one name are of one thing.
            let label = (face.label(), face.kind().is_picture());
            if *first_file_with.entry(label).or_insert(file) != file {
                vague.insert(label);
            }
        }
        Self(vague)
    }

    pub(super) fn include_that_of(&self, face: &Face) -> bool {
        face.main_file().is_some() && self.0.contains(&(face.label(), face.kind().is_picture()))
    }
}

fn likenesses<'a>(
    face: &'a Face,
    vague: &VagueLabels<'_>,
) -> impl Iterator<Item = Likeness<'a>> + use<'a> {
    let look = match (face.kind(), face.main_media()) {
        (FaceKind::Text, _) => None,
        (FaceKind::Colour(rgb), _) => Some(Likeness::Colour(rgb)),
        (_, media) => media.map(|media| Likeness::Media(media, face.crop())),
    };
    // Two recordings of words with one reading sound alike too.
    let is_said =
        face.kind() == FaceKind::Sound && (face.sound().is_none() || face.reading().is_some());
    let speech =
        is_said.then(|| Likeness::Speech(face.reading().unwrap_or(face.label()).to_lowercase()));
    // A side that has yet to be filled in is like nothing.
    let label_counts = !face.label().is_empty() && !vague.include_that_of(face);
    look.into_iter().chain(speech).chain(label_counts.then(|| Likeness::Label(face.label())))
}

/// The indices of `pairs`, in groups, each in order and ordered by its first pair.
pub(super) fn of(pairs: &[Pair]) -> Vec<Vec<usize>> {
    let mut links = Links((0..pairs.len()).collect());
    let mut first_with = HashMap::with_capacity(2 * pairs.len());
    let vague = VagueLabels::among(pairs);
    for (index, pair) in pairs.iter().enumerate() {
        for likeness in pair.iter().flat_map(|face| likenesses(face, &vague)) {
            links.join(index, *first_with.entry(likeness).or_insert(index));
        }
    }
    let mut groups = alloc::vec![Vec::new(); pairs.len()];
    for index in 0..pairs.len() {
        groups[links.leader(index)].push(index);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// A union-find forest in which the lowest index leads each group.
struct Links(Vec<usize>);

impl Links {
    fn leader(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_shared_faces_is_one_group() {
        let pairs = [["a", "b"], ["x", "x"], ["c", "d"], ["d", "b"], ["A", "B"]];
        let groups = of(&pairs.map(|pair| pair.map(Face::text)));
        assert_eq!(groups, [&[0, 2, 3][..], &[1], &[4]]);
    }

    #[test]
    fn a_label_counts_only_if_it_names_one_file() {
        let picture = |label: &str, file| Face::of_picture(label, Media::Unread(file));
        let pairs = [
            [Face::text("Hund"), picture("image", 1)],
            [Face::text("Katze"), picture("image", 2)],
            [Face::text("Bild"), Face::text("image")],
            [Face::text("Kuh"), picture("cow", 3)],
            [Face::text("vache"), Face::text("cow")],
        ];
        assert_eq!(of(&pairs), [&[0][..], &[1], &[2], &[3, 4]]);
    }

    #[test]
    fn one_picture_under_two_labels_is_one_group() {
        let pair =
            |label: &str| [Face::text(label), Face::of_picture(label, Media::Emoji("🐶".into()))];
        assert_eq!(of(&[pair("dog"), pair("puppy")]), [[0, 1]]);
    }
}
