//! People's own decks in the window.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{DroppedFile, Event, Key};
use parlour_host::Store;
use parlour_host::sound::Clip;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::{Value, json};

use super::{Ears, Window, pairs, set};
use crate::decks::files::{fixture, png, put};

const WORDS: &str =
    "Deutsch;English;Français\nHund;dog;chien\nKatze;cat;chat\nMaus;;souris\nPferd;horse;cheval\n";

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    pub(super) fn drop_on(&mut self, home: &Home, names: &[&str]) {
        let files = names.iter().map(|name| Arc::new(Dropped(home.path(name))) as _);
        self.0.input_mut().dropped_files.extend(files);
        self.0.run_steps(2);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.0.run_steps(2);
    }

    pub(super) fn at_decks(home: &Home) -> Self {
        let mut window = Self::new(home);
        window.click("Your decks");
        window.await_name("Open a file");
        window
    }

    pub(super) fn type_pair(&mut self, sides: [&str; 2]) {
        for side in sides {
            self.type_text(side);
            self.press(&[Key::Enter]);
        }
    }

    /// Finds every pair of the one game that is unfinished, by the save that its first flip makes.
    pub(super) fn solve(&mut self, home: &Home) {
        self.click("Row 1, column 1:");
        let newest = home
            .saves()
            .into_iter()
            .find(|save| home.read_json(save)["moves"].as_array().unwrap().len() == 1);
        let mut pairs = pairs(home, newest.unwrap());
        pairs.sort();
        for tile in &pairs.concat()[1..] {
            self.click(tile);
        }
        self.wait_for("Play again");
        self.wait(1);
    }
}

