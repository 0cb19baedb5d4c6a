//! What passes between the terminal and the people at a game: pictures, news and answers.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_core::{Next, Playable, Table};
use parlour_host::words::english;

use super::announcer::Announcer;
use super::presenter::{Answer, HintOf, Presenter, Wait};
use crate::terminal::{Console, Failure, Question, Reply, is_hint, sentence, style};

/// Something that a person asks for in place of what is due.
pub(super) enum Interruption {
    Hint,
    /// The game's [sheets](Presenter::sheets).
    LookUp,
    /// A move that has been typed ahead, while the game was waiting to go on by itself.
    Interjection,
    Quit,
}

/// What a person has asked for, if not only to play on, unless the terminal has failed.
pub(super) type Heard = Result<Option<Interruption>, Failure>;

pub(super) struct Conversation<'a, P: Presenter> {
    pub(super) console: &'a mut Console,
    presenter: P,
    /// `None` if tiles are to stay silent.
    pub(super) announcer: Option<Announcer>,
    /// Sentences for recent moves. A longer log would be a crib sheet.
    news: Vec<String>,
    /// Whether the player has typed since the last of the news.
    news_is_read: bool,
    is_drawn: bool,
    /// The answers of the last line that are still to be acted on.
    pub(super) typed_ahead: VecDeque<String>,
}

impl<'a, P: Presenter> Conversation<'a, P> {
    pub(super) fn new(
        console: &'a mut Console,
        table: &Table<P::Game>,
        announcer: Option<Announcer>,
    ) -> Self {
        let mut conversation = Self {
            console,
            presenter: P::new(table.view()),
            announcer,
            news: Vec::new(),
            news_is_read: false,
            is_drawn: false,
            typed_ahead: VecDeque::new(),
        };
        conversation.note_latest_move(table);
        conversation
    }

    /// Shows the game, and asks its question unless an answer has been typed ahead.
    pub(super) fn listen(&mut self, table: &Table<P::Game>, hint: Option<&HintOf<P>>) -> Heard {
        self.show(table)?;
        while self.typed_ahead.is_empty() {
            let is_a_move = |word| P::as_a_move(table, word).is_some();
            self.news_is_read = true;
            match self.console.ask_by_key(&self.presenter.question(table.view(), hint))? {
                Some(Reply::Text(line)) => {
                    self.typed_ahead = P::answers_in(table.view(), &line).into();
                    break;
                }
                Some(Reply::Help) if is_a_move("help") => self.typed_ahead.push_back("help".into()),
                Some(Reply::Quit) if is_a_move("quit") && !self.console.has_input_ended() => {
                    self.typed_ahead.push_back("quit".into());
                }
                Some(Reply::Help) => self.help()?,
                Some(Reply::Quit) => return Ok(Some(Interruption::Quit)),
                Some(Reply::Unreadable(why)) => self.retry(&english(why))?,
                None => {}
            }
            self.show(table)?;
        }
        Ok(None)
    }

    /// Acts on the answers that have been typed, for as long as it is a person's turn.
    pub(super) fn play_answers(&mut self, table: &mut Table<P::Game>) -> Heard {
        loop {
            let answer = self.typed_ahead.pop_front().unwrap_or_default();
            let read = match P::as_a_move(table, &answer) {
                Some(command) => Answer::Move(command),
                None if is_hint(&answer) => return Ok(Some(Interruption::Hint)),
                None => self.presenter.read(table.view(), &answer),
            };
            match read {
                Answer::Move(command) => match table.play(command) {
                    Ok(_) => self.note_latest_move(table),
                    Err(refusal) => self.retry(&english(refusal))?,
                },
                Answer::Partial => {}
                Answer::Retry(why) => self.retry(&why)?,
                Answer::Help => self.help()?,
                Answer::LookUp => return Ok(Some(Interruption::LookUp)),
                Answer::Quit => return Ok(Some(Interruption::Quit)),
            }
            // An answer has to be in the log before its mark is shown.
            let has_answers = !P::Game::evidence(table.view()).is_empty();
            if has_answers
                || self.typed_ahead.is_empty()
                || !matches!(table.next(), Next::Person(_))
            {
                return Ok(None);
            }
            self.show(table)?;
        }
    }

