//! Practice at blackjack's basic strategy: hands with no bets, each marked against the chart.
//!
//! ```
//! use parlour_core::blackjack::TableRules;
//! use parlour_core::drill::{Drill, Prompt, Setup};
//! use parlour_core::Game;
//!
//! let prompt = Prompt { cards: ["10S".parse()?, "6H".parse()?], upcard: "KD".parse()? };
//! let setup = Setup::of(TableRules::default(), vec![prompt]);
//! let mut drill = Drill::start(&setup)?;
//! drill.apply("stand".parse()?, &mut Vec::new())?;
//!
//! let correction = drill.view().marked.as_ref().and_then(|marked| marked.correction).unwrap();
//! assert_eq!(correction.answer.to_string(), "hit");
//! # Ok::<(), parlour_core::words::Message>(())
//! ```

mod command;
mod dealing;
mod event;
mod playable;
mod record;
mod review;
mod rules;
mod setup;
mod view;

pub use command::{Command, ParseCommandError, Refusal};
pub use event::Event;
pub use record::{Accuracy, History, Record};
pub use review::Review;
pub use rules::Drill;
pub use setup::{Prompt, Setup, SetupError};
pub use view::{Marked, Phase, View};
