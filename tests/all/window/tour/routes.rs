//! Ways through the window that together pass every screen.

use std::fs;

use eframe::egui::Key;
use parlour_tests::Home;

use super::{Purpose, Tour};
use crate::window::{Ears, Window, pairs, set};

/// A deck whose words are in neither alphabet.
const DECK: &str = "α;β\nγ;δ\nε;ζ\nη;θ\nι;\nα;β\n";

pub(super) fn home_and_the_choices_for_each_game(purpose: Purpose) {
    let home = Home::default();
    set(&home, "{");
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&["Dismiss", "High scores", "Home", "Credits", "Home", "Settings", "Done"]);
    tour.click(&[
        "Memory",
        "How to play",
        "Got it",
        "Size by: Grid",
        "Add a computer",
        "Computer in seat",
    ]);
    tour.press(&[Key::Escape, Key::Escape]);
    tour.click(&["Blackjack", "How to play", "Got it", "Add a computer", "Home"]);
    tour.click(&["Pac-Man", "How to play", "Got it", "Home"]);
    let path = home.path("data/settings.json").display().to_string();
    tour.finish(&path.split(|letter: char| !letter.is_ascii_alphabetic()).collect::<Vec<_>>());
}

pub(super) fn memory_from_its_first_miss_to_its_review(purpose: Purpose) {
    let home = Home::default();
    fs::write(home.path("λ"), DECK).unwrap();
    assert_eq!(home.run("memory --deck λ --pairs 3 --save game.json", "").status, 0);
    let mut tour = Tour::of(purpose, Window::new(&home).open(&home, "game.json"));
    let tiles = pairs(&home, "game.json");
    tour.click(&[&tiles[0][0], &tiles[1][0], "Turn back"]);
    for first in [0, 1, 1] {
        for name in [&tiles[0][first], &tiles[1][0], "Turn back"] {
            tour.pass_by(name);
        }
    }
    for tile in tiles.iter().flatten() {
        tour.pass_by(tile);
    }
    tour.window.wait(2);
    tour.look();
    tour.click(&["Review", "Next slip", "Previous", "Result", "Home", "High scores"]);
    tour.finish(&[]);
}

pub(super) fn blackjack_with_a_hint_and_its_review(purpose: Purpose) {
    let home = Home::default();
    let mut tour = Tour::of(purpose, Window::dealt(&home, "blackjack --seed 1 --rounds 1"));
    tour.click(&["Bet 10"]);
    tour.window.wait(5);
    tour.click(&["Hint", "Stand"]);
    tour.window.wait(10);
    tour.click(&["Review"]);
    tour.finish(&[]);
}

pub(super) fn pac_man_with_a_hint_then_unfinished_and_then_reviewed(purpose: Purpose) {
    let home = Home::default();
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&[
        "Pac-Man",
        "Size: Small",
        "Start",
        "Turn right",
        "Move",
        "Hint",
        "Show the hint",
        "Home",
    ]);
    tour.click(&["Discard", "Keep it"]);
    let save = home.saves().remove(0);
    fs::rename(save, home.path("game.json")).unwrap();
    let mut game = home.start("resume game.json --json");
    while game.reply()["over"] == false {
        game.send("hint");
        let hint = game.reply()["hint"]["best"].as_str().unwrap().to_owned();
        game.send(&hint);
    }
    tour.window = tour.window.open(&home, "game.json");
    tour.window.wait(2);
    tour.click(&["Review"]);
    tour.finish(&[]);
}

pub(super) fn a_maze_from_the_map_to_its_review(purpose: Purpose) {
    let home = Home::default();
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&[
        "Mazes",
        "How to play",
        "Got it",
        "Maze of the day",
        "Hint",
        "Show the hint",
        "All levels",
        "Play",
    ]);
    tour.press(
        &[[Key::ArrowRight; 3].as_slice(), &[Key::ArrowDown], &[Key::ArrowLeft; 3]].concat(),
    );
    tour.click(&["Review", "A step on", "Result", "All levels"]);
    tour.finish(&[]);
}

pub(super) fn a_drill_with_its_chart(purpose: Purpose) {
    let home = Home::default();
    home.run("drill --hands 1 --seed 1 --save game.json", "").ok();
    let mut tour = Tour::of(purpose, Window::new(&home).open(&home, "game.json"));
    tour.click(&["How to play", "Got it", "Double", "Chart", "Done", "Finish", "Review"]);
    // Published charts write their cells in the same way in every language.
    tour.finish(&["Dh", "Ds"]);
}