    /// Waits for whatever comes before a computer's or automatic move.
    pub(super) fn wait(&mut self, table: &Table<P::Game>) -> Heard {
        self.typed_ahead.clear();
        match P::wait(table.view()) {
            _ if self.goes_straight_on(table) => {}
            Wait::For(pause) | Wait::Flourish(pause) => {
                self.show(table)?;
                let speaking = self.announcer.as_ref().map(Announcer::time_left);
                self.console.pause(speaking.unwrap_or_default() + pause)?;
            }
            Wait::Enter(prompt) => return self.wait_for_enter(table, prompt),
        }
        Ok(None)
    }

    fn wait_for_enter(&mut self, table: &Table<P::Game>, prompt: &str) -> Heard {
        loop {
            self.show(table)?;
            match self.ask(&Question::new(prompt))? {
                Reply::Quit => return Ok(Some(Interruption::Quit)),
                Reply::Help => {
                    self.help()?;
                    continue;
                }
                Reply::Text(line) if P::is_interjection(&line) => {
                    self.typed_ahead.push_back(line);
                    return Ok(Some(Interruption::Interjection));
                }
                Reply::Text(line) if P::is_next_answer(table.view(), &line) => {
                    self.typed_ahead.push_back(line);
                }
                Reply::Text(_) | Reply::Unreadable(_) => {}
            }
            self.console.put_out_of_sight()?;
            return Ok(None);
        }
    }

    /// Makes that move, and any after it that there is no wait for.
    pub(super) fn step(&mut self, table: &mut Table<P::Game>) {
        while table.step().is_some() {
            self.note_latest_move(table);
            if !self.goes_straight_on(table) {
                return;
            }
        }
    }

    fn goes_straight_on(&self, table: &Table<P::Game>) -> bool {
        let is_unseen = |pause: Duration| pause.is_zero() || !self.console.has_page();
        matches!(P::wait(table.view()), Wait::Flourish(pause) if is_unseen(pause))
    }

    pub(super) fn retry(&mut self, why: &str) -> Result<(), Failure> {
        self.console.say(&sentence(why), style::PROBLEM)?;
        if P::IS_MENU_DRIVEN { self.help() } else { Ok(()) }
    }

    fn help(&mut self) -> Result<(), Failure> {
        if P::IS_MENU_DRIVEN {
            self.note_change();
        }
        self.console.explain(P::HELP)
    }

    fn ask(&mut self, question: &Question) -> Result<Reply, Failure> {
        self.news_is_read = true;
        self.console.ask(question)
    }

    fn note_latest_move(&mut self, table: &Table<P::Game>) {
        self.note_change();
        let sentences =
            table.latest().iter().filter_map(|event| P::Game::describe(event, table.view()));
        self.news.extend(sentences.map(english));
        self.announce(table);
    }

    /// Has the last move heard.
    pub(super) fn announce(&mut self, table: &Table<P::Game>) {
        // Only somebody who is sitting at a terminal is there to hear.
        let Some(announcer) = self.announcer.as_mut().filter(|_| self.console.has_page()) else {
            return;
        };
        for problem in announcer.announce(&P::faces_heard(table)) {
            self.console.warn(&english(problem));
        }
    }

    /// The picture is due again, without the news that has been read.
    fn note_change(&mut self) {
        if std::mem::take(&mut self.news_is_read) {
            self.news.clear();
        }
        self.is_drawn = false;
    }

    pub(super) fn show(&mut self, table: &Table<P::Game>) -> Result<(), Failure> {
        if self.is_drawn && !self.console.has_page() {
            return Ok(());
        }
        let picture = self.presenter.draw(table.view(), self.console.space());
        self.console.show(picture, &self.news)?;
        if !self.console.has_page() {
            self.news.clear();
        }
        self.is_drawn = true;
        Ok(())
    }
}
