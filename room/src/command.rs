//! The messages that pupils and teachers send.

use std::str::FromStr;

use parlour_core::class::ClassGame;
use parlour_core::learning::Ask;
use parlour_core::message;
use parlour_core::words::{Choice, Message};

use crate::secrets::Token;

/// One message, from anybody.
pub(crate) enum Command<'a> {
    /// `join NAME`, or `join-once WORD NAME`, which may be sent again if its reply is lost. The word is
    /// made up at random, in the form of a token.
    Join(&'a str, Option<Token>),
    /// `rejoin TOKEN`
    Rejoin(&'a str),
    /// `look` asks how things stand.
    Look,
    Help,
    Quit,
    /// `results` asks for each pupil's, which only the teacher may.
    Results,
    /// `results xlsx` asks for them as a workbook.
    Workbook,
    Order(Order),
    /// Anything else is for the game to read.
    Move(&'a str),
}

/// Something that the teacher has a room do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// `start` deals a round.
    Start,
    /// `end` stops it for everybody.
    End,
    /// `again` starts a round of the pairs that were missed most.
    Again,
    /// `close` keeps the results, and stops listening.
    Close,
    /// `lock` turns newcomers away, and `unlock` lets them in.
    Lock(bool),
    /// `remove NAME` sends a pupil away, with their results.
    Remove(String),
    /// `pass NAME` passes that pupil's turn at a shared board, and `pass` that of everybody who is away.
    Pass(Option<String>),
    /// `activity GAME` chooses the next round's game.
    Game(ClassGame),
    /// `pairs N` chooses its size.
    Pairs(usize),
    /// `ask SIDE` chooses which side it shows.
    Ask(Ask),
    /// `nicknames on` shows generated names in place of those that were typed.
    Nicknames(bool),
    /// `leaders on` shows the leader board.
    Leaders(bool),
}

impl<'a> Command<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Message> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim_start();
        let order = match (verb.to_lowercase().as_str(), rest) {
            ("join", name) => return Ok(Self::Join(name, None)),
            ("join-once", rest) => {
                let (word, name) = rest.split_once(' ').unwrap_or((rest, ""));
                let word = word.parse().map_err(|()| message!("room-join-first"))?;
                return Ok(Self::Join(name, Some(word)));
            }
            ("rejoin", token) => return Ok(Self::Rejoin(token)),
            ("look", "") => return Ok(Self::Look),
            ("help", "") => return Ok(Self::Help),
            ("quit", "") => return Ok(Self::Quit),
            ("results", "") => return Ok(Self::Results),
            ("results", "xlsx") => return Ok(Self::Workbook),
            ("start", "") => Order::Start,
            ("end", "") => Order::End,
            ("again", "") => Order::Again,
            ("close", "") => Order::Close,
            ("lock", "") => Order::Lock(true),
            ("unlock", "") => Order::Lock(false),
            ("remove", name) => Order::Remove(name.into()),
            ("pass", name) => Order::Pass((!name.is_empty()).then(|| name.into())),
            ("activity", game) => Order::Game(ClassGame::named(game, message!("noun-game"))?),
            ("pairs", count) => {
                Order::Pairs(count.parse().map_err(|_| message!("room-not-a-number"))?)
            }
            ("ask", side) => Order::Ask(Ask::named(side, message!("room-noun-side"))?),
            ("nicknames", switch) => Order::Nicknames(is_on(switch)?),
            ("leaders", switch) => Order::Leaders(is_on(switch)?),
            _ => return Ok(Self::Move(text)),
        };
        Ok(Self::Order(order))
    }
}

fn is_on(switch: &str) -> Result<bool, Message> {
    match switch.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(message!("room-not-a-switch")),
    }
}

impl FromStr for Order {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match Command::parse(text)? {
            Command::Order(order) => Ok(order),
            _ => Err(message!("room-not-an-order")),
        }
    }
}
