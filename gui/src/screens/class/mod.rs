//! A class: choosing its deck, and the teacher's screen of an open room.

mod classes;
mod invitation;
mod leaders;
mod next_game;
mod pupils;
mod room;

pub(crate) use classes::{Classes, ListedRoom, open_button};
pub(crate) use room::RoomScreen;
