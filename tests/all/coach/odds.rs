//! Blackjack's exact values, against figures from elsewhere.

use parlour_core::blackjack::{Action, Cell, Command, Odds, Payout, Soft17, TableRules};
use parlour_core::cards::Rank;
use parlour_core::words::Choice;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{assert_near, exact, number};

const COLUMNS: [Action; 4] = [Action::Stand, Action::Hit, Action::Double, Action::Split];

#[track_caller]
fn assert_values(odds: &Odds, hand: &[Rank], upcard: Rank, expected: &[String]) {
    let values = odds.of_hand(hand, upcard).unwrap();
    for (action, expected) in COLUMNS.into_iter().zip(expected) {
        let found = values.of(Command::Act(action));
        assert_eq!(found.is_some(), !expected.is_empty(), "{action:?} on {hand:?}");
        assert_near(found.unwrap_or(0.0), expected.parse().unwrap_or(0.0), 1e-11);
    }
}

#[test]
fn every_two_card_hand_has_its_known_values() {
    let odds = Odds::new(TableRules { split_to: 2, ..TableRules::default() }).unwrap();
    let rank = |points: &str| Rank::ALL[points.parse::<usize>().unwrap() - 1];
    let rows = exact("blackjack_hands");
    for row in &rows {
        let hand: Vec<Rank> = row[2].split(' ').map(rank).collect();
        assert_values(&odds, &hand, rank(&row[3]), &row[4..]);
    }
    assert_eq!(rows.len(), 550);
}

#[test]
fn other_tables_have_their_known_edge_and_values() {
    for row in exact("other_tables") {
        let rules = TableRules {
            decks: row[0].parse().unwrap(),
            soft17: Soft17::find(&row[1]).unwrap(),
            split_to: row[2].parse().unwrap(),
            surrender: row[3] == "yes",
            pays: Payout::find(&row[4]).unwrap(),
            ..TableRules::default()
        };
        let odds = Odds::new(rules).unwrap();
        assert_near(odds.survey().house_edge, row[5].parse().unwrap(), 1e-11);
        assert_values(&odds, &[Rank::Eight; 2], Rank::Ace, &row[6..]);
    }
}

#[test]
fn the_derived_chart_is_the_published_one() {
    for soft17 in ["stand", "hit"] {
        let survey = Home::default().run(&format!("odds --soft17 {soft17} --json"), "").json();
        let rows = exact(&format!("chart_{soft17}_soft17"));
        assert_eq!(survey[0]["chart"].as_object().unwrap().len(), rows.len());
        for row in rows {
            let cell =
                |upcard: Rank| survey[0]["chart"][&row[0]][upcard.to_string()].as_str().unwrap();
            assert_eq!(Cell::upcards().map(cell).collect::<Vec<_>>(), row[1..], "{}", row[0]);
        }
    }
}

#[test]
fn the_chart_follows_the_table() {
    for (rules, row, upcard, advice) in [
        ("--decks 1", "hard 8", "6", "Dh"),
        ("--decks 1", "pair 7", "10", "S"),
        ("--decks 2", "hard 9", "2", "Dh"),
        ("--surrender", "hard 15", "10", "Rh"),
        ("--surrender", "pair 8", "A", "P"),
        ("--surrender --soft17 hit", "pair 8", "A", "Rp"),
        ("--surrender --soft17 hit", "hard 17", "A", "Rs"),
    ] {
        let survey = Home::default().run(&format!("odds {rules} --json"), "").json();
        assert_eq!(survey[0]["chart"][row][upcard], advice, "{rules}: {row} against {upcard}");
    }
}

#[test]
fn a_higher_limit_on_splitting_never_forces_a_bad_resplit() {
    let split = |split_to, pair| {
        let odds = Odds::new(TableRules { split_to, ..TableRules::default() }).unwrap();
        odds.of_hand(&[pair; 2], Rank::Six).unwrap().of(Command::Act(Action::Split)).unwrap()
    };
    assert_near(split(4, Rank::Ten), split(2, Rank::Ten), 1e-12);
    assert!(split(2, Rank::Eight) < split(3, Rank::Eight));
    assert!(split(3, Rank::Eight) < split(4, Rank::Eight));
}

#[test]
fn a_hand_gets_the_actions_that_it_is_allowed() {
    let home = Home::default();
    let odds = |hand: &str| home.run(&format!("odds --json --hand {hand}"), "").json().remove(0);
    let actions =
        |hand| odds(hand).as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(actions("10,6 --dealer 10"), "best double hit stand");
    assert_eq!(actions("j,KH --dealer a --surrender"), "best double hit split stand surrender");
    assert_eq!(actions("8,4,4 --dealer 10 --surrender"), "best hit stand");

    assert_eq!(
        [&odds("10,6 --dealer K")["best"], &odds("7,5,4 --dealer K")["best"]],
        ["hit", "stand"]
    );
    assert_near(number(&odds("A,K --dealer 2 --pays 6:5")["stand"]), 1.2, 0.0);
    assert_near(number(&odds("10,6,5 --dealer A")["hit"]), -1.0, 1e-12);
    let text = home.run("odds --hand 10,6 --dealer 10 --surrender", "").ok();
    assert_has(&text, "surrender  -0.500000  < best\n  hit        -0.534676\n");
}

#[test]
fn the_chart_and_the_edge_are_shown_without_colour_in_a_pipe() {
    let text = Home::default().run("odds", "").ok();
    assert_lacks(&text, "\x1b");
    insta::assert_snapshot!(text);
}

#[test]
fn an_impossible_hand_is_refused() {
    let long = vec!["K"; 1000].join(",");
    for (arguments, why) in [
        ("--hand 10 --dealer 2", "at least two cards"),
        ("--hand 10,6,9 --dealer 2", "over 21"),
        (&format!("--hand {long} --dealer 2"), "over 21"),
        ("--hand A,A,A,A --dealer A --decks 1", "a shoe of 1 deck has only 4"),
        ("--hand 10,11 --dealer 2", "\"11\" is not a rank"),
        ("--hand 10,6", "--dealer"),
        ("--decks 0", "1 to 8 decks"),
        ("--split-to 1", "2 to 4"),
    ] {
        assert_has(&Home::default().run(&format!("odds {arguments}"), "").failed(2), why);
    }
}
