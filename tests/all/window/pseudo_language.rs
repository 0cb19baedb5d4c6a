//! Goes through the screens in a made-up language with no Latin letters. Any that are still shown,
//! or spoken, belong to a sentence that is not a Fluent message.

use std::collections::BTreeSet;
use std::fs;

use eframe::egui::{Key, Shape};
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use parlour_host::words::Language;
use parlour_tests::Home;

use super::{Ears, Window, pairs, set};

/// A deck whose words are in neither alphabet.
const DECK: &str = "α;β\nγ;δ\nε;ζ\nη;θ\nι;\nα;β\n";

/// Puts a Cyrillic letter in place of each Latin one.
fn pseudo(english: &str) -> String {
    let moved = |letter: char, from: char, to: char| {
        char::from_u32(u32::from(letter) - u32::from(from) + u32::from(to)).unwrap()
    };
    let letters = english.chars().map(|letter| match letter {
        'a'..='z' => moved(letter, 'a', 'а'),
        'A'..='Z' => moved(letter, 'A', 'А'),
        other => other,
    });
    letters.collect()
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = pseudo(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    translate(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn language() -> Language {
    let mut resource = parser::parse(parlour_gui::ENGLISH.join("\n")).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(translate);
        }
    }
    Language::new("en", &[&serializer::serialize(&resource)])
}

/// A window in that language, and every Latin word that it has shown.
struct Tour {
    window: Window,
    latin: BTreeSet<String>,
}

impl Tour {
    fn of(window: Window) -> Self {
        window.0.state().set_language(language());
        let mut tour = Self { window, latin: BTreeSet::new() };
        tour.look();
        tour
    }

    /// Lets the screen settle, and notes what is painted on it and what a screen reader finds.
    fn look(&mut self) {
        self.window.await_name("");
        let mut text = self.window.text();
        let mut shapes: Vec<&Shape> =
            self.window.0.output().shapes.iter().map(|clipped| &clipped.shape).collect();
        while let Some(shape) = shapes.pop() {
            match shape {
                Shape::Vec(inner) => shapes.extend(inner),
                Shape::Text(painted) => text.extend(["\n", painted.galley.text()]),
                _ => {}
            }
        }
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        // A single letter is a key, or the x of a size.
        self.latin.extend(words.filter(|word| word.len() > 1).map(Into::into));
    }

    /// Clicks on each of these in turn, by how its name starts in English.
    #[track_caller]
    fn click(&mut self, names: &[&str]) {
        for name in names {
            self.window.await_name(&pseudo(name));
            self.window.click(&pseudo(name));
            self.look();
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for key in keys {
            self.window.press(&[*key]);
            self.look();
        }
    }

    /// The words that are `data` are the same in every language.
    #[track_caller]
    fn assert_all_translated(mut self, data: &[&str]) {
        self.latin.retain(|word| !data.contains(&word.as_str()));
        assert!(self.latin.is_empty(), "not translated: {:?}", self.latin);
    }
}

#[test]
fn a_sentence_that_is_not_a_message_is_found() {
    let home = Home::default();
    let mut tour = Tour::of(Window::new(&home));
    tour.click(&["Memory"]);
    tour.window.fill(&pseudo("Name of player 1"), "Left in English");
    tour.look();
    assert!(tour.latin.contains("English"));
}

#[test]
fn home_and_the_choices_for_each_game() {
    let home = Home::default();
    set(&home, "{");
    let mut tour = Tour::of(Window::new(&home));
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
    tour.assert_all_translated(
        &path.split(|letter: char| !letter.is_ascii_alphabetic()).collect::<Vec<_>>(),
    );
}

#[test]
fn memory_from_its_first_miss_to_its_review() {
    let home = Home::default();
    fs::write(home.path("λ"), DECK).unwrap();
    assert_eq!(home.run("memory --deck λ --pairs 3 --save game.json", "").status, 0);
    let mut tour = Tour::of(Window::new(&home).open(&home, "game.json"));
    let tiles = pairs(&home, "game.json");
    for first in [0, 0, 1, 1] {
        tour.click(&[&tiles[0][first], &tiles[1][0], "Turn back"]);
    }
    for tile in tiles.iter().flatten() {
        tour.click(&[tile]);
    }
    tour.window.wait(2);
    tour.click(&["Review", "Next slip", "Previous", "Result", "Home", "High scores"]);
    tour.assert_all_translated(&["Player"]);
}

#[test]
fn blackjack_with_a_hint_and_its_review() {
    let home = Home::default();
    let mut tour = Tour::of(Window::dealt(&home, "blackjack --seed 1 --rounds 1"));
    tour.click(&["Bet 10"]);
    tour.window.wait(5);
    tour.click(&["Hint", "Stand"]);
    tour.window.wait(10);
    tour.click(&["Review"]);
    tour.assert_all_translated(&[]);
}

#[test]
fn pac_man_with_a_hint_then_unfinished_and_then_reviewed() {
    let home = Home::default();
    let mut tour = Tour::of(Window::new(&home));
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
    tour.assert_all_translated(&[]);
}

#[test]
fn a_maze_from_the_map_to_its_review() {
    let home = Home::default();
    let mut tour = Tour::of(Window::new(&home));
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
    tour.assert_all_translated(&[]);
}

#[test]
fn a_drill_with_its_chart() {
    let home = Home::default();
    home.run("drill --hands 1 --seed 1 --save game.json", "").ok();
    let mut tour = Tour::of(Window::new(&home).open(&home, "game.json"));
    tour.click(&["How to play", "Got it", "Double", "Chart", "Done", "Finish", "Review"]);
    // Published charts write their cells in the same way in every language.
    tour.assert_all_translated(&["Dh", "Ds"]);
}

#[test]
fn a_deck_that_is_learned_spelled_and_played_gently() {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    home.run("learn λ --new 1 --activity spell --json --now 2020-01-01T12:00:00Z", "answer ω\n")
        .ok();
    let mut tour = Tour::of(Window::new(&home));
    tour.click(&["1 word is due", "How to play", "Got it", "I don’t know", "Continue", "Home"]);
    tour.click(&["Your decks", "Play λ", "Learner: Me", "Somebody else", "Cancel", "Quiz"]);
    for _ in 0..9 {
        tour.click(&["I don’t know", "Continue"]);
    }
    tour.click(&["To the deck", "Pairs: Hardest"]);
    tour.window.begin_by(&pseudo("Spell"), &pseudo("Check"));
    tour.window.type_text("βββω");
    tour.click(&["Check", "I was right", "Continue", "To the deck", "Gentle play: On"]);
    tour.window.begin_by(&pseudo("Match"), "α");
    tour.click(&["α", "δδδ", "α", "βββ", "γ", "δδδ", "ε", "ζζζ", "Play again"]);
    tour.assert_all_translated(&[]);
}

#[test]
fn a_deck_from_its_file_to_its_removal_with_no_sound() {
    let home = Home::default();
    fs::write(home.path("λ"), DECK).unwrap();
    let ears = Ears { fault: Some("μ"), ..Ears::default() };
    let mut tour = Tour::of(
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
    tour.assert_all_translated(&["UTF"]);
}

#[test]
fn a_class_from_its_room_to_its_results() {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    let mut tour = Tour::of(Window::new(&home));
    tour.click(&["Your decks", "Play λ", "Play with a class"]);
    let mut pupil = tour.window.pupil("join ω");
    tour.click(&["ω", "Cancel", "Nobody can connect?", "Done"]);
    tour.click(&["Game: Quiz", "Leader board", "Lock", "Start"]);
    pupil.ok("skip");
    tour.click(&["End the game", "Close the room", "Close it", "Results of room", "Show them"]);
    tour.assert_all_translated(&["http"]);
}

#[test]
fn homework_and_paper() {
    let home = Home::default();
    home.run("deck import - --name λ", "α;βββ\nγ;δδδ\nε;ζζζ\n").ok();
    let mut quiz =
        parlour_tests::homework::set("α;βββ\nγ;δδδ\n", parlour_core::class::ClassGame::Quiz);
    quiz.stock.deck = "λ".into();
    home.run("results -", parlour_tests::homework::done_by("ω", 1, &quiz, &["α"]));
    let mut tour = Tour::of(Window::new(&home));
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
    tour.assert_all_translated(&[]);
}
