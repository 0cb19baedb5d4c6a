//! Reads the terminal a key at a time, for a game that needs no Enter.

use std::io::{self, IsTerminal};
use std::time::Duration;

pub(crate) use crossterm::event::KeyCode as Key;
use crossterm::event::{self, Event, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::input::Reply;

/// The keys that answer a question at once, each with the line that it stands for.
pub(crate) type Keys = &'static [(Key, &'static str)];

/// Has keys arrive as they are pressed, with no echo.
pub(super) fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // Ctrl-C and Ctrl-Z are still for the terminal to send, to the whole job.
    #[cfg(unix)]
    {
        use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
        let mut modes = tcgetattr(io::stdin())?;
        modes.local_modes |= LocalModes::ISIG;
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
    }
    Ok(())
}

pub(super) fn are_taken() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// Has the terminal deal in lines again, if it had stopped.
pub(super) fn give_back() {
    let _ = terminal::disable_raw_mode();
}

/// Drops the keys that are still waiting, or the next game would play them.
pub(super) fn discard_waiting() {
    while are_taken()
        && event::poll(Duration::from_millis(1)).unwrap_or(false)
        && event::read().is_ok()
    {}
}

/// Waits for one of the `keys`. `None` means that the page has to be drawn again first.
pub(super) fn read_reply(keys: Keys) -> Option<Reply> {
    loop {
        let KeyEvent { code, modifiers, .. } = match next_event() {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => key,
            Some(Event::Resize(..)) => return None,
            Some(_) => continue,
            None => return Some(Reply::Quit),
        };
        let key = if let Key::Char(letter) = code {
            Key::Char(letter.to_ascii_lowercase())
        } else {
            code
        };
        match (modifiers.contains(KeyModifiers::CONTROL), key) {
            // Only Windows hands Ctrl-C over as a key.
            (true, Key::Char('c' | 'd')) => return Some(Reply::Quit),
            (true, Key::Char(_)) => {}
            _ => {
                if let Some(&(_, line)) = keys.iter().find(|(known, _)| *known == key) {
                    return Some(Reply::from(Ok(line.to_owned())));
                }
            }
        }
    }
}

/// `None` once the terminal has gone, which no event tells of.
fn next_event() -> Option<Event> {
    while io::stdin().is_terminal() {
        if event::poll(Duration::from_secs(1)).ok()? {
            return event::read().ok();
        }
    }
    None
}
