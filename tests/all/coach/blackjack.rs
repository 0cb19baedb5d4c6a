//! Blackjack's hints and review.

use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::{assert_near, number};

fn last_reply(arguments: &str, commands: &str) -> Value {
    let run =
        Home::default().run(&format!("blackjack --json {arguments}"), commands.replace(',', "\n"));
    run.json().pop().unwrap()
}

#[test]
fn a_hint_values_each_legal_action_whatever_the_hole_card_is() {
    let odds = Home::default().run("odds --json --hand 8,8 --dealer 10 --surrender", "").json();
    for hole in ["2C", "KC"] {
        let mut reply = last_reply(&format!("--surrender --stack 8S,10H,8D,{hole}"), "bet 20,hint");
        assert_eq!(reply["events"].as_array().map(Vec::len), Some(0));
        assert_eq!(reply["hint"].as_object_mut().unwrap().remove("bet").unwrap(), 20);
        assert_eq!(reply["hint"], odds[0]);
    }
    let poor = last_reply("--chips 10 --stack 8S,10H,8D,2C", "bet 10,hint");
    assert_eq!(
        poor["hint"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["best", "bet", "hit", "stand"]
    );
    assert_has(last_reply("", "hint")["error"].as_str().unwrap(), "bet first");
}

#[test]
fn insurance_is_valued_by_the_tens_that_are_left() {
    let hint = last_reply("--decks 1 --stack KS,AH,5D,2C", "bet 10,hint")["hint"].take();
    assert_near(number(&hint["insure"]), (15.0 * 2.0 - 34.0) / 49.0 / 2.0, 1e-12);
    assert_eq!(hint["best"], "decline");
}

/// The figures are from Eric Farmer's calculator, given the shoe that the sister hands leave. For a
/// first hand they are three hands' value less what the waiting hand would have won by itself.
#[test]
fn a_resplit_allows_for_the_sister_hands_and_the_limit() {
    for (limit, draws, moves, split) in [
        (3, "KS,8H", "stand,hint", 0.331_560_933_707),
        (4, "KS,8H", "stand,hint", 0.381_096_557_819),
        (3, "8H", "hint", 0.306_278_120_423),
    ] {
        let table = format!("--decks 2 --split-to {limit} --stack 8S,6H,8D,2C,{draws}");
        let hint = last_reply(&table, &format!("bet 10,split,{moves}"))["hint"].take();
        assert_near(number(&hint["split"]), split, 1e-11);
        assert_near(number(&hint["stand"]), -0.170_163_064_252, 1e-11);
    }
}

/// The figure is that calculator's for a table with no resplitting and no doubling after a split.
#[test]
fn a_split_that_takes_the_last_chips_counts_on_no_doubles() {
    let hint = |bet| last_reply("--stack 4S,5H,4D,KC", &format!("bet {bet},hint"))["hint"].take();
    assert_near(number(&hint(500)["split"]), -0.006_369_425_492, 1e-11);
    assert_eq!([&hint(500)["best"], &hint(100)["best"]], ["hit", "split"]);
}

#[test]
fn a_hint_is_saved_at_once_and_costs_the_ranking() {
    let home = Home::default();
    home.run("blackjack --stack 10S,10H,6D,7C --save game.json", "10\n").ok();
    home.edit_json("game.json", |save| save["ranking"] = "ranked".into());
    let mut game = home.start("resume game.json");
    game.send(" HINT ");
    let shown = game.read_through("< best");
    assert_has(&shown, "h  hit      -5.35 chips  < best");
    assert_eq!(home.read_json("game.json")["ranking"], "hinted");
}

#[test]
fn a_hint_that_is_refused_costs_nothing() {
    let home = Home::default();
    assert_has(&home.run("blackjack --save game.json", "hint\n").ok(), "bet first");
    assert_eq!(home.read_json("game.json")["ranking"], "ranked");
}

/// Stands on 16 against a ten, insures and stands on 20, and doubles 11 against a six.
fn three_rounds(home: &Home, rounds: u8) -> String {
    let stack = "10S,10H,6D,7C,KS,AH,QD,9C,5S,6H,6S,10C,9D,10D";
    let arguments = format!("blackjack --rounds {rounds} --stack {stack} --save game.json");
    home.run(&arguments, "100\ns\n20\ny\ns\n50\nd\n").ok()
}

#[test]
fn the_review_prices_each_mistake_and_the_rest_is_luck() {
    let home = Home::default();
    let shown = three_rounds(&home, 3);
    assert_has(&shown, "You: 2 mistakes in 4 choices over 3 rounds.");
    assert_has(&shown, "0.63      1  10, 6 (16) against 10  stand   hit");

    let review = home.run("review game.json --json", "").json().remove(0);
    let costs =
        [100.0 * (0.540_954_439_019 - 0.534_675_562_453), 10.0 * (1.0 - 3.0 * 94.0 / 309.0)];
    for (mistake, cost) in review["mistakes"].as_array().unwrap().iter().zip(costs) {
        assert_near(number(&mistake["cost"]), cost, 1e-9);
    }
    let account = &review["seats"][0];
    assert_eq!(account["chips"], serde_json::json!([1000, 900, 890, 990]));
    let [edge, play] = [-170.0 * 0.004_028_643_428, -costs[0] - costs[1]];
    for (part, expected) in [("house_edge", edge), ("play", play), ("luck", -10.0 - edge - play)] {
        assert_near(number(&account[part]), expected, 1e-9);
    }
}

#[test]
fn a_mistake_that_the_chart_would_make_too_says_so() {
    let shown = Home::default().run("blackjack --rounds 1 --stack 10S,4H,2D,9S", "10\ns\n").ok();
    assert_has(&shown, "10, 2 (12) against 4  stand (as the chart)  hit");
}

#[test]
fn an_unfinished_game_is_reviewed_as_far_as_it_is_settled() {
    let home = Home::default();
    three_rounds(&home, 20);
    assert_has(&home.run("review game.json", "").ok(), "4 choices over 3 rounds");
    home.run("blackjack --stack 10S,10H,2D,7C,2C --save early.json", "10\nh\n").ok();
    let early = home.run("review early.json", "").ok();
    assert_has(&early, "No round has been settled yet.");
    assert_lacks(&early, "against");
}

/// The figures are exact, from a search over both hands' cards that shares no code with the coach.
#[test]
fn a_split_with_one_stake_to_spare_counts_on_one_double() {
    for (cards, decks, exact) in [
        ("8S,6H,8D", 6, 0.320_376),
        ("7S,6H,7D", 6, 0.171_888),
        ("5S,6H,5D", 6, 0.116_906),
        ("8S,6H,8D", 1, 0.332_547),
        ("5S,6H,5D", 1, 0.176_247),
    ] {
        let table = format!("--chips 30 --split-to 2 --decks {decks} --stack {cards},2C");
        let hint = last_reply(&table, "bet 10,hint")["hint"].take();
        assert_near(number(&hint["split"]), exact, 0.003 / f64::from(decks));
    }
}

#[test]
fn each_stake_more_adds_to_a_split_until_there_are_enough() {
    let value = |chips: u32, then: &str, choice: &str| {
        let table = format!("--chips {chips} --stack 8S,6H,8D,2C,3S");
        number(&last_reply(&table, &format!("bet 10,{then}hint"))["hint"][choice])
    };
    let splits = [20, 30, 40, 50, 80, 1000].map(|chips| value(chips, "", "split"));
    assert!(splits[..5].is_sorted_by(|fewer, more| fewer < more), "{splits:?}");
    assert_near(splits[4], splits[5], 1e-12);
    // Doubling the first hand with the last stake leaves none for the second.
    assert!(value(30, "split,", "double") < value(1000, "split,", "double") - 0.04);
}
