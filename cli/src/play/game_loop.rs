//! The one loop that plays every game with people: draw, read, move.

use parlour_core::words::Worded;
use parlour_core::{Coach, Next, Playable};
use parlour_host::words::english;
use parlour_host::{SaveState, Sitting, Standing, Store};

use super::announcer::Announcer;
use super::conversation::{Conversation, Heard, Interruption};
use super::placement::Placement;
use super::presenter::{LOOK_UP, Presenter};
use super::standing;
use crate::terminal::{Console, Failure, Line, quoted, style};

/// Plays until the game ends or the player leaves.
pub(super) fn run<P: Presenter>(
    console: &mut Console,
    store: &Store,
    sitting: Sitting<P::Game>,
    announcer: Option<Announcer>,
) -> Result<Sitting<P::Game>, Failure> {
    let conversation = Conversation::<P>::new(console, sitting.table(), announcer);
    let mut game = GameLoop { conversation, sitting, store };
    let played = game.until_stopped();
    game.conversation.console.close_page();
    // A save that has been failing gets a last chance, whatever became of the terminal.
    let notice = game.sitting.save();
    game.warn_of(notice);
    game.warn_of(store.notices.take());
    played?;
    let is_over = game.sitting.table().next() == Next::Over;
    let last_tile = game.conversation.announcer.take().filter(|_| is_over);
    game.conclude()?;
    // The program is about to end, which would cut the last tile off.
    std::thread::sleep(last_tile.as_ref().map(Announcer::time_left).unwrap_or_default());
    Ok(game.sitting)
}

struct GameLoop<'a, P: Presenter> {
    conversation: Conversation<'a, P>,
    sitting: Sitting<P::Game>,
    store: &'a Store,
}

impl<P: Presenter> GameLoop<'_, P> {
    fn until_stopped(&mut self) -> Result<(), Failure> {
        if self.sitting.table().next() != Next::Over {
            self.conversation.console.open_page()?;
            let is_session = P::Game::is_session(self.sitting.table().view());
            self.conversation.console.explain(if is_session {
                P::SESSION_WELCOME
            } else {
                P::WELCOME
            })?;
            if self.sitting.table().moves_made() == 0 {
                self.conversation.announce(self.sitting.table());
            }
        }
        // A file that the player named may be failing before any move.
        let notice = self.sitting.save();
        self.warn_of(notice);
        loop {
            let mut interruption = match self.sitting.table().next() {
                Next::Over => return Ok(()),
                Next::Person(_) => self.hear_person()?,
                Next::Computer(_) | Next::Automatic(_) => self.wait_and_step()?,
            };
            if matches!(interruption, Some(Interruption::LookUp)) {
                interruption = self.look_up()?;
            }
            match interruption {
                Some(Interruption::Quit) => return Ok(()),

                Some(Interruption::Hint) => self.give_hint()?,

                Some(Interruption::Interjection) => _ = self.play_answers()?,
                Some(Interruption::LookUp) | None => {}
            }
        }
    }

    /// A line of many moves is played in one go, and so is saved once.
    fn hear_person(&mut self) -> Heard {
        let heard = self.conversation.listen(self.sitting.table(), self.sitting.current_hint())?;
        if heard.is_some() {
            return Ok(heard);
        }
        self.play_answers()
    }

    fn play_answers(&mut self) -> Heard {
        let played = self.sitting.play(|table| self.conversation.play_answers(table));
        self.warn_of(played.notice);
        played.outcome
    }

    fn wait_and_step(&mut self) -> Heard {
        let heard = self.conversation.wait(self.sitting.table())?;
        if heard.is_none() {
            let played = self.sitting.play(|table| self.conversation.step(table));
            self.warn_of(played.notice);
        }
        Ok(heard)
    }

    fn give_hint(&mut self) -> Result<(), Failure> {
        let was_ranked = self.sitting.table().is_for_a_score();
        let played = self.sitting.hint();
        self.warn_of(played.notice);
        if let Err(why) = played.outcome {
            return self.conversation.retry(&english(why));
        }
        // The rest of the line was typed without it.
        self.conversation.typed_ahead.clear();
        if was_ranked {
            self.conversation.console.say("With a hint, this game is not ranked.", style::QUIET)?;
        }
        Ok(())
    }

    fn look_up(&mut self) -> Heard {
        let console = &mut *self.conversation.console;
        match P::sheets(self.sitting.table().view(), self.store, console.space()) {
            Ok(sheets) => Ok(console.leaf_through(&sheets, LOOK_UP)?.then_some(Interruption::Quit)),
            Err(why) => self.conversation.retry(&english(why)).map(|()| None),
        }
    }

    fn warn_of(&mut self, notice: Option<impl Worded>) {
        if let Some(notice) = notice {
            self.conversation.console.warn(&english(notice));
        }
    }

    /// Leaves the result, or the way back in, where it stays on the screen.
    fn conclude(&mut self) -> Result<(), Failure> {
        let table = self.sitting.table();
        if table.next() == Next::Over {
            self.conversation.show(table)?;
        }
        self.conversation.console.print(&P::farewell(table.view()))?;
        if table.next() == Next::Over && !P::Game::is_gentle(table.view()) {
            self.review_in_brief()?;
        }
        let last_word = match (self.sitting.standing(), self.sitting.save_state()) {
            (Some(unrecorded @ Standing::Unrecorded(_)), state) => {
                self.conversation
                    .console
                    .warn(&unrecorded.remark().map(english).unwrap_or_default());
                let SaveState::Saved(path) = state else { return Ok(()) };
                format!("To try again: parlour resume {}", quoted(&path.to_string_lossy()))
            }
            (Some(standing), _) => {
                return standing::announce(self.conversation.console, &self.sitting, standing);
            }
            (None, SaveState::NotNeeded) => return Ok(()),
            (None, SaveState::Unsaved) => "This game could not be saved.".into(),
            (None, SaveState::Saved(_)) => {
                format!("Saved. To go on: {}", self.command("resume").unwrap_or_default())
            }
        };
        self.conversation.console.print(&[Line::plain(&last_word)])
    }

    fn review_in_brief(&mut self) -> Result<(), Failure> {
        let Ok(replay) = self.sitting.table().replay() else { return Ok(()) };
        let command = self.command("review");
        let console = &mut *self.conversation.console;
        let placement =
            Placement { width: console.space().width, is_brief: true, command: command.as_deref() };
        console.print(&[Line::default(), Line::styled("Review", style::TITLE)])?;
        console.print(&P::review(&P::Game::review(replay), placement))
    }

    /// What to type to do something with this game, if it is saved.
    fn command(&self, verb: &str) -> Option<String> {
        let SaveState::Saved(path) = self.sitting.save_state() else { return None };
        let saves = self.store.saves.list().unwrap_or_default();
        Some(match saves.first() {
            Some(newest) if newest.path == path => format!("parlour {verb}"),
            _ => format!("parlour {verb} {}", quoted(&path.to_string_lossy())),
        })
    }
}
