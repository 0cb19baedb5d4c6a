//! Hints and reviews in the window.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::Window;

/// At the review of a game that the terminal has played.
fn review(home: &Home, arguments: &str, typed: &str) -> Window {
    home.run(&format!("{arguments} --save game.json"), typed.replace('|', "\n")).ok();
    let mut window = Window::new(home).open(home, "game.json");
    window.await_name("Play again");
    window.click("Review");
    window
}

#[test]
fn a_memory_game_is_stepped_through_and_its_slips_are_practised() {
    let home = Home::default();
    let mut window = review(&home, "memory --seed 1", crate::coach::THREE_SLIPS);
    window.get("Guess 2 of 12: a slip");
    window.get("You turned 2 and then 4, not 2 at row 1, column 1.");
    window.get("Row 1, column 1: 2, the partner");
    window.get("Row 1, column 2: 8, shown before");
    assert_lacks(&window.text(), "Row 2, column 1");

    window.press(&[Key::ArrowLeft, Key::ArrowLeft]);
    window.get("Guess 1 of 12: a miss");
    window.press(&[Key::S, Key::S, Key::S]);
    assert_has(&window.announcement(), "Guess 4 of 12: a slip");
    window.press(&[Key::End]);
    window.click("Previous");
    window.get("Guess 11 of 12: a pair");
    assert_lacks(&window.text(), "Row 1, column 1");

    window.press(&[Key::Escape]);
    window.click("Review");
    window.get("2: 2 slips");
    window.click("Practise these");
    window.await_name("Numbers, 4x4, for practice");
    assert!(window.find("Hint").is_none());
}

#[test]
fn a_blackjack_review_has_the_plot_and_each_players_mistakes() {
    let arguments = "blackjack --player Red --player Blue --rounds 1 --stack 10S,KS,10H,6D,QS,7C";
    let mut window = review(&Home::default(), arguments, "100|10|s|s|");
    window.get("10, 6 (16) against 10. Round 1: chose stand, best hit. It cost 0.63 chips");
    window.get("A plot of chips by round: from 1000 to 900");
    window.get("Luck: -99.0");
    window.click("Player: Blue");
    window.get("No mistakes in 1 choice");
    window.get("Result: +10");
}

#[test]
fn a_blackjack_hint_puts_a_value_on_each_button_until_the_next_move() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "blackjack --stack 10S,10H,2D,7C,2C");
    assert!(window.get("Hint").accesskit_node().is_disabled());
    window.click("Bet 10");
    window.wait_for("Stand");
    window.click("Hint");
    assert_has(&window.text(), "Hit\nBest: -3.76 chips on average\nStand\n-5.40 chips on average");
    assert_has(&window.announcement(), "The best choice is hit.");
    window.click("Hit");
    window.wait_for("Stand");
    assert_lacks(&window.text(), "on average");
}

#[test]
fn the_first_hint_of_a_ranked_game_is_asked_about() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "pacman --size 2x1");
    for (answer, ranking) in [("Play on", "ranked"), ("Show the hint", "hinted")] {
        window.press(&[Key::T]);
        window.click(answer);
        assert_eq!(home.read_json("game.json")["ranking"], ranking);
    }
    window.get("Turn left. The best route takes 2 commands from here.");
    window.press(&[Key::L, Key::T]);
    window.get("Move. The best route takes 1 command from here.");
}

#[test]
fn the_result_has_par_and_the_review_has_both_routes() {
    let mut window =
        review(&Home::default(), "pacman --size 2x4 --seed 1", "move left move left move move");
    window.get("Par: 5");
    window.get("The route: left, move, left, move×2");
    window.click("Route: Yours");
    window.get("The route: move, left, move, left, move×2");
    window.click("Result");
    window.get("Par is 5, the fewest commands possible. You were 1 over par.");
}
