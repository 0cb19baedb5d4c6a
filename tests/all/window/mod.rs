//! The window, with no display, as a screen reader finds it: by role and by name.

mod blackjack;
mod camera;
mod class;
mod coach;
mod decks;
mod drill;
mod ears;
mod editor;
mod fingers;
mod home;
mod homework;
mod languages;
mod learning;
mod maze;
mod memory;
mod pacman;
mod pictures;
mod readings;
mod results;
mod settings;
mod side_tools;
mod sounds;
mod speech;
mod tour;

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use parlour_gui::App;

use parlour_host::Store;
use parlour_room::Listen;
use parlour_tests::Home;
use parlour_tests::memory::pairs_in;

use self::camera::Camera;
use self::ears::Ears;

/// The time from one frame to the next, in seconds.
const FRAME: f32 = 0.1;

struct Window(Harness<'static, App>, Camera);

impl Window {
    fn with(store: Store, ears: Ears) -> Self {
        Self::of_size([1280.0, 800.0], store, ears)
    }

    fn of_size(size: [f32; 2], store: Store, ears: Ears) -> Self {
        let camera = Camera::default();
        let builder =
            Harness::builder().renderer(camera.clone()).with_size(size).with_step_dt(FRAME);
        let mut harness = builder
            .with_max_steps(50)
            .build_eframe(|window| App::new(&window.egui_ctx, store, ears));
        harness
            .state_mut()
            .set_listening(Listen { address: Some([127, 0, 0, 1].into()), port: Some(0) });
        Self(harness, camera)
    }

    /// At the home screen.
    fn new(home: &Home) -> Self {
        Self::with(Store::in_folder(home.path("data")), Ears::default())
    }

    /// At a new game that the terminal has dealt into `game.json`.
    fn dealt(home: &Home, arguments: &str) -> Self {
        home.run(&format!("{arguments} --save game.json"), "").ok();
        Self::new(home).open(home, "game.json")
    }

    fn open(mut self, home: &Home, save: &str) -> Self {
        self.0.state_mut().open(&home.path(save));
        self.0.run_steps(2);
        self
    }

    /// In pixels, whatever it is zoomed to.
    fn size(&self) -> Vec2 {
        (self.0.ctx.content_rect().size() * self.0.ctx.zoom_factor()).round()
    }

    /// The window takes a frame to zoom, and a dialog another to find its size.
    fn resize(&mut self, size: Vec2) {
        self.0.set_size(size / self.0.ctx.zoom_factor());
        self.0.run_steps(3);
    }

    /// All that was painted in the last frame, each with what it is clipped to.
    fn shapes(&self) -> Vec<(Rect, &Shape)> {
        let mut shapes: Vec<_> =
            self.0.output().shapes.iter().map(|one| (one.clip_rect, &one.shape)).collect();
        let mut next = 0;
        while let Some(&(clip, shape)) = shapes.get(next) {
            if let Shape::Vec(inner) = shape {
                shapes.extend(inner.iter().map(|shape| (clip, shape)));
            }
            next += 1;
        }
        shapes
    }

    fn photograph(&self, path: &Path) {
        self.1.picture(&self.0.ctx, self.0.output().shapes.clone()).save(path).unwrap();
    }

    fn wait(&mut self, seconds: u16) {
        self.0.run_steps(usize::from(seconds) * 10);
    }

    /// A real window draws a frame only if it has asked for one.
    #[track_caller]
    fn next_frame(&mut self) {
        assert!(self.0.ctx.has_requested_repaint(), "it has gone to sleep at:\n{}", self.text());
        self.0.step();
    }

    /// Runs until a name that starts this way is on the screen, and returns how long that took.
    #[track_caller]
    fn wait_for(&mut self, start: &str) -> f64 {
        let began = self.0.ctx.time();
        while self.find(start).is_none() {
            assert!(self.0.ctx.time() < began + 60.0, "no {start:?} in:\n{}", self.text());
            self.next_frame();
        }
        self.0.ctx.time() - began
    }

    /// Runs frames until other threads have put a name that starts this way on the screen.
    #[track_caller]
    fn await_name(&mut self, start: &str) {
        let began = Instant::now();
        while self.0.state().is_busy() || self.find(start).is_none() {
            assert!(began.elapsed() < Duration::from_secs(30), "no {start:?} in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        self.0.run_steps(6);
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.0.query_all_by(|node| node.role() != Role::TextRun)
    }

    /// The frontmost widget whose name starts this way.
    fn find(&self, start: &str) -> Option<Node<'_>> {
        let is_spoken_only = |node: &Node<'_>| node.accesskit_node().role() == Role::Status;
        self.nodes().filter(|node| !is_spoken_only(node) && name_of(node).starts_with(start)).last()
    }

    #[track_caller]
    fn get(&self, start: &str) -> Node<'_> {
        self.find(start).unwrap_or_else(|| panic!("no {start:?} in:\n{}", self.text()))
    }

    #[track_caller]
    fn name(&self, start: &str) -> String {
        name_of(&self.get(start))
    }

    #[track_caller]
    fn rect(&self, start: &str) -> Rect {
        self.get(start).rect()
    }

    /// Every name and description, one to a line.
    fn text(&self) -> String {
        let words = |node: Node<'_>| {
            [name_of(&node), node.accesskit_node().description().unwrap_or_default()]
        };
        self.nodes()
            .flat_map(words)
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// What a screen reader was last told to say.
    fn announcement(&self) -> String {
        name_of(&self.0.get_by_role(Role::Status))
    }

    fn focused(&self) -> String {
        self.nodes().find(Node::is_focused).map(|node| name_of(&node)).unwrap_or_default()
    }

    /// Clicks with the mouse, and leaves time for it not to be taken for half of a double click.
    #[track_caller]
    fn click(&mut self, start: &str) {
        if !self.0.ctx.content_rect().contains_rect(self.rect(start)) {
            self.get(start).scroll_to_me();
            self.wait(1);
        }
        self.click_at(self.rect(start).center());
        self.0.run_steps(5);
    }

    /// Clicks the button with exactly this `name` in a dialog, behind which others start the same way.
    fn confirm_with(&mut self, name: &str) {
        let button = self.nodes().filter(|node| name_of(node) == name).last().unwrap();
        self.click_at(button.rect().center());
    }

    fn click_at(&mut self, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.0.input_mut().events.extend([Event::PointerMoved(pos), press(true), press(false)]);
        self.0.run_steps(2);
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.key_press(key);
            self.0.run_steps(2);
        }
    }

    /// Presses Tab until the focus is on a name that starts this way.
    #[track_caller]
    fn tab_to(&mut self, start: &str) {
        for _ in 0..60 {
            if self.focused().starts_with(start) {
                return;
            }
            self.press(&[Key::Tab]);
        }
        panic!("Tab never reaches {start:?} in:\n{}", self.text());
    }

    fn type_text(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.0.run_steps(2);
    }

    /// Replaces what a field holds.
    fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_text(text);
        self.press(&[Key::Tab]);
    }
}

