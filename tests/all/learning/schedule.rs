use parlour_core::GameId;
use parlour_core::learning::{Activity, Day, Evidence, QuestionId};
use parlour_core::marking::Mark;
use parlour_host::schedule::{Answer, Calendar, recall_of};

/// The answers of a `history` that is written as in `fsrs.csv`.
fn answers(history: &str) -> Vec<Answer> {
    let (mut answers, mut day) = (Vec::new(), Day(0));
    for (turn, entry) in (0..).zip(history.split(' ')) {
        let (days, rating) = entry.split_once(':').unwrap();
        day = day.plus(days.parse().unwrap());
        let mark = match rating {
            "good" => Mark::Right,
            "hard" => Mark::Slip,
            _ => Mark::Wrong,
        };
        let (question, activity) = (QuestionId(1), Activity::Spell);
        let evidence = Evidence { question, activity, mark, mistaken_for: None, overrules: false };
        answers.push(Answer {
            day,
            turn,
            ..Answer::new(evidence, Calendar::default().now(), GameId(1))
        });
    }
    answers
}

#[test]
fn the_schedule_agrees_with_the_reference_within_a_thousandth() {
    let mut rows = csv::Reader::from_reader(&include_bytes!("../../fixtures/exact/fsrs.csv")[..]);
    let rows: Vec<(String, f32, f32, i32)> = rows.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 60);
    for (history, stability, difficulty, interval) in rows {
        let recall = recall_of(&answers(&history)).unwrap();
        for (found, expected) in [(recall.stability, stability), (recall.difficulty, difficulty)] {
            assert!((found / expected - 1.0).abs() < 0.001, "{history}: {found} is not {expected}");
        }
        assert_eq!(recall.due.since(recall.last), interval, "{history}");
    }
}
