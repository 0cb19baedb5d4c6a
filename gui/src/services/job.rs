//! Work that is done outside a frame, on another thread where there are any.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use eframe::egui::Context;
use parlour_host::decks::{Cancelled, Progress, Watcher};

use super::threads;

/// Work that will give a `T`. Dropping it tells the work to stop.
pub(crate) struct Job<T>(Arc<Mutex<State<T>>>);

/// The other end of a [`Job`], for whatever does the work.
pub(crate) struct Worker<T> {
    ctx: Context,
    state: Arc<Mutex<State<T>>>,
}

struct State<T> {
    progress: Progress,
    outcome: Option<thread::Result<T>>,
    is_cancelled: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Starts the `work`. There will be a frame whenever it has news.
    pub(crate) fn start(
        ctx: &Context,
        work: impl FnOnce(Watcher<'_>) -> T + Send + 'static,
    ) -> Self {
        let (job, worker) = Self::awaiting(ctx);
        threads::spawn(move || {
            let watch = |progress| worker.report(progress);
            worker.end(panic::catch_unwind(AssertUnwindSafe(|| work(&watch))));
        });
        job
    }

    /// Starts `work` that nobody needs, if that can be done without holding anything up.
    pub(crate) fn start_if_free(
        ctx: &Context,
        work: impl FnOnce(Watcher<'_>) -> T + Send + 'static,
    ) -> Option<Self> {
        threads::HAS_THREADS.then(|| Self::start(ctx, work))
    }

    /// A job that has nothing to wait for.
    pub(crate) fn ended(ctx: &Context, outcome: T) -> Self {
        let (job, worker) = Self::awaiting(ctx);
        worker.give(outcome);
        job
    }

    /// A job whose work is for the caller to arrange.
    pub(crate) fn awaiting(ctx: &Context) -> (Self, Worker<T>) {
        let state = State { progress: Progress::default(), outcome: None, is_cancelled: false };
        let state = Arc::new(Mutex::new(state));
        (Self(state.clone()), Worker { ctx: ctx.clone(), state })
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

impl<T> Worker<T> {
    pub(crate) fn report(&self, progress: Progress) -> Result<(), Cancelled> {
        lock(&self.state).progress = progress;
        self.ctx.request_repaint();
        if lock(&self.state).is_cancelled { Err(Cancelled) } else { Ok(()) }
    }

    pub(crate) fn give(self, outcome: T) {
        self.end(Ok(outcome));
    }

    fn end(&self, outcome: thread::Result<T>) {
        lock(&self.state).outcome = Some(outcome);
        self.ctx.request_repaint();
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
