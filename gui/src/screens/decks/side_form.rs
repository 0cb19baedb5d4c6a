//! The dialog with all that one side of a pair can have.

use eframe::egui::{Context, Ui};
use parlour_core::deck::{Face, FaceKind, Media};
use parlour_host::decks::MediaKind;
use parlour_host::decks::limits::LONGEST_SIDE;

use super::pair_form::{Tool, side_title};
use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, Palette, Type};
use crate::widgets::{Button, Text, choice_row, dialog, field, row};

/// What has happened in the dialog.
pub(super) enum Outcome {
    Wants(Tool),
    Closed,
}

#[derive(Clone, Copy)]
enum Action {
    Use(Tool),
    Remove,
}

pub(super) fn show(ctx: &Context, side: usize, face: &mut Face) -> Option<Outcome> {
    let (done, mut tool) = ([((), Button::new(label!("done")).primary().default())], None);
    let left = dialog(ctx, side_title(side), &done, |ui| {
        let mut reading = face.reading().unwrap_or_default().to_owned();
        let rect = row(ui, label!("side-reading"));
        if field(
            ui,
            rect,
            label!("side-reading"),
            &mut reading,
            label!("side-reading-hint"),
            LONGEST_SIDE,
        )
        .changed()
        {
            *face = face.clone().with_reading(&reading);
        }
        tool = show_part(ui, face, MediaKind::Picture).or(show_part(ui, face, MediaKind::Sound));
        show_kind(ui, face);
    });
    tool.map(Outcome::Wants).or(left.map(|_| Outcome::Closed))
}

/// The buttons for the picture of a `face`, or for its sound.
fn show_part(ui: &mut Ui, face: &mut Face, kind: MediaKind) -> Option<Tool> {
    let (title, second) = match kind {
        MediaKind::Picture => {
            let can_crop = face.picture().is_some_and(Media::is_file);
            (label!("side-kind-picture"), (Tool::Crop, label!("side-crop"), can_crop))
        }
        MediaKind::Sound => (label!("side-kind-sound"), (Tool::Record, label!("record"), true)),
    };
    let words = [label!("side-choose"), second.1, label!("editor-remove")];
    let names = words.map(|action| say!("named-value", what = title, value = action));
    let button = |place: usize| Button::new(words[place]).named(&names[place]);
    let buttons = [
        (Action::Use(Tool::Choose(kind)), button(0)),
        (Action::Use(second.0), button(1).enabled(second.2)),
        (Action::Remove, button(2).icon(Icon::Bin).terse().enabled(kind.in_face(face).is_some())),
    ];
    Text::new(title, Type::Strong, Palette::of(ui.ctx()).ink).show(ui);
    let (_, mut rect) = ui.allocate_space([ui.available_width(), CONTROL].into());
    let bin = rect.cut_end(CONTROL, 6.0);
    let mut pressed = None;
    for ((action, button), cell) in buttons.into_iter().zip(rect.cells(2, 2, 6.0).chain([bin])) {
        pressed = pressed.or(button.place(ui, cell).then_some(action));
    }
    match pressed? {
        Action::Use(tool) => Some(tool),
        Action::Remove => {
            let was_known_by_it = face.main_media() == kind.in_face(face);
            kind.put_in(face, None);
            if was_known_by_it {
                *face = face.clone().known_by(FaceKind::Text);
            }
            None
        }
    }
}

/// What the tile shows, if the `face` has more than its words.
fn show_kind(ui: &mut Ui, face: &mut Face) {
    let words = if face.picture().is_some() {
        label!("side-with-picture")
    } else {
        label!("side-kind-text")
    };
    let mut kinds = vec![(FaceKind::Text, words)];
    kinds.extend(face.picture().map(|_| (FaceKind::Picture, label!("side-only-picture"))));
    kinds.extend(face.sound().map(|_| (FaceKind::Sound, label!("side-only-sound"))));
    if kinds.len() > 1 {
        let mut kind = face.kind();
        choice_row(ui, label!("side-shows"), &mut kind, &kinds);
        *face = face.clone().known_by(kind);
    }
}
