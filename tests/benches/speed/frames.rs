//! The window's own share of a frame: everything up to the triangles, with no display.

use std::hint::black_box;
use std::time::Duration;

use eframe::egui::accesskit::TreeUpdate;
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2};
use parlour_core::deck::Phrase;
use parlour_core::words::Message;
use parlour_gui::{App, SoundSystem, Speech};
use parlour_host::Store;
use parlour_host::sound::{Channel, Clip, Recorder};
use parlour_tests::Home;
use parlour_tests::memory::pairs_in;

use crate::decks::FILES;
use crate::saves::CROWDED;
use crate::{median, milliseconds};

struct Silence;

impl SoundSystem for Silence {
    fn play(&mut self, _: Channel, _: Clip) {}

    fn speak(&mut self, _: Phrase, then: Box<dyn FnOnce(Speech) + Send>) {
        then(Speech::Over);
    }

    fn record(&mut self, _: Recorder) {}

    fn fault(&mut self) -> Option<Message> {
        None
    }
}

/// The largest board with all but one pair face up, which is when there is most to draw.
pub(crate) fn fullest_board() -> Home {
    let home = Home::in_memory();
    home.run("memory --size 20x20 --save game.json", "").ok();
    home.run("resume game.json", pairs_in(&home.read_json("game.json"))[1..].concat().join("\n"))
        .ok();
    home
}

pub(crate) fn memory() -> f64 {
    frame(&fullest_board(), "Row 20, column 20", hover)
}

fn largest_grid() -> Home {
    let home = Home::in_memory();
    home.run("pacman --size 100x100 --cookies 100 --save game.json", "").ok();
    home
}

pub(crate) fn pacman() -> f64 {
    frame(&largest_grid(), "The grid is 100x100", hover)
}

/// Each frame makes a move, with its save and its sound.
pub(crate) fn pacman_moving() -> f64 {
    let home = largest_grid();
    let found = frame(&home, "The grid is 100x100", |frame| {
        let key = [Key::ArrowRight, Key::ArrowDown][usize::from(frame % 2)];
        let modifiers = Modifiers::NONE;
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    });
    assert!(home.read_json("game.json")["summary"]["cookies_eaten"].as_u64() > Some(190));
    found
}

pub(crate) fn blackjack() -> f64 {
    let home = Home::in_memory();
    let stack = "8S,KD,9C,AH,5D,6C,8H,QS,7D,7C,6H,10C,8D,8C,2S";
    home.run(&format!("blackjack --computers 4 --stack {stack} --save game.json"), "10\np\np\np\n")
        .ok();
    frame(&home, "You, hand 4", hover)
}

fn hover(frame: u16) -> Event {
    Event::PointerMoved(pos2(f32::from(frame) * 5.0, 400.0))
}

/// The window at 1920x1080.
struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn new(home: &Home) -> Self {
        let ctx = Context::default();
        Self { app: App::new(&ctx, Store::in_folder(home.path("data")), Silence), ctx }
    }

    fn run(&mut self, event: Event) -> Option<TreeUpdate> {
        let Self { ctx, app } = self;
        let screen_rect =
            Some(Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0) / ctx.zoom_factor()));
        let input = RawInput { screen_rect, events: vec![event], ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let names = output.platform_output.accesskit_update.take();
        output.drop_without_applying_deltas();
        names
    }

    /// A widget's name that starts with `sign` shows that the right screen was measured.
    fn assert_shows(&mut self, sign: &str) {
        self.ctx.enable_accesskit();
        let nodes = self.run(hover(0)).unwrap().nodes;
        let mut names = nodes.iter().filter_map(|(_, node)| node.label().or(node.value()));
        assert!(names.any(|name| name.starts_with(sign)), "no {sign:?} on the screen");
    }
}

/// The median frame of `game.json`.
fn frame(home: &Home, sign: &str, event: fn(u16) -> Event) -> f64 {
    let mut window = Window::new(home);
    window.app.open(&home.path("game.json"));
    let found = median((0..200).map(|frame| milliseconds(|| window.run(event(frame)))));
    window.assert_shows(sign);
    found
}

/// The longest frame from dropping a large deck on an open window until its board is dealt.
pub(crate) fn loading() -> f64 {
    let longest = |deck: &str| {
        let mut window = Window::new(&FILES);
        for frame in 0..5 {
            window.run(hover(frame));
        }
        window.app.open(&FILES.path(deck));
        let mut longest: f64 = 0.0;
        while window.app.is_busy() {
            longest = longest.max(milliseconds(|| window.run(hover(0))));
            std::thread::sleep(Duration::from_millis(16));
        }
        window.assert_shows("Row 4, column 4");
        longest
    };
    ["words.csv", "words.xlsx", "photos"].map(longest).into_iter().fold(0.0, f64::max)
}

/// The longest frame from opening a long, finished game until its review is ready.
pub(crate) fn reviewing() -> f64 {
    let home = crate::coach::long_game();
    let mut window = Window::new(&home);
    for frame in 0..5 {
        window.run(hover(frame));
    }
    window.app.open(&home.path("game.json"));
    let (mut longest, mut frames) = (0.0_f64, 0);
    // A window with no clock takes each frame for a sixtieth of a second.
    while window.app.is_busy() || frames < 200 {
        longest = longest.max(milliseconds(|| window.run(hover(0))));
        frames += 1;
    }
    window.assert_shows("Review");
    longest
}

/// The first frame of the home screen, in the slower of the crowded folders.
pub(crate) fn home() -> f64 {
    let first_frame = |home: &Home| {
        let mut window = Window::new(home);
        let time = milliseconds(|| window.run(hover(0)));
        window.assert_shows("Your decks");
        time
    };
    CROWDED.iter().map(|home| median((0..9).map(|_| first_frame(home)))).fold(0.0, f64::max)
}
