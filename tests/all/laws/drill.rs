use parlour_core::Rng;
use parlour_core::blackjack::{Action, TableRules};
use parlour_core::cards::{Card, Rank};
use parlour_core::drill::{Command, Drill, Event, Prompt, Setup, View};
use parlour_core::marking::Mark;
use parlour_core::words::Choice;
use serde_json::Value;

super::laws!(Drill);

fn marks(events: &[Event]) -> Vec<Mark> {
    let mark =
        |event: &Event| if let Event::Answered { mark, .. } = event { Some(*mark) } else { None };
    events.iter().filter_map(mark).collect()
}

impl super::Subject for Drill {
    /// Only an upcard may be an ace, so that no hand is a blackjack.
    fn deal(rng: &mut Rng, _: bool) -> Setup {
        let rules = TableRules {
            decks: *rng.pick(&[1, 6]),
            surrender: rng.below(2) == 0,
            ..TableRules::default()
        };
        let deck: Vec<Card> = Card::deck().collect();
        let others: Vec<Card> = Card::deck().filter(|card| card.rank != Rank::Ace).collect();
        let hands = (0..*rng.pick(&[1, 30, 160])).map(|_| Prompt {
            cards: [*rng.pick(&others), *rng.pick(&others)],
            upcard: *rng.pick(&deck),
        });
        Setup::of(rules, hands.collect())
    }

    fn commands() -> Vec<Command> {
        Action::ALL.iter().copied().map(Command::Answer).chain([Command::Next]).collect()
    }

    fn rearrange(setup: &mut Value, events: &[Event], rng: &mut Rng) {
        let hands = setup["hands"].as_array_mut().unwrap();
        let shown = (marks(events).len() + 1).min(hands.len());
        rng.shuffle(&mut hands[shown..]);
    }

    fn assert_conserved(setup: &Value, events: &[Event], view: &View) {
        let marks = marks(events);
        assert_eq!(view.evidence.iter().map(|evidence| evidence.mark).collect::<Vec<_>>(), marks);
        let corrections =
            events.iter().filter(|event| matches!(event, Event::Corrected(_))).count();
        assert_eq!(view.right + corrections, marks.len());
        assert_eq!(
            serde_json::to_value(view).unwrap()["cards"],
            setup["hands"][view.hand - 1]["cards"]
        );
    }
}
