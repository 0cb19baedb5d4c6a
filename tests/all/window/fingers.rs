//! A phone, and a small child's way of pressing it.

use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, TouchDeviceId, TouchId, TouchPhase,
    Vec2, vec2,
};
use parlour_host::Store;
use parlour_tests::{Home, assert_has};

use super::{Ears, Window, moves, name_of, pairs};

const PHONES: [[f32; 2]; 2] = [[390.0, 844.0], [390.0, 664.0]];

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Window {
    pub(super) fn on_phone(home: &Home, size: [f32; 2]) -> Self {
        Self::of_size(size, Store::in_folder(home.path("data")), Ears::default())
    }

    /// Presses at `from`, slides over so many frames, and lets go.
    pub(super) fn slide(&mut self, from: Pos2, by: Vec2, frames: u16) {
        self.0.input_mut().events.extend([Event::PointerMoved(from), button(from, true)]);
        for frame in 1..=frames {
            self.0.step();
            self.0
                .input_mut()
                .events
                .push(Event::PointerMoved(from + by * f32::from(frame) / f32::from(frames)));
        }
        self.0.step();
        self.0.input_mut().events.extend([button(from + by, false), Event::PointerGone]);
        self.wait(1);
    }

    fn tiles(&self) -> Vec<Rect> {
        self.nodes()
            .filter(|node| name_of(node).starts_with("Row "))
            .map(|node| node.rect())
            .collect()
    }
}

#[test]
fn a_press_counts_however_long_and_unsteady_if_it_ends_on_its_own_tile() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory");
    let [first, second] =
        ["Row 1, column 1", "Row 1, column 2"].map(|tile| window.rect(tile).center());
    window.slide(first, second - first, 5);
    assert_eq!(moves(&home), [""; 0]);
    window.slide(first, vec2(30.0, 25.0), 3);
    window.slide(second, Vec2::ZERO, 30);
    assert_eq!(moves(&home), ["flip 1 1", "flip 1 2"]);
}

#[test]
fn a_tap_within_one_frame_does_not_also_press_the_dialog_that_it_opens() {
    let home = Home::default();
    let mut window = Window::on_phone(&home, PHONES[1]);
    window.click("Your decks");
    window.click("Type one in");
    let pos = window.rect("First side: more").center();
    let tap = [true, false].map(|pressed| button(pos, pressed));
    window.0.input_mut().events.extend(tap);
    window.wait(1);
    window.get("Done");
}

#[test]
fn the_very_first_swipe_scrolls_and_changes_nothing_that_it_starts_on() {
    for start in ["Chips", "More chips"] {
        let home = Home::default();
        let mut window = Window::on_phone(&home, PHONES[1]);
        // The page tells egui of a touch screen in this way, as it starts.
        let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
        window.0.event(Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None });
        window.click("Blackjack");
        let before = window.rect(start);
        window.slide(before.center(), vec2(12.0, -120.0), 6);
        assert!(window.rect(start).top() < before.top() - 60.0, "{start}");
        assert!(!home.path("data/settings.json").exists(), "{start}");
    }
}

#[test]
fn a_number_is_replaced_by_typing_and_stepped_by_the_arrows() {
    let home = Home::default();
    let mut window = Window::new(&home);
    window.click("Memory");
    window.click("Pairs, 2 to");
    window.type_text("1");
    window.type_text("2");
    window.get("Animals, 12 pairs");
    window.press(&[Key::ArrowUp]);
    window.get("Animals, 13 pairs");
}

#[test]
fn a_board_fills_an_upright_phone_with_tiles_that_words_fit_on() {
    for (size, narrowest) in PHONES.into_iter().zip([100.0, 75.0]) {
        let home = Home::default();
        home.run("memory --deck french --pairs 10 --save game.json", "").ok();
        let mut window = Window::on_phone(&home, size).open(&home, "game.json");
        let tiles = window.tiles();
        let board = tiles.iter().fold(Rect::NOTHING, |board, tile| board.union(*tile));
        assert!(
            tiles[0].width() >= narrowest && board.area() > 0.55 * size[0] * size[1],
            "{board:?}"
        );

        // The keys and the names go by what is on the screen, and the save by its own rows.
        window.press(&[Key::ArrowDown, Key::Enter]);
        assert_has(&window.announcement(), "at row 2, column 1");
        assert!(moves(&home)[0].starts_with("flip 1 "));
        assert_eq!(window.tiles(), tiles);
    }
}

#[test]
fn while_a_miss_is_up_the_marker_is_on_whoever_flips_next() {
    let home = Home::default();
    let mut window = Window::dealt(&home, "memory --player Red --player Blue");
    for pair in &pairs(&home, "game.json")[..2] {
        window.click(&pair[0]);
    }
    assert_eq!(
        [window.name("Red:"), window.name("Blue:")],
        ["Red: 0 pairs", "Blue: 0 pairs, to play"]
    );
}

#[test]
fn the_review_of_a_full_table_can_be_reached_without_scrolling() {
    let home = Home::default();
    let players = "--player A --player B --player C --player D --player E";
    home.run(&format!("blackjack {players} --rounds 1 --stack 2S,2H,2D,2C,3S,9S,9H,9D,9C,8S,8H,8D --save game.json"), "10\n".repeat(5) + &"s\n".repeat(5)).ok();
    let mut window = Window::on_phone(&home, PHONES[1]).open(&home, "game.json");
    window.wait(3);
    window.await_name("Play again");
    assert!(window.rect("Review").bottom() < PHONES[1][1]);
    window.click("Review");
    window.get("Result");
    window.get("Luck");
}

#[test]
fn no_amount_is_cut_short_at_a_full_table() {
    let home = Home::default();
    let players = "--player A --player B --player C --player D --player E";
    let table = format!("blackjack {players} --stack KS,KH,KD,KC,QS,9S,QH,QD,QC,JS,JH,8D");
    for (save, stands, amount) in [("bet.json", 0, "250"), ("won.json", 5, "+250")] {
        let moves = "250\n".repeat(5) + &"s\n".repeat(stands);
        home.run(&format!("{table} --save {save}"), moves).ok();
        let mut window = Window::on_phone(&home, PHONES[1]).open(&home, save);
        window.wait(3);
        let is_whole_amount = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().ends_with(amount) && !text.galley.elided);
        let shapes = &window.0.output().shapes;
        assert_eq!(shapes.iter().filter(|clipped| is_whole_amount(&clipped.shape)).count(), 5);
    }
}

#[test]
fn the_editor_shows_several_pairs() {
    let home = Home::default();
    home.run("deck import - --name week", "a,b\nc,d\ne,f\ng,h\ni,j").ok();
    let mut window = Window::on_phone(&home, PHONES[1]);
    window.click("Your decks");
    window.await_name("Edit week");
    window.click("Edit week");
    assert!(window.rect("Pair 4:").bottom() < window.rect("5 pairs").top());
}
