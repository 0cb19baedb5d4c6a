//! All that outlasts a restart: who is in a room, what is set, and every game. It is an [`Opening`]
//! with a list of [`Record`]s applied to it.

mod board;
mod nicknames;
mod record;
mod roll;
mod round;
mod state;

pub(crate) use board::{Board, Move, Play, Played};
pub(crate) use record::Change;
pub use record::{Opening, Record, Settings};
pub(crate) use roll::PupilId;
pub(crate) use round::Round;
pub(crate) use state::Class;
pub use state::Phase;
