//! Where messages meet the standard library's errors and paths.

use std::error::Error;
use std::path::Path;
use std::{fmt, io};

use parlour_core::words::Message;

use super::english;

/// A message as a standard error, for passing through code that takes no other kind.
/// [`cause_of`] gets the message back.
#[derive(Debug)]
pub struct WordedError(pub Message);

impl WordedError {
    /// For `map_err`.
    pub fn of(error: impl Into<Message>) -> Self {
        Self(error.into())
    }
}

impl fmt::Display for WordedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.0))
    }
}

impl Error for WordedError {}

pub(crate) fn io_error(why: Message) -> io::Error {
    io::Error::other(WordedError(why))
}

/// The message in an error. What the system or another crate says is quoted as it stands.
pub fn cause_of(error: &(dyn Error + 'static)) -> Message {
    if let Some(inner) = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
        return cause_of(inner);
    }
    if let Some(WordedError(message)) = error.downcast_ref() {
        return message.clone();
    }
    // A crate that reads or writes for Parlour wraps Parlour's own errors in its own.
    let wrapped = error
        .source()
        .and_then(|source| source.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref());
    wrapped.map_or_else(|| Message::verbatim(error), |WordedError(message)| message.clone())
}

/// A path as it goes into a message.
pub fn shown(path: &Path) -> String {
    path.display().to_string()
}
