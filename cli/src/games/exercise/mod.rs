//! `parlour match`, `quiz`, `spell` and `learn`.

mod drawing;
mod learn;
mod options;
mod review;
mod screen;
mod sequel;

pub(crate) use learn::LearnOptions;
pub(crate) use options::{MatchOptions, QuizOptions, SpellOptions};
pub(crate) use screen::Screen;
pub(crate) use sequel::practise;
