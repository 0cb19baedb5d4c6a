//! The standard streams as a person meets them: a terminal, a dumb terminal or a pipe.

mod console;
mod input;
mod line;
mod output;
mod page;
mod progress;
mod screen;
mod signals;
pub(crate) mod style;

pub(crate) use console::{Console, Room};
pub(crate) use input::{Reply, is_hint, read_reply};
pub(crate) use line::{Line, columns, printable, quoted};
pub(crate) use output::{print_json, write as print_raw};
pub(crate) use page::{Picture, Question, around};
pub(crate) use progress::Bar;
pub(crate) use signals::watch as watch_signals;
