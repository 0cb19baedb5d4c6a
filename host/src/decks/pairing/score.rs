//! The one scorer, which gives points to every way of reading a table.
//!
//! A plain list of two columns of words has about 110: 50 for finding a pair in every row, and 30
//! for each side. All else adds to that or takes from it.

use super::column::{Column, Contents};
use super::layout::{Block, Layout, Place};
use super::numerals::is_sum_with_answer;
use super::roles::Role;
use super::share::{share, share_of};
use super::survey::Survey;
use crate::decks::MediaKind;
use crate::decks::extract::{Seam, Shape};
use crate::decks::heading::Term;
use crate::decks::rows::{Row, Shortfall};
use crate::decks::side;

/// How well a reading fits the evidence.
pub(in crate::decks) type Points = f32;

/// A reading that is less than this far behind the best is a doubt.
pub(in crate::decks) const CLOSE: Points = 5.0;
/// Below this, a table is not a list of pairs at all.
pub(super) const A_LIST: Points = 80.0;

/// For a pair in every row.
const COVERAGE: Points = 50.0;
/// For a side of plain words.
const WORDS: Points = 30.0;
/// In place of a second side, for a column that is paired with itself.
const TWIN: Points = 5.0;

pub(super) struct Ranked {
    pub(super) layout: Layout,
    pub(super) points: Points,
}

/// The best first. Of two that are equal, the one that was proposed first.
pub(super) fn rank(survey: &Survey<'_>, layouts: Vec<Layout>) -> Vec<Ranked> {
    let for_table = for_cutting(survey);
    let judge = |layout: Layout| {
        let in_blocks = layout.blocks.iter().map(|block| for_block(survey, block));
        let points = for_table
            + COVERAGE * coverage(survey, &layout)
            + in_blocks.sum::<Points>() * share(1, layout.blocks.len())
            + for_standing_side_by_side(survey, &layout)
            + for_seam(survey, &layout);
        Ranked { layout, points }
    };
    let mut ranked: Vec<Ranked> = layouts.into_iter().map(judge).collect();
    ranked.sort_by(|a, b| b.points.total_cmp(&a.points));
    ranked
}

/// What a column would bring to any layout.
pub(super) fn promise(survey: &Survey<'_>, column: usize) -> Points {
    let column = &survey.columns[column];
    worth(column) + COVERAGE * share(column.filled, survey.sample.len())
}

/// The share of the rows that give a pair, less a little for a few that are left unfinished, and a
/// lot for many.
fn coverage(survey: &Survey<'_>, layout: &Layout) -> f32 {
    let is_too_long =
        |side: &Place, row: Row<'_>| side::is_too_long(row.label(side.column_in(row)));
    // A form has numbered rows that nobody has filled in.
    let is_unused =
        |row: Row<'_>| row.filled() == 1 && row.words().all(|cell| cell.parse::<u32>().is_ok());
    let (mut found, mut too_long, mut unfinished, mut unsplit) = (0, 0, 0, 0);
    for &row in &survey.sample {
        if let Some(block) = layout.blocks.iter().find(|block| block.has_pair_in(row)) {
            found += 1;
            too_long += usize::from(block.sides.iter().any(|side| is_too_long(side, row)));
        } else if row.filled() >= 2 {
            unfinished += 1;
        } else if !is_unused(row) {
            unsplit += 1;
        }
    }
    let missing = share(unfinished, found + unfinished);
    // A side that is too long for its tile was still meant as one.
    let fitting = 1.0 - 0.35 * share(too_long, found);
    share(found + unfinished, found + unfinished + unsplit)
        * (1.0 - missing * missing.max(0.2))
        * fitting
}

fn worth(column: &Column<'_>) -> Points {
    let for_contents = match column.contents {
        Contents::Words | Contents::Pictures => WORDS,
        Contents::Sounds => 23.0,
        Contents::Forms => 19.0,
        Contents::Pronunciations => 18.0,
        Contents::Examples => 16.0,
        Contents::Numbers => 14.0,
        Contents::Categories => 8.0,
        Contents::Numbering => 6.5,
        Contents::Articles | Contents::Grammar => 6.0,
        Contents::Codes => 5.5,
        Contents::Nothing => 0.0,
    };
    let has_words = matches!(column.contents, Contents::Words | Contents::Pictures);
    let for_heading = match column.term {
        Some(Term::Key) => 14.0,
        Some(Term::Word | Term::Meaning | Term::Language(_)) => 6.0,
        Some(Term::Pronunciation | Term::Form) if has_words => -11.0,
        Some(Term::Aside | Term::Choice | Term::Article) if has_words => -13.0,
        Some(Term::Bookkeeping | Term::Lesson | Term::Tags) => -22.0,
        _ => 0.0,
    };
    for_contents + for_heading
}

