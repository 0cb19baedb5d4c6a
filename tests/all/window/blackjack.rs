//! Blackjack in the window.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Window, assert_same_save, moves};

impl Window {
    fn choose(&mut self, choices: &[&str]) {
        for choice in choices {
            self.wait_for(choice);
            self.0.run_steps(5);
            self.click(choice);
        }
    }
}

#[test]
fn a_ranked_game_is_played_to_its_end_by_keyboard() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.tab_to("Blackjack");
    window.press(&[Key::Enter]);
    assert_has(&window.text(), "It counts for the high scores.");
    window.press(&[Key::Enter]);
    while window.find("Play again").is_none() {
        assert!(window.0.ctx.time() < 600.0, "{}", window.text());
        match window.focused().as_str() {
            hand if hand.ends_with("To play") => window.press(&[Key::Enter, Key::S]),
            "Bet 10" | "Decline" => window.press(&[Key::Enter]),
            _ => window.next_frame(),
        }
    }
    let chips = &home.read_json(&home.saves()[0])["summary"]["chips"][0];
    assert_has(&window.text(), &format!("after 20 rounds. You finished with {chips} chips"));
    window.get(&format!("1. Player, {chips} chips"));
}

#[test]
fn chips_make_the_bet_and_split_hands_lie_side_by_side() {
    let home = Home::default();
    let mut window =
        Window::dealt(&home, "blackjack --rounds 1 --stack 8S,6C,8H,10C,3D,KD,2S,9H,AH");
    window.choose(&["Clear the bet", "Bet 0", "Add 20", "Add 50 to", "Bet 70", "Split"]);
    window.wait_for("Double");
    let first = "You, hand 1: Eight of Spades and Three of Diamonds. 11. Bet 70. To play";
    assert!(window.rect(first).right() <= window.rect("You, hand 2: Eight of Hearts").left());
    window.get("You: 860 chips, to play");

    window.choose(&["Double", "Hit"]);
    window.wait_for("Split");
    let split = window.get("Split");
    assert!(split.accesskit_node().is_disabled());
    assert_has(&window.text(), "You can split only on a hand's first two cards");
    window.choose(&["Stand"]);
    window.wait_for("Up by 210 chips!");
    assert_has(&window.text(), "You finished with 1210 chips (210 up)");
    assert_has(&window.text(), "This game is not ranked: its shoe was stacked.");
}

#[test]
fn the_headline_says_how_the_game_came_out() {
    let endings = [
        ("--stack 10S,10C,9H,10D", "Down by 10 chips"),
        ("--chips 10 --stack 10S,10C,9H,10D", "Out of chips"),
        ("--stack 10S,10C,10H,10D", "All square"),
        ("--computers 1 --stack 10S,10H,10C,9H,KH,10D", "Computer came out on top!"),
        ("--computers 1 --stack 10S,10H,10C,KS,KH,10D", "It is a tie!"),
    ];
    for (options, headline) in endings {
        let home = Home::default();
        home.run(&format!("blackjack --rounds 1 {options} --save game.json"), "10\ns\n").ok();
        Window::new(&home).open(&home, "game.json").wait_for(headline);
    }
}

#[test]
fn cards_come_one_at_a_time_and_the_hole_card_stays_hidden() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "blackjack --stack 9S,6C,7H,QD");
    window.click_at(window.rect("Bet 10").center());
    window.wait_for("You, hand 1: Nine of Spades. 9");
    window.press(&[Key::H]);
    assert_eq!(moves(&home), ["bet 10", "deal"], "nothing can be chosen during the deal");
    window.wait_for("Hit");
    window.get("Dealer: Six of Clubs, and a card face down. 6");
    assert_has(&window.announcement(), "The dealer shows the Six of Clubs.");
    assert_lacks(&window.text(), "Queen");
}

#[test]
fn a_double_click_does_not_play_the_next_persons_hand() {
    let home = Home::default();
    let mut window =
        Window::dealt(&home, "blackjack --player Red --player Blue --stack 9S,9C,6D,7H,7C,QD");
    window.choose(&["Bet 10", "Bet 10"]);
    window.wait_for("Stand");
    for _ in 0..2 {
        window.click_at(window.rect("Stand").center());
    }
    assert_eq!(moves(&home), ["bet 10", "bet 10", "deal", "stand"]);
}

#[test]
fn the_same_moves_give_the_same_save_as_the_terminal() {
    let game = "blackjack --seed 1 --computers 2 --surrender --stack 10S,9C,9D,AH,6H,9H,9S,7D";
    assert_same_save(game, "10\ny\nr\n", |window| {
        window.choose(&["Bet 10", "Insure", "Surrender"]);
        window.wait_for("Add 10");
    });
}

#[test]
fn every_option_of_the_terminal_can_be_chosen() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.choose(&["Blackjack", "Add a computer", "Add a person", "Fewer decks"]);
    window.choose(&["Blackjack pays: 6:5", "Dealer on soft 17: Hits", "Most split hands: 2"]);
    window.choose(&["Surrender: Allowed", "Shuffle: Each round"]);
    window.fill("Rounds, 1", "7");
    window.fill("Chips, 10", "1,500");
    window.click("More chips");
    window.fill("Name of player 1", "Red");
    window.fill("Name of player 2", "Blue");
    window.choose(&["Start", "Bet 10"]);

    let options = "--player Red --player Blue --computers 1 --decks 5 --chips 1600 --rounds 7 \
                   --pays 6:5 --soft17 hit --split-to 2 --surrender --shuffle every-round";
    home.run(&format!("blackjack {options} --save typed.json"), "").ok();
    let [clicked, typed] = [home.read_json(&home.saves()[0]), home.read_json("typed.json")];
    for part in ["terms", "seats"] {
        assert_eq!(clicked["setup"][part], typed["setup"][part]);
    }
}
