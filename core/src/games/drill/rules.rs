//! Asking a hand, and marking the answer.

use alloc::vec;
use alloc::vec::Vec;

use super::record::question_id;
use super::{Command, Event, Marked, Phase, Prompt, Refusal, Setup, SetupError, View};
use crate::blackjack::{self, Action, Chart, Correction, Hand, Odds};
use crate::learning::{Activity, Evidence};
use crate::marking::Mark;
use crate::words::Choice;
use crate::{Game, NoComputer, Seat, Turn};

/// A drill. The hands to come are its secret.
pub struct Drill {
    hands: Vec<Prompt>,
    odds: Odds,
    view: View,
}

impl Game for Drill {
    type Setup = Setup;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Bot = NoComputer;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let Prompt { cards, upcard } = setup.hands[0];
        let view = View {
            rules: setup.rules,
            learner: setup.learner.clone(),
            cards: Hand::of(cards).cards,
            upcard,
            hand: 1,
            hands: setup.hands.len(),
            right: 0,
            phase: Phase::Asking,
            marked: None,
            evidence: Vec::new(),
        };
        Ok(Self { hands: setup.hands.clone(), odds: Odds::at_table(setup.rules), view })
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.view.check(command)?;
        match command {
            Command::Answer(action) => self.mark(action, events),
            Command::Next => self.go_on(events),
        }
        Ok(())
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        match self.view.phase {
            Phase::Asking => Turn::Seat(Seat::FIRST),
            Phase::Marked => Turn::Automatic(Command::Next),
            Phase::Over => Turn::Over,
        }
    }

    fn legal(view: &View) -> Vec<Command> {
        let answers = Action::ALL.iter().copied().map(Command::Answer);
        answers.filter(|&answer| view.check(answer).is_ok()).collect()
    }

    fn bots(_: &Setup, _: &View) -> Vec<Option<NoComputer>> {
        vec![None]
    }
}

impl Drill {
    fn mark(&mut self, chose: Action, events: &mut Vec<Event>) {
        let view = &mut self.view;
        let (chart, cell, prompt) = (Chart::of(view.rules), view.cell(), view.prompt());
        let charted = chart.advice(cell).best;
        let correction = (chose != charted).then(|| {
            let values = self.odds.of_hand(&prompt.cards.map(|card| card.rank), prompt.upcard.rank);
            let values = values.expect("two cards are not bust, and a shoe has three of any card");
            Correction::of_hand(chart, cell, &values, chose, charted)
        });
        // Only a save that was written by hand can have cards that beat the chart.
        let correction = correction.filter(|correction| correction.cost > 0.0);
        let (mark, answer) =
            if correction.is_some() { (Mark::Wrong, charted) } else { (Mark::Right, chose) };
        view.right += usize::from(mark == Mark::Right);
        view.evidence.push(Evidence {
            question: question_id(cell, charted),
            // As in a quiz, the answer is picked from a few.
            activity: Activity::Quiz,
            mark,
            mistaken_for: correction.map(|_| chose.name().into()),
            overrules: false,
        });
        (view.phase, view.marked) =
            (Phase::Marked, Some(Marked { prompt, cell, answer, correction }));
        events.push(Event::Answered { mark, answer: blackjack::Command::Act(answer) });
        events.extend(correction.map(Event::Corrected));
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        let view = &mut self.view;
        if let Some(&Prompt { cards, upcard }) = self.hands.get(view.hand) {
            (view.cards, view.upcard, view.phase) = (Hand::of(cards).cards, upcard, Phase::Asking);
            view.hand += 1;
        } else {
            view.phase = Phase::Over;
            events.push(Event::Finished { hands: view.hands, right: view.right });
        }
    }
}
