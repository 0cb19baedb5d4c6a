//! Goes through every row of the chosen tables, and makes the pairs.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};
use parlour_core::deck::{Face, Pair};
use parlour_core::message;

use super::companions::Companions;
use super::layout::Block;
use super::lessons::Tracker;
use super::roles::Role;
use super::verdict::Verdict;
use crate::decks::extract::Kinship;
use crate::decks::rows::{LessonNames, Row, Shortfall};
use crate::decks::{Fault, LeftOut, Report, RowFault, RowNote, limits, side};

/// A deck in the making.
#[derive(Default)]
pub(super) struct Harvest {
    pub(super) pairs: Vec<Pair>,
    /// The number of the row of each pair.
    pub(super) numbers: Vec<usize>,
    /// The lessons of the pairs that have any.
    pub(super) members: Vec<(usize, LessonNames)>,
    /// For each way that sides fall short, how many do, and the first.
    shortfalls: BTreeMap<Shortfall, (usize, String)>,
    /// Only indices, since a table of whole pairs would be many times the size of the cache.
    earlier: HashTable<usize>,
    hasher: DefaultHashBuilder,
}

/// One block of one table.
struct TableBlock<'a> {
    verdict: &'a Verdict<'a>,
    block: &'a Block,
    companions: Companions,
    /// The sheet, if the deck is several.
    sheet: Option<Arc<str>>,
    /// The cells that a row should have, if it could have more by mistake.
    width: Option<usize>,
}

/// A row that is meant as a pair.
struct PairRow<'a> {
    row: Row<'a>,
    within: &'a TableBlock<'a>,
    lessons: LessonNames,
}

