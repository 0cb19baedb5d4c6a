//! A class, from the window.

use std::fs;
use std::net::TcpStream;

use parlour_tests::room::Client;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::Window;

impl Window {
    /// The address and the code that are on show.
    fn way_in(&mut self) -> (String, String) {
        self.await_name("");
        let text = self.text();
        let link = text.lines().find_map(|line| line.split_once("http://")).unwrap().1;
        let (address, code) = link.split_once('/').unwrap();
        assert_has(&text, &format!("\n{address}\n"));
        assert_has(&text, &format!("\n{code}\n"));
        (address.into(), code.into())
    }

    pub(super) fn pupil(&mut self, greeting: &str) -> Client {
        let (address, code) = self.way_in();
        let mut pupil = Client::open(&address, &format!("/ws/{code}"), None).unwrap();
        pupil.ok(greeting);
        pupil
    }
}

fn with_a_room(home: &Home) -> Window {
    fs::write(home.path("words.csv"), "Hund,dog\nKatze,cat\nPferd,horse\n").unwrap();
    let mut window = Window::new(home);
    window.click("Play with a class");
    window.await_name("Open a room");
    let mut window = window.open(home, "words.csv");
    window.await_name("Words, 3 pairs");
    window.click("Open a room");
    window
}

#[test]
fn a_lesson_goes_from_a_dropped_file_to_its_results_and_their_deletion() {
    let home = Home::default();
    let mut window = with_a_room(&home);
    let (address, code) = window.way_in();
    assert_has(&window.text(), "hotspot");
    let [mut ana, mut rude] = ["join Ana", "join Rude"].map(|greeting| window.pupil(greeting));
    window.await_name("Rude");
    window.click("Rude");
    window.click("Remove");
    rude.until(|told| told["farewell"] == "removed");

    window.click("Game: Spell");
    window.click("Start");
    let missed = ana.ok("look")["view"]["prompt"]["label"].as_str().unwrap().to_owned();
    ana.ok("skip");
    let mut window = window.open(&home, "words.csv");
    assert_has(&window.text(), "Close the room before");
    window.click("End the game");
    assert_has(&window.name(&missed), "missed by 1 of 1");
    window.click("Play these again");
    assert_eq!(ana.ok("look")["view"]["total"], 1);

    window.click("Close the room");
    window.click("Close it");
    window.await_name("Results of room");
    assert!(TcpStream::connect(address).is_err());
    window.click(&format!("Results of room {code}"));
    assert_lacks(&window.text(), "Ana");
    window.click("Show them");
    assert_has(&window.text(), "Ana\n0 of 1 right first time, with 2 not reached");
    window.click("Done");
    window.click("Delete room");
    window.confirm_with("Delete");
    window.await_name("Pupils join a room");
    assert_has(&home.run("results", "").failed(1), "no class");
}

#[test]
fn a_room_whose_window_was_closed_goes_on_in_the_next() {
    let home = Home::default();
    let mut window = with_a_room(&home);
    let mut ana = window.pupil("join Ana");
    let (token, way_in) = (ana.latest["token"].as_str().unwrap().to_owned(), window.way_in());
    window.click("Lock");
    window.click("Start");
    let before = ana.ok("flip 1 1")["view"].clone();
    drop(window);

    let mut window = Window::new(&home);
    window.0.state_mut().mention_unfinished_room();
    window.await_name(&format!("Room {} was not closed", way_in.1));
    window.click("Play with a class");
    window.await_name("Go on with room");
    window.click("Go on with room");
    assert_eq!(window.way_in(), way_in);
    assert_has(&window.text(), "The room is locked.");
    assert_eq!(window.pupil(&format!("rejoin {token}")).latest["view"], before);
}

#[test]
fn results_that_stop_short_at_a_damaged_line_say_so() {
    let home = Home::default();
    let mut window = with_a_room(&home);
    window.pupil("join Ana");
    drop(window);
    let room = fs::read_dir(home.path("data/rooms")).unwrap().next().unwrap().unwrap();
    let journal = room.path().join("journal.jsonl");
    fs::write(&journal, fs::read_to_string(&journal).unwrap() + "\0\n").unwrap();

    let mut window = Window::new(&home);
    window.click("Play with a class");
    window.await_name("Results of room");
    assert_has(&window.text(), "is damaged, so the room is as it was before that");
}
