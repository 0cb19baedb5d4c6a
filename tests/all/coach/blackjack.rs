//! Blackjack's hints and review.

use parlour_core::blackjack::{Action, Blackjack, Chips, Command, Phase, Setup, TableRules, Terms};
use parlour_core::{Bot, Coach, Game, Rng, Seed, Turn};
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::{assert_near, number};
use crate::blackjack::chart_player;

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

/// No table lists this value, so it is played for: each shoe once with a resplit and once without.
#[test]
fn a_resplit_is_worth_what_it_wins() {
    let terms = Terms {
        rules: TableRules { decks: 1, ..TableRules::default() },
        rounds: 1,
        ..Terms::default()
    };
    let (computer, mut events) = (chart_player(terms.rules), Vec::new());
    let [split, stand] = [Action::Split, Action::Stand].map(Command::Act);
    let mut play = |seed, moves: &[Command]| {
        let stack = ["8S", "6H", "8D"].map(|card| card.parse().unwrap());
        let mut game =
            Blackjack::start(&Setup::new(terms, Seed(seed)).stacked(stack.into())).unwrap();
        let (mut moves, mut before_last) = (moves.iter(), None);
        loop {
            let view = game.view();
            let command = match game.turn() {
                Turn::Over => return Some((view.chips[0], before_last?)),
                Turn::Automatic(command) => command,
                Turn::Seat(_) => match moves.next() {
                    Some(_) if moves.len() == 0 && view.check(split).is_err() => return None,
                    Some(&command) if moves.len() == 0 => {
                        (command, before_last = Some(view.clone())).0
                    }
                    Some(&command) => command,
                    None => computer.choose(view, &mut Rng::new(Seed(0))),
                },
            };
            events.clear();
            game.apply(command, &mut events).unwrap();
        }
    };
    let (bet, mut gains, mut view) = (Command::Bet(Chips(10)), Vec::new(), None);
    for seed in 0..500_000 {
        let Some((with, at_the_choice)) = play(seed, &[bet, split, split]) else { continue };
        let (without, _) = play(seed, &[bet, split, stand]).unwrap();
        gains.push((f64::from(with.0) - f64::from(without.0)) / 10.0);
        view = Some(at_the_choice);
    }
    let view = view.unwrap();
    assert!(matches!(view.phase, Phase::Playing { hand: 0, .. }) && gains.len() > 20_000);
    let values = Blackjack::hint(&view, None).unwrap().values;
    let mean = gains.iter().sum::<f64>() / f64::from(u32::try_from(gains.len()).unwrap());
    // Four standard errors.
    assert_near(values.of(split).unwrap() - values.of(stand).unwrap(), mean, 0.07);
}

#[test]
fn a_hint_is_saved_at_once_and_costs_the_ranking() {
    let home = Home::default();
    home.run("blackjack --stack 10S,10H,6D,7C --save game.json", "10\n").ok();
    home.edit_json("game.json", |save| save["ranking"] = "ranked".into());
    let mut game = home.start("resume game.json");
    game.send(" HINT ");
    let shown = game.read_through("< best");
    assert_has(&shown, "h  hit      -5.35 chips on average  (-0.5347 of the bet)  < best");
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
    assert_has(&shown, "1  10, 6 (16) against 10  stand   hit      0.63");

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
fn an_unfinished_game_is_reviewed_as_far_as_it_is_settled() {
    let home = Home::default();
    three_rounds(&home, 20);
    assert_has(&home.run("review game.json", "").ok(), "4 choices over 3 rounds");
    home.run("blackjack --stack 10S,10H,2D,7C,2C --save early.json", "10\nh\n").ok();
    let early = home.run("review early.json", "").ok();
    assert_has(&early, "No round has been settled yet.");
    assert_lacks(&early, "against");
}