fn name_of(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    let name = if node.role() == Role::Label { node.value() } else { node.label() };
    name.unwrap_or_default()
}

/// How the names of the two tiles of each pair in a save start.
fn pairs(home: &Home, save: impl AsRef<Path>) -> Vec<[String; 2]> {
    let name = |position: &String| format!("Row {}:", position.replace(' ', ", column "));
    pairs_in(&home.read_json(save)).iter().map(|pair| [name(&pair[0]), name(&pair[1])]).collect()
}

fn moves(home: &Home) -> Vec<String> {
    serde_json::from_value(home.read_json("game.json")["moves"].take()).unwrap()
}

fn set(home: &Home, settings: &str) {
    std::fs::create_dir_all(home.path("data")).unwrap();
    std::fs::write(home.path("data/settings.json"), settings).unwrap();
}

/// Plays one deal in both front ends, and checks that they leave the very same file.
#[track_caller]
fn assert_same_save(arguments: &str, typed: &str, play: impl FnOnce(&mut Window)) {
    let home = Home::default();
    let mut window = Window::dealt(&home, arguments);
    std::fs::copy(home.path("game.json"), home.path("typed.json")).unwrap();
    home.run("resume typed.json", typed).ok();
    play(&mut window);

    let [clicked, typed] =
        ["game.json", "typed.json"].map(|save| std::fs::read_to_string(home.path(save)).unwrap());
    assert_eq!(clicked, typed);
    assert!(moves(&home).len() >= 5);
}
