use parlour_core::blackjack::{
    Action, Blackjack, Chips, Command, DealerStep, Event, Payout, Setup, ShuffleRule, Shuffled,
    Soft17, Strategy, TableRules, Terms, Total, View,
};
use parlour_core::cards::Card;
use parlour_core::words::Choice;
use parlour_core::{Player, Rng};
use serde::Deserialize;
use serde_json::{Value, json};

super::laws!(Blackjack);

/// What came off the shoe, in order, between shuffles. `None` is a hole card that is still down.
fn draws(events: &[Event]) -> Vec<Vec<Option<Card>>> {
    let mut shoes = vec![Vec::new()];
    for event in events {
        match *event {
            Event::Shuffled { .. } => shoes.push(Vec::new()),
            Event::HoleCard => shoes.last_mut().unwrap().push(None),
            Event::Revealed { card, .. } => {
                *shoes.iter_mut().flatten().find(|draw| draw.is_none()).unwrap() = Some(card);
            }
            _ => shoes.last_mut().unwrap().extend(event.card().map(Some)),
        }
    }
    shoes
}

impl super::Subject for Blackjack {
    /// The whole first shoe is stacked, so that its cards can be rearranged.
    fn deal(rng: &mut Rng, people: bool) -> Setup {
        let rules = TableRules {
            decks: *rng.pick(&[1, 1, 2, 4]),
            soft17: *rng.pick(Soft17::ALL),
            pays: *rng.pick(Payout::ALL),
            split_to: *rng.pick(&[2, 3, 4]),
            surrender: rng.below(2) == 0,
            shuffle: *rng.pick(&[
                ShuffleRule::CutCard,
                ShuffleRule::CutCard,
                ShuffleRule::EveryRound,
            ]),
        };
        let starting_chips = Chips(*rng.pick(&[10, 35, 1000, 9000]));
        let terms = Terms { rules, starting_chips, rounds: *rng.pick(&[1, 3, 30]) };
        let seats = (0..=rng.below(5)).map(|_| match rng.below(2) {
            0 if people => Player::Person { name: None },
            _ => Player::computer(Strategy::Chart),
        });
        let seats = seats.collect();
        let mut stack: Vec<Card> = (0..rules.decks).flat_map(|_| Card::deck()).collect();
        rng.shuffle(&mut stack);
        Setup::new(terms, rng.seed()).seating(seats).stacked(stack)
    }

    fn commands() -> Vec<Command> {
        let bets =
            [0, 5, 10, 15, 20, 30, 40, 250, 500, 510, u32::MAX].map(|n| Command::Bet(Chips(n)));
        let actions = Action::ALL.iter().copied().map(Command::Act);
        let steps = DealerStep::ALL.iter().copied().map(Command::Dealer);
        actions.chain(steps).chain(bets).chain([Command::Insure, Command::Decline]).collect()
    }

    fn rearrange(setup: &mut Value, events: &[Event], rng: &mut Rng) {
        // After a shuffle, any card of the first shoe may have been shown.
        let [drawn] = &draws(events)[..] else { return };
        let mut stack = Vec::<Card>::deserialize(&setup["stack"]).unwrap();
        rng.shuffle(&mut stack[drawn.len()..]);

        if let Some(hole) = drawn.iter().position(Option::is_none) {
            let upcard = events.iter().rev().find_map(|event| match event {
                Event::Upcard { card } => Some(Total::default().with(*card)),
                _ => None,
            });
            let is_blackjack = |card| upcard.unwrap().with(card).is_twenty_one();
            let mut this_round = events.iter().rev().take_while(|event| **event != Event::HoleCard);
            let has_peeked = this_round.any(|event| matches!(event, Event::Peeked { .. }));
            let other = (drawn.len()..stack.len()).find(|&other| {
                !has_peeked || is_blackjack(stack[other]) == is_blackjack(stack[hole])
            });
            stack.swap(hole, other.unwrap_or(hole));
        }
        setup["stack"] = json!(stack);
    }

    fn assert_conserved(_: &Value, events: &[Event], view: &View) {
        for seat in view.seats() {
            let place = &view.places[seat.0];
            let hands = place.hands.iter().map(|hand| (hand.stake, hand.settlement));
            let at_stake = hands.chain(place.insurance.map(|bet| (bet.stake, bet.settlement)));
            let at_stake: u32 = at_stake.filter(|bet| bet.1.is_none()).map(|bet| bet.0.0).sum();
            let won = events.iter().map(|event| match *event {
                Event::Settled { seat: paid, stake, settlement, .. }
                | Event::InsuranceSettled { seat: paid, stake, settlement }
                    if paid == seat =>
                {
                    i64::from(settlement.payout.0) - i64::from(stake.0)
                }
                _ => 0,
            });
            let expected = i64::from(view.terms.starting_chips.0) + won.sum::<i64>();
            assert_eq!(i64::from(view.chips[seat.0].0 + at_stake), expected);
        }

        let decks = usize::from(view.terms.rules.decks);
        let mut drawn = draws(events).pop().unwrap();
        let last_shuffle = events.iter().rfind(|event| matches!(event, Event::Shuffled { .. }));
        if last_shuffle.is_none_or(|event| *event == Event::Shuffled { cards: Shuffled::All }) {
            assert_eq!(drawn.len() + view.cards_left, 52 * decks);
        }
        drawn.sort_unstable();
        assert!(drawn.chunk_by(|a, b| a == b).all(|copies| copies.len() <= decks));
    }
}