fn for_block(survey: &Survey<'_>, block: &Block) -> Points {
    let [a, b] = block.main_columns();
    let (Some(first), Some(second)) = (survey.columns.get(a), survey.columns.get(b)) else {
        return 0.0;
    };
    if a == b {
        return worth(first) + TWIN + for_order(survey, block);
    }
    let for_sides = if are_sums(survey, [a, b]) {
        2.0 * WORDS + 10.0
    } else if matches!(block.sides[1], Place::RightAnswer { .. }) {
        worth(first) + 2.0 * WORDS
    } else {
        // Endings or genders are what is to be learned, if a separator parts them from words alone.
        let is_all_there_is = survey.columns.len() == 2 && survey.table.seam != Seam::Space;
        let as_side = |column: &Column<'_>| match column.contents {
            Contents::Grammar | Contents::Articles if is_all_there_is => worth(column) + 6.0,
            _ => worth(column),
        };
        as_side(first) + as_side(second) + for_leftovers(first) + for_leftovers(second)
    };
    let for_articles: Points = block.sides.iter().map(|side| for_article(survey, side)).sum();
    for_sides + for_going_together(first, second) + for_order(survey, block) + for_articles
}

/// Whether two neighbours are sums and their answers, which would otherwise be mere numbers.
fn are_sums(survey: &Survey<'_>, [a, b]: [usize; 2]) -> bool {
    let is_mostly = |sums, answers| {
        share_of(&survey.sample, |row| is_sum_with_answer(row.label(sums), row.label(answers)))
            > 0.5
    };
    let could_be_answers = survey.columns[a].contents != Contents::Numbering;
    a + 1 == b && (is_mostly(a, b) || could_be_answers && is_mostly(b, a))
}

/// A word and its meaning are in different languages, and their headings tend to say so.
fn for_going_together(first: &Column<'_>, second: &Column<'_>) -> Points {
    let for_headings = match (first.term, second.term) {
        (Some(Term::Language(a)), Some(Term::Language(b))) => {
            if a == b {
                -8.0
            } else {
                7.0
            }
        }
        (Some(Term::Meaning), Some(Term::Meaning)) | (Some(Term::Word), Some(Term::Word)) => -8.0,
        (Some(Term::Word), Some(Term::Meaning | Term::Key))
        | (Some(Term::Meaning), Some(Term::Word)) => 9.0,
        (Some(a), Some(b)) if a.names_a_side() && b.names_a_side() => 6.0,
        _ => 0.0,
    };
    let differ = first.writing.zip(second.writing).is_some_and(|(a, b)| a != b);
    for_headings + if differ { 4.0 } else { 0.0 }
}

/// People put what matters first, so each column of words that is passed over counts against.
fn for_order(survey: &Survey<'_>, block: &Block) -> Points {
    let [a, b] = block.main_columns();
    let passed_over = |before: &mut dyn Iterator<Item = usize>| {
        share(
            before
                .filter(|&at| survey.columns.get(at).is_some_and(Column::has_plain_words))
                .count(),
            1,
        )
    };
    if let Shape::Card { shown: [front, back], .. } = &survey.table.shape {
        let on_front = passed_over(&mut front.iter().copied().take_while(|&at| at != a));
        return -6.0
            * (on_front + passed_over(&mut back.iter().copied().take_while(|&at| at != b)));
    }
    -7.0 * passed_over(&mut (block.columns.start..a)) - 4.5 * passed_over(&mut (a + 1..b))
}

/// An article goes with the noun that it stands before, unless that is plainly in another language.
fn for_article(survey: &Survey<'_>, side: &Place) -> Points {
    let &Place::Joined { article, noun } = side else { return 0.0 };
    let (articles, nouns) = (&survey.columns[article], &survey.columns[noun]);
    let are_among = |known: &[&str]| articles.share(|cell| known.contains(&cell)) > 0.8;
    let for_place = match (article + 1 == noun, noun + 1 == article) {
        (true, _) => 6.0,
        (_, true) => 3.0,
        _ => 0.0,
    };
    let is_translation = nouns.term.is_some_and(|term| term == Term::Meaning || term.is_english());
    let lacks_capitals = nouns.share(|cell| cell.starts_with(char::is_uppercase)) < 0.5;
    let is_foreign = is_translation && !are_among(&["a", "an", "the", "to"])
        || lacks_capitals && are_among(&["der", "die", "das"]);
    for_place - if is_foreign { 9.0 } else { 0.0 }
}

/// Half a quotation or a separator in a side shows that its row was cut in the wrong place.
fn for_leftovers(column: &Column<'_>) -> Points {
    let is_torn = |cell: &str| {
        let count = |mark| cell.matches(mark).count();
        count('"') % 2 == 1 || count('(') != count(')') || count('[') != count(']')
    };
    let has_separator =
        |cell: &str| [" - ", " – ", " = ", "\",\""].iter().any(|gap| cell.contains(gap));
    // People put a space after a semicolon, and programs do not.
    let has_bare_semicolon =
        |cell: &str| cell.split(';').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    // "dog_1.png,Hund" is a file and a word, whatever else its name could be cut at.
    let runs_on_from_a_file = |cell: &str| {
        cell.split_once([',', ';', '|']).is_some_and(|(first, rest)| {
            MediaKind::is_named_by(first) && !MediaKind::is_named_by(rest)
        })
    };
    -10.0 * column.share(is_torn)
        - 15.0 * column.share(runs_on_from_a_file)
        - 3.0 * column.share(has_bare_semicolon)
        - if column.share(has_separator) > 0.8 { 4.0 } else { 0.0 }
}

