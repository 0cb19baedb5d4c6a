//! Reads standard input a line at a time, whatever is in it.

use std::io::{self, BufRead, IsTerminal, Read};

use parlour_core::message;
use parlour_core::words::{Message, Worded};

use super::failure::Failure;

/// More than a terminal lets anybody type, and little enough to hold.
const LONGEST_LINE: usize = 64 * 1024;

/// A line of input.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// Anything but the words below, as typed, without its line ending.
    Text(String),
    Help,
    Quit,
    Unreadable(Unreadable),
}

/// Why a line is not text that can be used.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    NotUtf8,
    TooLong,
}

impl Worded for Unreadable {
    fn message(&self) -> Message {
        match self {
            Self::NotUtf8 => message!("line-not-utf-8"),
            Self::TooLong => message!("line-too-long", most = LONGEST_LINE),
        }
    }
}

/// A line without its ending.
type Typed = Result<String, Unreadable>;

impl From<Typed> for Reply {
    fn from(typed: Typed) -> Self {
        match typed {
            Ok(line) if line.trim().eq_ignore_ascii_case("help") => Self::Help,
            Ok(line) if line.trim().eq_ignore_ascii_case("quit") => Self::Quit,
            Ok(line) => Self::Text(line),
            Err(why) => Self::Unreadable(why),
        }
    }
}

/// The next line, or `None` at the end of input.
pub(crate) fn read_line() -> Result<Option<Typed>, Failure> {
    read_from(&mut io::stdin().lock())
        .map_err(|error| Failure::Failed(format!("cannot read standard input: {error}")))
}

/// Reads a line as a person's reply.
pub(super) fn read_reply() -> Result<Option<Reply>, Failure> {
    Ok(read_line()?.map(Reply::from))
}

/// Whether an answer in a game asks for a hint. Elsewhere the word could be somebody's name.
pub(crate) fn is_hint(answer: &str) -> bool {
    answer.trim().eq_ignore_ascii_case("hint")
}

/// Whether a whole line has been typed on the terminal and not read yet.
pub(super) fn is_line_waiting() -> bool {
    #[cfg(unix)]
    let waiting = rustix::io::ioctl_fionread(io::stdin()).unwrap_or(0);
    #[cfg(not(unix))]
    let waiting = 0;
    waiting > 0 && io::stdin().is_terminal()
}

fn read_from(input: &mut impl BufRead) -> io::Result<Option<Typed>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Unreadable::TooLong)));
    }
    let Ok(line) = str::from_utf8(&bytes) else {
        return Ok(Some(Err(Unreadable::NotUtf8)));
    };
    // A file of moves from a Windows editor starts with a byte-order mark.
    let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    Ok(Some(Ok(line.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_gets_one_reply() {
        let long = vec![b'x'; 3 * LONGEST_LINE];
        let bytes = [b"\xef\xbb\xbf 2 3\r\n\xff\n", &long[..], b"\n HELP \n\nQuit"].concat();
        let mut input = &bytes[..];
        let replies: Vec<_> =
            std::iter::from_fn(|| read_from(&mut input).unwrap()).map(Reply::from).collect();
        let expected = [
            Reply::Text(" 2 3".into()),
            Reply::Unreadable(Unreadable::NotUtf8),
            Reply::Unreadable(Unreadable::TooLong),
            Reply::Help,
            Reply::Text(String::new()),
            Reply::Quit,
        ];
        assert_eq!(replies, expected);
    }
}
