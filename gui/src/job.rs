//! Work on another thread, so that the window never waits for a file.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use eframe::egui::Context;
use parlour_host::decks::{Cancelled, Progress, Watcher};

/// Work that will give a `T`. Dropping it tells the work to stop.
pub(crate) struct Job<T>(Arc<Mutex<State<T>>>);

struct State<T> {
    progress: Progress,
    outcome: Option<thread::Result<T>>,
    is_cancelled: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Starts it. There will be a frame whenever it has news.
    pub(crate) fn start(
        ctx: &Context,
        work: impl FnOnce(Watcher<'_>) -> T + Send + 'static,
    ) -> Self {
        let state = State { progress: Progress::default(), outcome: None, is_cancelled: false };
        let job = Self(Arc::new(Mutex::new(state)));
        let (ctx, state) = (ctx.clone(), job.0.clone());
        thread::spawn(move || {
            let watch = |progress| {
                lock(&state).progress = progress;
                ctx.request_repaint();
                if lock(&state).is_cancelled { Err(Cancelled) } else { Ok(()) }
            };
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&watch)));
            lock(&state).outcome = Some(outcome);
            ctx.request_repaint();
        });
        job
    }

    /// What it gave, once, when it has ended. A panic in it is passed on, and not waited on for ever.
    pub(crate) fn poll(&self) -> Option<T> {
        let outcome = lock(&self.0).outcome.take()?;
        Some(outcome.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }

    /// Empties a slot whose job has ended.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let outcome = slot.as_ref()?.poll()?;
        *slot = None;
        Some(outcome)
    }

    pub(crate) fn progress(&self) -> Progress {
        lock(&self.0).progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        lock(&self.0).is_cancelled = true;
    }
}

fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
