//! The rules of Parlour's games. Commands go in and events come out; there is no I/O.
//!
//! A [`Game`] is its secrets and a public view. Here is Memory with `char` for tiles:
//!
//! ```
//! use parlour_core::memory::{Event, Memory, Setup};
//! use parlour_core::{Game, Turn};
//!
//! let setup = Setup::from_pairs([['A', 'a'], ['B', 'b']], 2);
//! let mut game = Memory::start(&setup)?;
//! let mut events = Vec::new();
//! for command in ["flip 1 1", "flip 1 2", "flip 2 1", "flip 2 2"] {
//!     game.apply(command.parse()?, &mut events)?;
//! }
//!
//! assert!(matches!(events[0], Event::Flipped { face: 'A', .. }));
//! assert_eq!(game.turn(), Turn::Over);
//! assert_eq!(game.view().guesses, 2);
//! # Ok::<(), parlour_core::words::Message>(())
//! ```
//!
//! A [`Table`] adds the computer players and the log of moves that makes a [`SaveRecord`]:
//!
//! ```
//! use parlour_core::deck::{Deck, Face};
//! use parlour_core::memory::{Level, Memory, Setup};
//! use parlour_core::{GameId, Next, Origin, Player, Ranking, Rng, Seed, Table};
//!
//! let mut rng = Rng::new(Seed(7));
//! let origin = Origin { id: GameId(1), ranking: Ranking::Seeded, ..Origin::default() };
//! let setup = Setup::deal(&Deck::built_in("french")?, None, &mut rng)?
//!     .seating(vec![Player::computer(Level::Perfect), Player::computer(Level::Easy)]);
//!
//! let mut table = Table::<Memory<Face>>::new(setup, origin)?;
//! while table.step().is_some() {}
//!
//! assert_eq!(table.next(), Next::Over);
//! assert_eq!(table.view().scores.iter().sum::<u16>(), 8);
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

#![no_std]

extern crate alloc;

pub mod cards;
pub mod class;
pub mod deck;
pub mod gentle;
pub mod learning;
pub mod marking;
pub mod paper;
pub mod words;

mod coach;
mod game;
mod games;
mod grid;
mod hex;
mod kind;
mod origin;
mod playable;
mod rng;
mod save;
mod score;
mod seat;
mod simulation;
mod table;

pub use coach::{Coach, NoHint, Replay, TooEarly};
pub use game::{Bot, Game, NoComputer, Turn};
pub use games::*;
pub use grid::{ParseSizeError, Position, Size};
pub use kind::GameKind;
pub use origin::{DeckId, GameId, Origin, Ranking};
pub use playable::Playable;
pub use rng::{Rng, Seed};
pub use save::{ReplayError, SaveRecord};
pub use score::{Category, Score, Unranked};
pub use seat::{Name, Names, Player, Seat};
pub use simulation::{Simulation, Tally};
pub use table::{Next, PlayError, Table};
