//! What the games share: starting one, the loop that plays it, and what follows its end.

mod announcer;
mod conversation;
mod game_loop;
mod launcher;
mod options;
mod placement;
mod presenter;
mod protocol;
mod standing;

pub(crate) use launcher::Launcher;
pub(crate) use options::{GameOptions, seats};
pub(crate) use placement::Placement;
pub(crate) use presenter::{Answer, LOOK_UP, Presenter, ReviewOf, Wait};
pub(crate) use standing::top_five_table;
