//! A drill's hands, its marks and its review.

use std::time::Duration;

use parlour_core::blackjack::{self, Action};
use parlour_core::drill::{Command, Drill, Phase, Review, View};
use parlour_core::words::{Choice, Message, one_of};
use parlour_core::{Coach, GameKind, Playable};
use parlour_host::Store;
use parlour_host::learning::chart_record;
use parlour_host::schedule::Calendar;
use parlour_host::words::english;

use crate::games::blackjack::{chart, in_a_row};
use crate::play::{Answer, Placement, Presenter, Wait};
use crate::terminal::{Line, Picture, Question, Space, columns, style};

pub(crate) struct Screen;

impl Presenter for Screen {
    type Game = Drill;

    const HELP: &'static str = "\
Say what basic strategy does with each hand: a word, or its letter.
A wrong play is corrected, and comes back in a later drill.
Type c for the chart, with your accuracy in each cell.
Type quit to stop. Every answer is kept.";
    const SESSION_WELCOME: &'static str =
        "Type help, c for the chart, or quit. Every answer is kept.";

    fn new(_: &View) -> Self {
        Self
    }

    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<parlour_core::drill::Setup> {
        let record = parlour_core::drill::Record::blank(
            blackjack::TableRules::default(),
            Calendar::default().today(),
        );
        record.ok()?.deal(5, "", rng).ok()
    }

    /// The last mark stays above the next hand, so nothing has to be pressed to go on.
    fn draw(&self, view: &View, space: Space) -> Picture {
        let status = format!("   Hand {} of {}   Right: {}", view.hand, view.hands, view.right);
        let mut head = vec![
            Line::styled(&english(GameKind::Drill.title()), style::TITLE)
                .and(&status, style::PLAIN),
        ];
        head.extend(Line::wrapped(&english(view.rules), style::QUIET, space.width));
        let mut body = vec![Line::default()];
        if let Some(marked) = &view.marked {
            let lines = match marked.correction {
                None => vec![(english(marked), style::GOOD)],
                Some(correction) => vec![
                    (format!("Wrong. {}", english(correction.verdict())), style::PROBLEM),
                    (english(correction.reminder()), style::STRONG),
                ],
            };
            body.extend(
                lines.iter().flat_map(|(text, style)| Line::wrapped(text, *style, space.width)),
            );
        }
        if view.phase == Phase::Asking {
            let total = Line::plain(&english(view.cards.total()));
            let dealer =
                [Line::styled("Dealer", style::STRONG), in_a_row(&[view.upcard]), Line::default()];
            body.extend(view.marked.map(|_| Line::default()));
            body.extend(columns(
                vec![dealer, [Line::styled("You", style::ACTIVE), in_a_row(&view.cards), total]],
                &[],
            ));
        }
        Picture { head, focus: body.len(), body }
    }

    fn question(&self, view: &View, _: Option<&()>) -> Question {
        let choices = view.actions().into_iter().fold(Line::default(), |line, action| {
            line.gap(2)
                .and(letter(action), style::STRONG)
                .and(&format!(" {} ", action.name()), style::PLAIN)
        });
        let letters = english(one_of(view.actions().into_iter().map(letter)));
        Question { choices: vec![choices], ..Question::new(&format!("Your move ({letters}): ")) }
    }

    fn read(&mut self, view: &View, answer: &str) -> Answer<Command> {
        if chart::is_asked_for(answer) {
            return Answer::LookUp;
        }
        // An action that is not on offer still goes to the rules, which say why it is not.
        let is_typed = |action: &Action| letter(*action).eq_ignore_ascii_case(answer.trim());
        let action = Action::ALL.iter().copied().find(is_typed).or(Action::find(answer));
        let offered = view
            .actions()
            .into_iter()
            .map(|action| format!("{} to {}", letter(action), action.name()));
        action
            .map(Command::Answer)
            .ok_or_else(|| format!("type {}", english(one_of(offered))))
            .into()
    }

    fn wait(_: &View) -> Wait {
        Wait::Flourish(Duration::ZERO)
    }

    fn sheets(view: &View, store: &Store, space: Space) -> Result<Vec<Vec<Line>>, Message> {
        let learner = view.learner.parse().unwrap_or_default();
        let record =
            chart_record(view.rules, &*store.answers, &learner, Calendar::default().today())?;
        Ok(chart::sheets(&record, &learner, Some(view.cell()), space))
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        let mut lines = placement.paragraph(&english(Drill::verdict(review)));
        if review.mistakes.is_empty() {
            return lines;
        }
        let mut rows = vec![
            ["Hand", "Chose", "Chart", "Cost"].map(|heading| Line::styled(heading, style::QUIET)),
        ];
        for mistake in &review.mistakes {
            rows.extend(mistake.correction.map(|correction| {
                [
                    Line::plain(&english(mistake.situation())),
                    Line::styled(&english(correction.chose), style::PROBLEM),
                    Line::styled(&english(correction.answer), style::GOOD),
                    Line::plain(&english(correction.cost_in_words())),
                ]
            }));
        }
        lines.extend(columns(rows, &[]));
        lines.extend([Line::default(), Line::styled("To remember", style::STRONG)]);
        lines.extend(
            review
                .reminders()
                .into_iter()
                .flat_map(|reminder| placement.paragraph(&english(reminder))),
        );
        lines
    }

    fn farewell(view: &View) -> Vec<Line> {
        let has_answers = view.answered() > 0;
        Vec::from_iter(
            has_answers.then(|| {
                Line::styled(&english(Drill::headline(view).as_sentence()), style::STRONG)
            }),
        )
    }
}

fn letter(action: Action) -> &'static str {
    blackjack::Command::Act(action).letter()
}
