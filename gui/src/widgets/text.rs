//! Words on the screen. They wrap, then shrink, and are only cut short as a last resort.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, AsIdSalt, Color32, FontId, Galley, Painter, Rect, Response, Sense, Ui, WidgetInfo, pos2,
    vec2,
};
use parlour_core::words::is_control;

use super::theme::Type;
use super::zoom::is_squeezed;
use crate::services::lettering::Lettering;

/// Gives screen readers the `words` for something that has only been painted.
pub(crate) fn describe(ui: &Ui, rect: Rect, what: impl AsIdSalt, words: impl Fn() -> String) {
    ui.interact(rect, ui.scope_id().with(what), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
}

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    words: &'a str,
    style: Type,
    colour: Color32,
    align: Align,
}

impl<'a> Text<'a> {
    const SMALLEST_POINTS: f32 = 12.0;
    /// A name in a save can be of any length, and laying it all out would stall the window.
    const MOST_CHARACTERS: usize = 1000;

    pub(crate) fn new(words: &'a str, style: Type, colour: Color32) -> Self {
        let end = words.char_indices().nth(Self::MOST_CHARACTERS).map_or(words.len(), |(at, _)| at);
        Self { words: &words[..end], style, colour, align: Align::Min }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        self.aligned(Align::Center)
    }

    /// How wide it is on one line.
    pub(crate) fn width(self, painter: &Painter) -> f32 {
        painter.layout_job(self.job(self.style.font(), f32::INFINITY)).size().x.ceil() + 1.0
    }

    /// How tall it is when wrapped to `width`.
    pub(crate) fn height(self, painter: &Painter, width: f32) -> f32 {
        painter.layout_job(self.job(self.style.font(), width)).size().y
    }

    /// Adds it to `ui` as a paragraph.
    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let width = ui.available_width();
        let (_, rect) = ui.allocate_space(vec2(width, self.height(ui.painter(), width)));
        self.place(ui, rect)
    }

    /// Paints it in `rect`, and tells screen readers.
    pub(crate) fn place(self, ui: &mut Ui, rect: Rect) -> Response {
        self.paint(ui.painter(), rect);
        let response = ui.interact(rect, ui.next_auto_id().with("text"), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        let is_heading = matches!(self.style, Type::Display | Type::Title | Type::Heading);
        let role = if is_heading { Role::Heading } else { Role::Label };
        response.widget_info(|| WidgetInfo::labeled(role, true, self.words));
        response
    }

    /// Only paints it, halfway down `rect`, for a widget that has a name of its own.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        let Self { words, style, colour, align } = self;
        if !rect.is_positive() {
            return;
        }
        if Lettering::is_needed_for(words) {
            let (is_bold, largest) = (style.is_bold(), style.points());
            let lettering = Lettering { text: words, colour, is_bold, align, largest };
            return lettering.sprite(painter.ctx(), rect.size()).paint(painter, rect);
        }
        let galley = self.fitted(painter, rect);
        let x = rect.left() + align.to_factor() * rect.width();
        painter.galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, colour);
    }

    fn fitted(self, painter: &Painter, rect: Rect) -> Arc<Galley> {
        let job = |size| self.job(FontId { size, ..self.style.font() }, rect.width());
        // The space above the first line and below the last may hang over.
        let room = |size: f32| rect.height() + size / 3.0;
        let mut size = self.style.points();
        // A squeezed screen is zoomed in, so this is no smaller to the eye.
        let zoom = if is_squeezed(painter.ctx()) { painter.ctx().zoom_factor() } else { 1.0 };
        while size * zoom.max(1.0) >= Self::SMALLEST_POINTS {
            let galley = painter.layout_job(job(size));
            if galley.size().y <= room(size) {
                return galley;
            }
            size -= 1.0;
        }
        // Since it has to be cut short anyway, what is left may as well be easy to read.
        let size = Type::Small.points();
        let whole = painter.layout_job(job(size));
        let mut cut = job(size);
        cut.wrap.max_rows =
            ((room(size) / whole.size().y * whole.rows.len() as f32) as usize).max(1);
        cut.wrap.break_anywhere = cut.wrap.max_rows == 1;
        painter.layout_job(cut)
    }

    fn job(self, font: FontId, width: f32) -> LayoutJob {
        let words = self.words.replace(is_control, " ");
        LayoutJob { halign: self.align, ..LayoutJob::simple(words, font, self.colour, width) }
    }
}
