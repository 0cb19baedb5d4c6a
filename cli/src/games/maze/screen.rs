//! A maze's keys, its figures and its review.

use parlour_core::maze::{Command, Hint, Level, Maze, Review, View};
use parlour_core::{Coach, Playable, words};
use parlour_host::words::english;

use super::drawing;
use crate::play::{Answer, Placement, Presenter};
use crate::terminal::{Key, Keys, Line, Picture, Question, Space, style};

const KEYS: Keys = &[
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Char('u'), "undo"),
    (Key::Backspace, "undo"),
    (Key::Char('r'), "retry"),
    (Key::Char('h'), "help"),
    // A hint costs the stars, so its key is in no word that somebody might type from habit.
    (Key::Char('?'), "hint"),
    (Key::Char('q'), "quit"),
];

pub(crate) struct Screen;

impl Presenter for Screen {
    type Game = Maze;

    const HELP: &'static str = "\
Eat every cookie. Par is the fewest steps that can, and earns three stars.
Ghosts step when you do. One catches you in its next cell, or head on.
A gap in the edge is a tunnel, which ghosts never take.
A pellet freezes them for a few steps, and you can eat them meanwhile.
An undone step does not count. With a hint, the stars are not kept.";
    const WELCOME: &'static str = "Every step is saved.";

    fn new(_: &View) -> Self {
        Self
    }

    #[cfg(any(test, fuzzing))]
    fn sample(_: &mut parlour_core::Rng) -> Option<parlour_core::maze::Setup> {
        Some(parlour_core::maze::Setup::of(Level::FIRST))
    }

    fn draw(&self, view: &View, space: Space) -> Picture {
        const NARROWEST_KEY: usize = 28;
        const GAP: usize = 3;
        /// The lines of news and of the prompt.
        const BELOW: usize = 3;
        let mut head = vec![status(view)];
        let idea = view.level.and_then(Level::idea).filter(|_| !view.board.is_won());
        head.extend(Line::wrapped(
            &idea.map(english).unwrap_or_default(),
            style::PLAIN,
            space.width,
        ));

        let mut body = drawing::maze(&view.board);
        let across = body.iter().map(Line::width).max().unwrap_or(0);
        let beside = space.width.saturating_sub(across + GAP);
        if beside >= NARROWEST_KEY {
            let key = drawing::key(&view.board, beside);
            body.resize(body.len().max(key.len() + 1), Line::default().gap(across));
            for (line, entry) in body.iter_mut().skip(1).zip(key) {
                *line = std::mem::take(line).gap(GAP).join(&entry);
            }
        } else {
            // Below the maze, the key is the first thing to give way.
            let key = drawing::key(&view.board, space.width);
            if space
                .height
                .is_none_or(|height| head.len() + body.len() + key.len() + BELOW <= height)
            {
                body.extend(key);
            }
        }
        Picture { head, body, focus: 2 * usize::from(view.board.pacman().row) - 1 }
    }

    fn question(&self, view: &View, hint: Option<&Hint>) -> Question {
        let advice = hint
            .map(|hint| Line::styled(&format!("Hint: {}", english(hint.sentence())), style::GOOD));
        let (typed, pressed) = if view.board.caught_by().is_some() {
            (
                "Type undo or retry: ",
                Line::styled("Press u to undo that step, or r to retry. ", style::ACTIVE),
            )
        } else {
            let keys = "Arrows step   u undo   r retry   ? hint   h help   q quit ";
            ("Up, down, left, right, undo, retry, hint or quit: ", Line::styled(keys, style::QUIET))
        };
        Question {
            choices: advice.into_iter().collect(),
            keys: Some((KEYS, pressed)),
            ..Question::new(typed)
        }
    }

    fn answers_in(_: &View, line: &str) -> Vec<String> {
        words::split(&line.to_lowercase()).filter(|&word| word != "go").map(Into::into).collect()
    }

    fn read(&mut self, _: &View, answer: &str) -> Answer<Command> {
        match answer {
            "help" => Answer::Help,
            "quit" => Answer::Quit,
            word => word.parse().map_err(english).into(),
        }
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        let mut lines = vec![
            drawing::stars(Some(review.stars)).gap(2).and(&english(review.stars), style::STRONG),
        ];
        lines.extend(placement.paragraph(&english(Maze::verdict(review))));
        // Straight after the game, the route would spoil another try for three stars.
        match placement.command.filter(|_| placement.is_brief) {
            _ if placement.is_brief && review.steps == review.par => {}
            Some(command) => lines.push(Line::plain(&format!("For the route: {command}"))),
            None => lines.extend(
                placement.aside(&format!("The route: {}.", english(review.route_in_words()))),
            ),
        }
        lines
    }
}

fn status(view: &View) -> Line {
    let (eaten, cookies) = view.cookies_eaten();
    let figures = format!(
        "   Steps: {}   {}: {}   Cookies: {eaten} of {cookies}",
        view.steps(),
        english(view.par_heading()),
        view.par
    );
    let status =
        Line::styled(&english(Maze::title(view)), style::TITLE).and(&figures, style::PLAIN);
    match view.board.power() {
        0 => status,
        steps => status.and(&format!("   Frozen: {steps}"), style::GOOD),
    }
}
