//! Memory, in which anything can be a tile.
//!
//! # Only a flip shows a tile
//!
//! Each snippet below differs from this one, which compiles, in its last line alone.
//!
//! ```
//! # use parlour_core::{Game, memory::*};
//! let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! let game = Memory::start(&setup).unwrap();
//! assert_eq!(game.view().tiles[0], Shown::Down);
//! ```
//!
//! The tiles of a game and of its setup are private:
//!
//! ```compile_fail,E0616
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! let _ = &game.tiles;
//! ```
//!
//! ```compile_fail,E0616
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! let _ = &setup.tiles;
//! ```
//!
//! Neither can be printed:
//!
//! ```compile_fail,E0277
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! println!("{game:?}");
//! ```
//!
//! ```compile_fail,E0277
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! println!("{setup:?}");
//! ```
//!
//! A game cannot be copied in order to try a flip on the copy:
//!
//! ```compile_fail,E0599
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! let _ = game.clone();
//! ```
//!
//! And a face-down tile in the view has nothing inside it:
//!
//! ```compile_fail,E0532
//! # use parlour_core::{Game, memory::*};
//! # let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! # let game = Memory::start(&setup).unwrap();
//! if let Shown::Down(_face) = &game.view().tiles[0] {}
//! ```

mod bot;
mod command;
mod duel;
mod event;
mod halves;
mod knowledge;
mod labels;
mod layout;
mod level;
mod notes;
mod plan;
mod playable;
mod review;
mod rules;
mod setup;
mod simulation;
mod view;

pub use bot::Computer;
pub use command::{Command, ParseCommandError, Refusal};
pub use duel::{Duel, Tactic};
pub use event::Event;
pub use halves::{Half, Halves};
pub use knowledge::expected_guesses;
pub use layout::{Layout, LayoutError};
pub use level::Level;
pub use plan::Plan;
pub use review::{Guess, MissedPair, Review, Sighting, Slip};
pub use rules::Memory;
pub use setup::{Key, MOST_SEATS, Setup, SetupError, Tile};
pub use simulation::{Contest, Standings};
pub use view::{Phase, Shown, View, Visualisation};