pub(super) fn a_deck_that_is_learned_spelled_and_played_gently(purpose: Purpose) {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    home.run("learn λ --new 1 --activity spell --json --now 2020-01-01T12:00:00Z", "answer ω\n")
        .ok();
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&["1 word is due", "How to play", "Got it", "I don’t know", "Continue", "Home"]);
    tour.click(&["Your decks", "Play λ", "Learner: Me", "Somebody else", "Cancel", "Quiz"]);
    tour.click(&["I don’t know", "Continue"]);
    for name in ["I don’t know", "Continue"].repeat(8) {
        tour.pass_by(name);
    }
    tour.look();
    tour.click(&["To the deck", "Pairs: Hardest"]);
    tour.window.begin_by(&purpose.name("Spell"), &purpose.name("Check"));
    tour.window.type_text("βββω");
    tour.click(&["Check", "I was right", "Continue", "To the deck", "Gentle play: On"]);
    tour.window.begin_by(&purpose.name("Match"), "α");
    tour.click(&["α", "δδδ", "α", "βββ", "γ", "δδδ", "ε", "ζζζ", "Play again"]);
    tour.finish(&[]);
}

pub(super) fn a_deck_from_its_file_to_its_removal_with_no_sound(purpose: Purpose) {
    let home = Home::default();
    fs::write(home.path("λ"), DECK).unwrap();
    let ears = Ears { fault: Some("μ"), ..Ears::default() };
    let mut tour = Tour::of(
        purpose,
        Window::with(parlour_host::Store::in_folder(home.path("data")), ears).open(&home, "λ"),
    );
    tour.click(&["No sound", "Dismiss", "Review or keep", "Show: To check", "Separator"]);
    tour.press(&[Key::Escape]);
    tour.click(&[
        "Keep it",
        "Export λ",
        "Cancel",
        "Edit λ",
        "Add a pair",
        "Same twice",
        "Pair 1",
        "Same twice",
        "Decks",
        "Lose them",
    ]);
    tour.click(&[
        "Type one in",
        "Save",
        "Decks",
        "Remove λ",
        "Remove it",
        "Tidy up",
        "Delete them",
    ]);
    tour.finish(&["UTF"]);
}

pub(super) fn a_class_from_its_room_to_its_results(purpose: Purpose) {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&["Your decks", "Play λ", "Play with a class"]);
    let mut pupil = tour.window.pupil("join ω");
    tour.click(&["ω", "Cancel", "Nobody can connect?", "Done"]);
    tour.click(&["Game: Quiz", "Leader board", "Lock", "Start"]);
    pupil.ok("skip");
    tour.click(&["End the game", "Close the room", "Close it", "Results of room", "Show them"]);
    tour.finish(&["http"]);
}

pub(super) fn homework_and_paper(purpose: Purpose) {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    let mut quiz =
        parlour_tests::homework::set("α;βββ\nγ;δδδ\n", parlour_core::class::ClassGame::Quiz);
    quiz.stock.deck = "λ".into();
    home.run("results -", parlour_tests::homework::done_by("ω", 1, &quiz, &["α"]));
    let mut tour = Tour::of(purpose, Window::new(&home));
    tour.click(&[
        "Your decks",
        "Print λ",
        "What: Test",
        "Cancel",
        "Share λ",
        "A link",
        "Back",
        "Cancel",
    ]);
    tour.click(&["Home", "Homework", "Results of", "Done", "Delete the", "Cancel"]);
    tour.finish(&[]);
}

pub(super) fn the_fullest_tables(purpose: Purpose) {
    let home = Home::default();
    let players = "--player α --player β --player γ --player δ --computer easy --computer master";
    let mut tour = Tour::of(purpose, Window::dealt(&home, &format!("memory --pairs 10 {players}")));
    tour.click(&["Row 1, column 1:"]);
    for (game, names) in [
        ("blackjack --seed 1 --computers 4 --surrender", &["Bet 10", "Hint"][..]),
        ("blackjack --stack 8H,AS,8D,9C", &["Bet 10", "Hint", "Decline", "Split"]),
        ("pacman --maze 36", &["Hint", "Show the hint"]),
        ("match --deck sums", &["How to play"]),
    ] {
        home.run(&format!("{game} --save next.json"), "").ok();
        fs::rename(home.path("next.json"), home.path("game.json")).unwrap();
        tour.window = tour.window.open(&home, "game.json");
        for name in names {
            tour.click(&[name]);
            tour.window.wait(6);
        }
    }
    tour.finish(&[]);
}

pub(super) fn a_doubtful_list_and_the_tools_of_its_editor(purpose: Purpose) {
    let home = Home::default();
    fs::write(home.path("λ"), "αα;ββ;γγ\nδδ;εε;ζζ\nηη;θθ;ιι\n").unwrap();
    let mut tour = Tour::of(purpose, Window::new(&home).open(&home, "λ"));
    tour.click(&["Edit", "First side: more", "Done", "Languages", "Done", "First side: record"]);
    tour.finish(&["UTF"]);
}
