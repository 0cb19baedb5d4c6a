//! `parlour drill`, through pipes.

use parlour_tests::{Home, assert_has, assert_lacks};

use super::published;

#[test]
fn the_answers_are_those_of_the_published_chart_for_the_table() {
    let home = Home::in_memory();
    let replies =
        home.run("drill --hands 330 --soft17 hit --seed 1 --json", "stand\n".repeat(330)).json();
    assert_eq!((replies.len(), &replies[330]["over"]), (331, &true.into()));
    for turn in replies.windows(2) {
        let (view, events) = (&turn[0]["view"], &turn[1]["events"]);
        assert_eq!(events[0]["answer"], published("chart_hit_soft17", view), "{view}");
        assert_lacks(
            &view.to_string().replace("\"soft17\":\"hit\"", ""),
            events[0]["answer"].as_str().map(|answer| format!("\"{answer}\"")).unwrap().as_str(),
        );
        assert!(events[0]["mark"] == "right" || events[1]["cost"].as_f64() > Some(0.0), "{view}");
    }
}

#[test]
fn a_short_drill_with_a_refusal_and_its_review() {
    let home = Home::default();
    insta::assert_snapshot!(
        home.run("drill --hands 3 --seed 1 --surrender", "p\nwhat\nhint\nr\nh\nSTAND\n").ok()
    );
    assert!(!home.path("data/saves").exists());
}

#[test]
fn the_chart_is_a_key_away_at_the_drill_and_at_the_table() {
    let home = Home::default();
    assert_has(
        &home.run("drill --learner Zoë --seed 1", "h\nc\n").ok(),
        "Zoë's chart   1 of 330 cells practised",
    );
    assert_has(
        &home.run("blackjack --player zoë", "c\n").ok(),
        "Zoë's chart   1 of 330 cells practised",
    );
    let table = home.run("blackjack --save game.json", "chart\n").ok();
    assert_has(&table, "Your chart   No cell has been practised yet.");
    assert_eq!(home.read_json("game.json")["ranking"], "ranked");
}

#[test]
fn a_better_play_than_the_charts_is_right_in_a_drill_that_was_written_by_hand() {
    let home = Home::default();
    home.run("drill --hands 2 --save game.json", "").ok();
    let hand = serde_json::json!({"cards": ["10S", "2H"], "upcard": "4D"});
    home.edit_json("game.json", |save| save["setup"]["hands"] = vec![hand; 2].into());
    let replies = home.run("resume game.json --json", "hit\nstand\n").json();
    assert_eq!([1, 2].map(|reply| &replies[reply]["events"][0]["mark"]), ["right"; 2]);
}

#[test]
fn limits_are_named() {
    for (arguments, why) in [
        ("--hands 0", "from 1 to 1000"),
        ("--hands 1001", "from 1 to 1000"),
        ("--decks 0", "1 to 8 decks"),
    ] {
        assert_has(&Home::default().run(&format!("drill {arguments}"), "").failed(2), why);
    }
}
