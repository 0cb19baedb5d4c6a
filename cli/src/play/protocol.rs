//! `--json`: the host's protocol on the standard streams.

use parlour_core::Playable;
use parlour_host::Sitting;
use parlour_host::protocol::{self, Reply};
use parlour_host::words::english;

use crate::terminal::{Failure, complain, print_json_text, read_line};

/// Answers lines until the game or the input ends.
pub(super) fn serve<G: Playable>(sitting: &mut Sitting<G>) -> Result<(), Failure> {
    let mut reply = protocol::greet(sitting);
    loop {
        let Reply { json, notice, is_last } = reply;
        if let Some(notice) = notice {
            complain(&english(notice));
        }
        print_json_text(&json)?;
        if sitting.has_unkept_answers() {
            return Err(Failure::Failed(
                "the session has stopped, since an answer was not kept".into(),
            ));
        }
        if is_last {
            return Ok(());
        }
        reply = match read_line()? {
            Some(Ok(line)) => protocol::answer(sitting, &line),
            Some(Err(why)) => protocol::refuse(sitting, why),
            None => return Ok(()),
        };
    }
}
