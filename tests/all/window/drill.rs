//! Practice at blackjack, its chart, and corrections at the real table.

use eframe::egui::Key::{C, Enter, Escape, H, S, T};
use parlour_tests::{Home, assert_has};

use super::{Window, set};

#[test]
fn a_correction_waits_a_right_answer_goes_on_and_the_chart_has_both() {
    let home = Home::default();
    home.run("drill --hands 4 --seed 1 --save game.json", "").ok();
    let mut window = Window::new(&home).open(&home, "game.json");
    window.press(&[S]);
    window.wait(5);
    assert_has(&window.announcement(), "With hard 5 against 2 you should hit, not stand.");
    window.get("Hard 8 or less: always hit.");
    window.press(&[Enter, H]);
    window.get("Right: with a pair of 3s against 8, hit.");
    window.wait_for("Hand 3 of 4");

    window.press(&[C]);
    window.await_name("Basic strategy");
    window.get("Soft 18 against 3: double, or else stand. Not practised.");
    window.click("Hands: Hard");
    window.get("Hard 5 against 2: hit. 0 of 1 right.");
    window.press(&[Escape]);
    window.get("Hand 3 of 4");
}

#[test]
fn practise_deals_at_the_chosen_table_for_the_chosen_learner_and_leads_to_more() {
    let home = Home::default();
    set(&home, r#"{"exercise": {"learner": "Zoë"}, "drill": {"hands": 1}}"#);
    let mut window = Window::new(&home);
    window.click("Blackjack");
    window.click("Surrender: Allowed");
    window.confirm_with("Practise");
    window.await_name("Hand 1 of 1");
    window.click("Surrender");
    if window.find("Finish").is_some() {
        window.click("Finish");
    }
    window.await_name("Practise more");
    window.click("Practise more");
    window.await_name("What is the play?");
    assert_has(
        &home.run("drill --chart --surrender --learner zoë", "").ok(),
        "1 of 330 cells practised",
    );
}

#[test]
fn more_practice_keeps_the_table_and_the_learner_of_a_drill_that_was_opened() {
    let home = Home::default();
    home.run("drill --hands 1 --learner Zoë --decks 2 --save game.json", "h\n").ok();
    let mut window = Window::new(&home).open(&home, "game.json");
    window.await_name("Practise more");
    window.click("Practise more");
    window.await_name("2 decks");
    window.press(&[C]);
    window.await_name("Basic strategy: Zoë");
}

#[test]
fn the_real_table_corrects_on_request_and_its_hint_speaks_of_the_chart() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Blackjack");
    window.click("Correct my play: At once");
    assert_has(&window.text(), "It is not ranked: corrections were turned on.");

    let mut window =
        Window::dealt(&home, "blackjack --correct --stack 7S,10D,5H,8C,4C,10S,10H,6H,8D");
    for (awaited, key) in [
        ("Bet 10", Enter),
        ("Hit", H),
        ("Hit", T),
        ("The chart says to hit with hard 16", S),
        ("Bet 10", Enter),
        ("Hit", S),
    ] {
        window.wait_for(awaited);
        window.wait(1);
        window.press(&[key]);
    }
    window.wait_for("Bet 10");
    window.get("With hard 16 against 10 you should hit, not stand.");
}
