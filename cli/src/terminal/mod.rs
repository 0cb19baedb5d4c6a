//! The standard streams as a person meets them: a terminal, a dumb terminal or a pipe.

pub(crate) mod blocks;
mod console;
mod failure;
mod input;
mod keys;
mod line;
mod output;
mod page;
mod progress;
mod prose;
mod screen;
mod signals;
pub(crate) mod style;

pub(crate) use console::{Console, Space};
pub(crate) use failure::{Failure, complain};
pub(crate) use input::{Reply, is_hint, read_line};
pub(crate) use keys::{Key, Keys};
pub(crate) use line::{Line, columns, quoted};
pub(crate) use output::{print_json, print_json_text, write as print_raw};
pub(crate) use page::{Picture, Question, around};
pub(crate) use progress::Bar;
pub(crate) use prose::{count, sentence};
pub(crate) use signals::watch as watch_signals;
