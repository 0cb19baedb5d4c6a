//! A deck that is being edited, what can be undone, and which of its pairs clash.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use eframe::egui::Context;
use parlour_core::deck::{
    Deck, Essence, Face, Languages, Lessons, Pair, languages_of, put_in_languages,
};
use parlour_core::message;
use parlour_core::words::{Message, first_few};
use parlour_host::decks::{
    Attachment, Files, LeftOut, MediaFault, MediaKind, Pack, as_read, is_blank,
};

use super::undo::{Entry, Retracing, Splice, Undo};
use crate::services::job::Job;
use crate::services::media;

pub(crate) struct Draft {
    /// There is always at least one. A blank pair is only a place to type.
    pairs: Vec<Pair>,
    /// The names of the lessons of each pair.
    lessons: Vec<Vec<String>>,
    /// The rows that could not be read as pairs, as they were. Until one is changed, it stays out.
    left_out: HashSet<Pair>,
    files: Arc<Files>,
    undo: Undo,
    /// The faces that are labelled with no more than their files' names.
    unlabelled: HashSet<Essence>,
    /// How many changes there have been, to its name too.
    pub(crate) changes: u64,
    clashes: Clashes,
    /// A long deck takes longer than a frame to go through.
    finding: Option<Job<Clashes>>,
    is_up_to_date: bool,
}

struct Clashes {
    pairs: usize,
    /// For each pair that clashes, its whole group.
    groups: HashMap<usize, Arc<[usize]>>,
}

