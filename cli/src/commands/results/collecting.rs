//! Takes in the homework that pupils have sent back.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use parlour_host::decks::{ReadError, Source, unwatched};
use parlour_host::homework::{Found, Inbox, Received};
use parlour_host::words::english;

use crate::decks::STANDARD_INPUT;
use crate::terminal::{Console, Failure, complain};

/// Keeps every result in some `files`, and says which of them had none that could be read.
pub(super) fn collect(
    console: &mut Console,
    inbox: &Inbox,
    files: &[PathBuf],
) -> Result<Received, Failure> {
    let mut hand_ins = Vec::new();
    for path in files {
        let source = source_at(path)?;
        let found = Found::in_source(&source, &unwatched).map_err(|why| {
            Failure::Failed(format!("cannot read {}: {}", english(source.name()), english(why)))
        })?;
        for problem in found.problems() {
            console.warn(&english(problem));
        }
        hand_ins.extend(found.hand_ins);
    }
    if hand_ins.is_empty() {
        let advice = "give the files or the codes that pupils get at the end of their homework";
        return Err(Failure::Failed(format!("nothing was collected; {advice}")));
    }
    let received = inbox.add(&hand_ins)?;
    console.remark(&english(received.account()));
    Ok(received)
}

fn source_at(path: &Path) -> Result<Source, ReadError> {
    let argument = path.to_string_lossy();
    if Found::is_code(&argument) {
        return Ok(Source::bytes("the command line", argument.as_bytes()));
    }
    if path != Path::new(STANDARD_INPUT) {
        return Ok(Source::path(path));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        complain(&format!("Paste the codes, and then press {end} on a line of its own."));
    }
    Source::stream("pasted text", io::stdin().lock())
}
