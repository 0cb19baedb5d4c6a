//! Writes to standard output, at once and without panicking.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use parlour_core::words::is_control;
use serde::Serialize;

use super::failure::Failure;

/// Prints text of our own as it is.
pub(crate) fn write(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.map_err(|error| Failure::writing(&error))
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(value).map_err(|error| Failure::Failed(error.to_string()))?;
    print_json_text(&json)
}

/// Prints a value that is JSON already.
pub(crate) fn print_json_text(json: &str) -> Result<(), Failure> {
    // JSON lets some control characters stand unescaped, and it is often read in a terminal.
    let mut line = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        if is_control(character) {
            let _ = write!(line, "\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line.push('\n');
    write(&line)
}
