//! The dialogs that work on one side of the pair that is being edited. One at most is open.

use eframe::egui::Context;
use parlour_core::deck::Face;
use parlour_host::decks::Attachment;

use super::cropping::Cropping;
use super::pair_form::Tool;
use super::recording::{self, Recording};
use super::side_form;
use crate::screens::DeckRequest;
use crate::services::platform::Wanted;

#[derive(Default)]
pub(super) struct SideTools {
    /// With the side that it is for.
    open: Option<(usize, Open)>,
    /// The side that the file dialog was opened for.
    pub(super) choosing_for: Option<usize>,
}

enum Open {
    Form,
    Cropping(Cropping),
    Recording(Recording),
}

/// What the editor has to do for them.
pub(super) enum Wish {
    Ask(DeckRequest),
    /// To put this recording on the side.
    Attach(usize, Attachment),
}

impl SideTools {
    /// Takes up a `tool` for one `side`, which has this `face`.
    pub(super) fn take_up(&mut self, tool: Tool, side: usize, face: &Face) -> Option<DeckRequest> {
        let (open, request) = match tool {
            Tool::Hear => return Some(DeckRequest::Hear(face.clone())),
            Tool::Choose(kind) => {
                self.choosing_for = Some(side);
                (None, Some(DeckRequest::Choose(Wanted::Media(kind))))
            }
            Tool::Record => {
                let (recording, request) = Recording::begin();
                (Some(Open::Recording(recording)), Some(request))
            }
            Tool::Crop => (Some(Open::Cropping(Cropping::of(face))), None),
            Tool::More => (Some(Open::Form), None),
        };
        self.open = open.map(|open| (side, open));
        request
    }

    /// Shows the dialog that is open, which may change one of the `faces`.
    pub(super) fn show(&mut self, ctx: &Context, faces: &mut [Face; 2]) -> Option<Wish> {
        let (side, open) = self.open.as_mut()?;
        let (side, mut wish) = (*side, None);
        let face = &mut faces[side];
        match open {
            Open::Form => {
                if let side_form::Outcome::Wants(tool) = side_form::show(ctx, side, face)? {
                    ctx.request_repaint();
                    return self.take_up(tool, side, face).map(Wish::Ask);
                }
            }
            Open::Cropping(cropping) => *face = cropping.show(ctx, face)?,
            Open::Recording(recording) => match recording.show(ctx, face.label())? {
                recording::Outcome::Asks(request) => return Some(Wish::Ask(request)),
                recording::Outcome::Used(file) => wish = Some(Wish::Attach(side, file)),
                recording::Outcome::Cancelled => {}
            },
        }
        self.open = None;
        ctx.request_repaint();
        wish
    }
}
