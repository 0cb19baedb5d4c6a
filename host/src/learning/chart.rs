//! A learner's answers in the cells of blackjack's chart.

use parlour_core::blackjack::TableRules;
use parlour_core::drill::{History, Record};
use parlour_core::learning::Day;
use parlour_core::words::Message;

use crate::Answers;
use crate::schedule::{Learner, recall_of};

/// The chart for some `rules`, as a `learner` knows it `today`.
pub fn chart_record(
    rules: TableRules,
    answers: &dyn Answers,
    learner: &Learner,
    today: Day,
) -> Result<Record, Message> {
    let (mut record, mut histories) = (Record::blank(rules, today)?, Vec::new());
    answers.histories(learner, &record.questions(), &mut |history| {
        let marks = history.iter().map(|answer| answer.evidence.mark).collect();
        histories.push(History { marks, recall: recall_of(history) });
    })?;
    record.fill(histories);
    Ok(record)
}
