//! Removing a deck, bringing it back, and tidying away what is no longer needed.

use eframe::egui::{Context, Ui};
use parlour_host::StoreError;
use parlour_host::decks::{Clutter, Library, LibraryError};

use crate::art::Icon;
use crate::job::Job;
use crate::notices::{Notices, Offer};
use crate::platform::files;
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Button, Text, button_row, confirm, panel};

#[derive(Default)]
pub(super) struct Removal {
    /// The deck that the player is being asked about.
    pub(super) to_remove: Option<String>,
    finding_clutter: Option<Job<Result<Clutter, StoreError>>>,
    to_tidy: Option<Clutter>,
}

impl Removal {
    pub(super) fn is_busy(&self) -> bool {
        self.finding_clutter.is_some()
    }

    /// Adds a panel with the removed decks and the way to tidy, if there are either.
    pub(super) fn show_panel(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let data_folder = shared.shelf.library.data_folder().map(ToOwned::to_owned);
        if shared.shelf.removed.is_empty() && data_folder.is_none() {
            return;
        }
        let palette = Palette::of(ui.ctx());
        panel(ui, "Removed decks", |ui| {
            let about = format!("A removed deck can be restored {}.", files::REMOVED_UNTIL);
            Text::new(&about, Type::Body, palette.quiet).show(ui);
            for (place, name) in shared.shelf.removed.clone().into_iter().enumerate() {
                if ui.push_id(place, |ui| show_removed(ui, &name)).inner {
                    restore(name, shared);
                }
            }
            if let Some(folder) = data_folder
                && Button::new("Tidy up").icon(Icon::Bin).show(ui)
            {
                self.finding_clutter =
                    Some(Job::start(ui.ctx(), move |_| Clutter::in_folder(&folder)));
            }
        });
    }

    /// Call at every frame.
    pub(super) fn ask(&mut self, ctx: &Context, shared: &mut Shared) {
        self.confirm_removal(ctx, shared);
        match Job::finish(&mut self.finding_clutter) {
            Some(Ok(clutter)) if clutter.is_empty() => {
                shared.notices.inform(clutter.account().join(" "));
            }
            Some(Ok(clutter)) => self.to_tidy = Some(clutter),
            Some(Err(error)) => shared.notices.add_error(error),
            None => {}
        }
        self.confirm_tidying(ctx, shared);
    }

    fn confirm_removal(&mut self, ctx: &Context, shared: &mut Shared) {
        let Some(name) = &self.to_remove else { return };
        let detail = format!(
            "You can restore {name} {}. Saved games keep their tiles.",
            files::REMOVED_UNTIL
        );
        let Some(is_sure) = confirm(ctx, "Remove this deck?", &detail, ["Keep it", "Remove it"])
        else {
            return;
        };
        let Some(name) = self.to_remove.take().filter(|_| is_sure) else { return };
        let remove = move |library: &Library| (library.remove(&name), name);
        change_library("Removing the deck", shared, remove, |(removed, name), notices| {
            notices.clear_shown();
            match removed {
                Ok(_) => notices.offer(format!("Removed {name}."), Offer::Undo(name)),
                Err(error) => notices.add_error(error),
            }
        });
    }

    fn confirm_tidying(&mut self, ctx: &Context, shared: &mut Shared) {
        let Some(clutter) = &self.to_tidy else { return };
        let detail = clutter.account().join(" ");
        let Some(is_sure) = confirm(ctx, "Tidy up?", &detail, ["Leave it all", "Delete them"])
        else {
            return;
        };
        let Some(clutter) = self.to_tidy.take().filter(|_| is_sure) else { return };
        let delete = |_: &Library| clutter.delete();
        change_library("Tidying up", shared, delete, |deleted, notices| match deleted {
            Ok(account) => notices.inform(account),
            Err(error) => notices.add_error(error),
        });
    }
}

/// Brings back the deck of this name that was removed last.
pub(crate) fn restore(name: String, shared: &mut Shared) {
    let restore = move |library: &Library| (library.restore(&name), name);
    change_library(
        "Restoring the deck",
        shared,
        restore,
        |(restored, name), notices| match restored {
            Ok(true) => notices.inform(format!("Restored {name}.")),
            Ok(false) => notices.add(format!("{name} is no longer among the removed decks.")),
            Err(LibraryError::Taken(_) | LibraryError::InTheWay { .. }) => {
                notices.add(format!("Another deck is called {name} now. Rename that one first."));
            }
            Err(error) => notices.add_error(error),
        },
    );
}

/// Makes a `change` as a task, lists the library again, and has `report` say what came of it.
fn change_library<T: Send + 'static>(
    title: &str,
    shared: &mut Shared,
    change: impl FnOnce(&Library) -> T + Send + 'static,
    report: impl FnOnce(T, &mut Notices) + Send + 'static,
) {
    let library = shared.shelf.library.clone();
    shared.start_task(
        title,
        move |_| change(&library),
        |outcome, shared| {
            shared.shelf.refresh(&shared.ctx);
            report(outcome, &mut shared.notices);
            None
        },
    );
}

/// Returns whether to restore it.
fn show_removed(ui: &mut Ui, name: &str) -> bool {
    let spoken = format!("Restore {name}");
    button_row(ui, name, Button::new("Restore").icon(Icon::TurnLeft).named(&spoken))
}
