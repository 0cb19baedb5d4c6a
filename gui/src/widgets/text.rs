//! Words on the screen. They wrap, then shrink, and are only cut short as a last resort.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, AsIdSalt, Color32, FontId, Galley, Painter, Plugin, Rect, Response, Sense, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use parlour_core::words::is_control;

use super::theme::Type;
use super::zoom::is_squeezed;
use crate::services::lettering::{Lettering, Wrap};
use crate::services::words::is_mirrored;

/// Text that was cut short, or broken within a word. Tests add this plugin to a context to collect it.
#[derive(Default)]
pub struct Overflows(pub BTreeSet<String>);

impl Plugin for Overflows {
    fn debug_name(&self) -> &'static str {
        "overflows"
    }
}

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
        let align = if is_mirrored() { Align::Max } else { Align::Min };
        Self { words: &words[..end], style, colour, align }
    }

    /// At the end of its room, and not at the start.
    pub(crate) fn at_end(self) -> Self {
        self.aligned(if is_mirrored() { Align::Min } else { Align::Max })
    }

    /// Towards the left or the right, in any language.
    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        self.aligned(Align::Center)
    }

    /// How wide it is on one line.
    pub(crate) fn width(self, painter: &Painter) -> f32 {
        self.extent(painter, self.style.points(), f32::INFINITY).x.ceil() + 1.0
    }

    /// How tall it is when wrapped to `width`.
    pub(crate) fn height(self, painter: &Painter, width: f32) -> f32 {
        self.extent(painter, self.style.points(), width).y
    }

    fn extent(self, painter: &Painter, size: f32, width: f32) -> Vec2 {
        if Lettering::is_needed_for(self.words) {
            return self.lettering(size).extent(painter.ctx(), Wrap::Anywhere, width);
        }
        painter.layout_job(self.job(size, width)).size()
    }

    pub(super) fn lettering(self, largest: f32) -> Lettering<'a> {
        let Self { words: text, style, colour, align } = self;
        Lettering { text, colour, is_bold: style.is_bold(), align, largest }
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
        self.tell_of(ui, rect)
    }

    /// The same for words that a small screen can do without. Screen readers are told in any case.
    pub(crate) fn place_if_it_fits(self, ui: &mut Ui, rect: Rect) {
        if self.fits(ui.painter(), rect) {
            self.paint(ui.painter(), rect);
        }
        self.tell_of(ui, rect);
    }

    fn tell_of(self, ui: &mut Ui, rect: Rect) -> Response {
        let response = ui.interact(rect, ui.next_auto_id().with("text"), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        let is_heading = matches!(self.style, Type::Display | Type::Title | Type::Heading);
        let role = if is_heading { Role::Heading } else { Role::Label };
        response.widget_info(|| WidgetInfo::labeled(role, true, self.words));
        response
    }

    /// Only paints it, halfway down `rect`, for a widget that has a name of its own.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        let note_overflow =
            || painter.ctx().with_plugin(|Overflows(noted)| noted.insert(self.words.into()));
        if self.words.is_empty() {
            return;
        }
        if !rect.is_positive() {
            note_overflow();
            return;
        }
        let whole = self.largest_size_in(painter, rect, true);
        if whole.is_none() {
            note_overflow();
        }
        let size = whole.or_else(|| self.largest_size_in(painter, rect, false));
        if Lettering::is_needed_for(self.words) {
            let size = size.unwrap_or(Self::SMALLEST_POINTS);
            let rect = rect.expand2(vec2(0.0, Self::overhang(size) / 2.0 + 1.0));
            return self.lettering(size).sprite(painter.ctx(), rect.size()).paint(painter, rect);
        }
        let galley = match size {
            Some(size) => painter.layout_job(self.job(size, rect.width())),
            None => self.cut_short(painter, rect),
        };
        let x = rect.left() + self.align.to_factor() * rect.width();
        painter.galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, self.colour);
    }

    /// Whether it would be whole in `rect`.
    pub(crate) fn fits(self, painter: &Painter, rect: Rect) -> bool {
        rect.is_positive() && self.largest_size_in(painter, rect, true).is_some()
    }

    /// The space above the first line and below the last, which may lie outside its room.
    fn overhang(size: f32) -> f32 {
        size / 3.0
    }

    fn largest_size_in(
        self,
        painter: &Painter,
        rect: Rect,
        keeps_words_whole: bool,
    ) -> Option<f32> {
        // A squeezed screen is zoomed in, so a smaller size is no smaller to the eye.
        let zoom = if is_squeezed(painter.ctx()) { painter.ctx().zoom_factor() } else { 1.0 };
        let mut size = self.style.points();
        while size * zoom.max(1.0) >= Self::SMALLEST_POINTS {
            let height = self.extent(painter, size, rect.width()).y;
            let is_one_line = height < 2.0 * size;
            let breaks_a_word = || !is_one_line && self.widest_word(painter, size) > rect.width();
            if height <= rect.height() + Self::overhang(size)
                && !(keeps_words_whole && breaks_a_word())
            {
                return Some(size);
            }
            size -= 1.0;
        }
        None
    }

    /// Something as long as a path or a link is no word, and may be broken at any size.
    fn widest_word(self, painter: &Painter, size: f32) -> f32 {
        const LONGEST_WORD: usize = 24;
        let is_unspaced = |character: char| character >= '\u{e00}' && character.is_alphabetic();
        let words = self.words.split_inclusive([' ', '\n', '-']).map(str::trim_end);
        let words = words
            .filter(|word| word.chars().count() <= LONGEST_WORD && !word.contains(is_unspaced));
        words
            .map(|words| Self { words, ..self }.extent(painter, size, f32::INFINITY).x)
            .fold(0.0, f32::max)
    }

    /// Since it has to be cut short anyway, what is left may as well be easy to read.
    fn cut_short(self, painter: &Painter, rect: Rect) -> Arc<Galley> {
        let size = Type::Small.points();
        let mut job = self.job(size, rect.width());
        let whole = painter.layout_job(job.clone());
        let share = (rect.height() + Self::overhang(size)) / whole.size().y;
        job.wrap.max_rows = ((share * whole.rows.len() as f32) as usize).max(1);
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        painter.layout_job(job)
    }

    fn job(self, size: f32, width: f32) -> LayoutJob {
        let (words, font) =
            (self.words.replace(is_control, " "), FontId { size, ..self.style.font() });
        LayoutJob { halign: self.align, ..LayoutJob::simple(words, font, self.colour, width) }
    }
}
