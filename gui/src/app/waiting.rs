//! Starts and follows the one task that the player is waiting for.

use eframe::egui::Context;
use parlour_core::words::Message;
use parlour_host::decks::Watcher;

use super::App;
use super::task::{Task, TaskState};
use crate::services::job::Job;
use crate::services::platform;

impl App {
    /// Waits for the job that `start` starts, and `then` acts on what it gives, unless the player
    /// cancels it or leaves the screen. Nothing is started while there is another task.
    pub(super) fn wait_for<T: Send + 'static>(
        &mut self,
        title: Message,
        start: impl FnOnce(&Context) -> Job<T>,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        if self.task.is_none() {
            self.task = Some(Task::new(&self.ctx, title, start(&self.ctx), then));
        }
    }

    /// Does `work` outside the frame, and waits for it as [`Self::wait_for`] does. A page does it again
    /// after any errands that it asks for.
    pub(super) fn start_task<T: Send + 'static>(
        &mut self,
        title: Message,
        work: impl Fn(Watcher<'_>) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        self.wait_for(title, |ctx| platform::start_on_files(ctx, work), then);
    }

    pub(super) fn follow_task(&mut self) {
        let Some(task) = &mut self.task else { return };
        match task.follow(&self.ctx, &self.clock) {
            TaskState::Running => {}
            TaskState::Ended(sequel) => {
                self.task = None;
                self.ctx.request_repaint();
                sequel(self);
            }
            TaskState::Cancelled => {
                self.task = None;
                // The work may have changed the library before it heard of the cancelling.
                self.decks.refresh();
            }
        }
    }
}
