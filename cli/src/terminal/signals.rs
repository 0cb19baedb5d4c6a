//! Leaves the terminal and the disk in order when a signal ends or stops the program.

use parlour_host::end_without_leftovers;

use super::screen::stepping_aside;

/// Without handlers the program still works, so a failure here is not worth stopping for.
#[cfg(unix)]
pub(crate) fn watch() {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // A handler would undo `nohup`, which also takes the output off the terminal.
    let hang_up = io::stdout().is_terminal().then_some(SIGHUP);
    let watched = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter().chain(hang_up);
    let watched = watched.filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(watched) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let take_effect = || drop(emulate_default_handler(signal));
            if signal == SIGTSTP {
                stepping_aside(take_effect);
            } else {
                stepping_aside(|| end_without_leftovers(take_effect));
            }
        }
    });
}

/// A shell has its background jobs ignore Ctrl-C. Only Linux tells of that without `unsafe`.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Without a handler the program still works, so a failure here is not worth stopping for.
#[cfg(not(unix))]
pub(crate) fn watch() {
    const INTERRUPTED: i32 = 130;
    let _ = ctrlc::set_handler(|| {
        stepping_aside(|| end_without_leftovers(|| std::process::exit(INTERRUPTED)))
    });
}
