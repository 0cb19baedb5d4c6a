//! The one job that the player is waiting for, with a dialog if the wait is long enough to notice.

use std::time::Duration;

use eframe::egui::Context;
use parlour_core::words::Message;
use parlour_host::decks::Progress;

use crate::services::clock::{Clock, Moment};
use crate::services::job::Job;
use crate::services::words::said;
use crate::widgets::progress_dialog;

/// What is left for the `Owner` of a task to do once its job has ended.
type Sequel<Owner> = Box<dyn FnOnce(&mut Owner)>;

/// Asks a job whether it has ended. If not, it gives its progress.
type Poll<Owner> = Box<dyn FnMut() -> Result<Sequel<Owner>, Progress>>;

/// Dropping it cancels the job.
pub(super) struct Task<Owner> {
    title: Message,
    began: Moment,
    poll: Poll<Owner>,
}

pub(super) enum TaskState<Owner> {
    Running,
    Ended(Sequel<Owner>),
    Cancelled,
}

impl<Owner> Task<Owner> {
    pub(super) fn new<T: Send + 'static>(
        ctx: &Context,
        title: Message,
        job: Job<T>,
        then: impl FnOnce(&mut Owner, T) + 'static,
    ) -> Self {
        let mut then = Some(then);
        let poll: Poll<Owner> = Box::new(move || {
            if let Some(outcome) = job.poll()
                && let Some(then) = then.take()
            {
                return Ok(Box::new(move |owner| then(owner, outcome)));
            }
            Err(job.progress())
        });
        Self { title, began: Clock::read(ctx, false).now(), poll }
    }

    /// Call at every frame.
    pub(super) fn follow(&mut self, ctx: &Context, clock: &Clock) -> TaskState<Owner> {
        const PATIENCE: Duration = Duration::from_millis(300);
        let progress = match (self.poll)() {
            Ok(sequel) => return TaskState::Ended(sequel),
            Err(progress) => progress,
        };
        if clock.has_reached(self.began + PATIENCE)
            && progress_dialog(ctx, &said(&self.title), progress)
        {
            return TaskState::Cancelled;
        }
        TaskState::Running
    }
}
