//! A progress bar on standard error, for work that turns out to be slow.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parlour_host::decks::{Progress, Watcher};

/// Quicker work would only make the bar flicker.
const PATIENCE: Duration = Duration::from_millis(400);

/// Runs `work`. The bar shows only on a terminal, and is gone afterwards.
pub(crate) fn with_progress<T>(doing: &'static str, work: impl FnOnce(Watcher<'_>) -> T) -> T {
    let (started, bar) = (Instant::now(), OnceCell::new());
    let outcome = work(&|Progress { done, total }| {
        if started.elapsed() > PATIENCE {
            bar.get_or_init(|| new_bar(doing, done, total)).set_position(done as u64);
        }
        Ok(())
    });
    bar.get().inspect(|bar| bar.finish_and_clear());
    outcome
}

fn new_bar(doing: &'static str, done: usize, total: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} [{wide_bar}] {pos} of {len} pairs, {eta} left ");
    let style = style.expect("the template is valid").progress_chars("=> ");
    let bar = ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing)
        .with_position(done as u64);
    // The pairs so far took longer than the bar has existed.
    bar.reset_eta();
    bar
}
