//! The rules, and the only code that reads an answer before it is given.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::matching::{self, Pick};
use super::setup::{Question, Step, is_short_enough_to_type};
use super::{
    Challenge, Command, Event, Marked, Milliseconds, Outcome, Phase, Refusal, Setup, SetupError,
    TileState, View,
};
use crate::learning::{Activity, Evidence};
use crate::marking::Mark;
use crate::{Game, NoComputer, Seat, Table, Turn};

/// A missed question comes back after so many other steps, or else last.
const STEPS_BETWEEN: usize = 3;
/// It does so at most this often, so that an exercise ends however it goes.
const MOST_RETURNS: usize = 2;
/// What a wrong pair adds to the stopwatch, so that trying every tile does not pay.
const PENALTY: Milliseconds = Milliseconds(1000);

/// A match, a quiz, a spelling test, or a session of learning.
pub struct Exercise {
    questions: Vec<Question>,
    letters: [String; 2],
    /// The step in hand is the first.
    steps: VecDeque<Step>,
    /// How often each question has come back.
    returns: Vec<usize>,
    /// The question that was answered last, and whether it was then sent to come back.
    last_answered: Option<(usize, bool)>,
    view: View,
}

impl Game for Exercise {
    type Setup = Setup;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Bot = NoComputer;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let view = View {
            deck: setup.deck.clone(),
            learner: setup.learner.clone(),
            terms: setup.terms,
            activity: setup.terms.activity.unwrap_or(Activity::Quiz),
            challenge: Challenge::Nothing {},
            phase: Phase::Over,
            done: 0,
            total: setup.steps.iter().map(|step| step.asked().len()).sum(),
            elapsed: setup.terms.stopwatch.then(Milliseconds::default),
            marked: None,
            heard: Vec::new(),
            outcomes: Vec::new(),
            evidence: Vec::new(),
        };
        let mut exercise = Self {
            questions: setup.questions.clone(),
            letters: setup.letters.clone(),
            steps: setup.steps.iter().cloned().collect(),
            returns: vec![0; setup.questions.len()],
            last_answered: None,
            view,
        };
        exercise.show_step();
        Ok(exercise)
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let step = self.steps.front().cloned().ok_or(Refusal::Over)?;
        match (self.view.phase, command, step) {
            (_, Command::Overrule, _) => self.overrule(events),
            (Phase::Showing, Command::Next, _) => {
                self.go_on(events);
                Ok(())
            }
            (Phase::Showing, ..) => Err(Refusal::NotAsking),
            (_, Command::Pick(tile, after), Step::Match(columns)) => {
                self.pick(&columns.concat(), tile.wrapping_sub(1), after, events)
            }
            (_, Command::Choose(choice), Step::Quiz(question)) => {
                self.choose(question, Some(choice.wrapping_sub(1)), events)
            }
            (_, Command::Skip, Step::Quiz(question)) => self.choose(question, None, events),
            (_, Command::Answer(typed), Step::Spell(question)) => {
                self.spell(question, Some(typed), events)
            }
            (_, Command::Skip, Step::Spell(question)) => self.spell(question, None, events),
            _ => Err(Refusal::OtherActivity(self.view.activity)),
        }
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        match self.view.phase {
            Phase::Asking => Turn::Seat(Seat::FIRST),
            Phase::Showing => Turn::Automatic(Command::Next),
            Phase::Over => Turn::Over,
        }
    }

    /// It leaves out `overrule`, which takes a person's judgement.
    fn legal(view: &View) -> Vec<Command> {
        match &view.challenge {
            _ if view.phase != Phase::Asking => Vec::new(),
            Challenge::Match { tiles } => (1..)
                .zip(tiles)
                .filter(|(_, tile)| tile.state != TileState::Matched)
                .map(|(number, _)| Command::Pick(number, None))
                .collect(),
            Challenge::Quiz { choices, .. } => {
                (1..=choices.len()).map(Command::Choose).chain([Command::Skip]).collect()
            }
            Challenge::Spell { .. } => vec![Command::Skip],
            Challenge::Meet { .. } | Challenge::Nothing {} => Vec::new(),
        }
    }

    fn bots(_: &Setup, _: &View) -> Vec<Option<NoComputer>> {
        vec![None]
    }
}

