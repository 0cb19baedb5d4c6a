//! Pac-Man, a turn at a time: eat every cookie in as few commands as you can.
//!
//! ```
//! use parlour_core::pacman::{Command, PacMan, Setup};
//! use parlour_core::{Game, Position};
//!
//! let setup = Setup { size: "2x3".parse()?, cookies: vec![Position { row: 2, column: 3 }] };
//! let mut game = PacMan::start(&setup)?;
//! for command in [Command::Left, Command::Move, Command::Left] {
//!     game.apply(command, &mut Vec::new())?;
//! }
//! assert_eq!(game.view().grid(), [" ..", "<.O"]);
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

mod coach;
mod command;
mod direction;
mod event;
mod playable;
mod route;
mod rules;
mod setup;
mod view;

pub use coach::{Hint, Review};
pub use command::{Command, GameOver};
pub use direction::Direction;
pub use event::Event;
pub use route::Route;
pub(crate) use route::route_in_words;
pub use rules::PacMan;
pub use setup::{Density, ParseDensityError, Setup, SetupError};
pub use view::{Cell, View};
