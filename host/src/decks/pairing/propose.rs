//! Each way of laying pairs out proposes the layouts that a table might have.

use std::ops::Range;

use super::column::Contents;
use super::layout::{Block, Layout, Place, choice_named_by};
use super::score;
use super::survey::Survey;
use crate::decks::extract::Shape;
use crate::decks::heading::Term;
use crate::decks::script::Writing;
use crate::decks::side;

/// How many of a wide table's columns are tried as sides.
const MOST_TRIED: usize = 8;

/// There is always at least one.
pub(super) fn layouts(survey: &Survey<'_>) -> Vec<Layout> {
    let first_two =
        || vec![Layout::of([0, survey.columns.len().clamp(1, 2) - 1].map(Place::Column))];
    if matches!(survey.table.shape, Shape::Pairs) || survey.is_export() {
        return vec![Layout::of([0, 1].map(Place::Column))];
    }
    let mut layouts = by_template(survey);
    if layouts.is_empty() {
        let columns = likeliest_columns(survey, 0..survey.columns.len());
        layouts.extend(two_columns(survey, &columns).into_iter().map(Layout::of));
        layouts.extend(columns.iter().map(|&only| Layout::of([only, only].map(Place::Column))));
        layouts.extend(partitions(survey).iter().filter_map(|parts| side_by_side(survey, parts)));
    }
    if layouts.is_empty() { first_two() } else { layouts }
}

/// Those of the `columns` that are worth trying as a side, in the same order.
fn likeliest_columns(survey: &Survey<'_>, columns: impl Iterator<Item = usize>) -> Vec<usize> {
    let is_usable = |&at: &usize| {
        survey.columns.get(at).is_some_and(|column| column.filled > 0 && !column.is_hidden)
    };
    let mut columns: Vec<usize> = columns.filter(is_usable).collect();
    if columns.len() > MOST_TRIED {
        let mut by_worth = columns.clone();
        by_worth.sort_by(|&a, &b| score::promise(survey, b).total_cmp(&score::promise(survey, a)));
        columns.retain(|column| by_worth[..MOST_TRIED].contains(column));
    }
    columns
}

/// A field from the front of a card, and one from its back.
fn by_template(survey: &Survey<'_>) -> Vec<Layout> {
    let Shape::Card { shown, .. } = &survey.table.shape else { return Vec::new() };
    let [fronts, backs] =
        shown.each_ref().map(|fields| likeliest_columns(survey, fields.iter().copied()));
    let mut layouts = Vec::new();
    for front in fronts {
        for &back in &backs {
            layouts.extend(variants(survey, [front, back]).into_iter().map(Layout::of));
        }
    }
    layouts
}

/// Any two of the `columns`, in their own order.
fn two_columns(survey: &Survey<'_>, columns: &[usize]) -> Vec<[Place; 2]> {
    let mut sides = Vec::new();
    for (place, &first) in columns.iter().enumerate() {
        for &second in &columns[place + 1..] {
            sides.extend(variants(survey, [first, second]));
        }
        if let Some(answer) =
            (first + 1..survey.columns.len()).find_map(|key| right_answer(survey, first, key))
        {
            sides.push([Place::Column(first), answer]);
        }
    }
    sides
}

/// Two columns as they are, or else with the articles that stand near them, on either side.
fn variants(survey: &Survey<'_>, sides: [usize; 2]) -> Vec<[Place; 2]> {
    let has_articles = |&at: &usize| {
        let column = &survey.columns[at];
        let is_named =
            column.term == Some(Term::Article) && column.share(|cell| cell.len() <= 7) > 0.9;
        (column.contents == Contents::Articles || is_named)
            && !column.is_hidden
            && !sides.contains(&at)
    };
    let near = sides[0].min(sides[1]).saturating_sub(2)
        ..survey.columns.len().min(sides[0].max(sides[1]) + 3);
    let articles: Vec<usize> = near.filter(has_articles).collect();
    let [first, second] = sides.map(|column| with_gaps_filled(survey, column, sides));
    let joined = |article: usize, side: usize| Place::Joined { article, noun: sides[side] };
    let are_words = sides.iter().all(|&side| survey.columns[side].contents != Contents::Articles);
    match articles[..] {
        [one, other, ..] if [one + 1, other + 1] == sides => {
            vec![[joined(one, 0), joined(other, 1)]]
        }
        [article, ..] if are_words => {
            vec![[joined(article, 0), second], [first, joined(article, 1)]]
        }
        _ => vec![[first, second]],
    }
}

