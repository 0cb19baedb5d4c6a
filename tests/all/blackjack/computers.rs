//! Tables of computers.

use parlour_core::blackjack::{
    Action, Blackjack, Chips, Command, Computer, Event, Setup, ShuffleRule, Shuffled, Soft17,
    Strategy, TableRules, Terms,
};
use parlour_core::cards::Card;
use parlour_core::{Bot, Game, Player, Rng, Seed, Turn};

/// Basic strategy for six decks against 2, 3, … 10, A, as in Hugues Hoppe's tables, where the
/// dealer stands on soft 17. `D` is double or else hit; `d` is double or else stand.
const CHART: &[(&str, &str)] = &[
    ("2 3", "HHHHHHHHHH"),
    ("2 4", "HHHHHHHHHH"),
    ("2 5", "HHHHHHHHHH"),
    ("2 6", "HHHHHHHHHH"),
    ("2 7", "HDDDDHHHHH"),
    ("2 8", "DDDDDDDDHH"),
    ("2 9", "DDDDDDDDDH"),
    ("10 2", "HHSSSHHHHH"),
    ("10 3", "SSSSSHHHHH"),
    ("10 4", "SSSSSHHHHH"),
    ("10 5", "SSSSSHHHHH"),
    ("10 6", "SSSSSHHHHH"),
    ("10 7", "SSSSSSSSSS"),
    ("10 8", "SSSSSSSSSS"),
    ("10 9", "SSSSSSSSSS"),
    ("A 2", "HHHDDHHHHH"),
    ("A 3", "HHHDDHHHHH"),
    ("A 4", "HHDDDHHHHH"),
    ("A 5", "HHDDDHHHHH"),
    ("A 6", "HDDDDHHHHH"),
    ("A 7", "SddddSSHHH"),
    ("A 8", "SSSSSSSSSS"),
    ("A 9", "SSSSSSSSSS"),
    ("2 2", "PPPPPPHHHH"),
    ("3 3", "PPPPPPHHHH"),
    ("4 4", "HHHPPHHHHH"),
    ("5 5", "DDDDDDDDHH"),
    ("6 6", "PPPPPHHHHH"),
    ("7 7", "PPPPPPHHHH"),
    ("8 8", "PPPPPPPPPP"),
    ("9 9", "PPPPPSPPSS"),
    ("10 10", "SSSSSSSSSS"),
    ("A A", "PPPPPPPPPP"),
];

/// The rows that differ where the dealer hits soft 17.
const HIT_SOFT_17: &[(&str, &str)] =
    &[("2 9", "DDDDDDDDDD"), ("A 7", "dddddSSHHH"), ("A 8", "SSSSdSSSSS")];

/// What a computer first does with a hand, with or without the chips for a second stake.
fn first_choice(soft17: Soft17, ranks: &[&str], upcard: &str, has_chips: bool) -> Action {
    let card = |rank: &str| format!("{rank}S").parse::<Card>().unwrap();
    let stack = [ranks[0], upcard, ranks[1], "2"].map(card).into();
    let rules = TableRules { soft17, ..TableRules::default() };
    let starting_chips = Chips(if has_chips { 1000 } else { 10 });
    let terms = Terms { rules, starting_chips, rounds: 1 };
    let mut game = Blackjack::start(&Setup::new(terms, Seed(0)).stacked(stack)).unwrap();
    loop {
        match next_move(&game).unwrap() {
            Command::Act(action) => return action,
            command => game.apply(command, &mut Vec::new()).unwrap(),
        }
    }
}

fn next_move(game: &Blackjack) -> Option<Command> {
    match game.turn() {
        Turn::Seat(_) => Some(Computer.choose(game.view(), &mut Rng::new(Seed(0)))),
        Turn::Automatic(command) => Some(command),
        Turn::Over => None,
    }
}

