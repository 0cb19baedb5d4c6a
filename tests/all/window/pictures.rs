//! Makes the manual's pictures of the window. `cargo xtask pictures` runs these.

use std::fs;
use std::path::Path;

use parlour_room::Listen;
use parlour_tests::Home;
use parlour_tests::room::Client;

use super::{Ears, Window, pairs, set};
use crate::decks::documents::{docx, table};

const WORDS: [&str; 9] = [
    "Spanish|English",
    "el perro|dog",
    "el gato|cat",
    "el caballo|horse",
    "la vaca|cow",
    "la oveja|sheep",
    "el pájaro|bird",
    "el conejo|rabbit",
    "la ardilla|squirrel",
];

fn window_at(home: &Home) -> Window {
    set(home, r#"{"format": 1, "theme": "light"}"#);
    Window::of_size(
        [1100.0, 720.0],
        parlour_host::Store::in_folder(home.path("data")),
        Ears::default(),
    )
}

fn dealt(home: &Home, arguments: &str) -> Window {
    home.run(&format!("{arguments} --save game.json"), "").ok();
    window_at(home).open(home, "game.json")
}

fn save(window: &mut Window, name: &str) {
    window.0.event(eframe::egui::Event::PointerGone);
    window.await_name("");
    window.wait(5);
    window.photograph(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../docs/pictures/{name}.png")),
    );
}

#[test]
#[ignore = "it writes to docs/pictures"]
fn the_games() {
    let home = Home::default();
    let mut window = dealt(&home, "memory --deck food --language es --pairs 10 --seed 3");
    let tiles = pairs(&home, "game.json");
    for tile in tiles.iter().flatten().take(9) {
        window.click(tile);
    }
    save(&mut window, "memory");

    let mut window = dealt(&Home::default(), "pacman --maze 32");
    save(&mut window, "maze");

    let home = Home::default();
    let mut window = dealt(&home, "blackjack --computers 2 --seed 4");
    window.click("Bet 10");
    window.wait(10);
    window.click("Hint");
    save(&mut window, "blackjack");
}

/// The pupil with this `number` knows all but so many of the words.
fn answer_quiz(pupil: &mut Client, number: usize) {
    let mut told = pupil.ok("look");
    while told["over"] == false {
        let prompt = told["view"]["prompt"]["label"].as_str().unwrap();
        let place = WORDS.iter().position(|row| row.starts_with(prompt)).unwrap();
        let choices = told["view"]["choices"].as_array().unwrap();
        let right = choices
            .iter()
            .position(|choice| WORDS[place].ends_with(choice["label"].as_str().unwrap()));
        let is_known = place + number % 4 < WORDS.len();
        told = pupil.ok(&if is_known {
            format!("choose {}", right.unwrap() + 1)
        } else {
            "skip".into()
        });
    }
}

#[test]
#[ignore = "it writes to docs/pictures"]
fn the_guide() {
    let home = Home::default();
    fs::write(home.path("Farm and field.docx"), docx(&table(&WORDS))).unwrap();
    let mut window = window_at(&home);
    // As a teacher's does, so that the room shows an address and not a warning.
    window.0.state_mut().set_listening(Listen::default());
    window.click("Play with a class");
    window.await_name("Open a room");
    let mut window = window.open(&home, "Farm and field.docx");
    window.await_name("Farm and field, 8 pairs");
    save(&mut window, "guide-class");

    window.click("Open a room");
    window.await_name("Nicknames");
    window.click("Nicknames");
    let mut pupils: Vec<_> = (0..12).map(|_| window.pupil("join")).collect();
    window.click("Game: Quiz");
    window.await_name("Pupils: 12");
    save(&mut window, "guide-room");

    window.click("Start");
    for (number, pupil) in pupils.iter_mut().enumerate() {
        answer_quiz(pupil, number);
    }
    window.click("End the game");
    save(&mut window, "guide-missed");
    window.click("Results");
    window.click("Show them");
    save(&mut window, "guide-results");

    let home = Home::default();
    home.run("deck import - --name Farm", WORDS.join("\n")).ok();
    home.run("learn Farm --new 5 --activity spell --json", "skip\nskip\nskip\n").ok();
    let mut window = window_at(&home);
    window.click("Your decks");
    window.await_name("Play Farm");
    window.click("Play Farm");
    save(&mut window, "learn");
}
