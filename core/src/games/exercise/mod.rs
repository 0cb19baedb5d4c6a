//! Match, quiz and spell, and the sessions of learning that mix them.
//!
//! They are one game, an [`Exercise`]: a list of steps, each of which asks in one [way].
//!
//! ```
//! use parlour_core::deck::Deck;
//! use parlour_core::exercise::{Event, Exercise, Plan, Challenge};
//! use parlour_core::learning::Activity;
//! use parlour_core::marking::Mark;
//! use parlour_core::{Game, Rng, Seed};
//!
//! let deck = Deck::built_in("french")?;
//! let setup = Plan::of(Activity::Spell).deal(&deck, &mut Rng::new(Seed(1)))?;
//! let (mut game, mut events) = (Exercise::start(&setup)?, Vec::new());
//!
//! let Challenge::Spell { prompt, .. } = &game.view().challenge else { unreachable!() };
//! let [_, answer] = deck.pairs().iter().find(|[first, _]| first.label() == prompt.label()).unwrap();
//! game.apply(format!("answer {}", answer.label()).parse()?, &mut events)?;
//! assert!(matches!(events[0], Event::Answered { mark: Mark::Right, .. }));
//! # Ok::<(), parlour_core::words::Message>(())
//! ```
//!
//! [way]: crate::learning::Activity

mod boards;
mod command;
mod decoys;
mod event;
mod lexicon;
mod matching;
mod plan;
mod playable;
mod review;
mod rules;
mod setup;
mod sketch;
mod steps;
mod view;

pub use command::{Command, LONGEST_ANSWER, Milliseconds, ParseCommandError, Refusal};
pub use event::Event;
pub use plan::{Plan, Selection};
pub use review::{Miss, Review};
pub use rules::Exercise;
pub use setup::{MATCH_PAIRS, MOST_QUESTIONS, Setup, SetupError, Terms};
pub use sketch::Sketch;
pub use view::{Challenge, Marked, Outcome, Phase, Prompt, Tile, TileState, View};
pub(crate) use {boards::into_boards, lexicon::Lexicon, lexicon::also_answering};
