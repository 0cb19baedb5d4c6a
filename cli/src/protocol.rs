//! `--json`: the command/event interface on the standard streams, one line in and one line out.

use parlour_core::{Next, NoHint, Playable};
use parlour_host::Sitting;
use serde::Serialize;

use crate::failure::{Failure, complain};
use crate::terminal::{Reply, is_hint, print_json, read_reply};

const HELP: &str =
    "Send one of the commands in \"legal\" on a line of its own, or \"hint\" or \"quit\".";

#[derive(Serialize)]
struct Response<'a, Event, View, Hint> {
    events: &'a [Event],
    view: &'a View,
    legal: Vec<String>,
    over: bool,
    #[serde(flatten)]
    remark: Option<Remark<Hint>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Remark<Hint> {
    Error(String),
    Help(&'static str),
    Hint(Hint),
}

/// Answers lines until the game or the input ends.
pub(crate) fn serve<G: Playable>(mut sitting: Sitting<G>) -> Result<(), Failure> {
    respond(&mut sitting, Vec::new(), None)?;
    while sitting.table().next() != Next::Over {
        let Some(reply) = read_reply()? else { break };
        let (events, remark) = match &reply {
            Reply::Text(line) if is_hint(line) => {
                let refused = |why: NoHint| Remark::Error(why.to_string());
                (Vec::new(), Some(sitting.hint().map_or_else(refused, Remark::Hint)))
            }
            Reply::Text(line) => match play(&mut sitting, line) {
                Ok(events) => (events, None),
                Err(why) => (Vec::new(), Some(Remark::Error(why))),
            },
            Reply::Unreadable(why) => (Vec::new(), Some(Remark::Error(why.to_string()))),
            Reply::Help => (Vec::new(), Some(Remark::Help(HELP))),
            Reply::Quit => return respond(&mut sitting, Vec::new(), None),
        };
        respond(&mut sitting, events, remark)?;
    }
    Ok(())
}

fn play<G: Playable>(sitting: &mut Sitting<G>, line: &str) -> Result<Vec<G::Event>, String> {
    let command = line.parse::<G::Command>().map_err(|error| error.to_string())?;
    sitting.play_scripted(command).map(<[_]>::to_vec).map_err(|refusal| refusal.to_string())
}

/// Plays on until a person's seat is to move, saves, and only then replies.
fn respond<G: Playable>(
    sitting: &mut Sitting<G>,
    mut events: Vec<G::Event>,
    remark: Option<Remark<G::Hint>>,
) -> Result<(), Failure> {
    while let Some(more) = sitting.step() {
        events.extend_from_slice(more);
    }
    if let Some(notice) = sitting.autosave() {
        complain(&notice.to_string());
    }
    let table = sitting.table();
    print_json(&Response {
        events: &events,
        view: table.view(),
        legal: G::legal(table.view()).iter().map(ToString::to_string).collect(),
        over: table.next() == Next::Over,
        remark,
    })
}
