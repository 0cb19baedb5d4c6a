//! Puts a [`Message`](parlour_core::words::Message) into a language.
//!
//! ```
//! use parlour_core::GameKind;
//! use parlour_host::words::english;
//!
//! let guesses = [1, 12].map(|score| english(GameKind::Memory.score_in_words(score)));
//! assert_eq!(guesses, ["1 guess", "12 guesses"]);
//! ```

mod language;
mod system;

pub use language::{ENGLISH, Language, english, keys_in};
pub(crate) use system::io_error;
pub use system::{WordedError, cause_of, shown};
