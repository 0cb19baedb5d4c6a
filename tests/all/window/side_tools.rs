//! What the editor can give a side: a recording, a reading, a part of its picture, a suggestion.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_core::words::Message;
use parlour_host::Store;
use parlour_tests::{Home, assert_has};
use serde_json::Value;

use super::{Ears, Window};
use crate::decks::files::{png, put};

fn editing(home: &Home, ears: &Ears) -> Window {
    put(home, "files", &[("list.csv", b"perro,dog\nlibertad,a.png\n".into()), ("a.png", png(1))]);
    home.run("deck import files --name pets", "").ok();
    let mut window = Window::with(Store::in_folder(home.path("data")), ears.clone());
    window.click("Your decks");
    window.await_name("Edit pets");
    window.click("Edit pets");
    window
}

fn kept_pairs(home: &Home, mut window: Window) -> Value {
    window.click("Save");
    window.await_name("Edit pets");
    home.run("deck show pets --json", "").json().remove(0)["pairs"].take()
}

fn speak_into(ears: &Ears, loudness: f32, tenths: usize) {
    let microphone = ears.microphone.borrow();
    microphone.as_ref().unwrap().add(&[loudness, -loudness].repeat(400 * tenths), 8000);
}

#[test]
fn a_recording_is_metered_trimmed_played_back_and_kept_with_its_word() {
    let (home, ears) = (Home::default(), Ears::default());
    let mut window = editing(&home, &ears);
    window.click("Pair 1:");
    window.click("First side: record");
    let mut levels = Vec::new();
    for (loudness, tenths) in [(0.0, 20), (0.5, 5), (0.0, 20)] {
        speak_into(&ears, loudness, tenths);
        window.wait(1);
        levels.push(window.get("Loudness").accesskit_node().numeric_value().unwrap() > 0.5);
    }
    assert_eq!(levels, [false, true, false]);
    window.click("Stop");
    window.await_name("Use it");
    assert!(!ears.microphone.take().unwrap().is_wanted());
    let heard = ears.tiles.take().pop().unwrap().length().as_millis();
    assert!((500..900).contains(&heard), "{heard} ms");

    window.click("Use it");
    let side = kept_pairs(&home, window)[0]["a"].take();
    assert_eq!((&side["kind"], &side["label"]), (&"text".into(), &"perro".into()));
    assert_has(side["sound"].as_str().unwrap(), "sha256:");
}

#[test]
fn a_refused_microphone_and_a_silent_one_each_say_so() {
    let (home, ears) = (Home::default(), Ears::default());
    let mut window = editing(&home, &ears);
    window.click("Pair 1:");
    window.click("Second side: record");
    ears.microphone.take().unwrap().fail(Message::verbatim("it was refused"));
    window.await_name("It was refused.");
    window.click("Again");
    speak_into(&ears, 0.0, 10);
    window.click("Stop");
    window.get("Nothing was heard.");
}

#[test]
fn a_reading_a_part_of_a_picture_and_suggested_pictures_are_kept() {
    let home = Home::default();
    let mut window = editing(&home, &Ears::default());
    window.click("Add pictures");
    window.await_name("One picture was added.");
    window.click("Pair 2:");
    window.click("First side: more");
    window.fill("Reading", "li-ber-TAD");
    window.click("Done");
    window.click("Second side: more");
    window.click("Picture: Part to show");
    window.await_name("The frame on the picture");
    window.click_at(window.rect("The frame on the picture").left_top() + [2.0, 2.0].into());
    window.click("Done");

    let pairs = kept_pairs(&home, window);
    assert_eq!(pairs[0]["b"]["picture"], "emoji:🐕");
    assert_eq!(pairs[1]["a"]["reading"], "li-ber-TAD");
    assert_eq!(pairs[1]["b"]["crop"].as_array().unwrap()[..2], [0, 0]);
}

#[test]
fn a_photo_that_is_on_both_sides_is_named_once() {
    let home = Home::default();
    put(&home, "files", &[("IMG_1.png", png(1)), ("IMG_2.png", png(2))]);
    home.run("deck import files --name pets", "").ok();
    let mut window = Window::at_decks(&home);
    window.click("Edit pets");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.type_text("Rex");
    let pair = kept_pairs(&home, window)[0].take();
    assert_eq!([&pair["a"]["label"], &pair["b"]["label"]], ["Rex", "Rex"]);
}