#[test]
fn computers_play_the_chart() {
    let upcards = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];
    for soft17 in [Soft17::Stand, Soft17::Hit] {
        for &(hand, usual) in CHART {
            let changed = HIT_SOFT_17.iter().find(|row| row.0 == hand && soft17 == Soft17::Hit);
            let ranks: Vec<&str> = hand.split(' ').collect();
            for (upcard, advice) in upcards.iter().zip(changed.map_or(usual, |row| row.1).chars()) {
                let (best, otherwise) = match advice {
                    'H' => (Action::Hit, Some(Action::Hit)),
                    'S' => (Action::Stand, Some(Action::Stand)),
                    'D' => (Action::Double, Some(Action::Hit)),
                    'd' => (Action::Double, Some(Action::Stand)),
                    _ => (Action::Split, None),
                };
                let choice = |has_chips| first_choice(soft17, &ranks, upcard, has_chips);
                assert_eq!(choice(true), best, "{hand} against {upcard}, {soft17:?}");
                assert!(
                    otherwise.is_none_or(|action| action == choice(false)),
                    "{hand} against {upcard}"
                );
            }
        }
    }
}

#[test]
fn a_pair_that_cannot_be_split_is_played_as_its_total() {
    let choices = [(["8", "8"], "6"), (["8", "8"], "7"), (["A", "A"], "6"), (["9", "9"], "9")]
        .map(|(pair, upcard)| first_choice(Soft17::Stand, &pair, upcard, false));
    assert_eq!(choices, [Action::Stand, Action::Hit, Action::Hit, Action::Stand]);
}

fn play_out(terms: Terms, seats: usize, seed: u32, mut watch: impl FnMut(&Event)) -> Blackjack {
    let seats = vec![Player::computer(Strategy::Chart); seats];
    let mut game = Blackjack::start(&Setup::new(terms, Seed(seed.into())).seating(seats)).unwrap();
    let mut events = Vec::new();
    while let Some(command) = next_move(&game) {
        game.apply(command, &mut events).unwrap();
        events.drain(..).for_each(|event| watch(&event));
    }
    game
}

/// The exact edge, 0.4059% with a deviation of 1.14 bets a round, was computed apart from this project.
#[test]
fn the_house_edge_is_the_known_one() {
    const GAMES: u32 = 1000;
    let rules = TableRules { shuffle: ShuffleRule::EveryRound, ..TableRules::default() };
    let terms = Terms { rules, starting_chips: Chips(100_000), rounds: 1000 };
    let left: u32 = (0..GAMES).map(|seed| play_out(terms, 1, seed, |_| {}).view().chips[0].0).sum();

    let rounds = f64::from(GAMES * 1000);
    let edge = (f64::from(GAMES * 100_000) - f64::from(left)) / 10.0 / rounds;
    assert!((edge - 0.004_059).abs() < 3.0 * 1.14 / rounds.sqrt(), "{edge}");
}

#[test]
fn one_deck_and_five_seats_run_out_in_mid_round_and_play_on() {
    let rules = TableRules { decks: 1, ..TableRules::default() };
    let terms = Terms { rules, starting_chips: Chips(100_000), rounds: 1000 };
    let (mut on_the_table, mut refills) = (Vec::new(), 0);
    let game = play_out(terms, 5, 1, |event| match *event {
        Event::Shuffled { cards: Shuffled::Discards } => refills += 1,
        Event::Bet { .. } => on_the_table.clear(),
        _ => {
            if let Some(card) = event.card() {
                assert!(!on_the_table.contains(&card), "two of {card}");
                on_the_table.push(card);
            }
        }
    });
    assert!(refills > 0, "the shoe never ran out");
    assert_eq!(game.view().round, 1000);
}

#[test]
fn a_table_of_computers_plays_until_no_seat_can_bet() {
    let terms = Terms { starting_chips: Chips(10), rounds: 1000, ..Terms::default() };
    let games: Vec<_> = (0..20).map(|seed| play_out(terms, 2, seed, |_| {})).collect();
    let cut_short: Vec<_> = games.iter().map(Game::view).filter(|view| view.round < 1000).collect();
    assert!(cut_short.len() > 10);
    assert!(cut_short.iter().all(|view| view.seats().all(|seat| !view.can_bet(seat))));
}
