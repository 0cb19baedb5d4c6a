//! An exercise's questions, and what the answers to them mean.

use std::time::{Duration, Instant};

use parlour_core::deck::Face;
use parlour_core::exercise::{Challenge, Command, Exercise, Marked, Review, TileState, View};
use parlour_core::marking::Mark;
use parlour_core::{Table, words};

use super::{drawing, review};
use crate::play::{Answer, Placement, Presenter, Wait};
use crate::terminal::{Line, Picture, Question, Space};

pub(crate) struct Screen {
    /// When the last tile was picked, or else when the board was first shown.
    lap_began: Instant,
}

impl Presenter for Screen {
    type Game = Exercise;

    const HELP: &'static str = "\
In a match, give the numbers of two tiles that belong together: 2 9
In a quiz, give the number of the right choice. Otherwise, type the other side.
Type ? to see the answer, or ! if your last typed answer was right after all.
A pair that you miss comes back. Type quit to stop; nothing is lost.";

    fn new(_: &View) -> Self {
        Self { lap_began: Instant::now() }
    }

    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<parlour_core::exercise::Setup> {
        let plan = parlour_core::exercise::Plan::of(parlour_core::learning::Activity::Spell);
        plan.deal(&parlour_core::deck::Deck::built_in("french").ok()?, rng).ok()
    }

    fn draw(&self, view: &View, space: Space) -> Picture {
        drawing::picture(view, space.width)
    }

    fn question(&self, view: &View, _: Option<&()>) -> Question {
        match &view.challenge {
            Challenge::Match { tiles }
                if tiles.iter().any(|tile| tile.state == TileState::Picked) =>
            {
                Question::new("Its partner: ")
            }
            Challenge::Match { .. } => Question::new("Two tiles that belong together: "),
            Challenge::Quiz { choices, .. } => {
                Question::new(&format!("Your choice (1-{}): ", choices.len()))
            }
            _ => Question::new("Your answer: "),
        }
    }

    fn answers_in(view: &View, line: &str) -> Vec<String> {
        let is_match = matches!(view.challenge, Challenge::Match { .. });
        if !is_match || !line.contains(|c: char| c.is_ascii_digit()) {
            return vec![line.into()];
        }
        words::split(line)
            .filter(|word| !word.eq_ignore_ascii_case("pick"))
            .map(Into::into)
            .collect()
    }

    fn as_a_move(table: &Table<Exercise>, word: &str) -> Option<Command> {
        Command::answer(word).filter(|_| table.is_right_answer(word))
    }

    fn read(&mut self, view: &View, answer: &str) -> Answer<Command> {
        let word = answer.trim().to_lowercase();
        let number = word.trim_start_matches("choose").trim().parse().ok();
        let command = match (&view.challenge, word.as_str()) {
            _ if Self::is_interjection(answer) => Some(Command::Overrule),
            (Challenge::Match { .. }, _) => number.map(|tile| Command::Pick(tile, self.lap(view))),
            (_, "?" | "skip") => Some(Command::Skip),
            (Challenge::Quiz { choices, .. }, _) => {
                let is_typed = |choice: &Face| choice.label().to_lowercase() == word;
                number.or_else(|| Some(choices.iter().position(is_typed)? + 1)).map(Command::Choose)
            }
            _ => Command::answer(answer),
        };
        let wanted = match &view.challenge {
            Challenge::Match { .. } => "give the numbers of two tiles, such as 2 9",
            Challenge::Quiz { .. } => "give the number of a choice, or ? to see the answer",
            _ => "type the answer, or ? to see it",
        };
        command.ok_or_else(|| wanted.into()).into()
    }

    /// A mark stays on the screen beside the next question, so nothing has to be pressed to go on.
    fn wait(view: &View) -> Wait {
        match (&view.challenge, &view.marked) {
            (Challenge::Meet { .. }, _) => Wait::Enter("Press Enter to go on. "),
            (_, Some(marked)) if marked.can_be_overruled() && view.done == view.total => {
                Wait::Enter("Press Enter to finish. ")
            }
            (_, Some(Marked { mark: Mark::Right, .. })) => {
                Wait::Flourish(Duration::from_millis(500))
            }
            _ => Wait::Flourish(Duration::from_millis(1200)),
        }
    }

    fn is_interjection(line: &str) -> bool {
        matches!(line.trim().to_lowercase().as_str(), "!" | "overrule" | "i was right")
    }

    fn faces_heard(table: &Table<Exercise>) -> Vec<&Face> {
        table.view().heard.iter().collect()
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        review::lines(review, placement)
    }
}

impl Screen {
    fn lap(&mut self, view: &View) -> Option<parlour_core::exercise::Milliseconds> {
        let began = std::mem::replace(&mut self.lap_began, Instant::now());
        view.elapsed.map(|_| began.elapsed().into())
    }
}
