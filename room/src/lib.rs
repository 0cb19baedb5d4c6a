//! Parlour for a class: a server that holds every game and every secret, and a thin page for pupils.
//!
//! At its heart is a [`Room`], which has no I/O. `docs/maintaining/architecture.md` describes the layers.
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

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "homework has a class's games, and not its server")
)]

pub mod homework;
pub mod limits;
pub mod words;

mod class;
mod command;
mod invitation;
#[cfg(not(target_family = "wasm"))]
mod keeping;
mod room;
mod secrets;
#[cfg(not(target_family = "wasm"))]
mod server;
mod telling;

pub use class::{Opening, Phase, Record, Settings};
pub use command::Order;
pub use invitation::Invitation;
pub use room::{Connection, Letter, LetterKind, Mail, Room};
pub use telling::{Leader, Overview, PupilProgress};
#[cfg(not(target_family = "wasm"))]
pub use {
    keeping::{KeptRoom, PreparedRoom, RoomPlan},
    server::{Links, Listen, Server},
};
