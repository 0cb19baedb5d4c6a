//! Rounds from a stacked shoe, through the real program.
//!
//! A stack runs: a card to each seat, the upcard, a second to each seat, the hole card, the draws.

use parlour_tests::{Home, assert_has};
use serde_json::{Value, json};

/// Plays `commands`, separated by commas, and returns every reply. Suits are filled in.
fn replies(options: &str, ranks: &str, commands: &str) -> Vec<Value> {
    let suits = ["S", "H", "D", "C"].iter().cycle();
    let stack: Vec<String> =
        ranks.split(' ').zip(suits).map(|(rank, suit)| [rank, suit].concat()).collect();
    let arguments = format!("blackjack --json --stack {} {options}", stack.join(","));
    Home::default().run(&arguments, commands.replace(", ", "\n")).json()
}

/// The last reply, after no command was refused.
#[track_caller]
fn after(options: &str, ranks: &str, commands: &str) -> Value {
    let mut replies = replies(options, ranks, commands);
    assert_eq!(replies.len(), commands.split(", ").count() + 1, "{ranks}");
    assert_eq!(replies.iter().find_map(|reply| reply.get("error")), None, "{ranks}");
    replies.pop().unwrap()
}

/// Checks that a bet of 100 and then `commands` use up exactly `ranks` and leave `chips`.
#[track_caller]
fn check(options: &str, ranks: &str, commands: &str, chips: u32) {
    let commands = format!("bet 100, {commands}");
    let view = &after(options, ranks, commands.trim_end_matches(", "))["view"];
    assert_eq!((&view["round"], &view["chips"]), (&json!(2), &json!([chips])), "{ranks}");
    assert_eq!(view["cards_left"], 312 - ranks.split(' ').count(), "{ranks}");
}

/// Checks that the last of `commands` is not offered, and is refused for that reason.
#[track_caller]
fn check_refused(options: &str, ranks: &str, commands: &str, why: &str) {
    let reply = replies(options, ranks, commands).pop().unwrap();
    assert_has(reply["error"].as_str().unwrap_or_default(), why);
    let command = json!(commands.rsplit(", ").next());
    assert!(!reply["legal"].as_array().unwrap().contains(&command), "{ranks}");
}

#[test]
fn the_higher_total_wins() {
    check("", "K 9 Q 10", "stand", 1100);
    check("", "K 9 9 10", "stand", 1000);
    check("", "K 9 8 10", "stand", 900);
    check("", "K 6 2 10 K", "stand", 1100);
}

#[test]
fn a_blackjack_is_paid_at_the_tables_odds() {
    check("", "A 6 K 5", "", 1150);
    check("--pays 6:5", "A 6 K 5", "", 1120);
}

#[test]
fn a_natural_pushes_against_the_dealers() {
    check("", "A K K A", "", 1000);
    check("", "A A K K", "decline", 1000);
}

#[test]
fn a_dealer_blackjack_ends_the_round_at_once() {
    check("--surrender", "5 K 6 A", "", 900);
    check("", "8 A 8 Q", "decline", 900);
}

#[test]
fn insurance_costs_half_and_pays_two_to_one() {
    check("", "9 A 9 K", "insure", 1000);
    check("", "A A K K", "insure", 1100);
    check("", "K A K 7", "insure, stand", 1050);
    assert_eq!(after("", "9 A 9 7", "bet 10, insure")["view"]["chips"], json!([985]));
}

#[test]
fn insurance_is_offered_only_to_those_who_can_pay() {
    assert_eq!(after("--chips 150", "9 A 9 7", "bet 100")["legal"], json!(["insure", "decline"]));
    check_refused("--chips 149", "9 A 9 7", "bet 100, insure", "time to play");
    check_refused("", "9 K 9 7", "bet 100, insure", "time to play");
}

#[test]
fn the_dealer_follows_the_soft_17_rule() {
    check("", "K 6 8 A", "stand", 1100);
    check("--soft17 hit", "K 6 8 A 4", "stand", 900);
    check("--soft17 hit", "K 6 8 A K", "stand", 1100);
    check("--soft17 hit", "K 7 9 A", "stand", 1100);
}

#[test]
fn the_dealer_does_not_draw_when_no_hand_is_left_to_beat() {
    check("", "K 2 6 3 K", "hit", 900);
    check("--surrender", "K 2 6 3", "surrender", 950);
}

#[test]
fn a_hand_on_21_stands_by_itself() {
    check("", "5 9 6 9 K", "hit", 1100);
    check("", "A 9 5 9 5", "hit", 1100);
    check("", "5 6 6 5 K K", "hit", 1000);
}

#[test]
fn a_double_takes_one_card_for_twice_the_stake() {
    check("", "5 6 6 10 2 K", "double", 1200);
    check("", "K 6 9 10 5", "double", 800);
    check_refused("", "2 6 3 10 4", "bet 100, hit, double", "first two cards");
    check_refused("--chips 190", "5 6 6 10", "bet 100, double", "takes 100 chips, and you have 90");
}

