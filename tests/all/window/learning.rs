//! A deck's page, its three exercises, sessions of learning, and gentle play.

use std::fs;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour_tests::{Home, assert_has, assert_lacks};

use super::{Window, name_of, set};
use crate::decks::files::{png, put};
use crate::learning::{WORDS, home_with, partner, rated, ratings};

impl Window {
    fn on_deck_page(home: &Home) -> Self {
        let mut window = Self::new(home);
        window.click("Your decks");
        window.await_name("Play words");
        window.click("Play words");
        window.await_name("Learn and play");
        window
    }

    /// Starts a game by the `button` of just this name.
    pub(super) fn begin(&mut self, button: &str) {
        self.begin_by(button, "How to play");
    }

    /// The same, for a game that is known to be up by the start of another `name`.
    pub(super) fn begin_by(&mut self, button: &str, name: &str) {
        self.0.get_by_role_and_label(Role::Button, button).click_accesskit();
        self.0.run_steps(2);
        self.await_name(name);
    }

    /// The words of the list that are on the screen as tiles with this `role`.
    fn words_shown(&self, role: Role) -> Vec<String> {
        let is_word = |name: &String| {
            WORDS.lines().skip(1).any(|line| line.split(',').take(2).any(|word| word == name))
        };
        self.nodes()
            .filter(|node| node.accesskit_node().role() == role)
            .map(|node| name_of(&node))
            .filter(is_word)
            .collect()
    }

    /// The prompt is a button if it can be heard.
    fn prompt(&self) -> String {
        match self.find("Hear ") {
            Some(tile) => name_of(&tile)["Hear ".len()..].into(),
            None => self.words_shown(Role::Label).remove(0),
        }
    }

    /// Does whatever is asked, and rightly.
    fn answer_rightly(&mut self) {
        if self.find("Continue").is_some() {
            self.press(&[Key::Enter]);
        } else if self.find("Which one").is_some() {
            self.click(partner(WORDS, &self.prompt()));
        } else if self.find("The other side of").is_some() {
            self.type_text(partner(WORDS, &self.prompt()));
            self.press(&[Key::Enter]);
        } else {
            let tile = self.words_shown(Role::Button).remove(0);
            self.click(&tile);
            self.click(partner(WORDS, &tile));
        }
        self.rest();
    }

    /// Lets a sound be heard out, and a right answer go by.
    fn rest(&mut self) {
        for _ in 0..3 {
            self.await_name("Settings");
            self.wait(1);
        }
    }

    fn finish(&mut self) {
        for _ in 0..40 {
            if self.find("To the deck").is_some() {
                return self.await_name("To the deck");
            }
            self.answer_rightly();
        }
        panic!("it does not end:\n{}", self.text());
    }
}

fn three_pairs() -> Home {
    home_with(&WORDS.lines().take(4).collect::<Vec<_>>().join("\n"))
}

#[test]
fn a_quiz_ends_with_its_misses_and_one_press_plays_just_those() {
    let mut window = Window::on_deck_page(&three_pairs());
    window.begin("Quiz");
    let missed = window.prompt();
    window.click("I don’t know");
    window.rest();
    assert_has(&window.text(), &format!("{}, the right answer", partner(WORDS, &missed)));
    assert_eq!(window.focused(), "Continue");
    window.press(&[Key::Enter]);
    window.finish();
    assert_has(&window.text(), &format!("{missed} is {}", partner(WORDS, &missed)));
    window.click("Play the missed");
    window.await_name("0 of 1");
    assert_eq!(window.prompt(), missed);
}

#[test]
fn a_word_is_spelled_with_the_decks_own_letters_and_can_be_overruled() {
    let home = home_with(WORDS);
    let mut window = Window::dealt(&home, "spell --deck words --rows 5-6 --seed 1");
    for _ in 0..2 {
        if window.prompt() == "tree" {
            window.type_text("el rbol");
            window.press(&[Key::ArrowLeft; 4]);
            window.click("á");
            window.press(&[Key::Enter]);
            assert_has(&window.text(), "Right!");
        } else {
            window.type_text("la montanya");
            // The second Enter is an accident.
            window.press(&[Key::Enter, Key::Enter]);
            assert_has(&window.text(), "You typed la montanya. The answer is la montaña.");
            window.click("I was right");
        }
        window.rest();
    }
    // The last word waits, or the Enter that goes on from it would close the result.
    assert_lacks(&window.text(), "right first time");
    window.press(&[Key::Enter]);
    window.await_name("To the deck");
    assert_has(&window.text(), "2 of 2 right first time.");
}

