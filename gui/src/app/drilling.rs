//! Reads a learner's record of blackjack's chart outside the frame, to show it or to deal from it.

use parlour_core::blackjack::TableRules;
use parlour_core::drill::Record;
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::Chance;
use parlour_host::learning::chart_record;
use parlour_host::schedule::Learner;

use super::App;
use super::playing::AnyDeal;
use super::question::Question;
use crate::games::drill::Trainer;
use crate::games::{ChartWanted, Deal};
use crate::screens::ChartDialog;

impl App {
    pub(super) fn start_drill(&mut self, rules: TableRules, learner: Learner) {
        let Some(Chance { origin, rng }) = self.chance() else { return };
        let hands = self.settings.last_choices.drill.hands;
        let read = self.reader_of_record(rules, learner.clone());
        self.deal_in_a_task(move || {
            let setup = read()?.deal(hands, learner.name(), &mut rng.clone())?;
            Deal::ready(setup, origin).map(AnyDeal::of::<Trainer>)
        });
    }

    pub(super) fn open_chart(&mut self, ChartWanted { rules, learner, current }: ChartWanted) {
        let learner =
            learner.unwrap_or_else(|| self.settings.last_choices.exercise.learner.clone());
        let read = self.reader_of_record(rules, learner.clone());
        self.start_task(
            message!("task-charting"),
            move |_| read(),
            move |app, record| {
                let dialog = app
                    .notices
                    .unless_failed(record)
                    .map(|record| ChartDialog::new(record, learner, current));
                app.question = dialog.map(|dialog| Question::Chart(dialog.into()));
            },
        );
    }

    fn reader_of_record(
        &self,
        rules: TableRules,
        learner: Learner,
    ) -> impl Fn() -> Result<Record, Message> + Send + use<> {
        let (answers, today) = (self.store.answers.clone(), self.calendar.today());
        move || chart_record(rules, &*answers, &learner, today)
    }
}
