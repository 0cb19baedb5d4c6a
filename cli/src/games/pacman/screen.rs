//! Pac-Man's menu and statistics.

use parlour_core::pacman::{Command, Hint, PacMan, Review, View};
use parlour_core::{GameKind, words};
use parlour_host::words::english;

use super::{grid, review};
use crate::play::{Answer, Placement, Presenter};
use crate::terminal::{Line, Picture, Question, Space, columns, style};

pub(crate) struct Screen;

impl Presenter for Screen {
    type Game = PacMan;

    const HELP: &'static str = "\
Eat every cookie (O) in as few commands as you can. Several may share a line.
  1 menu   2 turn left   3 turn right   4 move   5 exit   hint (no high score)";
    const WELCOME: &'static str = Self::HELP;
    const IS_MENU_DRIVEN: bool = true;

    fn new(_: &View) -> Self {
        Self
    }

    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<parlour_core::pacman::Setup> {
        use parlour_core::pacman::{Density, Setup};
        Setup::scatter(Setup::USUAL_SIZE, Density::default(), rng).ok()
    }

    fn draw(&self, view: &View, space: Space) -> Picture {
        let mut picture = grid::draw(view, space);
        let status = format!(
            "   Cookies: {} of {}   Commands: {}   Facing: {}",
            view.cookies_eaten,
            view.cookies(),
            view.commands,
            english(view.facing),
        );
        let status = Line::styled(&english(GameKind::PacMan.title()), style::TITLE)
            .and(&status, style::PLAIN);
        picture.head.splice(0..0, [status, Line::default()]);
        picture
    }

    fn question(&self, _: &View, hint: Option<&Hint>) -> Question {
        let advice = hint
            .map(|hint| Line::styled(&format!("Hint: {}", english(hint.sentence())), style::GOOD));
        Question {
            choices: advice.into_iter().collect(),
            ..Question::new("Command (1 for the menu): ")
        }
    }

    fn answers_in(_: &View, line: &str) -> Vec<String> {
        let mut answers: Vec<String> = Vec::new();
        for word in words::split(&line.to_lowercase()) {
            // "turn left" is one command, as the menu spells it.
            answers.pop_if(|last| last == "turn" && matches!(word, "left" | "right"));
            answers.push(word.into());
        }
        answers
    }

    fn read(&mut self, _: &View, answer: &str) -> Answer<Command> {
        match answer {
            "1" | "menu" | "help" => Answer::Help,
            "2" | "l" => Answer::Move(Command::Left),
            "3" | "r" => Answer::Move(Command::Right),
            "4" | "m" => Answer::Move(Command::Move),
            "5" | "exit" | "quit" => Answer::Quit,
            "" => Answer::Retry("no command was typed".into()),
            word => {
                let unknown =
                    |_| format!("\"{}\" is not a valid command", Line::name(word, style::PLAIN));
                word.parse().map_err(unknown).into()
            }
        }
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        review::lines(review, placement)
    }

    fn farewell(view: &View) -> Vec<Line> {
        let rows = view.statistics().map(|(heading, figure)| {
            [
                Line::plain(&format!("{}:", english(heading))),
                Line::styled(&english(figure), style::STRONG),
            ]
        });
        [vec![Line::styled("Statistics", style::TITLE)], columns(rows.into(), &[])].concat()
    }
}
