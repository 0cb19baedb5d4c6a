//! No slip in the editor or the library loses anything.

use std::sync::Arc;

use eframe::egui::{Event, Key, Modifiers};
use parlour_host::Store;
use parlour_host::decks::{FileMap, Library, MirroredDecks};
use parlour_tests::{Home, assert_has, assert_lacks};

use super::decks::kept;
use super::{Ears, Window};
use crate::decks::files::{files_under, png, put};
use crate::safety::keyed_store::Storage;

fn editing(home: &Home) -> Window {
    home.run("deck import - --name week", "a,b\nc,d\ne,f");
    let mut window = Window::at_decks(home);
    window.click("Edit week");
    window
}

fn rows(window: &Window) -> Vec<String> {
    let text = window.text();
    text.lines()
        .filter(|line| line.starts_with("Pair "))
        .filter_map(|line| Some(line.split_once(": ")?.1.into()))
        .collect()
}

#[test]
fn a_double_click_removes_one_pair_and_every_change_can_be_undone_and_redone() {
    let home = Home::default();
    let mut window = editing(&home);
    for _ in 0..2 {
        window.click_at(window.rect("Remove this pair").center());
    }
    assert_eq!(rows(&window), ["c and d", "e and f"]);

    window.click("Pair 2:");
    window.type_text("g");
    window.type_text("g");
    assert_eq!(rows(&window)[1].len(), "egg and f".len());
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.wait(1);
    assert_eq!(rows(&window), ["c and d", "e and f"]);
    window.click("Undo");
    assert_eq!(rows(&window), ["a and b", "c and d", "e and f"]);
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Y);
    window.wait(1);
    assert_eq!(rows(&window), ["c and d", "e and f"]);
}

#[test]
fn keys_that_arrive_in_one_frame_each_go_to_their_own_side() {
    let mut window = Window::at_decks(&Home::default());
    window.click("Type one in");
    let key = |key| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
    };
    for (word, then) in
        [("Hund", Key::Enter), ("dog", Key::Enter), ("Katze", Key::Tab), ("cat", Key::Enter)]
    {
        let letters = word.chars().map(|letter| Event::Text(letter.into()));
        window.0.input_mut().events.extend(letters.chain(key(then)));
    }
    window.wait(2);
    assert_eq!(rows(&window), ["Hund and dog", "Katze and cat", "empty and empty"]);
}

#[test]
fn two_windows_that_edit_one_deck_can_keep_both() {
    let home = Home::default();
    let [mut first, mut second] = [editing(&home), editing(&home)];
    first.click("Remove this pair");
    first.click("Save");
    first.await_name("Kept week");
    second.type_text("z");
    second.click("Save");
    second.get("This deck has changed");
    second.click("Keep both");
    second.await_name("Kept week (2)");

    assert_eq!(kept(&home, "week").len(), 2);
    let copy = parlour_tests::Run::of(home.command("deck show").arg("week (2)"), "").ok();
    assert_has(&copy, "z");
}

#[test]
fn a_removed_deck_has_an_undo_button_until_it_is_tidied_away() {
    let home = Home::default();
    put(&home, "photos", &[("ant.png", png(1)), ("bat.png", png(2))]);
    home.run("deck import photos", "").ok();
    let mut window = Window::at_decks(&home);
    for way_back in ["Undo", "Restore photos", ""] {
        window.click("Remove photos");
        window.click("Remove it");
        window.await_name("You have none yet.");
        if !way_back.is_empty() {
            window.click(way_back);
            window.await_name("Play photos");
        }
    }
    window.click("Tidy up");
    window.await_name("Tidying deletes for good 1 removed deck (photos)");
    window.click("Delete them");
    window.await_name("Deleted 1 removed deck");
    assert!(files_under(&home.path("data")).iter().all(|file| file.ends_with("settings.json")));
}

#[test]
fn the_first_way_to_export_is_a_spreadsheet_for_words_and_a_zip_for_pictures() {
    let home = Home::default();
    put(&home, "photos", &[("ant.png", png(1)), ("bat.png", png(2))]);
    home.run("deck import photos", "").ok();
    home.run("deck import - --name week", "a,b\nc,d").ok();
    let mut window = Window::at_decks(&home);
    for (deck, first) in [("Export week", "A spreadsheet"), ("Export photos", "A zip to share")] {
        window.click(deck);
        assert_eq!(window.focused(), first);
        window.click("Cancel");
    }
}

#[test]
fn an_edit_in_a_page_outlasts_the_page_until_it_is_saved_or_given_up() {
    let (home, mirrored) = (Home::default(), Arc::new(MirroredDecks::new(FileMap::new(), |_| {})));
    put(&home, "", &[("cat.png", png(1))]);
    let open = || {
        Window::with(
            Store::keyed(Storage::default(), Library::mirrored(mirrored.clone())),
            Ears::default(),
        )
    };
    let mut window = open();
    window.click("Your decks");
    window.click("Type one in");
    window.type_pair(["Hund", "dog"]);
    window.type_text("Katze");
    window.drop_on(&home, &["cat.png"]);
    let bookmark = window.0.state().bookmark();
    drop(window);
    std::fs::remove_file(home.path("cat.png")).unwrap();

    let mut reloaded = open();
    reloaded.0.state_mut().go_to(bookmark);
    reloaded.wait(1);
    assert_eq!(rows(&reloaded), ["Hund and dog", "Katze and picture cat"]);

    let mut later = open();
    later.click("Your decks");
    later.await_name("Go on editing A new deck");
    later.click("Go on editing A new deck");
    later.fill("Name of the deck", "Tiere");
    later.click("Save");
    later.await_name("Kept Tiere, with 2 pairs");
    assert_lacks(&later.text(), "Not saved yet");

    later.click("Edit Tiere");
    later.type_text("x");
    assert_eq!(mirrored.unsaved_decks().len(), 1);
    later.click("Decks");
    later.click("Lose them");
    assert!(mirrored.unsaved_decks().is_empty());
}

#[test]
fn a_dropped_folder_with_one_photo_twice_is_dealt_as_far_as_it_goes() {
    let home = Home::default();
    for number in 0..8 {
        put(&home, "photos", &[(&format!("{number}.png"), png(number % 7))]);
    }
    let mut window = Window::new(&home);
    window.drop_on(&home, &["photos"]);
    window.await_name("Pairs: 0/7");
}

#[test]
fn progress_follows_a_pair_through_an_edit_and_a_new_name() {
    let home = Home::default();
    let mut window = editing(&home);
    home.run("learn week --new 1 --activity spell --json", "answer b\n").ok();
    window.click("Pair 1:");
    window.type_text("x");
    window.fill("Name of the deck", "term");
    window.click("Save");
    window.await_name("Play term");
    let rated = crate::learning::rated(&home, "term");
    assert_eq!(rated.len(), 1);
    assert_has(rated[0]["a"].as_str().unwrap(), "x");
}
