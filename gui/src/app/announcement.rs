//! Tells screen readers about the latest move. A longer log would be a crib sheet.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};
use parlour_core::words::{Message, sentences};

use crate::services::words::said;

#[derive(Default)]
pub(super) struct Announcement {
    sentences: Vec<Message>,
    /// Each announcement is a new node, so that the same words twice are spoken twice.
    number: u64,
}

impl Announcement {
    pub(super) fn replace(&mut self, sentences: Vec<Message>) {
        self.sentences = sentences;
        self.number += 1;
    }

    /// Adds a node that is spoken and never painted.
    pub(super) fn show(&self, ui: &Ui) {
        let id = Id::unique(("announcement", self.number));
        let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        ui.ctx().allow_widget_id_changes_in(nowhere);
        ui.interact(nowhere, id, Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(Role::Status, true, said(sentences(self.sentences.clone())))
        });
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}