pub(super) fn gather(
    verdicts: &[Verdict<'_>],
    kinship: Kinship,
    report: &mut Report,
) -> Result<Harvest, Fault> {
    let has_sheets = kinship == Kinship::Sheets && verdicts.len() > 1;
    let mut blocks = Vec::new();
    for verdict in verdicts {
        let sheet = has_sheets.then(|| Arc::from(verdict.survey.table.name.as_str()));
        let width = verdict.survey.usual_width().filter(|_| verdict.layout().blocks.len() == 1);
        let companions = |block| Companions::of(&verdict.survey, verdict.layout(), block);
        let within = |block| TableBlock {
            verdict,
            block,
            companions: companions(block),
            sheet: sheet.clone(),
            width,
        };
        blocks.extend(verdict.layout().blocks.iter().map(within));
    }
    let mut pair_rows = Vec::new();
    for within in &blocks {
        within.walk(&mut pair_rows, report);
        limits::ROWS.check(pair_rows.len())?;
    }
    if kinship != Kinship::Sheets && verdicts.len() > 1 {
        pair_rows.sort_by_cached_key(|pair_row| pair_row.row.number());
    }
    let mut harvest = Harvest::with_room_for(pair_rows.len());
    for pair_row in pair_rows {
        harvest.take(pair_row, report);
    }
    harvest.tell_of_shortfalls(report);
    Ok(harvest)
}

impl<'a> TableBlock<'a> {
    fn note(&self, row: Row<'_>, why: RowFault) -> RowNote {
        RowNote { sheet: self.sheet.clone(), ..RowNote::new(row.number(), why) }
    }

    /// Adds its rows that are meant as pairs to the `pair_rows`, and accounts for the others.
    fn walk(&'a self, pair_rows: &mut Vec<PairRow<'a>>, report: &mut Report) {
        let survey = &self.verdict.survey;
        let is_alone = self.verdict.layout().blocks.len() == 1;
        let within = |row: &Row<'a>| row.within(&self.block.columns);
        let rows: Vec<Row<'a>> = survey.rows.iter().map(within).collect();
        let roles = if is_alone { survey.roles.clone() } else { survey.roles_of(&rows) };

        // One heading above everything is a title, unless other blocks have others.
        let mut below_the_top = roles.iter().skip_while(|&&role| role != Role::Pair);
        let has_lessons = !is_alone || below_the_top.any(|&role| role == Role::Heading);
        let mut tracker = Tracker::new(self.verdict, self.block, self.sheet.as_deref());
        for (row, role) in rows.into_iter().zip(roles).filter(|(row, _)| row.filled() > 0) {
            let words = || row.excerpt();
            let why = match role {
                Role::Pair => {
                    pair_rows.push(PairRow { row, within: self, lessons: tracker.lessons_of(row) });
                    continue;
                }
                Role::Header => continue,
                Role::Title => RowFault::AboveHeader(words()),
                Role::Heading => RowFault::Heading(words()),
                Role::Form => RowFault::Form(words()),
                Role::Footer => RowFault::Comment(words()),
            };
            if has_lessons && (role == Role::Heading || role == Role::Title && row.filled() == 1) {
                tracker.pass_heading(row);
            }
            report.skipped.push(self.note(row, why));
        }
    }

    fn pair_in(&self, row: Row<'_>) -> Result<Pair, RowFault> {
        let [first, second] = &self.block.sides;
        let pair = [first.face_in(row)?, second.face_in(row)?];
        RowFault::in_labels(pair.each_ref().map(Face::label)).map_or(Ok(pair), Err)
    }
}

impl Harvest {
    fn with_room_for(pairs: usize) -> Self {
        Self {
            pairs: Vec::with_capacity(pairs),
            numbers: Vec::with_capacity(pairs),
            earlier: HashTable::with_capacity(pairs),
            ..Self::default()
        }
    }

    fn take(&mut self, PairRow { row, within, lessons }: PairRow<'_>, report: &mut Report) {
        let mut pair = match within.pair_in(row) {
            Ok(pair) => pair,
            Err(why) => return report.skipped.push(self.left_out(row, within, why)),
        };
        let Self { pairs, earlier, hasher, .. } = self;
        let hash_of = |pair: &Pair| {
            hasher.hash_one(pair.each_ref().map(|face| (face.label(), face.main_media())))
        };
        let is_media_missing = within.companions.complete(&mut pair, row);
        let is_same = |other: &Pair| {
            other.each_ref().map(Face::essence) == pair.each_ref().map(Face::essence)
        };
        let hash = hash_of(&pair);
        let first = earlier.find(hash, |&index| is_same(&pairs[index])).copied();
        // A pair that comes again in another lesson is in both.
        if !lessons.is_empty() {
            self.members.push((first.unwrap_or(pairs.len()), lessons));
        }
        if let Some(first) = first {
            return report.repeats.push(within.note(row, RowFault::Repeats(self.numbers[first])));
        }
        earlier.insert_unique(hash, pairs.len(), |&index| hash_of(&pairs[index]));
        if let Some(usual) = within.width.filter(|&usual| row.len() > usual) {
            let extra = side::excerpt(&row.labels().skip(usual).collect::<Vec<_>>().join(", "));
            report
                .overfull
                .push(within.note(row, RowFault::ExtraCells { cells: row.len(), usual, extra }));
        }
        let of_sides = within.block.sides.iter().map(|side| row.shortfall(side.column_in(row)));
        let missing = (is_media_missing.then_some(Shortfall::MediaMissing), &pair[0]);
        for (shortfall, face) in of_sides.zip(&pair).chain([missing]) {
            if let Some(shortfall) = shortfall {
                self.shortfalls
                    .entry(shortfall)
                    .or_insert_with(|| (0, side::excerpt(face.label())))
                    .0 += 1;
            }
        }
        self.numbers.push(row.number());
        self.pairs.push(pair);
    }

    fn left_out(&self, row: Row<'_>, within: &TableBlock<'_>, why: RowFault) -> RowNote {
        let sides = within.block.sides.each_ref().map(|side| side.label_in(row).into_owned());
        let words = row.excerpt();
        let has = |kind: fn(char) -> bool| row.words().any(|cell| cell.contains(kind));
        // A form has numbered rows that nobody has filled in, and people draw lines between rows.
        let is_unused = sides.iter().all(String::is_empty) && !has(char::is_alphabetic)
            || !has(|c| c.is_alphanumeric() || !c.is_ascii());
        if is_unused && matches!(why, RowFault::Empty(_)) {
            return within.note(row, RowFault::Unused(words));
        }
        let left_out = LeftOut { words, sides, place: self.pairs.len() };
        RowNote { left_out: Some(left_out.into()), ..within.note(row, why) }
    }

    fn tell_of_shortfalls(&self, report: &mut Report) {
        for (shortfall, (sides, example)) in &self.shortfalls {
            match shortfall {
                Shortfall::Shortened => {
                    report.remarks.push(message!("remark-shortened", sides, example));
                }
                Shortfall::MediaMissing => {
                    report.remarks.push(message!("remark-media-missing", sides, example));
                }
                Shortfall::Maths => report.doubt(message!("doubt-maths", sides, example)),
                Shortfall::Unformatted => {
                    report.doubt(message!("doubt-unformatted", sides, example));
                }
                // One or two may well be words about files.
                Shortfall::FileName if 4 * sides < self.pairs.len() => {}
                Shortfall::FileName => report.doubt(message!("doubt-file-names", example)),
                Shortfall::Continued => report.doubt(message!("doubt-continued", sides, example)),
            }
        }
    }
}
