//! Tables of computers.

use parlour_core::blackjack::{
    Action, Blackjack, Cell, Chips, Command, Computer, Event, Odds, Row, Setup, Shuffled, Soft17,
    Strategy, TableRules, Terms, Total,
};
use parlour_core::cards::{Card, Rank, Suit};
use parlour_core::{Bot, Game, Player, Rng, Seed, Turn};

/// A computer for a table with these rules.
fn chart_player(rules: TableRules) -> Computer {
    let setup = Setup::new(Terms { rules, ..Terms::default() }, Seed(0))
        .seating(vec![Player::computer(Strategy::Chart)]);
    Blackjack::bots(&setup, Blackjack::start(&setup).unwrap().view()).remove(0).unwrap()
}

/// What a computer first does with a hand, with or without the chips for a second stake.
fn first_choice(
    computer: &Computer,
    rules: TableRules,
    [first, second, upcard]: [Rank; 3],
    has_chips: bool,
) -> Action {
    let stack = [first, upcard, second, Rank::Two].into_iter().zip(Suit::ALL);
    let stack = stack.map(|(rank, suit)| Card { rank, suit }).collect();
    let starting_chips = Chips(if has_chips { 1000 } else { 10 });
    let terms = Terms { rules, starting_chips, rounds: 1 };
    let mut game = Blackjack::start(&Setup::new(terms, Seed(0)).stacked(stack)).unwrap();
    loop {
        match next_move(computer, &game).unwrap() {
            Command::Act(action) => return action,
            command => game.apply(command, &mut Vec::new()).unwrap(),
        }
    }
}

fn next_move(computer: &Computer, game: &Blackjack) -> Option<Command> {
    match game.turn() {
        Turn::Seat(_) => Some(computer.choose(game.view(), &mut Rng::new(Seed(0)))),
        Turn::Automatic(command) => Some(command),
        Turn::Over => None,
    }
}

#[test]
fn computers_play_the_chart_of_their_own_table() {
    let usual = TableRules::default();
    for rules in [usual, TableRules { decks: 1, soft17: Soft17::Hit, surrender: true, ..usual }] {
        let (computer, chart) = (chart_player(rules), Odds::new(rules).unwrap().survey().chart);
        let each = Cell::upcards;
        for cards @ [first, second, upcard] in
            each().flat_map(|a| each().flat_map(move |b| each().map(move |c| [a, b, c])))
        {
            let total = Total::default().with_rank(first).with_rank(second);
            if total.is_twenty_one() {
                continue;
            }
            let row = if first == second { Row::Pair(first) } else { Row::Total(total) };
            let advice = chart.advice(Cell { row, upcard });
            assert_eq!(first_choice(&computer, rules, cards, true), advice.best, "{cards:?}");
            if advice.best == Action::Double {
                assert_eq!(
                    first_choice(&computer, rules, cards, false),
                    advice.otherwise,
                    "{cards:?}"
                );
            }
        }
    }
}

#[test]
fn a_court_card_is_a_ten_even_if_it_is_the_first_that_a_computer_meets() {
    let rules = TableRules::default();
    for upcard in [Rank::Jack, Rank::Queen, Rank::King] {
        let computer = chart_player(rules);
        let choices = [[Rank::Six, Rank::Five], [Rank::Jack, Rank::Six], [Rank::Jack, Rank::King]]
            .map(|[first, second]| first_choice(&computer, rules, [first, second, upcard], true));
        assert_eq!(choices, [Action::Double, Action::Hit, Action::Stand]);
    }
}

#[test]
fn a_pair_that_cannot_be_split_is_played_as_its_total() {
    use Rank::{Ace, Eight, Nine, Seven, Six};
    let rules = TableRules::default();
    let choices = [[Eight, Eight, Six], [Eight, Eight, Seven], [Ace, Ace, Six], [Nine, Nine, Nine]]
        .map(|cards| first_choice(&chart_player(rules), rules, cards, false));
    assert_eq!(choices, [Action::Stand, Action::Hit, Action::Hit, Action::Stand]);
}

fn play_out(terms: Terms, seats: usize, seed: u32, mut watch: impl FnMut(&Event)) -> Blackjack {
    let seats = vec![Player::computer(Strategy::Chart); seats];
    let mut game = Blackjack::start(&Setup::new(terms, Seed(seed.into())).seating(seats)).unwrap();
    let (computer, mut events) = (chart_player(terms.rules), Vec::new());
    while let Some(command) = next_move(&computer, &game) {
        game.apply(command, &mut events).unwrap();
        events.drain(..).for_each(|event| watch(&event));
    }
    game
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