/// A `column` of kanji has gaps where a word has none, which its kana fill, unless those are one of
/// the `sides` themselves.
fn with_gaps_filled(survey: &Survey<'_>, column: usize, sides: [usize; 2]) -> Place {
    let is_japanese = |at: usize| survey.columns[at].writing == Some(Writing::EastAsian);
    let is_kana = |&at: &usize| {
        let other = &survey.columns[at];
        other.contents == Contents::Pronunciations
            && is_japanese(at)
            && !other.is_hidden
            && !sides.contains(&at)
    };
    let has_kanji = is_japanese(column) && survey.columns[column].contents == Contents::Words;
    let kana = (0..survey.columns.len()).find(is_kana).filter(|_| has_kanji);
    match kana.filter(|&kana| survey.data().any(|row| !row.has(column) && row.has(kana))) {
        Some(otherwise) => Place::OrElse { column, otherwise },
        None => Place::Column(column),
    }
}

/// If the `key` column says which of some others answers the `question`, that answer.
pub(super) fn right_answer(survey: &Survey<'_>, question: usize, key: usize) -> Option<Place> {
    let (columns, keys) = (&survey.columns, survey.columns.get(key)?);
    if keys.share(|cell| choice_named_by(cell, 0).is_some()) < 0.8
        || keys.term == Some(Term::Choice)
    {
        return None;
    }
    let named: Vec<usize> =
        (0..columns.len()).filter(|&at| columns[at].term == Some(Term::Choice)).collect();
    let after_question = (question + 1..key).filter(|&at| columns[at].filled > 0);
    let is_asked = columns[question].share(|cell| cell.ends_with(['?', '？'])) >= 0.5;
    let is_named = matches!(keys.term, Some(Term::Key | Term::Meaning));
    let choices = match named.len() {
        2.. if is_named && !named.contains(&question) => named,
        0 if is_named || is_asked && keys.term.is_none() && key > question + 3 => {
            after_question.collect()
        }
        _ => return None,
    };
    let counts_from = usize::from(!keys.cells.contains(&"0"));
    let is_a_choice =
        |cell: &str| choice_named_by(cell, counts_from).is_some_and(|place| place < choices.len());
    (choices.len() >= 2 && keys.share(is_a_choice) >= 0.8).then_some(Place::RightAnswer {
        key,
        choices,
        counts_from,
    })
}

/// The ways in which the columns might be several tables side by side: where the header starts
/// again, between empty columns, or in equal parts.
fn partitions(survey: &Survey<'_>) -> Vec<Vec<Range<usize>>> {
    let is_used = |&at: &usize| survey.columns[at].filled > 0 && !survey.columns[at].is_hidden;
    let used: Vec<usize> = (0..survey.columns.len()).filter(is_used).collect();
    let name = |at: usize| {
        survey.names.get(at).map(|name| side::folded(name.trim_end_matches(char::is_numeric)))
    };
    let first_name = used.iter().find_map(|&at| name(at).filter(|name| !name.is_empty()));

    let mut starts: Vec<Vec<usize>> = vec![
        used.iter().copied().filter(|&at| first_name.is_some() && name(at) == first_name).collect(),
        used.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]).collect(),
    ];
    for width in (2..=4).filter(|&width| used.len().is_multiple_of(width)) {
        starts.push(used.iter().copied().step_by(width).collect());
    }
    let mut partitions: Vec<Vec<Range<usize>>> = Vec::new();
    for starts in starts.into_iter().filter(|starts| starts.len() >= 2) {
        let ends = starts[1..].iter().copied().chain([survey.columns.len()]);
        let parts = starts.iter().zip(ends).map(|(&start, end)| start..end).collect();
        if !partitions.contains(&parts) {
            partitions.push(parts);
        }
    }
    partitions
}

/// The best sides of the first of the `parts`, and the same again in each of the others.
fn side_by_side(survey: &Survey<'_>, parts: &[Range<usize>]) -> Option<Layout> {
    let in_first = two_columns(survey, &likeliest_columns(survey, parts[0].clone()));
    let best =
        score::rank(survey, in_first.into_iter().map(Layout::of).collect()).into_iter().next()?;
    let block = |columns: &Range<usize>| {
        let moved = |column: usize| {
            Some(column + columns.start - parts[0].start).filter(|at| columns.contains(at))
        };
        let place = |side: usize| match best.layout.blocks[0].sides[side] {
            Place::Column(column) => Some(Place::Column(moved(column)?)),
            Place::Joined { article, noun } => {
                Some(Place::Joined { article: moved(article)?, noun: moved(noun)? })
            }
            Place::OrElse { column, otherwise } => {
                Some(Place::OrElse { column: moved(column)?, otherwise: moved(otherwise)? })
            }
            Place::RightAnswer { .. } => None,
        };
        Some(Block { columns: columns.clone(), sides: [place(0)?, place(1)?] })
    };
    Some(Layout { blocks: parts.iter().map(block).collect::<Option<_>>()? })
}
