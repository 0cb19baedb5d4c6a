//! What goes with each side besides its words: a picture, a sound, a reading and a language.

use parlour_core::deck::{Face, LanguageTag, Pair};

use super::column::Contents;
use super::layout::{Block, Layout, Place};
use super::survey::Survey;
use crate::decks::cell_text::{EXPORT_HEADER, ExtraColumn, languages_in_sheet_name};
use crate::decks::extract::Shape;
use crate::decks::heading::{self, Term};
use crate::decks::rows::{Cell, Row};
use crate::decks::script::Writing;
use crate::decks::{MediaKind, Side, side};

/// Where the parts of the two sides of one block are.
#[derive(Default)]
pub(super) struct Companions([OfSide; 2]);

#[derive(Default)]
struct OfSide {
    /// The columns of its pictures and sounds, the likeliest first.
    media: Vec<usize>,
    reading: Option<usize>,
    /// What its heading says.
    language: Option<LanguageTag>,
    /// Only an export has these.
    language_column: Option<usize>,
    crop_column: Option<usize>,
}

impl OfSide {
    /// `None` unless the table is an export, which may have been edited, and `main` is one of its sides.
    fn in_export(survey: &Survey<'_>, main: usize) -> Option<Self> {
        let find =
            |heading: &str| survey.names.iter().position(|name| name.eq_ignore_ascii_case(heading));
        let side = Side::BOTH
            .into_iter()
            .find(|&side| find(EXPORT_HEADER[side as usize]) == Some(main))?;
        let find = |column: ExtraColumn| find(&column.heading(side));
        let has_extras = || survey.names.iter().any(|name| ExtraColumn::is_heading(name));
        (survey.is_export() || has_extras()).then(|| Self {
            media: [ExtraColumn::Picture, ExtraColumn::Sound]
                .into_iter()
                .filter_map(find)
                .collect(),
            reading: find(ExtraColumn::Reading),
            language: languages_in_sheet_name(&survey.table.name)[side as usize],
            language_column: find(ExtraColumn::Language),
            crop_column: find(ExtraColumn::Crop),
        })
    }
}

impl Companions {
    /// Finds them among the columns of a `block` that its `layout` leaves over.
    pub(super) fn of(survey: &Survey<'_>, layout: &Layout, block: &Block) -> Self {
        let (mut sides, mains) = (<[OfSide; 2]>::default(), block.main_columns());
        if let [Some(first), Some(second)] = mains.map(|main| OfSide::in_export(survey, main)) {
            return Self([first, second]);
        }
        if matches!(survey.table.shape, Shape::Pairs)
            || mains.iter().any(|&at| at >= survey.columns.len())
        {
            return Self(sides);
        }
        let finder = Finder { survey, mains };
        for (side, place) in sides.iter_mut().zip(&block.sides) {
            side.language = heading::language_in(finder.name_of(place.main_column()));
            // The kana that stands in for missing kanji is their reading where they are there.
            if let Place::OrElse { otherwise, .. } = *place {
                side.reading = Some(otherwise).filter(|&at| finder.is_reading(at));
            }
        }
        let is_spare = |&at: &usize| {
            block.columns.contains(&at) && !layout.uses(at) && !survey.columns[at].is_hidden
        };
        let spare: Vec<usize> = (0..survey.columns.len()).filter(is_spare).collect();
        let holding = |contents| -> Vec<usize> {
            spare.iter().copied().filter(|&at| survey.columns[at].contents == contents).collect()
        };
        // The recording of an example sentence is not that of the word.
        let mut sounds = holding(Contents::Sounds);
        sounds.retain(|&at| survey.columns[at].term != Some(Term::Aside));
        // A picture goes with the meaning, since on the word it would give that away.
        for (columns, usual) in [(holding(Contents::Pictures), 1), (sounds, finder.foreign_side())]
        {
            for &at in &columns {
                sides[finder.side_for(at, &columns, usual)].media.push(at);
            }
        }
        let mut readings: Vec<usize> =
            spare.iter().copied().filter(|&at| finder.is_reading(at)).collect();
        // Of two kinds of pinyin, the one with marks is easier to read than the one with digits.
        readings.sort_by_cached_key(|&at| {
            survey.columns[at].share(|cell| cell.contains(char::is_numeric)) > 0.5
        });
        for at in readings {
            sides[finder.named_side(at).unwrap_or_else(|| finder.side_read_in(at))]
                .reading
                .get_or_insert(at);
        }
        if mains[0] == mains[1] {
            let [first, second] = sides;
            let media = [first.media, second.media].concat();
            let reading = first.reading.or(second.reading);
            let twin = || OfSide {
                media: media.clone(),
                reading,
                language: first.language,
                ..OfSide::default()
            };
            sides = [twin(), twin()];
        }
        Self(sides)
    }

