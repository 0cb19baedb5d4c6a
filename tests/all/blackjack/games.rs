//! Whole games through the real program.

use insta::assert_snapshot;
use parlour_tests::{Home, Run, assert_has, assert_lacks};
use serde_json::json;

use crate::transcript::transcript;

#[test]
fn two_rounds_with_a_computer() {
    let stack = "8S,10D,AH,8D,6H,6C,3C,KD,9H,AS,9C,7D,KH,9D,10S";
    let arguments = format!("blackjack --computers 1 --rounds 2 --surrender --stack {stack}");
    assert_snapshot!(transcript(&Home::default(), &arguments, "15|lots|50|y|split|r|D|help|s|"));
}

#[test]
fn enter_repeats_the_last_bet_as_far_as_the_chips_go() {
    let output =
        Home::default().run("blackjack --chips 80 --stack 9S,KS,9H,AS,9D,KH,9C,AH", "50\n\n").ok();
    assert_has(&output, "Bet 10 to 30, in tens (Enter bets 30)");
    assert_has(&output, "You lost 30.");
    assert_has(&output, "over after 2 rounds, with too few chips left to bet");
}

#[test]
fn the_longest_hand_at_the_richest_table_fits_eighty_columns() {
    let aces = |count| {
        ["AS", "AH", "AD", "AC"].iter().cycle().take(count).copied().collect::<Vec<_>>().join(",")
    };
    let stack = format!("AS,KS,AH,KH,{},2S,{},KD", aces(8), aces(8));
    let arguments =
        format!("blackjack --decks 8 --chips 1000000 --player {} --stack {stack}", "W".repeat(50));
    let output = Home::default().run(&arguments, "500\n".to_owned() + &"h\n".repeat(18)).ok();
    assert_has(&output, "30, bust");
    assert!(output.lines().all(|line| line.chars().count() <= 80), "{output}");
}

/// If this fails, every blackjack save means other cards than it did.
#[test]
fn a_deal_is_pinned() {
    let reply =
        Home::default().run("blackjack --json --seed 1", "bet 10\nstand\n").json().remove(2);
    let view = &reply["view"];
    assert_eq!(view["seats"][0]["hands"][0]["cards"], json!(["10C", "8D"]));
    assert_eq!(view["dealer"]["cards"], json!(["2S", "9H", "JS"]));
}

/// Plays to the end whatever is dealt: each answer is harmless where it is not wanted.
fn play_out(home: &Home, options: &str) -> Run {
    home.run(&format!("blackjack {options}"), "10\nn\ns\n".repeat(21))
}

#[test]
fn the_default_table_is_ranked_by_most_chips() {
    let home = Home::default();
    let mut finals: Vec<u64> = (0..5)
        .map(|game| {
            assert_has(&play_out(&home, &format!("--save {game}")).ok(), "Top five: Blackjack");
            home.read_json(game.to_string())["summary"]["chips"][0].as_u64().unwrap()
        })
        .collect();
    finals.sort_unstable_by(|a, b| b.cmp(a));
    let scores = home.run("scores blackjack --json", "").json().remove(0);
    assert_eq!(
        json!(finals),
        scores
            .as_array()
            .unwrap()
            .iter()
            .map(|s| s["score"].clone())
            .collect::<serde_json::Value>()
    );
    assert_eq!(home.run("scores memory --json", "").json(), [json!([])]);
}

#[test]
fn no_other_table_is_ranked() {
    let home = Home::default();
    for options in [
        "--rounds 19",
        "--chips 2000",
        "--decks 8",
        "--soft17 hit",
        "--pays 6:5",
        "--split-to 3",
        "--surrender",
        "--shuffle every-round",
    ] {
        assert_has(&play_out(&home, options).ok(), "not ranked: only games at the default table");
    }
    assert_has(&play_out(&home, "--stack AS").ok(), "not ranked: its shoe was stacked");
    assert_lacks(&play_out(&home, "--computers 1").ok(), "Top five");
    assert_eq!(home.run("scores --json", "").json(), [json!([])]);
}

#[test]
fn a_game_killed_in_mid_split_goes_on_with_the_same_shoe() {
    let game = "blackjack --seed 3 --computers 2 --rounds 1 --stack 8S,9S,9H,6D,8H,KS,KH,KD,2C";
    let home = Home::default();
    let mut running = home.start(game);
    running.send("10\np");
    running.read_through("Your move on hand 1");
    drop(running);

    let ending = |output: String| output.rsplit("Blackjack   Round").next().unwrap().to_owned();
    let resumed = ending(home.run("resume", "d\ns\n").ok());
    assert_has(&resumed, "The game is over");
    assert_eq!(resumed, ending(Home::default().run(game, "10\np\nd\ns\n").ok()));
}

#[test]
fn going_broke_is_no_high_score() {
    let home = Home::default();
    home.run("blackjack --seed 1 --save game.json", "").ok();
    home.edit_json("game.json", |save| save["ranking"] = "ranked".into());
    // Whatever is being asked, one of these answers bets high, declines, or takes another card.
    let played = home.run("resume game.json", "500\n10\nn\nh\n".repeat(400)).ok();
    assert_has(&played, "This game is not ranked: it ended with no chips to bet.");
    assert_has(&home.run("scores", "").ok(), "No high scores yet");
}