/// Blocks belong together if they have the same header, or the same languages in the same order.
fn for_standing_side_by_side(survey: &Survey<'_>, layout: &Layout) -> Points {
    let [first, others @ ..] = &layout.blocks[..] else { return 0.0 };
    let columns_of = |block: &Block| block.main_columns().map(|at| survey.columns.get(at));
    let names_of = |block: &Block| {
        let name = |at: usize| {
            side::folded(
                survey.names.get(at).map_or("", |name| name.trim_end_matches(char::is_numeric)),
            )
        };
        block.main_columns().map(name)
    };
    let for_other = |other: &Block| {
        let ([Some(a), Some(b)], [Some(c), Some(d)]) = (columns_of(first), columns_of(other))
        else {
            return 0.0;
        };
        let [a_name, b_name] = names_of(first);
        if !a_name.is_empty() && !b_name.is_empty() {
            let is_repeated = a_name != b_name && names_of(other) == [a_name, b_name];
            let is_reworded =
                a.term.is_some() && a.term != b.term && [a.term, b.term] == [c.term, d.term];
            return if is_repeated || is_reworded { 15.0 } else { -20.0 };
        }
        let (a, b, c, d) = (a.style(), b.style(), c.style(), d.style());
        let across = a.contrast(&b).min(c.contrast(&d));
        let is_set_apart =
            other.columns.start.checked_sub(1).is_some_and(|gap| survey.columns[gap].filled == 0);
        // No two lists of words are quite alike.
        let along = (a.contrast(&c).max(b.contrast(&d)) - 0.15).max(0.0);
        let has_titles = survey.sample.first().is_some_and(|row| is_row_of_titles(*row, layout));
        30.0 * (across - 3.0 * along)
            + if has_titles { 12.0 } else { 0.0 }
            + if is_set_apart { 7.0 } else { -3.0 }
    };
    others.iter().map(for_other).reduce(f32::min).unwrap_or(0.0)
}

fn is_row_of_titles(row: Row<'_>, layout: &Layout) -> bool {
    layout.blocks.iter().all(|block| row.within(&block.columns).filled() == 1)
}

/// How likely it is that the table's cells were meant to be parted where they have been.
fn for_seam(survey: &Survey<'_>, layout: &Layout) -> Points {
    // Where nothing marks the seam, the sides themselves have to be unlike.
    let contrast = || match layout.sides().map(|at| survey.columns.get(at)) {
        [Some(a), Some(b)] => a.style().contrast(&b.style()),
        _ => 0.0,
    };
    let has_phrases = || {
        survey
            .columns
            .get(layout.sides()[1])
            .is_some_and(|second| second.share(|cell| cell.contains(' ')) > 0.2)
    };
    let points: Points = match survey.table.seam {
        Seam::Tab => 20.0,
        Seam::Written => 9.0,
        Seam::Typed => 3.0,
        Seam::Stored => 0.0,
        Seam::Punctuation | Seam::None => -4.0,
        Seam::Faint => -10.0,
        // A few groups of words may well be of one length by chance.
        Seam::Paragraph => -16.0 - 30.0 * share(1, survey.sample.len()) + 10.0 * contrast(),
        // Any phrase can be cut after its first word, and the rest is then unlike that.
        Seam::Space if has_phrases() => -31.0,
        Seam::Space => -31.0 + 25.0 * contrast(),
        Seam::Alternation => -41.0 + 40.0 * contrast(),
    };
    // A separator that parts no two sides has not earned anything.
    let is_mostly_split = || share_of(&survey.sample, |row| row.width() > 1) > 0.5;
    match survey.table.seam {
        seam if !layout.is_twinned() || matches!(seam, Seam::Stored | Seam::None) => points,
        _ if is_mostly_split() => points.min(0.0),
        _ => points.min(-5.0),
    }
}

/// Text that is cut rightly falls into several rows, each with as many cells, and few headings.
fn for_cutting(survey: &Survey<'_>) -> Points {
    let Some(usual) = survey.usual_width() else { return 0.0 };
    let is_uneven = |row: &Row<'_>| row.width() > 1 && row.width() != usual;
    let uneven =
        if survey.table.seam == Seam::Tab { 0.0 } else { share_of(&survey.sample, is_uneven) };
    let headings = share_of(&survey.roles, |role| matches!(role, Role::Heading | Role::Title));
    let is_one_row = survey.sample.len() < 2 && usual > 2;
    let is_continued = |row: &Row<'_>| row.shortfall(row.len() - 1) == Some(Shortfall::Continued);
    // No list has more headings than pairs.
    let for_headings = 15.0 * headings + 120.0 * (headings - 0.5).max(0.0);
    -25.0 * uneven
        - for_headings
        - 12.0 * share_of(&survey.sample, is_continued)
        - if is_one_row { 20.0 } else { 0.0 }
}