impl Exercise {
    /// Puts the first of the steps in the view.
    fn show_step(&mut self) {
        let view = &mut self.view;
        view.heard.clear();
        let Some(step) = self.steps.front() else {
            view.phase = Phase::Over;
            return;
        };
        view.phase = Phase::Asking;
        view.challenge = step.challenge(&self.questions, &self.returns, &self.letters);
        match &view.challenge {
            Challenge::Meet { pair } => (view.phase, view.heard) = (Phase::Showing, pair.to_vec()),
            Challenge::Match { .. } => view.activity = Activity::Match,
            Challenge::Quiz { prompt, .. } => {
                (view.activity, view.heard) = (Activity::Quiz, vec![prompt.face.clone()]);
            }
            Challenge::Spell { prompt, .. } => {
                (view.activity, view.heard) = (Activity::Spell, vec![prompt.face.clone()]);
            }
            Challenge::Nothing {} => {}
        }
        view.heard.dedup_by(|second, first| second.heard() == first.heard());
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        if let Challenge::Meet { pair: [prompt, answer] } = &self.view.challenge {
            let (prompt, answer) = (prompt.label().into(), answer.label().into());
            events.push(Event::Introduced { prompt, answer });
        }
        self.steps.pop_front();
        self.show_step();
        if self.view.phase == Phase::Over {
            let (pairs, missed) = (self.view.outcomes.len(), self.view.missed().count());
            events.push(Event::Finished { pairs, missed });
        }
    }

    /// `questions` has the question of each tile.
    fn pick(
        &mut self,
        questions: &[usize],
        index: usize,
        after: Option<Milliseconds>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let Challenge::Match { tiles } = &mut self.view.challenge else {
            return Err(Refusal::NotAsking);
        };
        let pick = matching::pick(tiles, questions, index)?;
        let face = tiles[index].face.clone();
        let is_cleared = tiles.iter().all(|tile| tile.state == TileState::Matched);
        self.add_time(after);
        (self.view.marked, self.view.heard) = (None, vec![face.clone()]);
        match pick {
            Pick::Picked => {
                events.push(Event::Picked { tile: index + 1, label: face.label().into() });
            }
            Pick::Unpicked => events.push(Event::Unpicked { tile: index + 1 }),
            Pick::Matched(other) => {
                let marked = self.judge(questions[index], Mark::Right, None, events);
                marked.chosen = vec![other, index];
                self.view.done += 1;
            }
            Pick::Missed(other) => {
                // Whichever was picked first, it is the prompt that was given a wrong answer.
                let [prompt, answer] = [other.min(index), other.max(index)].map(|at| questions[at]);
                let given = self.questions[answer].answer.label().into();
                self.judge(prompt, Mark::Wrong, Some(given), events).chosen = vec![other, index];
                self.add_time(Some(PENALTY));
            }
        }
        if is_cleared {
            // The last pair is forced, so it is no evidence.
            self.view.evidence.pop();
            self.view.phase = Phase::Showing;
        }
        Ok(())
    }

    /// A pick that does not tell the time stops the stopwatch for good.
    fn add_time(&mut self, time: Option<Milliseconds>) {
        let both = self.view.elapsed.zip(time);
        self.view.elapsed =
            both.map(|(so_far, more)| Milliseconds(so_far.0.saturating_add(more.0)));
    }

    fn choose(
        &mut self,
        question: usize,
        chosen: Option<usize>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (choices, right) = self.questions[question].choices(self.returns[question]);
        let (mark, given) = match chosen {
            Some(index) if index >= choices.len() => {
                return Err(Refusal::OutOfRange(choices.len()));
            }
            Some(index) if index == right => (Mark::Right, None),
            _ => (Mark::Wrong, chosen.map(|index| choices[index].label().into())),
        };
        let marked = self.judge(question, mark, given, events);
        (marked.chosen, marked.right_choice) = (Vec::from_iter(chosen), Some(right));
        self.settle(question, mark);
        Ok(())
    }

