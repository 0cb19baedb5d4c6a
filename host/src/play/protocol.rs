//! The JSON protocol: a line of text in, and one JSON object out. Its words are always English.
//!
//! Each reply is made after the computers have had their turns and the game has been saved.

use parlour_core::words::Message;
use parlour_core::{Next, Playable, message};
use serde::Serialize;

use crate::words::english;
use crate::{Played, SaveNotice, Sitting};

/// What to send back.
pub struct Reply {
    /// One JSON object, with no line break in it.
    pub json: String,
    /// Anything new about saving, which is for a person and not for the program.
    pub notice: Option<SaveNotice>,
    /// Whether the game is over, the program has asked to leave, or an answer could not be kept.
    pub is_last: bool,
}

/// What a game has to say after a command, and how it stands.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Response<'a, G: Playable> {
    events: &'a [G::Event],
    view: &'a G::View,
    legal: Vec<String>,
    over: bool,
}

impl<'a, G: Playable> Response<'a, G> {
    /// The response that tells of some `events`, which have led to a `view`.
    pub fn new(events: &'a [G::Event], view: &'a G::View, is_over: bool) -> Self {
        let legal = G::legal(view).iter().map(ToString::to_string).collect();
        Self { events, view, legal, over: is_over }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Remarked<'a, G: Playable> {
    #[serde(flatten)]
    response: Response<'a, G>,
    #[serde(flatten)]
    remark: Option<Remark<G::Hint>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Remark<Hint> {
    Error(String),
    Help(String),
    Hint(Hint),
}

impl<Hint> Remark<Hint> {
    fn error(why: impl Into<Message>) -> Self {
        Self::Error(english(why))
    }
}

/// What a program is sent before it has said anything.
pub fn greet<G: Playable>(sitting: &mut Sitting<G>) -> Reply {
    respond(sitting, None, None)
}

/// Answers one line, which is a command, `hint`, `help` or `quit`.
pub fn answer<G: Playable>(sitting: &mut Sitting<G>, line: &str) -> Reply {
    match line.trim().to_lowercase().as_str() {
        "quit" => Reply { is_last: true, ..respond(sitting, None, None) },
        "help" => {
            let help = message!("protocol-help");
            respond(sitting, None, Some(Remark::Help(english(help))))
        }
        "hint" => {
            let Played { outcome, notice } = sitting.hint();
            let reply =
                respond(sitting, None, Some(outcome.map_or_else(Remark::error, Remark::Hint)));
            Reply { notice: reply.notice.or(notice), ..reply }
        }
        _ => match line.parse() {
            Ok(command) => respond(sitting, Some(command), None),
            Err(error) => refuse(sitting, error),
        },
    }
}

/// Answers something that was not even a line of text.
pub fn refuse<G: Playable>(sitting: &mut Sitting<G>, why: impl Into<Message>) -> Reply {
    respond(sitting, None, Some(Remark::error(why)))
}

/// Plays a `command`, if there is one, and goes on until a person's seat is to move.
fn respond<G: Playable>(
    sitting: &mut Sitting<G>,
    command: Option<G::Command>,
    mut remark: Option<Remark<G::Hint>>,
) -> Reply {
    let Played { outcome: events, notice } = sitting.play(|table| {
        let mut events = Vec::new();
        match command.map(|command| table.play(command)) {
            Some(Ok(shown)) => {
                events.extend_from_slice(shown);
                table.mark_scripted();
            }
            Some(Err(refusal)) => remark = Some(Remark::error(refusal)),
            None => {}
        }
        while let Some(shown) = table.step() {
            events.extend_from_slice(shown);
        }
        events
    });
    // A program must not take an answer for stored when it is not. The reply is the last, since an
    // error otherwise means that nothing has changed, and a second try would answer the next question.
    if let Some(unkept @ SaveNotice::AnswerUnkept(_)) = &notice {
        remark = Some(Remark::error(unkept));
    }
    let (view, over) = (sitting.table().view(), sitting.table().next() == Next::Over);
    let response = Remarked { response: Response::<G>::new(&events, view, over), remark };
    let json = serde_json::to_string(&response).expect("a view is plain data");
    Reply { json, notice, is_last: over || sitting.has_unkept_answers() }
}
