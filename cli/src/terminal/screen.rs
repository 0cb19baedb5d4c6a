//! The terminal's alternate screen, which keeps no history, and every way of leaving it.

use std::panic;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use super::failure::Failure;
use super::keys;
use super::output::write;

const ENTER: &str = "\x1b[?1049h";
/// Erases first, for the sake of terminals that have only the one screen.
const LEAVE: &str = "\x1b[0m\x1b[H\x1b[J\x1b[?1049l";
const HOME: &str = "\x1b[H";
const ERASE_LINE: &str = "\x1b[2K";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
const ERASE_BELOW: &str = "\x1b[J";

/// What is on the alternate screen, while it is in use. Holding the lock stops all drawing.
static FRAME: Mutex<Option<String>> = Mutex::new(None);

fn frame() -> MutexGuard<'static, Option<String>> {
    FRAME.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The use of the alternate screen, until it is dropped or a signal ends the program.
pub(super) struct AlternateScreen(());

impl AlternateScreen {
    pub(super) fn enter() -> Result<Self, Failure> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // A panic's message would otherwise vanish with the screen that it was printed on.
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                leave();
                report(panic);
            }));
        });
        let mut frame = frame();
        write(ENTER)?;
        *frame = Some(String::new());
        Ok(Self(()))
    }

    /// Has keys arrive as they are pressed, with no echo, for as long as the screen is in use.
    /// Returns whether the terminal can do that.
    #[expect(clippy::unused_self, reason = "leaving the screen is what undoes it")]
    pub(super) fn take_single_keys(&self) -> bool {
        let _frame = frame();
        keys::are_taken() || keys::take().is_ok()
    }

    /// Draws over what was there, line by line, so that nothing flickers or scrolls away.
    #[expect(clippy::unused_self, reason = "having the screen is the right to draw on it")]
    pub(super) fn draw(&self, lines: &[String]) -> Result<(), Failure> {
        write(frame().insert(from_the_top(lines) + ERASE_BELOW))
    }

    /// Draws all but the last of the `lines`, and leaves that one and the cursor to somebody who is typing.
    #[expect(clippy::unused_self, reason = "having the screen is the right to draw on it")]
    pub(super) fn draw_above_last(&self, lines: &[String]) -> Result<(), Failure> {
        let above = from_the_top(&lines[..lines.len().saturating_sub(1)]);
        let mut frame = frame();
        *frame = Some(from_the_top(lines) + ERASE_BELOW);
        write(&format!("{SAVE_CURSOR}{above}{RESTORE_CURSOR}"))
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        keys::discard_waiting();
        leave();
    }
}

/// What draws some `lines` over those at the top of the screen.
fn from_the_top(lines: &[String]) -> String {
    format!("{HOME}{ERASE_LINE}{}", lines.join(&format!("\r\n{ERASE_LINE}")))
}

fn leave() {
    let mut frame = frame();
    if frame.take().is_some() {
        keys::give_back();
        let _ = write(LEAVE);
    }
}

/// Gives the terminal back while `signal` takes effect, and redraws if the program lives on.
pub(super) fn stepping_aside(signal: impl FnOnce()) {
    let frame = frame();
    let had_single_keys = frame.is_some() && keys::are_taken();
    if frame.is_some() {
        keys::give_back();
        let _ = write(LEAVE);
    }
    signal();
    if had_single_keys {
        let _ = keys::take();
    }
    if let Some(frame) = &*frame {
        let _ = write(&format!("{ENTER}{frame}"));
    }
}
