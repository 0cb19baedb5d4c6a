//! The one job that the player is waiting for, with a dialog if the wait is long enough to notice.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Sense, Ui, WidgetInfo, vec2};
use parlour_host::decks::{Progress, Watcher};

use crate::clock::{Clock, Moment};
use crate::job::Job;
use crate::screens::Route;
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Answer, Button, Text, dialog};

/// What is left to do on the window's thread.
pub(crate) type Sequel = Box<dyn FnOnce(&mut Shared) -> Option<Route> + Send>;

pub(crate) struct Task {
    title: String,
    job: Job<Sequel>,
    began: Moment,
}

impl Shared {
    /// Does `work` as a job and `then` with its result, unless the player cancels it or
    /// leaves the screen. A second task is not started while there is a first.
    pub(crate) fn start_task<T: Send + 'static>(
        &mut self,
        title: &str,
        work: impl FnOnce(Watcher<'_>) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Self) -> Option<Route> + Send + 'static,
    ) {
        if self.task.is_none() {
            let job = Job::start(&self.ctx, |watch| -> Sequel {
                let outcome = work(watch);
                Box::new(|shared| then(outcome, shared))
            });
            self.await_task(title, job);
        }
    }

    /// The same for a job that has been started.
    pub(crate) fn await_task(&mut self, title: &str, job: Job<Sequel>) {
        let began = Clock::read(&self.ctx, false).now();
        self.task.get_or_insert_with(|| Task { title: title.into(), job, began });
    }
}

/// Call at every frame. Returns where a task that has ended leads.
pub(crate) fn follow(ctx: &Context, shared: &mut Shared) -> Option<Route> {
    const PATIENCE: Duration = Duration::from_millis(300);
    let task = shared.task.as_ref()?;
    if let Some(sequel) = task.job.poll() {
        shared.task = None;
        ctx.request_repaint();
        return sequel(shared);
    }
    if shared.clock.has_reached(task.began + PATIENCE) {
        let cancel = [((), Button::new("Cancel").default())];
        // A stray click outside must not throw a long import away.
        let is_cancelled =
            match dialog(ctx, &task.title, &cancel, |ui| show_progress(ui, task.job.progress())) {
                Some(Answer::Pressed(())) => true,
                Some(Answer::Dismissed) => !ctx.input(|input| input.pointer.any_click()),
                None => false,
            };
        if is_cancelled {
            // It may have been too late.
            shared.shelf.refresh(ctx);
            shared.task = None;
        }
    }
    None
}

fn show_progress(ui: &mut Ui, Progress { done, total }: Progress) {
    let palette = Palette::of(ui.ctx());
    if total == 0 {
        Text::new("Please wait…", Type::Body, palette.quiet).show(ui);
        return;
    }
    let words = format!("{done} of {total} pairs");
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &words));
    let filled =
        bar.with_max_x(bar.left() + (bar.width() * done as f32 / total as f32).max(bar.height()));
    ui.painter().rect_filled(bar, 7, palette.line);
    ui.painter().rect_filled(filled, 7, palette.accent);
    Text::new(&words, Type::Body, palette.quiet).show(ui);
}
