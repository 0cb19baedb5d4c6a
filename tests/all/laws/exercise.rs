use parlour_core::deck::Deck;
use parlour_core::exercise::{
    Challenge, Command, Event, Exercise, Marked, Milliseconds, Phase, Plan, Setup, View,
};
use parlour_core::learning::{Activity, Agenda, Ask, Day, Knowledge, QuestionId};
use parlour_core::marking::Mark;
use parlour_core::words::Choice;
use parlour_core::{Game, Rng};
use serde_json::{Value, json};

super::laws!(Exercise);

/// Sums have answers with no case, which the fifth law needs, and that chance can hit on.
fn typed_answers() -> impl Iterator<Item = Command> {
    ["4", "7", "10", "1 2"].into_iter().map(|typed| Command::Answer(typed.into()))
}

impl super::Subject for Exercise {
    /// There are no computers, but a person who plays at random comes to the end too.
    fn deal(rng: &mut Rng, _: bool) -> Setup {
        let deck = Deck::built_in(["sums", "french", "animals"][rng.below(3)]).unwrap();
        let (ask, activity) = (*rng.pick(Ask::ALL), *rng.pick(Activity::ALL));
        let mut plan = if rng.below(6) == 0 {
            let ids = (0..)
                .map(|n| [2 * n, 2 * n + 1].map(QuestionId))
                .take(deck.pairs().len())
                .collect::<Vec<_>>();
            let knowledge = Knowledge { today: Day(0), recalls: vec![[None; 2]; ids.len()], ids };
            Plan::session(
                Agenda { ask_new: ask, ask_due: ask, activity: None, new: None },
                knowledge,
            )
        } else {
            Plan {
                size: Some(if activity == Activity::Match { 2 + rng.below(7) } else { 60 }),
                ..Plan::of(activity)
            }
        };
        plan.terms.stopwatch = plan.terms.activity == Some(Activity::Match) && rng.below(2) == 0;
        plan.deal(&deck, rng).unwrap()
    }

    fn commands() -> Vec<Command> {
        let numbers = || (0..=17).chain([usize::MAX]);
        let picks = numbers().map(|tile| Command::Pick(tile, None));
        let timed = Command::Pick(1, Some(Milliseconds(u32::MAX)));
        let others = [timed, Command::Skip, Command::Overrule, Command::Next];
        picks.chain(numbers().map(Command::Choose)).chain(typed_answers()).chain(others).collect()
    }

    fn unlisted(view: &View) -> Vec<Command> {
        let mut commands = Vec::new();
        if view.phase == Phase::Asking && matches!(view.challenge, Challenge::Spell { .. }) {
            commands.extend(typed_answers());
        }
        if Self::legal(view).contains(&Command::Pick(1, None)) {
            commands.push(Command::Pick(1, Some(Milliseconds(u32::MAX))));
        }
        if view.phase != Phase::Over && view.marked.as_ref().is_some_and(Marked::can_be_overruled) {
            commands.push(Command::Overrule);
        }
        commands
    }

    /// Every question that has had no answer gets another one. Where the choices or the tiles may be
    /// on show, they stay as they look, and only which of them is right changes.
    fn rearrange(setup: &mut Value, events: &[Event], _: &mut Rng) {
        let told = serde_json::to_string(events).unwrap();
        let is_told = |face: &Value| told.contains(&face["label"].to_string());
        let activity = setup["terms"]["activity"].clone();
        for question in setup["questions"].as_array_mut().unwrap() {
            match activity.as_str() {
                _ if is_told(&question["answer"]) => {}
                Some("spell")
                    if !is_told(&question["prompt"])
                        && question["prompt"]["label"] != question["answer"]["label"] =>
                {
                    question["answer"]["label"] = json!("something else");
                }
                Some("quiz") if question["prompt"]["label"] != question["answer"]["label"] => {
                    let place = usize::try_from(question["slot"].as_u64().unwrap()).unwrap();
                    let (decoy, moved) = if place == 0 { (0, 1) } else { (place - 1, place - 1) };
                    let answer = question["answer"].take();
                    question["answer"] = std::mem::replace(&mut question["decoys"][decoy], answer);
                    question["slot"] = json!(moved);
                }
                _ => {}
            }
        }
    }

    fn assert_conserved(_: &Value, events: &[Event], view: &View) {
        let answers = events.iter().filter(|event| matches!(event, Event::Answered { .. })).count();
        assert_eq!(
            view.outcomes.iter().map(|outcome| outcome.answers.len()).sum::<usize>(),
            answers
        );
        assert!(view.done <= view.total);
        assert!(view.phase != Phase::Over || view.done == view.total);
        for outcome in view
            .outcomes
            .iter()
            .filter(|_| view.terms.activity != Some(Activity::Match) && !view.is_session())
        {
            let (_, earlier) = outcome.answers.split_last().unwrap();
            assert!(earlier.len() <= 2 && earlier.iter().all(|(mark, _)| *mark == Mark::Wrong));
        }
    }
}
