//! Reads the terminal a key at a time, for a game that needs no Enter.

use crossterm::event::{self, Event, KeyEvent, KeyEventKind, KeyModifiers};

pub(crate) use crossterm::event::KeyCode as Key;

use super::failure::Failure;
use super::input::Reply;
use super::signals;

/// The keys that answer a question at once, each with the line that it stands for.
pub(crate) type Keys = &'static [(Key, &'static str)];

/// Waits for one of the `keys`. `None` means that the page has to be drawn again first.
pub(super) fn read_reply(keys: Keys) -> Result<Option<Reply>, Failure> {
    loop {
        let event = event::read()
            .map_err(|error| Failure::Failed(format!("cannot read the keyboard: {error}")))?;
        let KeyEvent { code, modifiers, .. } = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            Event::Resize(..) => return Ok(None),
            _ => continue,
        };
        let key = if let Key::Char(letter) = code {
            Key::Char(letter.to_ascii_lowercase())
        } else {
            code
        };
        // A terminal that hands over single keys no longer makes signals of these.
        match (modifiers.contains(KeyModifiers::CONTROL), key) {
            (true, Key::Char('c')) => signals::interrupt(),
            (true, Key::Char('z')) => signals::suspend(),
            (true, Key::Char('d')) => return Ok(Some(Reply::Quit)),
            (true, Key::Char(_)) => {}
            _ => {
                if let Some(&(_, line)) = keys.iter().find(|(known, _)| *known == key) {
                    return Ok(Some(Reply::from(Ok(line.to_owned()))));
                }
            }
        }
    }
}
