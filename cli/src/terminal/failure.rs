//! The ways in which the program ends early, and the exit status of each.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use parlour_core::words::Message;
use parlour_host::decks::WriteError;
use parlour_host::words::english;
use parlour_host::{NoChance, OpenError, StoreError};

use super::line::printable;

/// Why the program stops before its work is done.
pub(crate) enum Failure {
    /// Something went wrong.
    Failed(String),
    /// The options ask for something impossible.
    Usage(String),
    /// The command line did not parse, or asked for help.
    CommandLine(clap::Error),
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn failed(error: impl Into<Message>) -> Self {
        Self::Failed(english(error))
    }

    pub(crate) fn usage(error: impl Into<Message>) -> Self {
        Self::Usage(english(error))
    }

    pub(crate) fn writing(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write to standard output: {error}")),
        }
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        const FAILED: u8 = 1;
        const WRONG_USAGE: u8 = 2;
        let (status, text) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::CommandLine(help) if !help.use_stderr() => {
                return help
                    .print()
                    .map_or_else(|e| Self::writing(&e).report(), |()| ExitCode::SUCCESS);
            }
            Self::CommandLine(error) => (WRONG_USAGE, error.to_string()),
            Self::Usage(why) => (WRONG_USAGE, format!("error: {}", printable(&why))),
            Self::Failed(why) => (FAILED, format!("error: {}", printable(&why))),
        };
        for line in text.lines() {
            complain(line);
        }
        ExitCode::from(status)
    }
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
pub(crate) fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::CommandLine(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::failed(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Store(StoreError::Occupied(_)) => {
                Self::Failed(format!("{}; choose another name, or --replace it", english(error)))
            }
            other => Self::failed(other),
        }
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        Self::failed(error)
    }
}

impl From<NoChance> for Failure {
    fn from(error: NoChance) -> Self {
        Self::failed(error)
    }
}