    /// Gives the faces of a `pair` what its `row` has for them. Returns whether a file is missing.
    pub(super) fn complete(&self, pair: &mut Pair, row: Row<'_>) -> bool {
        let mut is_any_missing = false;
        for (side, parts) in self.0.iter().enumerate() {
            for &at in &parts.media {
                match row.cell(at) {
                    Cell::Absent => is_any_missing = true,
                    Cell::Face(found) => take_media(&mut pair[side], found),
                    Cell::Text(_) => {}
                }
            }
            if let Some(found) = parts.reading.and_then(|at| row.face(at).ok()) {
                // Anki's "Reading" is the word again, with its kana in brackets.
                let reading = found.reading().unwrap_or(found.label());
                // A reading that is the other side would be the answer, written on the question.
                let is_new = pair.iter().all(|face| face.label() != reading);
                if is_new && found.is_text() && !reading.is_empty() && !side::is_too_long(reading) {
                    pair[side] = pair[side].clone().with_reading(reading);
                }
            }
            let language = parts.language_column.and_then(|at| row.label(at).parse().ok());
            if let Some(language) = language.or(parts.language.filter(|_| pair[side].has_words())) {
                pair[side] = pair[side].clone().in_language(Some(language));
            }
            if let Some(at) = parts.crop_column {
                pair[side] = pair[side].clone().with_crop(row.label(at).parse().ok());
            }
        }
        for side in [0, 1] {
            if pair[side].reading().is_some_and(|reading| reading == pair[1 - side].label()) {
                pair[side] = pair[side].clone().with_reading("");
            }
        }
        is_any_missing
    }
}

/// Gives a `face` whichever of a picture and a sound it lacks and the `found` one has.
fn take_media(face: &mut Face, found: &Face) {
    for kind in MediaKind::BOTH {
        if kind.in_face(face).is_none() {
            kind.put_in(face, kind.in_face(found).cloned());
        }
    }
}

/// Works out which side a column goes with.
struct Finder<'a> {
    survey: &'a Survey<'a>,
    mains: [usize; 2],
}

impl Finder<'_> {
    fn name_of(&self, column: usize) -> &str {
        self.survey.names.get(column).map_or("", String::as_str)
    }

    fn is_reading(&self, at: usize) -> bool {
        let column = &self.survey.columns[at];
        let is_words =
            matches!(column.contents, Contents::Words | Contents::Forms | Contents::Categories);
        column.contents == Contents::Pronunciations && column.term != Some(Term::Aside)
            || is_words && column.term == Some(Term::Pronunciation)
    }

    /// The side that is being learned: the one in another script, or else the one that is not the
    /// meaning.
    fn foreign_side(&self) -> usize {
        let familiarity = |at: usize| {
            let column = &self.survey.columns[at];
            let is_meaning =
                column.term.is_some_and(|term| term == Term::Meaning || term.is_english());
            (column.contents != Contents::Words, column.writing == Some(Writing::Latin), is_meaning)
        };
        usize::from(familiarity(self.mains[1]) < familiarity(self.mains[0]))
    }

    /// The side that a column's heading names, as "German audio" and "Back picture" do.
    fn named_side(&self, at: usize) -> Option<usize> {
        let name = side::folded(self.name_of(at));
        let is_named = |side: &usize| {
            let own = self.name_of(self.mains[*side]);
            let has_its_language = heading::language_in(own)
                .is_some_and(|own| heading::language_in(&name) == Some(own));
            own.len() > 2 && name.contains(&side::folded(own)) || has_its_language
        };
        match [0, 1].into_iter().filter(is_named).collect::<Vec<_>>()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The side for the column `at` some place, which is one of `alike`. One that is alone goes with
    /// the `usual` side.
    fn side_for(&self, at: usize, alike: &[usize], usual: usize) -> usize {
        if let Some(side) = self.named_side(at) {
            return side;
        }
        if let Shape::Card { shown: [front, _], .. } = &self.survey.table.shape
            && front.contains(&at)
        {
            return 0;
        }
        let [earlier, later] = if self.mains[0] <= self.mains[1] { [0, 1] } else { [1, 0] };
        match *alike {
            [first, _] => {
                if at == first {
                    earlier
                } else {
                    later
                }
            }
            _ => usual,
        }
    }

    /// A reading stands after its word, unless only the other side is in a script that needs one.
    fn side_read_in(&self, at: usize) -> usize {
        let writings = self.mains.map(|main| self.survey.columns[main].writing);
        let is_between = (self.mains[0] < at) != (self.mains[1] < at);
        if writings[0] == writings[1] && is_between {
            return usize::from(self.mains[1] < at);
        }
        self.foreign_side()
    }
}