#[test]
fn a_match_is_played_by_dragging_against_the_stopwatch() {
    let home = three_pairs();
    set(&home, r#"{"exercise": {"stopwatch": true}}"#);
    let mut window = Window::on_deck_page(&home);
    window.begin("Match");
    // A tile that was left waiting is no part of a drag.
    window.click("el gato");
    for prompt in ["dog", "bird", "cat"] {
        let [from, to] = [prompt, partner(WORDS, prompt)].map(|tile| window.rect(tile).center());
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        for event in [
            Event::PointerMoved(from),
            press(from, true),
            Event::PointerMoved(to),
            press(to, false),
        ] {
            window.0.event(event);
            window.0.run_steps(2);
        }
        assert_eq!(window.name(prompt), format!("{prompt}, matched"));
    }
    window.await_name("Top five: words, 3 pairs");
    assert_has(&window.text(), "3 of 3 right first time. It took ");
}

#[test]
fn a_match_is_played_by_keys() {
    let mut window = Window::dealt(&three_pairs(), "match --deck words");
    let first = window.focused();
    window.press(&[Key::Enter]);
    window.tab_to(partner(WORDS, &first));
    window.press(&[Key::Space]);
    assert_has(&window.announcement(), "Right: ");
}

#[test]
fn a_session_is_kept_leads_to_memory_and_is_due_again_on_the_home_screen() {
    let home = three_pairs();
    let mut window = Window::on_deck_page(&home);
    assert_has(&window.text(), "Today: 0 due and 3 new");
    window.begin("Learn");
    window.finish();
    assert_eq!(rated(&home, "words").iter().map(ratings).collect::<Vec<_>>(), [["good"]; 3]);
    assert!(home.saves().is_empty());
    assert_lacks(&window.text(), "Learn more");
    window.click("Play Memory");
    window.await_name("Row 1, column 1");
    assert_has(&window.text(), "Pairs: 0/3");

    window.click("Home");
    window.await_name("Your decks");
    assert_lacks(&window.text(), "due");
    window.0.state_mut().set_calendar("2099-01-01T12:00:00Z".parse().unwrap());
    window.await_name("3 words are due");
    window.begin("3 words are due");
    window.answer_rightly();
    window.click("Home");
    window.await_name("2 words are due");
}

#[test]
fn the_page_shows_each_learners_progress_and_deals_their_hardest() {
    let home = home_with(WORDS);
    home.run("learn words --learner Ben --new 1 --activity spell --json", "answer can\n").ok();
    let mut window = Window::on_deck_page(&home);
    assert_has(&window.text(), "0 known, 0 being learned, 10 new.");
    window.click("Learner: Me");
    window.click("Ben");
    window.await_name("dog is (el) perro: taken for \"can\"");
    assert_has(&window.text(), "Animals: 0 known, 1 being learned, 3 new.");
    window.tab_to("Pairs: Hardest");
    window.press(&[Key::Enter]);
    window.begin("Spell");
    assert_eq!((window.prompt(), window.name("0 of")), ("dog".into(), "0 of 1".into()));
}

#[test]
fn a_learner_is_added_by_name() {
    let home = three_pairs();
    let mut window = Window::on_deck_page(&home);
    window.click("Learner: Me");
    window.click("Somebody else");
    window.type_text("Zoë");
    window.press(&[Key::Enter]);
    window.await_name("Learner: Zoë");
    window.begin("Learn");
    assert_has(&window.text(), "Learn for Zoë");
    window.finish();
    assert_eq!([rated(&home, "words --learner Zoë").len(), rated(&home, "words").len()], [3, 0]);
    window.click("To the deck");
    window.await_name("Learner: Zoë");

    assert_has(&window.text(), "Done for today. The next 3 are due in 2 days.");
}

#[test]
fn the_side_that_is_shown_is_each_learners_own_choice() {
    let home = three_pairs();
    home.run("learn words --learner Ben --new 1 --activity spell --json", "skip\n").ok();
    let mut window = Window::on_deck_page(&home);
    window.tab_to("Side shown: Second");
    window.press(&[Key::Enter]);
    for (learner, other, is_shown_english) in [("Me", "Ben", true), ("Ben", "Me", false)] {
        let mut window = Window::on_deck_page(&home);
        window.click(&format!("Learner: {learner}"));
        window.click(other);
        window.begin("Quiz");
        assert_eq!(["dog", "cat", "bird"].contains(&&*window.prompt()), is_shown_english);
    }
}

#[test]
fn memory_starts_in_halves_from_the_page_of_a_word_deck() {
    let mut window = Window::on_deck_page(&home_with(WORDS));
    window.begin("Memory");
    assert_has(&window.text(), "question, face down");
}

#[test]
fn gentle_play_ends_on_praise_grows_and_is_what_the_program_opens_on() {
    let home = home_with(WORDS);
    let mut window = Window::on_deck_page(&home);
    window.tab_to("Gentle play: On");
    window.press(&[Key::Enter]);
    assert_lacks(&window.text(), "Quiz");
    window.begin("Match");
    assert_eq!(window.words_shown(Role::Button).len(), 6);
    assert_lacks(&window.text(), " of ");
    for _ in 0..3 {
        window.answer_rightly();
    }
    window.await_name("Well done!");
    assert_eq!(window.focused(), "Play again");
    assert_lacks(&window.text(), "Top five");
    window.press(&[Key::Enter]);
    window.await_name("How to play");
    assert_eq!(window.words_shown(Role::Button).len(), 8);

    // A look at another deck changes nothing.
    home.run("deck import - --name other", "one,two\nthree,four\nfive,six").ok();
    window.click("Home");
    window.click("Your decks");
    window.await_name("Play other");
    window.click("Play other");
    window.await_name("Learn and play");

    let mut next_time = Window::new(&home);
    next_time.0.state_mut().open_gently_if_chosen();
    next_time.await_name("How to play");
    assert_eq!(next_time.words_shown(Role::Button).len(), 6);
}

#[test]
fn photos_that_are_played_gently_are_kept_for_next_time() {
    let home = Home::default();
    set(&home, r#"{"memory": {"gentle": "memory"}}"#);
    put(&home, "family", &[("Ada.png", png(1)), ("Ben.png", png(2)), ("Cy.png", png(3))]);
    let mut window = Window::new(&home).open(&home, "family");
    window.await_name("Row 1, column 1");
    for harsh in ["Guesses", "Pairs", "Hint"] {
        assert_lacks(&window.text(), harsh);
    }
    fs::remove_dir_all(home.path("family")).unwrap();
    let mut next_time = Window::new(&home);
    next_time.0.state_mut().open_gently_if_chosen();
    next_time.await_name("Row 1, column 1");
    next_time.click("Row 1, column 1");
    let name = next_time.name("Row 1, column 1");
    assert!(["Ada", "Ben", "Cy"].iter().any(|photo| name.ends_with(photo)), "{name}");
}

#[test]
fn gentle_play_comes_back_to_the_opened_deck_though_another_has_its_name() {
    let home = Home::default();
    home.run("deck import - --name family", "one,two\nthree,four\nfive,six").ok();
    set(&home, r#"{"memory": {"gentle": "memory"}}"#);
    put(&home, "family", &[("Ada.png", png(1)), ("Ben.png", png(2)), ("Cy.png", png(3))]);
    for _ in 0..2 {
        Window::new(&home).open(&home, "family").await_name("Row 1, column 1");
    }
    assert_eq!(home.read_json("data/settings.json")["memory"]["deck"], "family (2)");
    assert_lacks(&home.run("deck list", "").ok(), "family (3)");

    // Other photos under the same names are another deck.
    put(&home, "family", &[("Ada.png", [png(4), vec![0; 99]].concat())]);
    Window::new(&home).open(&home, "family").await_name("Row 1, column 1");
    assert_eq!(home.read_json("data/settings.json")["memory"]["deck"], "family (3)");
}

#[test]
fn a_backup_that_is_opened_is_restored_with_its_settings() {
    let (old, new) = (home_with(WORDS), Home::default());
    set(&old, r#"{"theme": "dark", "exercise": {"learner": "Ben"}}"#);
    old.run("backup --to all.parlour", "").ok();
    fs::copy(old.path("all.parlour"), new.path("all.parlour")).unwrap();
    let mut window = Window::new(&new).open(&new, "all.parlour");
    window.await_name("Play words");
    assert_has(&window.text(), "Everything in the backup is now here: 1 deck");
    window.click("Play words");
    window.await_name("Learner: Ben");
}