    fn spell(
        &mut self,
        question: usize,
        typed: Option<String>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if typed.as_ref().is_some_and(|typed| !is_short_enough_to_type(typed)) {
            return Err(Refusal::TooLong);
        }
        let (mark, typed) = match typed {
            Some(typed) => {
                let (mark, right) = self.questions[question].mark(&typed, self.view.terms.accents);
                (mark, Some([typed, right]))
            }
            None => (Mark::Wrong, None),
        };
        let given = typed.as_ref().filter(|_| mark != Mark::Right).map(|[typed, _]| typed.clone());
        self.judge(question, mark, given, events).typed = typed;
        self.settle(question, mark);
        Ok(())
    }

    /// Notes an answer everywhere that it belongs. `given` is what stood in for the right one.
    fn judge(
        &mut self,
        index: usize,
        mark: Mark,
        given: Option<String>,
        events: &mut Vec<Event>,
    ) -> &mut Marked {
        let (view, question) = (&mut self.view, &self.questions[index]);
        let pair = [question.prompt.clone(), question.answer.clone()];
        events.push(Event::Answered { mark, answer: question.answer.label().into() });
        view.evidence.push(Evidence {
            question: question.id,
            activity: view.activity,
            mark,
            mistaken_for: given.clone(),
            overrules: false,
        });
        match view.outcomes.iter_mut().find(|outcome| outcome.question == index) {
            Some(outcome) => outcome.answers.push((mark, given)),
            None => view.outcomes.push(Outcome {
                question: index,
                id: question.id,
                ask: question.ask,
                pair: pair.clone(),
                answers: vec![(mark, given)],
            }),
        }
        let marked = Marked { mark, pair, typed: None, chosen: Vec::new(), right_choice: None };
        view.marked.insert(marked)
    }

    /// Ends the step of a quiz or a spelling, and has it come back if it was missed.
    fn settle(&mut self, question: usize, mark: Mark) {
        let comes_back = mark == Mark::Wrong && self.returns[question] < MOST_RETURNS;
        if comes_back {
            self.returns[question] += 1;
            let place = (1 + STEPS_BETWEEN).min(self.steps.len());
            self.steps.insert(place, self.steps[0].clone());
        } else {
            self.view.done += 1;
        }
        self.last_answered = Some((question, comes_back));
        self.view.heard = vec![self.questions[question].answer.clone()];
        self.view.phase = Phase::Showing;
    }

    /// It may be said while the mark is showing, or at any time before the next answer.
    fn overrule(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let view = &mut self.view;
        let marked = view.marked.as_mut().filter(|marked| marked.can_be_overruled());
        let (marked, (question, was_to_come_back)) =
            marked.zip(self.last_answered).ok_or(Refusal::NothingToOverrule)?;
        marked.mark = Mark::Right;
        view.heard.clear();
        let outcome = view.outcomes.iter_mut().find(|outcome| outcome.question == question);
        if let Some(last) = outcome.and_then(|outcome| outcome.answers.last_mut()) {
            *last = (Mark::Right, None);
        }
        view.evidence.push(Evidence {
            question: self.questions[question].id,
            activity: Activity::Spell,
            mark: Mark::Right,
            mistaken_for: None,
            overrules: true,
        });
        events.push(Event::Overruled);
        if was_to_come_back {
            view.done += 1;
            self.call_off_return(question, events);
        }
        Ok(())
    }

    fn call_off_return(&mut self, question: usize, events: &mut Vec<Event>) {
        let is_return = |step: &Step| matches!(step, Step::Spell(other) if *other == question);
        match self.steps.iter().rposition(is_return) {
            Some(0) => self.go_on(events),
            Some(place) => drop(self.steps.remove(place)),
            None => {}
        }
    }
}

impl Table<Exercise> {
    /// Whether a `word` would be a right answer just now. It lets a terminal tell the answer `help`
    /// from the command, and tells the player nothing unless they have typed the answer.
    pub fn is_right_answer(&self, word: &str) -> bool {
        let Exercise { questions, steps, view, .. } = &self.game;
        let Some(&Step::Spell(question)) = steps.front() else { return false };
        view.phase == Phase::Asking
            && questions[question].mark(word, view.terms.accents).0 == Mark::Right
    }
}
