use parlour_core::deck::{BuiltIn, DealPlan, Face};
use parlour_core::memory::{Command, Event, Half, Layout, Level, Memory, Plan, Setup, Shown, View};
use parlour_core::words::Choice;
use parlour_core::{Game, Player, Position, Rng};
use serde_json::Value;

super::laws!(Memory<Face>);

impl super::Subject for Memory<Face> {
    fn deal(rng: &mut Rng, people: bool) -> Setup<Face> {
        let deck = rng.pick(BuiltIn::ALL).deck();
        let layout = Layout::of_pairs(2 + rng.below(14)).unwrap();
        let seats = (0..=rng.below(6)).map(|_| match rng.below(2) {
            0 if people => Player::Person { name: None },
            _ => Player::computer(*rng.pick(Level::ALL)),
        });
        let seats = seats.collect();
        Plan { layout: Some(layout), is_in_halves: rng.below(3) == 0, seats, ..Plan::default() }
            .deal(&deck, rng)
            .unwrap()
    }

    fn commands() -> Vec<Command> {
        let near = || (0..=8).chain([u16::MAX]);
        let flips = near().flat_map(|row| near().map(move |column| Position { row, column }));
        flips.map(Command::Flip).chain([Command::TurnBack]).collect()
    }

    fn rearrange(setup: &mut Value, events: &[Event<Face>], rng: &mut Rng) {
        let layout =
            Self::start(&serde_json::from_value(setup.clone()).unwrap()).unwrap().view().layout;
        let tiles = setup["tiles"].as_array_mut().unwrap();
        let was_shown = |tile| {
            events.iter().any(|e| matches!(e, Event::Flipped { position, .. } if *position == tile))
        };
        for half in [None, Some(Half::Questions), Some(Half::Answers)] {
            let unseen = layout.positions().filter(|&p| !was_shown(p) && layout.half_of(p) == half);
            let unseen: Vec<usize> = unseen.filter_map(|p| layout.index(p)).collect();
            for &index in &unseen {
                tiles.swap(index, *rng.pick(&unseen));
            }
        }
    }

    fn assert_conserved(setup: &Value, events: &[Event<Face>], view: &View<Face>) {
        let dealt = setup["tiles"].as_array().unwrap();
        assert_eq!(view.tiles.len(), dealt.len());
        let mut matched = Vec::new();
        for (shown, dealt) in view.tiles.iter().zip(dealt) {
            if let Shown::Up(face) | Shown::Matched(face) = shown {
                assert_eq!(face.label(), dealt["face"]["label"]);
            }
            if let Shown::Matched(_) = shown {
                matched.push(dealt["key"].as_u64());
            }
        }
        matched.sort_unstable();
        assert!(matched.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]));
        assert_eq!(matched.len(), 2 * usize::from(view.pairs_found()));
        let flips = events.iter().filter(|event| matches!(event, Event::Flipped { .. })).count();
        assert_eq!(view.guesses as usize, flips / 2);
    }
}
