//! Sharing, printing and collecting, from the window.

use std::fs;

use parlour_core::class::ClassGame;
use parlour_host::homework::Homework;
use parlour_tests::homework::{done_by, set};
use parlour_tests::{Home, assert_has, assert_lacks};

use super::Window;
use crate::decks::files::{png, put};

const WORDS: &str = "Hund,dog\nKatze,cat\nPferd,horse\n";

impl Window {
    /// Presses a button, and returns what that put on the clipboard.
    fn copied_by(&mut self, button: &str) -> String {
        self.get(button).click();
        self.0.step();
        let commands = self.0.output().platform_output.commands.iter();
        let mut texts = commands.filter_map(|command| match command {
            eframe::egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        texts.next().expect("something is copied")
    }
}

#[test]
fn a_link_is_made_from_the_preview_with_an_address_that_is_remembered() {
    let home = Home::default();
    let mut window = Window::at_decks(&home);
    window.paste(WORDS);
    window.await_name("Keep");
    window.click("Share");
    window.click("Game: Spell");
    window.fill("Title", "Monday");
    window.click("A link or QR code");
    assert_has(&window.text(), "needs Parlour’s page to be hosted");
    window.type_text("https://school.example/");
    window.wait(1);
    let link = window.copied_by("Copy link");
    let homework =
        Homework::from_code(link.strip_prefix("https://school.example/#homework=").unwrap())
            .unwrap();
    assert_eq!((&homework.stock.deck[..], homework.assignment.game), ("Monday", ClassGame::Spell));

    let mut window = Window::new(&home);
    window.click("Homework");
    window.click("Share");
    window.click("A link or QR code");
    assert!(window.find("The QR code of the link").is_some());
    window.click("Back");
    window.click("One file");
    window.await_name("This build of Parlour lacks the page");
    assert_has(&window.text(), "cargo xtask install");
}

#[test]
fn what_is_dropped_or_pasted_anywhere_is_collected_and_is_the_terminal_s_too() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    let ana = done_by("Ana", 1, &quiz, &["Hund"]);
    fs::write(home.path("ana.txt"), &ana).unwrap();
    fs::write(home.path("essay.txt"), WORDS).unwrap();
    let mut window = Window::new(&home);
    window.drop_on(&home, &["ana.txt", "essay.txt"]);
    window.await_name("Attempt 1: Quiz");
    assert_has(&window.text(), "Ana\n2 of 3 right first time");
    assert_has(&window.name("Hund = dog"), "missed by 1 of 1");
    window.click("Done");
    assert_has(&window.text(), "One result was collected. No result was found in essay.txt.");

    window.paste(&format!("{ana} {}", done_by("Ben", 2, &quiz, &[])));
    window.await_name("Ben");
    window.click("Done");
    assert_has(&window.text(), "One had been handed in already");
    assert_has(&home.run("results", "").ok(), "Ben  3 of 3");

    window.drop_on(&home, &["essay.txt"]);
    window.await_name("Essay, 3 pairs");
    window.click("Delete the results of words");
    window.confirm_with("Delete");
    assert_lacks(&window.text(), "2 pupils");
    home.run("results", "").failed(1);
}

#[test]
fn a_code_that_has_strayed_among_photos_leaves_them_a_deck() {
    let (home, quiz) = (Home::default(), set(WORDS, ClassGame::Quiz));
    put(
        &home,
        "photos",
        &[("a.png", png(1)), ("b.png", png(2)), ("c.eml", done_by("Ana", 1, &quiz, &[]).into())],
    );
    let mut window = Window::at_decks(&home);
    window.drop_on(&home, &["photos"]);
    window.await_name("Keep");
    home.run("results", "").failed(1);
}
