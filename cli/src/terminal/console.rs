//! Shows things and asks questions, in whichever way suits what is on the other end.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use anstyle::Style;
use parlour_host::words::english;

use super::failure::{Failure, complain};
use super::input::{Reply, is_line_waiting, read_reply};
use super::line::Line;
use super::output::write;
use super::page::{Page, Picture, Question};
use super::prose::sentence;
use super::screen::AlternateScreen;
use super::{keys, style};

/// What standard output leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    /// A game is one page, redrawn in place.
    Terminal,
    /// Somebody is watching, but text can only be added at the bottom.
    DumbTerminal,
    /// Plain text, at full speed.
    Pipe,
}

/// The space that there is to draw in.
#[derive(Clone, Copy)]
pub(crate) struct Space {
    pub(crate) width: usize,
    /// `None` where text simply runs on.
    pub(crate) height: Option<usize>,
}

/// The standard streams, for a person.
pub(crate) struct Console {
    device: Device,
    colour: bool,
    /// Present while a game is being redrawn in place.
    screen: Option<AlternateScreen>,
    page: Page,
    /// Warnings that so far have only been on the page, which will vanish.
    warnings: Vec<String>,
    /// Whether there has been a pause since the last question.
    has_paused: bool,
    has_input_ended: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        let understands_escapes = || {
            anstyle_query::windows::enable_ansi_colors()
                .unwrap_or_else(anstyle_query::term_supports_ansi_color)
        };
        let device = match io::stdout().is_terminal() {
            true if understands_escapes() => Device::Terminal,
            true => Device::DumbTerminal,
            false => Device::Pipe,
        };
        let colour = device == Device::Terminal && !anstyle_query::no_color();
        Self {
            device,
            colour,
            screen: None,
            page: Page::default(),
            warnings: Vec::new(),
            has_paused: false,
            has_input_ended: false,
        }
    }

    /// Asked each time, because a window can be resized.
    pub(crate) fn space(&self) -> Space {
        let (width, height) = self.size();
        // The bottom line stays free, so that the echo of Enter does not scroll the page.
        Space { width, height: self.has_page().then(|| height.saturating_sub(1).max(1)) }
    }

    /// The columns and the lines of its window. A pipe is taken to have the usual ones.
    pub(crate) fn size(&self) -> (usize, usize) {
        let measured = (self.device != Device::Pipe).then(terminal_size::terminal_size).flatten();
        measured.map_or((80, 24), |(width, height)| (width.0.into(), height.0.into()))
    }

    /// Starts redrawing in place, if the device can.
    pub(crate) fn open_page(&mut self) -> Result<(), Failure> {
        if self.device == Device::Terminal {
            self.screen = Some(AlternateScreen::enter()?);
        }
        Ok(())
    }

    /// Goes back to adding text at the bottom.
    pub(crate) fn close_page(&mut self) {
        self.screen = None;
        self.warnings.drain(..).for_each(|warning| complain(&warning));
    }

    pub(crate) fn has_page(&self) -> bool {
        self.screen.is_some()
    }

    /// Shows a game and what has just happened in it.
    pub(crate) fn show(&mut self, picture: Picture, news: &[String]) -> Result<(), Failure> {
        let width = self.space().width;
        let news = news.chunk_by(String::eq).map(|same| match same.len() {
            1 => Line::wrapped(&same[0], style::PLAIN, width),
            times => Line::wrapped(&format!("{} ({times} times)", same[0]), style::PLAIN, width),
        });
        let news: Vec<Vec<Line>> = news.collect();
        if self.has_page() {
            (self.page.picture, self.page.news) = (picture, news);
            return Ok(());
        }
        let blank = || vec![Line::default()];
        let parts = [blank(), picture.head, picture.body, blank()].into_iter().chain(news);
        self.print(&parts.flatten().collect::<Vec<_>>())
    }

    /// Fills the page with a `body` that changes by itself, over the notes and a `prompt`. The prompt
    /// is always on the same line, so that the rest can be drawn while somebody `is_typing` there.
    pub(crate) fn show_live(
        &mut self,
        mut body: Vec<Line>,
        prompt: &str,
        is_typing: bool,
    ) -> Result<(), Failure> {
        let (Some(screen), Space { width, height: Some(height) }) = (&self.screen, self.space())
        else {
            return Ok(());
        };
        let room = (height - 1).saturating_sub(self.page.notes.len());
        if body.len() > room && room > 0 {
            body[room - 1] =
                Line::styled("There is more, which a taller window would show.", style::QUIET);
        }
        body.resize(room, Line::default());
        body.extend(self.page.notes.iter().take(height - 1).cloned());
        body.push(Line::styled(prompt, style::STRONG));
        let render = |line: Line| line.clipped(width).render_whole(self.colour);
        let lines: Vec<String> = body.into_iter().map(render).collect();
        if is_typing { screen.draw_above_last(&lines) } else { screen.draw(&lines) }
    }

    /// Takes the notes off the page.
    pub(crate) fn clear_notes(&mut self) {
        self.page.notes.clear();
    }

    /// Shows lines. On a page they last until the next answer.
    pub(crate) fn print(&mut self, lines: &[Line]) -> Result<(), Failure> {
        if self.has_page() {
            self.page.notes.retain(|earlier| !lines.contains(earlier));
            self.page.notes.extend_from_slice(lines);
            return Ok(());
        }
        write(&lines.iter().map(|line| line.render(self.colour) + "\n").collect::<String>())
    }

    /// Shows a paragraph.
    pub(crate) fn say(&mut self, text: &str, style: Style) -> Result<(), Failure> {
        self.print(&Line::wrapped(text, style, self.space().width))
    }

    /// Shows text of ours that has several lines.
    pub(crate) fn explain(&mut self, text: &'static str) -> Result<(), Failure> {
        text.lines().try_for_each(|line| self.say(line, style::PLAIN))
    }

    /// Reports a problem on standard error, and on the page that hides or is about to hide it.
    pub(crate) fn warn(&mut self, text: &str) {
        self.tell_aside(text, style::PROBLEM);
    }

    /// Tells of something that is no problem.
    pub(crate) fn remark(&mut self, text: &str) {
        self.tell_aside(text, style::QUIET);
    }

    fn tell_aside(&mut self, text: &str, style: Style) {
        self.page.notes.extend(Line::wrapped(text, style, self.space().width));
        if self.has_page() {
            self.warnings.push(text.into());
        } else {
            complain(text);
        }
    }

    /// Asks once. The end of input counts as `quit`.
    pub(crate) fn ask(&mut self, question: &Question) -> Result<Reply, Failure> {
        let early = self.typed_during_pause()?;
        if self.has_page() {
            self.draw_page(question)?;
        } else {
            self.print(&question.choices)?;
            write(&question.prompt.render_whole(self.colour))?;
        }
        let is_early = early.is_some();
        let reply = if is_early { early } else { read_reply()? };
        self.has_input_ended |= reply.is_none();
        self.page.notes.clear();
        let was_echoed =
            reply.is_some() && self.device != Device::Pipe && io::stdin().is_terminal();
        // The echo of an early answer came before its prompt, and so did not end that line.
        if (is_early || !was_echoed) && !self.has_page() {
            write("\n")?;
        }
        Ok(reply.unwrap_or(Reply::Quit))
    }

    /// Asks for one of a question's keys, and returns `None` if the page has to be drawn again first.
    /// Where there are no single keys to be had, it asks for a line.
    pub(crate) fn ask_by_key(&mut self, question: &Question) -> Result<Option<Reply>, Failure> {
        let has_keyboard =
            |screen: &AlternateScreen| io::stdin().is_terminal() && screen.take_single_keys();
        let Some((keys, prompt)) =
            question.keys.clone().filter(|_| self.screen.as_ref().is_some_and(has_keyboard))
        else {
            return self.ask(question).map(Some);
        };
        self.draw_page(&Question { choices: question.choices.clone(), prompt, keys: None })?;
        let reply = keys::read_reply(keys);
        if reply.is_some() {
            self.page.notes.clear();
        }
        Ok(reply)
    }

    /// Shows some `sheets` in turn in place of the game, or all at once where text runs on.
    /// Returns whether the person has asked to quit.
    pub(crate) fn leaf_through(
        &mut self,
        sheets: &[Vec<Line>],
        turn_with: &str,
    ) -> Result<bool, Failure> {
        if !self.has_page() {
            return self.print(&sheets.join(&Line::default())).map(|()| false);
        }
        let question =
            Question::new(&format!("Enter goes back to the game, and {turn_with} turns over: "));
        for sheet in sheets.iter().cycle() {
            self.page = Page {
                picture: Picture { body: sheet.clone(), ..Picture::default() },
                ..Page::default()
            };
            match self.ask(&question)? {
                Reply::Text(line) if line.trim().eq_ignore_ascii_case(turn_with) => {}
                reply => return Ok(reply == Reply::Quit),
            }
        }
        Ok(false)
    }

    /// An answer typed ahead of its question. A bare Enter is not one: it is impatience, and would
    /// hide a computer's miss or repeat a bet before the screen had been seen.
    fn typed_during_pause(&mut self) -> Result<Option<Reply>, Failure> {
        let has_paused = std::mem::take(&mut self.has_paused);
        while has_paused && is_line_waiting() {
            match read_reply()? {
                Some(Reply::Text(line)) if line.trim().is_empty() => {}
                None => {
                    self.has_input_ended = true;
                    return Ok(Some(Reply::Quit));
                }
                reply => return Ok(reply),
            }
        }
        Ok(None)
    }

    /// Whether the last `quit` was only the end of input.
    pub(crate) fn has_input_ended(&self) -> bool {
        self.has_input_ended
    }

    /// Offers something to somebody at a terminal. Enter alone accepts it.
    pub(crate) fn offer(&mut self, what: &str) -> Result<bool, Failure> {
        if self.device == Device::Pipe || !io::stdin().is_terminal() {
            return Ok(false);
        }
        let answer = |text: &str| match text.trim().to_lowercase().as_str() {
            "" | "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("type yes or no".into()),
        };
        self.print(&[Line::default()])?;
        let question = Question::new(&format!("{what} [Y/n] "));
        Ok(self.insist(&question, "Type yes or no.", answer)?.unwrap_or(false))
    }

    /// Asks until `parse` accepts the answer. `None` if the person quits.
    pub(crate) fn insist<T>(
        &mut self,
        question: &Question,
        help: &'static str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Failure> {
        loop {
            let parsed = match self.ask(question)? {
                Reply::Text(text) => parse(&text),
                Reply::Unreadable(why) => Err(english(why)),
                Reply::Quit => return Ok(None),
                Reply::Help => {
                    self.explain(help)?;
                    continue;
                }
            };
            match parsed {
                Ok(value) => return Ok(Some(value)),
                Err(why) => self.say(&sentence(&why), style::PROBLEM)?,
            }
        }
    }

    /// Gives anybody who is watching time to see what is on show.
    pub(crate) fn pause(&mut self, duration: Duration) -> Result<(), Failure> {
        if self.device != Device::Pipe {
            self.draw_page(&Question::new(""))?;
            thread::sleep(duration);
            self.has_paused = true;
        }
        Ok(())
    }

    /// Makes sure that what has been shown so far can no longer be seen. A page needs no help.
    pub(crate) fn put_out_of_sight(&mut self) -> Result<(), Failure> {
        /// A dumb terminal seldom knows its own height.
        const TALL_WINDOW: usize = 60;
        match self.device {
            Device::DumbTerminal => write(&"\n".repeat(self.size().1.max(TALL_WINDOW))),
            Device::Terminal | Device::Pipe => Ok(()),
        }
    }

    fn draw_page(&self, question: &Question) -> Result<(), Failure> {
        let (Some(screen), Space { width, height: Some(height) }) = (&self.screen, self.space())
        else {
            return Ok(());
        };
        let lines = self.page.fitted(question, height).into_iter();
        screen.draw(
            &lines.map(|line| line.clipped(width).render_whole(self.colour)).collect::<Vec<_>>(),
        )
    }
}
