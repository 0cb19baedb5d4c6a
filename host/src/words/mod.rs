//! Puts a [`Message`](parlour_core::words::Message) into a language.
//!
//! ```
//! use parlour_core::GameKind;
//! use parlour_host::words::english;
//!
//! let guesses = [1, 12].map(|score| english(GameKind::Memory.score_in_words(score)));
//! assert_eq!(guesses, ["1 guess", "12 guesses"]);
//! ```

mod dates;
mod direction;
mod html;
mod language;
mod locale;
mod numerals;
mod system;

pub use dates::date;
pub(crate) use dates::date_and_time;
pub use direction::{Direction, is_isolating, without_isolation};
pub(crate) use html::{escaped, sentence_as_html};
pub use language::{ENGLISH, Language, english, messages_in, plain_english, translation};
pub use locale::Locale;
pub use numerals::{Numerals, with_western_digits};
pub(crate) use system::io_error;
pub use system::{WordedError, cause_of, shown};
