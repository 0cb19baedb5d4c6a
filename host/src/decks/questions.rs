//! Names the two questions of each pair. The names are stored with answers, so they must never change.
//!
//! A name comes from the two sides alone, so progress follows a pair into another row, deck or
//! column. A kept deck remembers the names that its edited pairs had before.

use hashbrown::{HashMap, HashSet};
use parlour_core::deck::{Face, Pair};
use parlour_core::learning::QuestionId;
use parlour_core::marking::is_within_one_letter;

use super::identity::digest;
use super::{Pack, folded, plain};

/// A deck that another takes the place of.
#[derive(Clone, Copy)]
pub(super) enum Forebear<'a> {
    /// The new deck is an edit of it.
    Edited(&'a Pack),
    /// The new deck was imported over it, and may have nothing to do with it.
    Replaced(&'a Pack),
}

/// Two ids for each question whose pair has been edited: its own, and the earlier one that its
/// answers are kept under.
pub(super) type FormerIds = Vec<[QuestionId; 2]>;

impl Pack {
    /// Those of each pair: the question that shows its first side, and the one that shows its second.
    pub fn question_ids(&self) -> Vec<[QuestionId; 2]> {
        let former: HashMap<_, _> =
            self.former_ids.iter().map(|&[now, before]| (now, before)).collect();
        let lasting = |id| former.get(&id).copied().unwrap_or(id);
        self.own_ids().into_iter().map(|ids| ids.map(lasting)).collect()
    }

    fn own_ids(&self) -> Vec<[QuestionId; 2]> {
        let of_sides = |[first, second]: [u64; 2]| {
            let of = |shown: u64, asked: u64| {
                digest([shown, asked].map(u64::to_le_bytes).as_flattened())
            };
            [of(first, second), of(second, first)].map(QuestionId)
        };
        let of_label = |face: &Face| digest(folded(face.label()).as_bytes());
        let pairs = self.deck().pairs();
        let mut ids: Vec<_> =
            pairs.iter().map(|pair| of_sides(pair.each_ref().map(of_label))).collect();
        if self.files().is_empty() {
            return ids;
        }
        // A file goes by its content only where the labels do not tell its pair from others, since
        // the content changes when a photo is kept.
        let mut uses = HashMap::<QuestionId, usize>::new();
        for [id, _] in &ids {
            *uses.entry(*id).or_default() += 1;
        }
        for (ids, pair) in ids.iter_mut().zip(pairs) {
            let is_vague = uses[&ids[0]] > 1 || !pair.iter().any(Face::has_words);
            let of_face = |face: &Face| match face.main_file() {
                Some(_) if is_vague => self.digest_of(face),
                _ => of_label(face),
            };
            *ids = of_sides(pair.each_ref().map(of_face));
        }
        ids
    }

    /// What this pack has to remember for no progress in its `forebear` to be lost.
    pub(super) fn former_ids_after(&self, forebear: Forebear<'_>) -> FormerIds {
        let (Forebear::Edited(old) | Forebear::Replaced(old)) = forebear;
        let (new_ids, old_ids, lasting) = (self.own_ids(), old.own_ids(), old.question_ids());
        let [is_new, is_old] =
            [&new_ids, &old_ids].map(|ids| ids.iter().flatten().copied().collect::<HashSet<_>>());
        let mut former = [&old.former_ids[..], &self.former_ids[..]].concat();
        former.retain(|[now, _]| is_new.contains(now));

        let (pairs, old_pairs) = (self.deck().pairs(), old.deck().pairs());
        let mut gone: HashSet<usize> =
            (0..old_pairs.len()).filter(|&place| !is_new.contains(&old_ids[place][0])).collect();
        // A French list that gives way to a Spanish one shares its English, and none of its progress.
        let is_same_deck = matches!(forebear, Forebear::Edited(_))
            || 2 * (old_pairs.len() - gone.len()) > old_pairs.len().min(pairs.len());
        let mut gone_with_label = [HashMap::new(), HashMap::new()];
        for place in (0..old_pairs.len()).filter(|place| gone.contains(place)) {
            for (with_label, face) in gone_with_label.iter_mut().zip(&old_pairs[place]) {
                with_label.entry(face.label()).or_insert(place);
            }
        }
        for place in (0..pairs.len()).filter(|&place| !is_old.contains(&new_ids[place][0])) {
            let sharing_a_side = [0, 1].map(|side| {
                let old = *gone_with_label[side].get(pairs[place][side].label())?;
                let others = [&pairs[place][1 - side], &old_pairs[old][1 - side]];
                (is_same_deck || is_rewording(others)).then_some(old)
            });
            let in_its_row = old_pairs
                .get(place)
                .is_some_and(|old| is_respelling(&pairs[place], old))
                .then_some(place);
            let mut likely = [in_its_row].into_iter().chain(sharing_a_side).flatten();
            if let Some(old) = likely.find(|old| gone.remove(old)) {
                former.extend([0, 1].map(|side| [new_ids[place][side], lasting[old][side]]));
            }
        }
        // A pair that has come back takes its own answers again, or two pairs would share them.
        let edited: HashSet<_> =
            former.iter().filter(|[now, before]| now != before).map(|[now, _]| *now).collect();
        former.retain(|[_, before]| !is_new.contains(before) || edited.contains(before));
        former.sort_unstable();
        former.dedup_by_key(|[now, _]| *now);
        former
    }
}

/// Whether one of two faces has all the words of the other, as `el perro` has of `perro`.
fn is_rewording(faces: [&Face; 2]) -> bool {
    let [first, second] = faces.map(|face| {
        let label = plain(face.label());
        let words = label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(String::from).collect::<HashSet<_>>()
    });
    first.is_subset(&second) || second.is_subset(&first)
}

/// Whether each side is the same file, or the same words but for accents and a letter.
fn is_respelling(new: &Pair, old: &Pair) -> bool {
    /// In a shorter word, one letter makes another.
    const SHORTEST: usize = 4;
    new.iter().zip(old).all(|(new, old)| {
        let [label, old_label] = [new, old].map(|face| plain(face.label()));
        new.stands_for(old)
            || label == old_label
            || label.chars().count() >= SHORTEST && is_within_one_letter(&label, &old_label)
    })
}
