//! The one loop that plays every game with people: draw, read, move.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use parlour_core::words::sentence;
use parlour_core::{Next, Playable};
use parlour_host::{SaveState, Sitting, Standing, Store, StoreError};

use crate::failure::Failure;
use crate::presenter::{Answer, CommandOf, Presenter, Wait};
use crate::terminal::{Console, Line, Question, Reply, is_hint, quoted, style};
use crate::{review, scores};

/// Plays until the game ends or the player leaves.
pub(crate) fn run<P: Presenter>(
    console: &mut Console,
    store: &dyn Store,
    sitting: Sitting<P::Game>,
) -> Result<(), Failure> {
    let presenter = P::new(sitting.table().view());
    let mut play = Play {
        console,
        sitting,
        presenter,
        news: Vec::new(),
        news_is_read: false,
        is_drawn: false,
        typed_ahead: VecDeque::new(),
    };
    play.note_latest_move();
    let played = play.until_stopped();
    play.console.close_page();
    // Whatever became of the terminal, the result and the last moves are kept.
    let standing = play.sitting.record(parlour_host::today());
    play.save();
    scores::pass_on_notice(play.console, store);
    played?;
    play.conclude(store, standing)
}

/// Whether the game goes on, unless the terminal has failed.
type Flow = Result<ControlFlow<()>, Failure>;

struct Play<'a, P: Presenter> {
    console: &'a mut Console,
    sitting: Sitting<P::Game>,
    presenter: P,
    /// Sentences for recent moves. A longer log would be a crib sheet.
    news: Vec<String>,
    /// Whether the player has typed since the last of the news.
    news_is_read: bool,
    is_drawn: bool,
    typed_ahead: VecDeque<String>,
}

