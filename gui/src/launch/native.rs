//! Reads the command line, and opens the native window.

use std::io::{self, Write};
use std::net::IpAddr;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{CommandFactory, Parser};
use eframe::egui::ViewportBuilder;
use parlour_core::{Seed, message};
use parlour_host::words::{Locale, without_isolation};
use parlour_host::{Store, end_without_leftovers};
use parlour_room::Listen;

use crate::app::App;
use crate::services::platform::Device;
use crate::services::words;
use crate::widgets::art::window_icon;
use crate::widgets::zoom::LEAST_ROOM;

/// Games from any word list or folder of photos, and small classics, in a window.
#[derive(Parser)]
#[command(name = "parlour-gui", version, max_term_width = 100)]
#[command(after_help = "Saves, scores, decks and settings are kept in your data folder, or in \
    PARLOUR_HOME if set.\n\nExample:\n  parlour-gui words.xlsx")]
struct Args {
    /// A save to go on with, or a deck to play: a word list, a spreadsheet, a package or a folder
    file: Option<PathBuf>,
    /// Deal the first game as this number always does; it is not ranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Have a class's room listen only on this address of this computer [default: all of them]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<IpAddr>,
    /// Its port; 0 is any that is free [default: the first free one from 7310]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the manual page, in roff
    #[arg(long, exclusive = true)]
    manual: bool,
}

const LINUX_HINT: &str = "\
The window needs a desktop (DISPLAY or WAYLAND_DISPLAY) and these libraries.
On Debian or Ubuntu:
  sudo apt install libx11-6 libxcursor1 libx11-xcb1 libxi6 libxkbcommon-x11-0 libgl1 libfontconfig1
and under Wayland also:
  sudo apt install libwayland-client0 libwayland-egl1 libegl1";

/// Runs the program on this process's command line, until its window is closed.
pub fn run() -> ExitCode {
    let Args { file, seed, listen, port, manual } = Args::parse();
    if manual {
        let mut roff = Vec::new();
        let printed = clap_mangen::Man::new(Args::command()).render(&mut roff).and_then(|()| {
            let roff = String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH NOTES");
            io::stdout().write_all(roff.as_bytes())
        });
        return printed.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let Err(cause) = open_window(file, seed.map(Seed), Listen { address: listen, port }) else {
        // An export or an import may still be under way.
        return end_without_leftovers(|| ExitCode::SUCCESS);
    };
    eprintln!("error: cannot open a window: {}", without_source_location(&cause));
    if cfg!(windows) {
        explain_in_a_box(without_source_location(&cause));
    }
    let needs_packages = cfg!(all(unix, not(target_os = "macos")));
    eprintln!(
        "{}",
        if needs_packages { LINUX_HINT } else { "The window needs OpenGL 2 or later." }
    );
    eprintln!("The same games play in a terminal: run parlour.");
    ExitCode::FAILURE
}

/// On Windows the program has no console, so whoever has double-clicked it would see nothing at all.
fn explain_in_a_box(why: &str) {
    let locale = Locale::of_the_system();
    let language = words::language_from(locale, &[parlour_host::fluent_file!(locale)]);
    let explanation = language.say(&message!("window-unopened", why));
    rfd::MessageDialog::new()
        .set_title("Parlour")
        .set_description(without_isolation(&explanation))
        .show();
}

fn open_window(file: Option<PathBuf>, seed: Option<Seed>, listen: Listen) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("parlour")
        .with_icon(window_icon())
        .with_inner_size([1100.0, 720.0])
        .with_min_inner_size(LEAST_ROOM);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // Some of the libraries beneath eframe panic if a system library is missing. Until the window
    // is open, a panic is taken for that.
    let is_open = Arc::new(AtomicBool::new(false));
    let (report, should_report) = (panic::take_hook(), is_open.clone());
    panic::set_hook(Box::new(move |panic| {
        if should_report.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|window| {
        is_open.store(true, Ordering::Relaxed);
        let ctx = &window.egui_ctx;
        let mut app = App::new(ctx, Store::for_this_user(), Device::new(ctx));
        app.set_system_locale(Locale::of_the_system());
        app.set_seed(seed);
        app.set_listening(listen);
        app.mention_unfinished_room();
        match file {
            Some(file) => app.open(&file),
            None => app.open_gently_if_chosen(),
        }
        Ok(Box::new(app))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Parlour", options, create))) {
        Ok(Err(eframe::Error::NoGlutinConfigs(..))) => Err("OpenGL is not available".into()),
        Ok(result) => result.map_err(|error| error.to_string()),
        Err(panic) if is_open.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            Err(text.or(panic.downcast_ref().copied()).unwrap_or("a library failed").into())
        }
    }
}

/// winit starts its messages with a line of its own source, which would only mislead.
fn without_source_location(message: &str) -> &str {
    let after_location = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_location.map_or(message, |(_, cause)| cause)
}
