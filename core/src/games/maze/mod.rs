//! Pac-Man in a maze: a puzzle in which the ghosts take a step whenever he does.
//!
//! A maze is a picture, with a cell at every second character and walls between the cells.
//!
//! ```
//! use parlour_core::maze::{Maze, Setup};
//! use parlour_core::Game;
//!
//! let picture = ["#######",
//!                "#C  O #",
//!                "#######"];
//! assert!(Maze::start(&Setup::drawn(&picture)).is_err(), "the cookie is in a wall's place");
//!
//! let picture = ["#######",
//!                "#C   O#",
//!                "#######"];
//! let mut game = Maze::start(&Setup::drawn(&picture))?;
//! assert_eq!(game.view().par, 2);
//! for command in ["go right", "go right"] {
//!     game.apply(command.parse()?, &mut Vec::new())?;
//! }
//! assert_eq!(game.view().stars().map(|stars| stars.count()), Some(3));
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

mod blueprint;
mod board;
mod coach;
mod command;
mod date;
mod event;
mod ghost;
mod level;
mod maker;
mod playable;
mod progress;
mod rules;
mod setup;
mod solver;
mod stars;
mod state;
mod view;
mod walls;

pub use blueprint::PictureError;
pub use board::{Board, Exit, SeenGhost};
pub use coach::{Hint, Review};
pub use command::{Command, ParseCommandError, Refusal};
pub use date::Date;
pub use event::Event;
pub use ghost::Ghost;
pub use level::{Level, ParseLevelError};
pub use progress::Progress;
pub use rules::Maze;
pub use setup::{Setup, SetupError};
pub use stars::Stars;
pub use state::POWER_STEPS;
pub use view::View;
