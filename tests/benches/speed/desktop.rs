//! The real window on Xvfb, with software rendering. Without Xvfb nothing here is measured.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use parlour_tests::memory::solution;
use parlour_tests::{Home, build};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

use crate::frames::fullest_board;
use crate::saves::CROWDED;
use crate::{median, milliseconds, peak_megabytes};

static PARLOUR_GUI: LazyLock<PathBuf> = LazyLock::new(|| build(&["--package", "parlour-gui"]));

/// Long enough for the window to have drawn everything and gone quiet.
const SETTLE: Duration = Duration::from_secs(4);

/// A process that is ended when it is dropped.
struct Process(Child);

impl Process {
    fn assert_is_running(&mut self) {
        assert!(self.0.try_wait().unwrap().is_none(), "the program has ended");
    }

    /// A program that had crashed would use no memory and no time.
    fn id(&mut self) -> u32 {
        self.assert_is_running();
        self.0.id()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    connection: RustConnection,
    _server: Process,
}

impl Desktop {
    fn start() -> Option<Self> {
        let arguments = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp".split(' ');
        let mut xvfb = Command::new("Xvfb");
        let mut server = Process(
            xvfb.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?,
        );
        LazyLock::force(&PARLOUR_GUI);
        let display = format!(":{}", BufReader::new(server.0.stdout.take()?).lines().next()?.ok()?);
        let (connection, screen) = RustConnection::connect(Some(&display)).unwrap();
        let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        connection
            .change_window_attributes(connection.setup().roots[screen].root, &watch)
            .unwrap()
            .check()
            .unwrap();
        Some(Self { display, connection, _server: server })
    }

    /// Returns once the window is on the screen, which eframe leaves until a frame is drawn.
    fn open(&self, home: &Home, save: Option<&str>) -> Process {
        let mut command = Command::new(&*PARLOUR_GUI);
        command
            .args(save)
            .current_dir(home.path(""))
            .env("PARLOUR_HOME", "data")
            .stderr(Stdio::null());
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LIBGL_ALWAYS_SOFTWARE", "1");
        let mut window = Process(command.spawn().unwrap());
        loop {
            match self.connection.poll_for_event().unwrap() {
                Some(Event::MapNotify(_)) => return window,
                Some(_) => {}
                None => sleep(Duration::from_millis(1)),
            }
            window.assert_is_running();
        }
    }

    fn peak_memory(&self, home: &Home, save: Option<&str>) -> Option<f64> {
        let mut window = self.open(home, save);
        sleep(SETTLE);
        peak_megabytes(window.id())
    }
}

pub(crate) fn first_frame() -> Option<f64> {
    let (desktop, home) = (Desktop::start()?, Home::default());
    // The home screen has to look through every save, so this is after a year or two of play.
    home.run("memory --save game.json", "").ok();
    home.run("resume game.json", solution(&home.read_json("game.json"), 8)).ok();
    fs::create_dir_all(home.path("data/saves")).unwrap();
    for game in 0..500 {
        fs::copy(home.path("game.json"), home.path(format!("data/saves/{game}.json"))).unwrap();
    }
    Some(median((0..11).map(|_| milliseconds(|| desktop.open(&home, None)))))
}

pub(crate) fn peak_memory() -> Option<f64> {
    Desktop::start()?.peak_memory(&fullest_board(), Some("game.json"))
}

/// What the worse of the crowded folders adds to the peak memory of the home screen.
pub(crate) fn memory_for_saves() -> Option<f64> {
    let desktop = Desktop::start()?;
    let [unfinished, finished] = CROWDED.each_ref().map(|home| desktop.peak_memory(home, None));
    Some(unfinished?.max(finished?) - desktop.peak_memory(&Home::default(), None)?)
}

pub(crate) fn idle_processor() -> Option<f64> {
    const WATCHED: Duration = Duration::from_secs(5);
    let (desktop, home) = (Desktop::start()?, fullest_board());
    let mut window = desktop.open(&home, Some("game.json"));
    sleep(SETTLE);
    let before = processor_time(window.id())?;
    sleep(WATCHED);
    Some(100.0 * processor_time(window.id())?.saturating_sub(before).div_duration_f64(WATCHED))
}

/// Of all a process's threads, to the nanosecond.
fn processor_time(process: u32) -> Option<Duration> {
    let of_thread = |thread: std::io::Result<fs::DirEntry>| {
        let statistics = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        statistics.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    fs::read_dir(format!("/proc/{process}/task")).ok()?.map(of_thread).sum()
}
