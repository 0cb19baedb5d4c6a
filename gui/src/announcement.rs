//! Tells screen readers about the latest move. A longer log would be a crib sheet.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};

#[derive(Default)]
pub(crate) struct Announcement {
    sentences: Vec<String>,
    /// Each announcement is a new node, so that the same words twice are spoken twice.
    number: u64,
}

impl Announcement {
    pub(crate) fn begin(&mut self) {
        self.sentences.clear();
        self.number += 1;
    }

    pub(crate) fn extend(&mut self, sentences: Vec<String>) {
        self.sentences.extend(sentences);
    }

    /// Adds a node that is spoken and never painted.
    pub(crate) fn show(&self, ui: &Ui) {
        let id = Id::unique(("announcement", self.number));
        let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        ui.ctx().allow_widget_id_changes_in(nowhere);
        ui.interact(nowhere, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Status, true, self.sentences.join(" ")));
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}
