//! Where in a row the pairs are.

use std::borrow::Cow;
use std::ops::Range;

use parlour_core::deck::Face;

use crate::decks::rows::Row;
use crate::decks::{Columns, RowFault};

/// The bytes of the longest cell in a quiz's key that is taken for an answer.
const LONGEST_KEY: usize = 40;

/// One way of finding pairs in the rows of a table.
#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    /// One for each pair in a row, from left to right. There is at least one.
    pub(super) blocks: Vec<Block>,
}

/// Some neighbouring columns that hold one pair to a row.
#[derive(Clone, PartialEq)]
pub(super) struct Block {
    pub(super) columns: Range<usize>,
    pub(super) sides: [Place; 2],
}

/// Where one side of a pair is.
#[derive(Clone, PartialEq)]
pub(super) enum Place {
    Column(usize),
    /// A noun, with its article in another column.
    Joined {
        article: usize,
        noun: usize,
    },
    /// A column with gaps, and the one that fills them: a word with no kanji is written in kana.
    OrElse {
        column: usize,
        otherwise: usize,
    },
    /// Whichever of a quiz's `choices` the `key` has the number or the letter of.
    RightAnswer {
        key: usize,
        choices: Vec<usize>,
        counts_from: usize,
    },
}

impl Layout {
    /// One pair to a row.
    pub(super) fn of(sides: [Place; 2]) -> Self {
        Self { blocks: vec![Block { columns: 0..usize::MAX, sides }] }
    }

    /// The main column of each side, in the first block.
    pub(super) fn sides(&self) -> [usize; 2] {
        self.blocks[0].main_columns()
    }

    /// Makes each second side the first.
    pub(super) fn turn_round(&mut self) {
        for block in &mut self.blocks {
            block.sides.reverse();
        }
    }

    /// Whether each pair is the same on both sides.
    pub(super) fn is_twinned(&self) -> bool {
        self.sides()[0] == self.sides()[1]
    }

    pub(super) fn uses(&self, column: usize) -> bool {
        self.places().any(|place| place.columns().contains(&column))
    }

    fn places(&self) -> impl Iterator<Item = &Place> {
        self.blocks.iter().flat_map(|block| &block.sides)
    }

    /// What a user would give to ask for it.
    pub(super) fn as_option(&self) -> Columns {
        let named = |place: &Place| match place {
            Place::Joined { article, noun } => format!("{}+{}", article + 1, noun + 1),
            Place::OrElse { column, otherwise } => format!("{}/{}", column + 1, otherwise + 1),
            other => (other.main_column() + 1).to_string(),
        };
        Columns(self.places().map(named).collect())
    }

    /// The words of the pairs that it finds in some `rows`.
    pub(super) fn labels_in(&self, rows: &[Row<'_>]) -> Vec<[String; 2]> {
        let in_block = |block: &Block| -> Vec<[String; 2]> {
            let pairs = rows.iter().filter(|&&row| block.has_pair_in(row));
            pairs.map(|&row| block.sides.each_ref().map(|side| side.label_in(row).into())).collect()
        };
        self.blocks.iter().flat_map(in_block).collect()
    }
}

impl Block {
    pub(super) fn main_columns(&self) -> [usize; 2] {
        self.sides.each_ref().map(Place::main_column)
    }

    pub(super) fn has_pair_in(&self, row: Row<'_>) -> bool {
        self.sides.iter().all(|side| row.has(side.column_in(row)))
    }
}

impl Place {
    /// The column that a user knows it by.
    pub(super) fn main_column(&self) -> usize {
        match *self {
            Self::Column(column)
            | Self::OrElse { column, .. }
            | Self::Joined { noun: column, .. }
            | Self::RightAnswer { key: column, .. } => column,
        }
    }

    /// Every column that it draws on.
    pub(super) fn columns(&self) -> Vec<usize> {
        match *self {
            Self::Column(column) => vec![column],
            Self::Joined { article, noun } => vec![article, noun],
            Self::OrElse { column, otherwise } => vec![column, otherwise],
            Self::RightAnswer { key, ref choices, .. } => [&[key], &choices[..]].concat(),
        }
    }

    /// The column that has its words in this `row`.
    pub(super) fn column_in(&self, row: Row<'_>) -> usize {
        match *self {
            Self::OrElse { column, otherwise } if !row.has(column) => otherwise,
            Self::RightAnswer { key, ref choices, counts_from } => {
                let place = choice_named_by(row.label(key), counts_from);
                // A short key may be the answer itself. A long one is a template's advice.
                let otherwise = if row.label(key).len() <= LONGEST_KEY { key } else { usize::MAX };
                place.and_then(|place| choices.get(place).copied()).unwrap_or(otherwise)
            }
            _ => self.main_column(),
        }
    }

    pub(super) fn label_in<'a>(&self, row: Row<'a>) -> Cow<'a, str> {
        let label = row.label(self.column_in(row));
        let Self::Joined { article, .. } = *self else { return label.into() };
        let article = row.label(article);
        let has_it = label.strip_prefix(article).is_some_and(|rest| rest.starts_with(' '));
        if label.is_empty() || has_it || !article.contains(char::is_alphabetic) {
            return label.into();
        }
        let gap = if article.ends_with(['\'', '’']) { "" } else { " " };
        format!("{article}{gap}{label}").into()
    }

    pub(super) fn face_in(&self, row: Row<'_>) -> Result<Face, RowFault> {
        let face = row.face(self.column_in(row))?;
        let has_article = matches!(self, Self::Joined { .. }) && face.is_text();
        Ok(if has_article { face.labelled(self.label_in(row)) } else { face })
    }
}

/// The place, from 0, of the choice that a quiz's key names: `2`, `B`, or the first of `1,3`.
pub(super) fn choice_named_by(key: &str, counts_from: usize) -> Option<usize> {
    let first = key.split([',', ';', ' ', ')', '.']).next().filter(|_| key.len() <= 8)?;
    match *first.as_bytes() {
        [digit @ b'0'..=b'9'] => usize::from(digit - b'0').checked_sub(counts_from),
        [letter @ (b'a'..=b'f' | b'A'..=b'F')] => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => None,
    }
}
