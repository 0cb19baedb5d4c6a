//! A progress bar on standard error, for work that turns out to be slow.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Quicker work would only make the bar flicker.
const PATIENCE: Duration = Duration::from_millis(400);

/// It shows only on a terminal, and is gone once it is dropped.
pub(crate) struct Bar {
    doing: &'static str,
    unit: &'static str,
    started: Instant,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub(crate) fn new(doing: &'static str, unit: &'static str) -> Self {
        Self { doing, unit, started: Instant::now(), shown: OnceLock::new() }
    }

    pub(crate) fn set(&self, done: u64, total: u64) {
        if self.started.elapsed() > PATIENCE {
            self.shown.get_or_init(|| self.appear(done, total)).set_position(done);
        }
    }

    fn appear(&self, done: u64, total: u64) -> ProgressBar {
        let template = "{msg} [{wide_bar}] {human_pos} of {human_len} {prefix}, {eta} left ";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(total)
            .with_style(style.progress_chars("=> "))
            .with_message(self.doing)
            .with_prefix(self.unit)
            .with_position(done);
        // The work so far took longer than the bar has existed.
        bar.reset_eta();
        bar
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.shown.get().inspect(|bar| bar.finish_and_clear());
    }
}
