//! Takes in the homework that pupils have sent back.

use std::path::PathBuf;

use parlour_host::decks::{Source, unwatched};
use parlour_host::homework::{Found, Inbox, Received};
use parlour_host::words::english;

use crate::source::source_at;
use crate::terminal::{Console, Failure};

/// Keeps every result in some `files`, and says which of them had none that could be read.
pub(super) fn collect(
    console: &mut Console,
    inbox: &Inbox,
    files: &[PathBuf],
) -> Result<Received, Failure> {
    let mut hand_ins = Vec::new();
    for path in files {
        let argument = path.to_string_lossy();
        let source = if Found::is_code(&argument) {
            Source::bytes("the command line", argument.as_bytes())
        } else {
            source_at(path, "the codes")?
        };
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
