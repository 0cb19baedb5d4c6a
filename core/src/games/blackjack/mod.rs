//! Blackjack, for one to five seats against the dealer.
//!
//! The dealer's moves are automatic ones, a step at a time, so that a front end can pace them.
//!
//! ```
//! use parlour_core::blackjack::{Blackjack, Chips, Setup, Terms};
//! use parlour_core::{Origin, Seed, Table};
//!
//! let stack = ["AS", "9D", "KH", "7C"].map(|card| card.parse().unwrap());
//! let setup = Setup::new(Terms::default(), Seed(1)).stacked(stack.into());
//! let mut table = Table::<Blackjack>::new(setup, Origin::default())?;
//!
//! table.play("bet 100".parse()?)?;
//! while table.step().is_some() {}
//! assert_eq!(table.view().chips, [Chips(1150)]);
//! # Ok::<(), parlour_core::words::Message>(())
//! ```
//!
//! # The hole card and the shoe are hidden
//!
//! Each snippet below differs from this one, which compiles, in its last line alone.
//!
//! ```
//! # use parlour_core::{Game, Seed, blackjack::*};
//! let setup = Setup::new(Terms::default(), Seed(1));
//! let game = Blackjack::start(&setup).unwrap();
//! assert!(game.view().dealer.cards.is_empty());
//! ```
//!
//! ```compile_fail,E0616
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! let _ = &game.hole_card;
//! ```
//!
//! ```compile_fail,E0616
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! let _ = &game.shoe;
//! ```
//!
//! ```compile_fail,E0616
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! let _ = &setup.seed;
//! ```
//!
//! ```compile_fail,E0277
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! println!("{game:?}");
//! ```
//!
//! ```compile_fail,E0277
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! println!("{setup:?}");
//! ```
//!
//! ```compile_fail,E0599
//! # use parlour_core::{Game, Seed, blackjack::*};
//! # let setup = Setup::new(Terms::default(), Seed(1));
//! # let game = Blackjack::start(&setup).unwrap();
//! let _ = game.clone();
//! ```

mod allowed;
mod bot;
mod cell;
mod chart;
mod chips;
mod coach;
mod command;
mod correction;
mod corrector;
mod event;
mod hand;
mod hint;
mod odds;
mod playable;
mod review;
mod rule_of_thumb;
mod rules;
mod setup;
mod shoe;
mod simulation;
mod strategy;
mod survey;
mod terms;
mod total;
mod view;

pub use allowed::Refusal;
pub use bot::Computer;
pub use cell::{Cell, Row};
pub use chart::{Advice, Chart};
pub use chips::Chips;
pub use command::{Action, Command, DealerStep, ParseCommandError};
pub use correction::Correction;
pub use event::{Event, Shuffled};
pub use hand::{Hand, Outcome, Settlement, Status};
pub use hint::Hint;
pub use odds::{HandError, Odds, Values};
pub use review::{Account, Mistake, Review};
pub use rule_of_thumb::RuleOfThumb;
pub use rules::Blackjack;
pub use setup::{Setup, SetupError};
pub use simulation::ChartPlay;
pub use strategy::Strategy;
pub use survey::Survey;
pub use terms::{Payout, ShuffleRule, Soft17, TableRules, Terms};
pub use total::{Cards, Total};
pub use view::{Dealer, Insurance, Phase, Place, View};