impl Draft {
    /// A draft of a `pack`, with the rows that were `left_out` of it back in their places.
    pub(super) fn of(pack: &Pack, left_out: &[LeftOut]) -> Self {
        let entries = entries_of(pack, left_out);
        let (pairs, lessons) = if entries.is_empty() {
            (vec![blank()], vec![Vec::new()])
        } else {
            entries.into_iter().unzip()
        };
        Self {
            pairs,
            lessons,
            left_out: left_out.iter().map(pair_of).collect(),
            files: pack.files().clone(),
            undo: Undo::default(),
            unlabelled: HashSet::new(),
            changes: 0,
            clashes: Clashes { pairs: pack.deck().pairs().len(), groups: HashMap::new() },
            finding: None,
            is_up_to_date: false,
        }
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    /// The deck's lessons, as the pairs stand now.
    pub(crate) fn lessons(&self) -> Lessons {
        let pairs = self.lessons.iter().enumerate();
        pairs
            .flat_map(|(index, names)| names.iter().map(move |name| (index, name.trim())))
            .collect()
    }

    pub(super) fn lessons_of(&self, index: usize) -> &[String] {
        &self.lessons[index]
    }

    /// Whether it is a row that was left out, and has not been changed.
    pub(super) fn is_unmended(&self, index: usize) -> bool {
        !self.left_out.is_empty()
            && !is_blank(&self.pairs[index])
            && self.left_out.contains(&self.pairs[index])
    }

    pub(super) fn has_left_out_rows(&self) -> bool {
        !self.left_out.is_empty()
    }

    /// The pairs as they are to be kept, in which a row that is unmended is blank, and words that have
    /// no language are in that of their side.
    pub(super) fn finished_pairs(&self) -> Vec<Pair> {
        let languages = self.languages();
        let finished = |(index, pair): (usize, &Pair)| {
            let mut pair = if self.is_unmended(index) { blank() } else { pair.clone() };
            let lacking = [0, 1].map(|side| {
                languages[side].filter(|_| pair[side].language().is_none() && pair[side].is_text())
            });
            put_in_languages(&mut pair, lacking);
            pair
        };
        self.pairs.iter().enumerate().map(finished).collect()
    }

    /// The language of each side.
    pub(super) fn languages(&self) -> Languages {
        languages_of(&self.pairs)
    }

    /// Gives every pair other faces, as one change that can be undone.
    pub(super) fn set_all(&mut self, pairs: Vec<Pair>) {
        if pairs != self.pairs {
            let inserting = pairs.into_iter().zip(self.lessons.iter().cloned()).collect();
            let before = self.splice(Splice { at: 0, removing: self.pairs.len(), inserting });
            self.undo.note(before, &self.pairs);
        }
    }

    pub(super) fn set_languages(&mut self, languages: Languages) {
        let mut pairs = self.pairs.clone();
        // A row that has yet to be mended has to stay as it was read.
        for (_, pair) in pairs.iter_mut().enumerate().filter(|(index, _)| !self.is_unmended(*index))
        {
            put_in_languages(pair, languages);
        }
        self.set_all(pairs);
    }

    pub(super) fn set(&mut self, index: usize, mut pair: Pair) {
        keep_twins_alike(&self.pairs[index], &mut pair);
        if self.pairs[index] != pair {
            self.change(index, vec![(pair, self.lessons[index].clone())]);
        }
    }

    /// Only a pair that is in several lessons has `names` with commas between them.
    pub(super) fn set_lessons(&mut self, index: usize, names: &str) {
        let names = match self.lessons[index].len() {
            ..2 => vec![names.into()],
            _ => names.split(',').map(Into::into).collect(),
        };
        self.change(index, vec![(self.pairs[index].clone(), names)]);
    }

    /// Puts some entries in place of the pair `at` some index, as one change that can be undone.
    fn change(&mut self, at: usize, inserting: Vec<Entry>) {
        let before = self.splice(Splice { at, removing: 1, inserting });
        self.undo.note(before, &self.pairs);
    }

    /// Adds pairs at the end, in the last lesson. Returns the index of the last.
    pub(super) fn extend(&mut self, pairs: Vec<Pair>) -> usize {
        self.append(pairs.into_iter().map(|pair| (pair, Vec::new())).collect())
    }

    /// Adds the pairs of a `pack` that it does not have, and the rows that were `left_out` of that.
    /// Returns the index of the last.
    pub(super) fn extend_from(&mut self, pack: &Pack, left_out: &[LeftOut]) -> usize {
        let (mut entries, known) =
            (entries_of(pack, left_out), self.pairs.iter().collect::<HashSet<_>>());
        entries.retain(|(pair, _)| !known.contains(pair));
        self.left_out.extend(left_out.iter().map(pair_of));
        self.append(entries)
    }

    /// Puts entries in place of a blank pair at the end, whose lesson those with none take.
    fn append(&mut self, mut entries: Vec<Entry>) -> usize {
        if !entries.is_empty() {
            let at = self.make_room();
            for (_, lessons) in entries.iter_mut().filter(|(_, lessons)| lessons.is_empty()) {
                lessons.clone_from(&self.lessons[at]);
            }
            self.change(at, entries);
        }
        self.pairs.len() - 1
    }

    pub(super) fn can_undo(&self) -> bool {
        self.undo.has_past()
    }

    /// Undoes or redoes one change, if there is one. Returns the index of the pair that it changed.
    pub(super) fn retrace(&mut self, way: Retracing) -> Option<usize> {
        let change = self.undo.take(way)?;
        let reversal = self.splice(change);
        let changed = reversal.at.min(self.pairs.len() - 1);
        self.undo.put_back(way, reversal);
        Some(changed)
    }

    /// Makes a change, and returns the one that reverses it.
    fn splice(&mut self, Splice { at, removing, inserting }: Splice) -> Splice {
        let inserted = inserting.len();
        let (pairs, lessons): (Vec<_>, Vec<_>) = inserting.into_iter().unzip();
        let lessons: Vec<_> = self.lessons.splice(at..at + removing, lessons).collect();
        let removed = self.pairs.splice(at..at + removing, pairs).zip(lessons).collect();
        (self.changes, self.is_up_to_date) = (self.changes + 1, false);
        if inserted != removing {
            // Clashes are known by the pairs' places, which have moved.
            (self.clashes.groups, self.finding) = (HashMap::new(), None);
        }
        Splice { at, removing: inserted, inserting: removed }
    }

    /// The index of a blank pair at the end.
    pub(super) fn make_room(&mut self) -> usize {
        if !self.pairs.last().is_some_and(is_blank) {
            let mut pair = blank();
            put_in_languages(&mut pair, self.languages());
            self.pairs.push(pair);
            self.lessons.push(self.lessons.last().cloned().unwrap_or_default());
        }
        self.pairs.len() - 1
    }

    pub(super) fn remove(&mut self, index: usize) {
        let (changes, was_blank) = (self.changes, is_blank(&self.pairs[index]));
        self.change(
            index,
            if self.pairs.len() == 1 { vec![(blank(), Vec::new())] } else { Vec::new() },
        );
        if was_blank {
            self.changes = changes;
        }
    }

    /// A face for a file, with its name for a label.
    pub(super) fn face_for(
        &mut self,
        ctx: &Context,
        file: &Attachment,
    ) -> Result<Face, MediaFault> {
        let face = Arc::make_mut(&mut self.files).attach(file, "")?;
        media::offer(ctx, &self.files);
        self.unlabelled.insert(face.essence());
        Ok(face)
    }

    /// A `face` with the picture or the sound in a `file`. One that nobody has given words to is then
    /// known by that file, unless it is known by one of the other kind.
    pub(super) fn with_file(
        &mut self,
        ctx: &Context,
        face: &Face,
        file: &Attachment,
    ) -> Result<Face, MediaFault> {
        let (new, kind) = (self.face_for(ctx, file)?, MediaKind::of(file.name())?);
        let is_replaced = kind.in_face(face).is_some() && face.main_media() == kind.in_face(face);
        let mut changed =
            if kind == MediaKind::Picture { face.clone().with_crop(None) } else { face.clone() };
        kind.put_in(&mut changed, new.main_media().cloned());
        let has_no_words = face.label().trim().is_empty()
            || is_replaced && self.unlabelled.contains(&face.essence());
        Ok(if has_no_words { changed.labelled(new.label()).known_by(new.kind()) } else { changed })
    }

    /// Call at the end of every frame.
    pub(super) fn find_clashes(&mut self, ctx: &Context) {
        if let Some(clashes) = Job::finish(&mut self.finding) {
            self.clashes = clashes;
            ctx.request_repaint();
        }
        if !self.is_up_to_date && self.finding.is_none() {
            let pairs = self.finished_pairs();
            self.finding = Some(Job::start(ctx, move |_| Clashes::of(&pairs)));
            self.is_up_to_date = true;
        }
    }

    pub(super) fn has_clash(&self, index: usize) -> bool {
        self.clashes.groups.contains_key(&index)
    }

    /// Which others a pair is never dealt with, in a sentence.
    pub(super) fn clash_of(&self, index: usize) -> Option<Message> {
        let group = self.clashes.groups.get(&index)?;
        let others = group.iter().filter(|&&other| other != index).map(|other| other + 1);
        Some(message!("editor-clash", count = group.len() - 1, others = first_few(others)))
    }

    pub(super) fn summary(&self) -> Message {
        let pairs = self.clashes.pairs;
        match self.clashes.groups.len() {
            0 => message!("pairs", pairs),
            clashing => message!("editor-clashes", pairs, clashing),
        }
    }
}

impl Clashes {
    fn of(pairs: &[Pair]) -> Self {
        let deck = Deck::new("", pairs.iter().map(as_read).collect());
        let members = deck.clashes().flat_map(|group| {
            let shared: Arc<[usize]> = group.into();
            group.iter().map(move |&index| (index, shared.clone()))
        });
        Self {
            pairs: pairs.iter().filter(|pair| !is_blank(pair)).count(),
            groups: members.collect(),
        }
    }
}

fn pair_of(left_out: &LeftOut) -> Pair {
    left_out.sides.each_ref().map(|side| Face::text(side.as_str()))
}

/// The pairs of a `pack`, and among them the rows that were `left_out`, each in its neighbour's lesson.
fn entries_of(pack: &Pack, left_out: &[LeftOut]) -> Vec<Entry> {
    let pairs = pack.deck().pairs();
    let lessons = pack.deck().lessons().by_pair(pairs.len());
    let names = |place: usize| -> Vec<String> {
        lessons.get(place).into_iter().flatten().map(|&name| name.into()).collect()
    };
    let to_mend =
        left_out.iter().map(|row| (row.place, (pair_of(row), names(row.place.saturating_sub(1)))));
    let read = pairs.iter().enumerate().map(|(place, pair)| (place, (pair.clone(), names(place))));
    let mut entries: Vec<(usize, Entry)> =
        to_mend.filter(|(_, (pair, _))| !is_blank(pair)).chain(read).collect();
    entries.sort_by_cached_key(|(place, _)| *place);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn blank() -> Pair {
    [Face::text(""), Face::text("")]
}

/// A photo that is on both sides is named, cropped and given a sound once, for both.
fn keep_twins_alike(before: &Pair, after: &mut Pair) {
    let photo = &before[0];
    let is_that_photo = |face: &Face| face.kind().is_picture() && face.picture() == photo.picture();
    if before[0] == before[1] && is_that_photo(photo) && after.iter().all(is_that_photo) {
        let changed = after[usize::from(after[0] == *photo)].clone();
        *after = [changed.clone(), changed];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_picture_keeps_a_typed_label_and_not_the_name_of_the_old_file() {
        let (ctx, mut draft) =
            (Context::default(), Draft::of(&Deck::new("", Vec::new()).into(), &[]));
        let mut with = |face: &Face, name| {
            draft.with_file(&ctx, face, &Attachment::of_bytes(name, [])).unwrap()
        };
        let named = with(&Face::text(""), "IMG_1.jpg");
        assert_eq!(with(&named, "IMG_2.jpg").label(), "IMG_2");
        assert_eq!(with(&named, "hello.wav").label(), "IMG_1");
        assert_eq!(with(&named.labelled("Oma"), "IMG_2.jpg").label(), "Oma");
    }
}
