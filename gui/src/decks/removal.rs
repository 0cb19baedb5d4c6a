//! Removing a deck, bringing it back, and tidying away what is no longer needed.

use eframe::egui::{Context, Ui, vec2};
use parlour_host::StoreError;
use parlour_host::decks::{Clutter, LibraryError};

use crate::art::Icon;
use crate::job::Job;
use crate::layout::Cut;
use crate::notices::Offer;
use crate::platform::files;
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, confirm, panel};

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
        let library = shared.shelf.library.clone();
        shared.start_task(
            "Removing the deck",
            move |_| (library.remove(&name), name),
            |(removed, name), shared| {
                shared.shelf.refresh(&shared.ctx);
                shared.notices.clear_shown();
                match removed {
                    Ok(_) => shared.notices.offer(format!("Removed {name}."), Offer::Undo(name)),
                    Err(error) => shared.notices.add_error(error),
                }
                None
            },
        );
    }

    fn confirm_tidying(&mut self, ctx: &Context, shared: &mut Shared) {
        let Some(clutter) = &self.to_tidy else { return };
        let detail = clutter.account().join(" ");
        let Some(is_sure) = confirm(ctx, "Tidy up?", &detail, ["Leave it all", "Delete them"])
        else {
            return;
        };
        let Some(clutter) = self.to_tidy.take().filter(|_| is_sure) else { return };
        shared.start_task(
            "Tidying up",
            |_| clutter.delete(),
            |deleted, shared| {
                shared.shelf.refresh(&shared.ctx);
                match deleted {
                    Ok(account) => shared.notices.inform(account),
                    Err(error) => shared.notices.add_error(error),
                }
                None
            },
        );
    }
}

/// Brings back the deck of this name that was removed last.
pub(crate) fn restore(name: String, shared: &mut Shared) {
    let library = shared.shelf.library.clone();
    shared.start_task(
        "Restoring the deck",
        move |_| (library.restore(&name), name),
        |(restored, name), shared| {
            shared.shelf.refresh(&shared.ctx);
            match restored {
                Ok(true) => shared.notices.inform(format!("Restored {name}.")),
                Ok(false) => {
                    shared.notices.add(format!("{name} is no longer among the removed decks."));
                }
                Err(LibraryError::Taken(_) | LibraryError::InTheWay { .. }) => {
                    shared
                        .notices
                        .add(format!("Another deck is called {name} now. Rename that one first."));
                }
                Err(error) => shared.notices.add_error(error),
            }
            None
        },
    );
}

/// Returns whether to restore it.
fn show_removed(ui: &mut Ui, name: &str) -> bool {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let spoken = format!("Restore {name}");
    let button = Button::new("Restore").icon(Icon::TurnLeft).named(&spoken);
    let end = row.cut_right(button.width(ui.painter()), GAP);
    Text::new(name, Type::Strong, Palette::of(ui.ctx()).ink).place(ui, row);
    button.place(ui, end)
}
