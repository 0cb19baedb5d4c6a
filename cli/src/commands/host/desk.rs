//! The teacher at a terminal: it keeps the room on show, and takes her commands.

use std::sync::mpsc::{Receiver, Sender};
use std::thread;

use parlour_room::words::english;
use parlour_room::{Order, Server};

use super::page;
use crate::room_failure::failed;
use crate::terminal::{Console, Failure, Reply, read_line, sentence, style};

const HELP: &str = "\
start, end, again   begin a game, stop it, or play the pairs missed most
activity GAME       memory, match, quiz, spell or shared
pairs N, ask SIDE   the next game's size, and the side shown: a, b or both
lock, unlock        turn newcomers away, or let them in
remove NAME         send a pupil away, and take them out of the results
pass [NAME]         pass that pupil's turn, or those of all who are away
nicknames on|off    show generated names
leaders on|off      show the leader board
screen              open the teacher's screen in a browser, for the projector
link                show that screen's secret link, for another device
tips                what to try if nobody can connect
close, quit         keep the results and stop, or stop so as to go on later";

pub(super) enum News {
    /// The room has changed, or has ended.
    Changed,
    Typed(Reply),
}

/// Where text can only be added, it is added when one of these changes, and not at every move.
#[derive(Default, PartialEq)]
struct Shown {
    join: String,
    headline: String,
    prompt: String,
}

/// Goes on until the room ends or she quits. The end of input does neither, so that it can run unattended.
pub(super) fn run(
    console: &mut Console,
    server: &Server,
    teller: Sender<News>,
    news: &Receiver<News>,
) -> Result<(), Failure> {
    thread::spawn(move || {
        while let Ok(Some(line)) = read_line() {
            let _ = teller.send(News::Typed(line.into()));
        }
    });
    console.open_page()?;
    let parting = attend(console, server, news);
    console.close_page();
    console.say(parting?, style::PLAIN)
}

/// Returns what to say at the end.
fn attend(
    console: &mut Console,
    server: &Server,
    news: &Receiver<News>,
) -> Result<&'static str, Failure> {
    let (mut has_typed, mut shown) = (true, Shown::default());
    loop {
        if let Some(ending) = server.ending() {
            ending.map_err(failed)?;
            return Ok("The room is closed. To see how the class did: parlour results");
        }
        let (room, width) = (server.overview(), console.space().width);
        let now = Shown {
            join: room.invitation.join.clone(),
            headline: page::headline(&room),
            prompt: page::prompt(&room),
        };
        if console.has_page() {
            let is_typing = !has_typed && now.prompt == shown.prompt;
            console.show_live(page::whole(&room, width), &now.prompt, is_typing)?;
        } else if has_typed || now != shown {
            let is_new = now.join != shown.join;
            console.print(&if is_new {
                page::whole(&room, width)
            } else {
                page::state(&room, width)
            })?;
            console.say(&now.prompt, style::STRONG)?;
        }
        shown = now;
        has_typed = match news.recv() {
            Ok(News::Changed) => false,
            Ok(News::Typed(Reply::Quit)) | Err(_) => {
                return Ok("The room has stopped. To go on with it: parlour host");
            }
            Ok(News::Typed(reply)) => {
                console.clear_notes();
                obey(console, server, reply)?;
                true
            }
        };
    }
}

fn obey(console: &mut Console, server: &Server, reply: Reply) -> Result<(), Failure> {
    let refusal = match reply {
        Reply::Help | Reply::Quit => return console.explain(HELP),
        Reply::Unreadable(why) => english(why),
        Reply::Text(line) => match line.trim().to_lowercase().as_str() {
            "" => return Ok(()),
            "link" => {
                "that link is secret, so turn the projector off, and then type: link show".into()
            }
            "link show" => {
                console.say(&server.links().teacher, style::PLAIN)?;
                return console.say("Press Enter to hide it.", style::QUIET);
            }
            "tips" => {
                let tips = server.overview().things_to_try();
                return tips
                    .into_iter()
                    .try_for_each(|tip| console.say(&format!("- {}", english(tip)), style::PLAIN));
            }
            "results" => "results are private, so run parlour results in another terminal".into(),
            "screen" => match open::that_detached(server.ticket().map_err(failed)?) {
                Ok(()) => {
                    return console.say(
                        "If no browser opens, type link, and open that yourself.",
                        style::QUIET,
                    );
                }
                Err(_) => "no browser could be opened; type link, and open that yourself".into(),
            },
            _ => match line
                .parse::<Order>()
                .and_then(|order| server.order(order.clone()).map(|()| order))
            {
                Ok(Order::Remove(name)) => {
                    return console.say(&format!("Removed {name}."), style::QUIET);
                }
                Ok(_) => return Ok(()),
                Err(why) => english(why),
            },
        },
    };
    console.say(&sentence(&refusal), style::PROBLEM)
}