impl<P: Presenter> Play<'_, P> {
    fn until_stopped(&mut self) -> Result<(), Failure> {
        if self.sitting.table().next() != Next::Over {
            self.console.open_page()?;
            self.console.explain(P::WELCOME)?;
        }
        loop {
            let flow = match self.sitting.table().next() {
                Next::Over => Break(()),
                Next::Person(_) => self.hear_person()?,
                Next::Computer(_) | Next::Automatic(_) => self.wait_and_step()?,
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }

    fn hear_person(&mut self) -> Flow {
        self.show()?;
        match self.next_answer()? {
            Answer::Move(command) => match self.sitting.play(command) {
                Ok(_) => self.note_latest_move(),
                Err(refusal) => self.retry(&refusal.to_string())?,
            },
            Answer::Partial => {}
            Answer::Retry(why) => self.retry(&why)?,
            Answer::Help => self.help()?,
            Answer::Hint => self.give_hint()?,
            Answer::Quit => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    fn next_answer(&mut self) -> Result<Answer<CommandOf<P>>, Failure> {
        if self.typed_ahead.is_empty() {
            let question =
                self.presenter.question(self.sitting.table().view(), self.sitting.current_hint());
            match self.ask(&question)? {
                Reply::Text(line) => self.typed_ahead = P::answers_in(&line).into(),
                Reply::Help => return Ok(Answer::Help),
                Reply::Quit => return Ok(Answer::Quit),
                Reply::Unreadable(why) => return Ok(Answer::Retry(why.to_string())),
            }
        }
        let answer = self.typed_ahead.pop_front().unwrap_or_default();
        if is_hint(&answer) {
            return Ok(Answer::Hint);
        }
        Ok(self.presenter.read(self.sitting.table().view(), &answer))
    }

    fn retry(&mut self, why: &str) -> Result<(), Failure> {
        self.console.say(&sentence(why), style::PROBLEM)?;
        if P::IS_MENU_DRIVEN { self.help() } else { Ok(()) }
    }

    fn help(&mut self) -> Result<(), Failure> {
        if P::IS_MENU_DRIVEN {
            self.note_change();
        }
        self.console.explain(P::HELP)
    }

    fn give_hint(&mut self) -> Result<(), Failure> {
        let was_ranked = self.sitting.table().is_for_a_score();
        if let Err(why) = self.sitting.hint() {
            return self.retry(&why.to_string());
        }
        // The rest of the line was typed without it.
        self.typed_ahead.clear();
        if was_ranked {
            self.console.say("With a hint, this game is not ranked.", style::QUIET)
        } else {
            Ok(())
        }
    }

    fn wait_and_step(&mut self) -> Flow {
        self.typed_ahead.clear();
        match P::wait(self.sitting.table().view()) {
            Wait::Flourish(pause) if pause.is_zero() || !self.console.has_page() => {}
            Wait::For(pause) | Wait::Flourish(pause) => {
                self.show()?;
                self.console.pause(pause)?;
            }
            Wait::Enter(prompt) => {
                self.show()?;
                match self.ask(&Question::new(prompt))? {
                    Reply::Quit => return Ok(Break(())),
                    Reply::Help => return self.help().map(Continue),
                    Reply::Text(line) if P::is_next_answer(self.sitting.table().view(), &line) => {
                        self.typed_ahead.push_back(line);
                    }
                    Reply::Text(_) | Reply::Unreadable(_) => {}
                }
                self.console.put_out_of_sight()?;
            }
        }
        self.sitting.step();
        self.note_latest_move();
        Ok(Continue(()))
    }

    fn ask(&mut self, question: &Question) -> Result<Reply, Failure> {
        self.news_is_read = true;
        self.console.ask(question)
    }

    fn note_latest_move(&mut self) {
        self.note_change();
        let table = self.sitting.table();
        let sentences = table.latest().iter().filter_map(|e| P::Game::describe(e, table.view()));
        self.news.extend(sentences);
    }

    /// The picture is due again, without the news that has been read.
    fn note_change(&mut self) {
        if std::mem::take(&mut self.news_is_read) {
            self.news.clear();
        }
        self.is_drawn = false;
    }

    /// Saves first, so that no move is seen and then lost. A line of many moves is saved once.
    fn show(&mut self) -> Result<(), Failure> {
        if self.typed_ahead.is_empty() {
            self.save();
        }
        if self.is_drawn && !self.console.has_page() {
            return Ok(());
        }
        let picture = self.presenter.draw(self.sitting.table().view(), self.console.room());
        self.console.show(picture, &self.news)?;
        if !self.console.has_page() {
            self.news.clear();
        }
        self.is_drawn = true;
        Ok(())
    }

    fn save(&mut self) {
        if let Some(notice) = self.sitting.autosave() {
            self.console.warn(&notice.to_string());
        }
    }

    /// Leaves the result, or the way back in, where it stays on the screen.
    fn conclude(
        mut self,
        store: &dyn Store,
        standing: Result<Standing, StoreError>,
    ) -> Result<(), Failure> {
        let is_over = self.sitting.table().next() == Next::Over;
        if is_over {
            self.show()?;
        }
        self.console.print(&P::farewell(self.sitting.table().view()))?;
        if is_over {
            let command = self.command("review", store);
            review::in_brief::<P>(self.console, self.sitting.table(), command.as_deref())?;
        }
        let last_word = match (standing, self.sitting.save_state()) {
            (Ok(standing), _) if is_over => {
                return scores::announce(self.console, &self.sitting, &standing);
            }
            (Err(error), state) => {
                self.console.warn(&format!("This score is not recorded: {error}"));
                let SaveState::Saved(path) = state else { return Ok(()) };
                format!("To try again: parlour resume {}", quoted(&path.to_string_lossy()))
            }
            (_, SaveState::NotNeeded) => return Ok(()),
            (_, SaveState::Unsaved) => "This game could not be saved.".into(),
            (_, SaveState::Saved(_)) => {
                format!("Saved. To go on: {}", self.command("resume", store).unwrap_or_default())
            }
        };
        self.console.print(&[Line::plain(&last_word)])
    }

    /// What to type to do something with this game, if it is saved.
    fn command(&self, verb: &str, store: &dyn Store) -> Option<String> {
        let SaveState::Saved(path) = self.sitting.save_state() else { return None };
        let newest = store.saves().ok().and_then(|saves| saves.into_iter().next());
        Some(match newest {
            Some(newest) if newest.path == path => format!("parlour {verb}"),
            _ => format!("parlour {verb} {}", quoted(&path.to_string_lossy())),
        })
    }
}
