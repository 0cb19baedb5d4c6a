//! The window's own share of a frame: everything up to the triangles, with no display.

use std::rc::Rc;

use eframe::egui::{Context, Event, Pos2, RawInput, Rect, pos2};
use parlour_gui::{App, Channel, Clip, Speaker};
use parlour_host::Disk;
use parlour_tests::Home;
use parlour_tests::memory::pairs_in;

use crate::{median, milliseconds};

struct Silence;

impl Speaker for Silence {
    fn play(&mut self, _: Channel, _: Clip) {}

    fn fault(&mut self) -> Option<String> {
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
    frame(&fullest_board())
}

pub(crate) fn pacman() -> f64 {
    let home = Home::in_memory();
    home.run("pacman --size 100x100 --cookies 100 --save game.json", "").ok();
    frame(&home)
}

pub(crate) fn blackjack() -> f64 {
    let home = Home::in_memory();
    let stack = "8S,KD,9C,AH,5D,6C,8H,QS,7D,7C,6H,10C,8D,8C,2S";
    home.run(&format!("blackjack --computers 4 --stack {stack} --save game.json"), "10\np\np\np\n")
        .ok();
    frame(&home)
}

/// The median frame of `game.json` at 1920x1080, with the pointer moving over it.
fn frame(home: &Home) -> f64 {
    let ctx = Context::default();
    let mut app = App::new(&ctx, Rc::new(Disk::at(home.path("data"))), Silence);
    app.open(&home.path("game.json"));
    median((0..1000_u16).map(|frame| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(
                Pos2::ZERO,
                pos2(1920.0, 1080.0) / ctx.zoom_factor(),
            )),
            events: vec![Event::PointerMoved(pos2(frame.into(), 400.0))],
            ..RawInput::default()
        };
        milliseconds(|| {
            let mut output = ctx.run_ui(input, |ui| app.show(ui));
            let triangles =
                ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
            output.drop_without_applying_deltas();
            triangles
        })
    }))
}