/// The pairs of a kept deck as the terminal sees them, each side as `kind label`.
pub(super) fn kept(home: &Home, name: &str) -> Vec<[String; 2]> {
    let shown = home.run(&format!("deck show {name} --json"), "").json().remove(0);
    let side = |side: &Value| {
        format!("{} {}", side["kind"].as_str().unwrap(), side["label"].as_str().unwrap())
    };
    shown["pairs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pair| [side(&pair["a"]), side(&pair["b"])])
        .collect()
}

#[test]
fn a_dropped_list_plays_at_once_and_can_then_be_reviewed() {
    let home = Home::default();
    put(&home, "", &[("words.csv", WORDS.replace("Français", "Notes").into())]);
    let mut window = Window::new(&home);
    window.drop_on(&home, &["words.csv"]);
    window.await_name("Row 2, column 3: face down");
    assert_has(&window.text(), "words: 3 pairs, Deutsch and English; 1 row skipped.");

    window.click("Review or keep");
    window.await_name("Pair 1: Hund and dog");
    window.click("Show: To check");
    assert_has(&window.text(), "Row 4: the second side is empty: Maus, souris.");
}

#[test]
fn a_file_that_is_no_deck_gets_a_notice_and_leaves_the_screen_alone() {
    let home = Home::default();
    put(&home, "", &[("notes.pdf", b"%PDF-1.4".into())]);
    let mut window = Window::new(&home).open(&home, "notes.pdf");
    window.await_name("Cannot make a deck of");
    assert_has(&window.text(), "it is a PDF; copy its word list");
    window.get("Blackjack");
}

#[test]
fn a_pasted_list_is_kept_with_the_columns_and_header_chosen_in_its_preview() {
    let home = Home::default();
    let mut window = Window::at_decks(&home);
    window.paste(&WORDS.replace("Français", "Notes"));
    window.await_name("Pair 3: Pferd and horse");
    window.click("Second side: 2: English");
    window.click("3: Notes");
    window.await_name("Pair 3: Maus and souris");
    window.click("Header row: No");
    window.await_name("Pair 1: Deutsch and Notes");
    window.fill("Name of the deck", "Tiere");
    window.click("Keep it");
    window.await_name("Play Tiere");
    assert_eq!(
        kept(&home, "Tiere")[..2],
        [["text Deutsch", "text Notes"], ["text Hund", "text chien"]]
    );
}

#[test]
fn keeping_under_a_name_that_is_taken_asks_first() {
    let home = Home::default();
    home.run("deck import - --name Tiere", "a,b\nc,d").ok();
    let mut window = Window::at_decks(&home);
    window.paste(WORDS);
    window.await_name("Keep it");
    window.fill("Name of the deck", "tiere");
    for (answer, next, pairs) in
        [("Choose another name", "Keep it", 2), ("Replace it", "Play tiere", 3)]
    {
        window.click("Keep it");
        window.click(answer);
        window.await_name(next);
        assert_eq!(kept(&home, "Tiere").len(), pairs);
    }
}

#[test]
fn a_deck_is_typed_in_with_its_clashes_and_gaps_pointed_out() {
    let home = Home::default();
    put(&home, "", &[("cat.png", png(1))]);
    let mut window = Window::at_decks(&home);
    window.click("Type one in");
    window.type_pair(["Hund", "dog"]);
    window.type_pair(["Köter", " dog "]);
    window.type_text("Katze");
    window.await_name("Pair 1: Hund and dog, shares a side with another");
    window.click("Pair 2:");
    window.await_name("Never dealt together with pair 1,");

    window.click("Save");
    window.get("A deck needs a name.");
    window.fill("Name of the deck", "Tiere");
    window.click("Save");
    window.get("Pair 3: the second side is empty.");
    window.drop_on(&home, &["cat.png"]);
    window.click("Save");
    window.await_name("Play Tiere");
    assert_eq!(
        kept(&home, "Tiere"),
        [["text Hund", "text dog"], ["text Köter", "text dog"], ["text Katze", "picture cat"]]
    );
}

#[test]
fn an_edit_changes_nothing_until_it_is_saved_whole() {
    let home = Home::default();
    put(&home, "", &[("bad.png", b"broken".into())]);
    home.run("deck import - --name old", "a,b\nc,d\ne,f").ok();
    let before = kept(&home, "old");
    let mut window = Window::at_decks(&home);
    window.click("Edit old");
    window.click("Remove this pair");
    window.drop_on(&home, &["bad.png"]);
    window.click("Save");
    window.await_name("The deck is not saved; change or remove pair 3: bad.png");
    window.click("Decks");
    window.click("Go on editing");
    assert_eq!(kept(&home, "old"), before);

    window.click("Remove this pair");
    window.fill("Name of the deck", "new");
    window.click("Save");
    window.await_name("Play new");
    assert_eq!(kept(&home, "new"), before[1..]);
    assert_lacks(&window.text(), "Play old");

    window.click("Remove new");
    window.click("Remove it");
    window.await_name("You have none yet.");
    assert_lacks(&window.text(), "is not saved");
}

#[test]
fn playing_again_deals_afresh_from_a_kept_deck_with_the_same_board() {
    let home = Home::default();
    let list: Vec<_> = (0..2000).map(|number| format!("q {number} x,a {number} y")).collect();
    home.run("deck import - --name long", list.join("\n")).ok();
    set(
        &home,
        &json!({"format": 1, "memory": {"deck": "long", "pairs": 2, "halves": true}}).to_string(),
    );
    let mut window = Window::new(&home);
    window.click("Memory");
    window.await_name("Long, 2 pairs (2x2) in halves");
    window.click("Start");
    window.await_name("Row 2, column 2: an answer, face down");
    window.solve(&home);
    window.click("Play again");
    window.await_name("Row 1, column 1: a question, face down");
    window.click("Row 1, column 1:");

    let labels = |save| {
        let tiles = home.read_json(save)["setup"]["tiles"].take();
        tiles
            .as_array()
            .unwrap()
            .iter()
            .map(|tile| tile["face"].to_string())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let deals: Vec<_> = home.saves().into_iter().map(labels).collect();
    assert!(deals.len() == 2 && deals[0] != deals[1], "{deals:?}");
}

#[test]
fn a_small_deck_does_not_shrink_the_board_for_the_next() {
    let home = Home::default();
    home.run("deck import - --name tiny", "a,b\nc,d\ne,f").ok();
    let mut window = Window::at_decks(&home);
    window.click("Play tiny");
    window.click("Memory’s size");
    window.await_name("Tiny, 3 pairs");
    window.click("Animals");
    window.get("Animals, 8 pairs");
}

#[test]
fn a_saved_game_has_its_pictures_and_sounds_once_the_source_is_gone() {
    let home = Home::default();
    let sounds = ["wav", "ogg", "mp3", "flac"]
        .map(|kind| (format!("{kind}.{kind}"), fixture(&format!("tone.{kind}"))));
    put(&home, "media", &sounds.each_ref().map(|(name, bytes)| (name.as_str(), bytes.clone())));
    put(&home, "media", &[("wav.png", png(1))]);
    assert_eq!(home.run("memory --deck media --save game.json", "").status, 0);
    fs::remove_dir_all(home.path("media")).unwrap();

    let ears = Ears::default();
    let mut window =
        Window::with(Store::in_folder(home.path("data")), ears.clone()).open(&home, "game.json");
    for tile in pairs(&home, "game.json").concat() {
        window.click(&tile);
        // A sound that is still being decoded would give way to the next.
        window.await_name("Settings");
    }
    // Each is a quarter of a second at 440 Hz, which an MP3 pads with silence.
    let cycles = |clip: &Clip| {
        let loud: Vec<_> = clip.samples().iter().filter(|sample| sample.abs() > 0.2).collect();
        loud.windows(2).filter(|two| *two[0] < 0.0 && *two[1] > 0.0).count()
    };
    let heard: Vec<_> = ears.tiles.borrow().iter().map(cycles).collect();
    assert!(heard.len() == 7 && heard.iter().all(|cycles| cycles.abs_diff(110) <= 2), "{heard:?}");

    let is_drawn = |window: &Window| {
        window.0.ctx.tex_manager().read().allocated().any(|(_, texture)| texture.name == "photo")
    };
    let began = Instant::now();
    while !is_drawn(&window) {
        assert!(began.elapsed() < Duration::from_secs(30), "the picture is never loaded");
        window.0.step();
    }
}

#[test]
fn a_sound_that_is_gone_shows_its_name() {
    let home = Home::default();
    put(&home, "media", &[("moo.wav", fixture("tone.wav")), ("baa.ogg", fixture("tone.ogg"))]);
    assert_eq!(home.run("memory --deck media --save game.json", "").status, 0);
    fs::remove_dir_all(home.path("data/media")).unwrap();
    let mut window = Window::new(&home).open(&home, "game.json");
    window.click("Row 1, column 1:");
    let label = home.read_json("game.json")["setup"]["tiles"][0]["face"]["label"].take();
    assert!(window.name("Row 1, column 1:").ends_with(label.as_str().unwrap()));
    window.get("A sound is missing or damaged");
}
