//! Parlour for a class: a server that holds every game and every secret, and a thin page for pupils.
//!
//! | Layer | Job |
//! | --- | --- |
//! | `keeping` | opens a room, takes one up again, and reads the results of any |
//! | `server` | sockets, files and the journal, around a room |
//! | `room` | a [`Room`]: messages and the time in, records and messages out, with no I/O |
//! | `telling` | what a pupil and what a projector may be shown |
//! | `class` | what outlasts a restart: the pupils, the settings and the games |
//!
//! ```
//! use std::sync::Arc;
//!
//! use parlour_core::deck::Deck;
//! use parlour_host::Store;
//! use parlour_host::decks::{Pack, unwatched};
//! use parlour_room::{Listen, Order, Phase, RoomPlan};
//!
//! # let folder = std::env::temp_dir().join(format!("parlour-room-{}", std::process::id()));
//! let store = Store::in_folder(&folder);
//! let plan = RoomPlan::of(Arc::new(Pack::from(Deck::built_in("french")?)));
//! let listen = Listen { address: Some([127, 0, 0, 1].into()), port: Some(0) };
//! let server = plan.prepare(&unwatched)?.open(&store, listen, || ())?;
//!
//! server.order(Order::Start)?;
//! assert_eq!(server.overview().phase, Phase::Playing);
//! server.order(Order::Close)?;
//! # std::fs::remove_dir_all(folder).unwrap();
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

pub mod limits;
pub mod words;

mod class;
mod command;
mod invitation;
mod keeping;
mod room;
mod secrets;
mod server;
mod telling;

pub use class::{Opening, Phase, Record, Settings};
pub use command::Order;
pub use invitation::Invitation;
pub use keeping::{KeptRoom, PreparedRoom, RoomPlan};
pub use room::{Connection, Letter, LetterKind, Mail, Room};
pub use server::{Links, Listen, Server};
pub use telling::{Leader, Overview, PupilProgress};