#[test]
fn split_hands_are_played_out_in_turn() {
    let view = &after("", "8 7 8 10 3", "bet 100, split")["view"];
    let hands = &view["seats"][0]["hands"];
    assert_eq!((&hands[0]["cards"], &hands[1]["cards"]), (&json!(["8S", "3S"]), &json!(["8D"])));
    assert_eq!(view["chips"], json!([800]));
    check("", "8 7 8 10 3 K 2 9", "split, double, double", 1400);
}

#[test]
fn a_bust_and_a_push_after_a_split_each_settle_alone() {
    check("", "8 8 8 10 6 K 10", "split, hit, stand", 900);
}

#[test]
fn twenty_one_on_one_split_ace_does_not_stall_the_other() {
    check("", "A 9 A 10 K 5", "split", 1000);
    check("", "A 9 A 10 5 K", "split", 1000);
}

#[test]
fn split_aces_get_one_card_and_are_not_split_again() {
    check("", "A 9 A 10 A A", "split", 800);
}

#[test]
fn twenty_one_after_a_split_is_not_a_blackjack() {
    check("", "K 9 Q 10 A A", "split", 1200);
    check("", "A 6 A 5 K K K", "split", 1000);
}

#[test]
fn only_two_cards_of_equal_value_are_split() {
    check_refused("", "4 6 4 10 K", "bet 10, hit, split", "first two cards");
    check_refused("", "9 6 10 10", "bet 10, split", "equal value");
    check_refused("--chips 10", "8 6 8 10", "bet 10, split", "takes 10 chips");
}

#[test]
fn splitting_stops_at_the_tables_limit() {
    check("", "8 7 8 10 8 8 K K K K", "split, split, split, stand, stand, stand, stand", 1400);
    check_refused("", "8 7 8 10 8 8 8", "bet 10, split, split, split, split", "4 hands at most");
    check_refused("--split-to 2", "8 7 8 10 8", "bet 10, split, split", "2 hands at most");
}

#[test]
fn surrender_is_late_and_only_where_the_table_allows() {
    check("--surrender", "K A 6 9", "decline, surrender", 950);
    check_refused("", "K 9 6 9", "bet 10, surrender", "does not allow");
    check_refused("--surrender", "K A 6 9", "bet 10, surrender", "insure or decline");
    check_refused("--surrender", "K 9 2 9 4", "bet 10, hit, surrender", "first two cards");
    check_refused("--surrender", "8 9 8 9 7", "bet 10, split, surrender", "after a split");
}

#[test]
fn bets_are_tens_within_the_limits_and_the_players_means() {
    for bet in ["bet 0", "bet 15", "bet 510"] {
        check_refused("", "2", bet, "a multiple of 10, from 10 to 500");
    }
    assert_eq!(replies("--chips 35", "2", "")[0]["legal"], json!(["bet 10", "bet 20", "bet 30"]));
    assert_eq!(replies("", "2", "")[0]["legal"].as_array().unwrap().len(), 50);
}

#[test]
fn cards_go_round_the_table_and_the_hole_card_stays_hidden() {
    let reply = after("--player Red --player Blue", "2 3 4 5 6 7", "bet 10, bet 20");
    let view = &reply["view"];
    let cards = [0, 1].map(|seat| &view["seats"][seat]["hands"][0]["cards"]);
    assert_eq!(json!(cards), json!([["2S", "5C"], ["3H", "6S"]]));
    assert_eq!(
        view["dealer"],
        json!({"cards": ["4D"], "total": 4, "soft": false, "hole_card_down": true})
    );
    assert!(!reply.to_string().contains("7H"));
}

#[test]
fn a_seat_without_chips_sits_out_and_the_last_person_ends_the_game() {
    let table = "--player Red --player Blue --computers 1 --chips 20";
    let (first, second) = ("K K K 10 8 8 Q 9", "K K 10 8 Q 9");
    let commands = "bet 20, bet 10, stand, stand, bet 10, stand";
    let reply = after(table, &format!("{first} {second}"), commands);
    assert_eq!((&reply["over"], &reply["view"]["chips"]), (&json!(true), &json!([0, 0, 40])));
    assert_eq!(reply["view"]["seats"][0]["hands"], json!([]));
}

#[test]
fn the_game_ends_after_its_rounds() {
    assert_eq!(after("--rounds 2", "A 6 K 5 A 6 K 5", "bet 10, bet 10")["over"], true);
}

#[test]
fn every_round_shuffling_takes_every_card_back() {
    assert_eq!(
        after("--shuffle every-round --decks 2", "A 6 K 5", "bet 10")["view"]["cards_left"],
        104
    );
}

/// The chart rule of a table that hits soft 17, as a computer plays it.
#[test]
fn eleven_against_an_ace_depends_on_the_table() {
    for (rule, action) in [("stand", "hit"), ("hit", "doubled")] {
        let table = format!("--computers 1 --soft17 {rule}");
        let reply = after(&table, "K 5 A K 6 9 K", "bet 10, decline, stand");
        assert_eq!(
            (&reply["events"][1]["type"], &reply["events"][1]["seat"]),
            (&json!(action), &json!(1))
        );
    }
}
