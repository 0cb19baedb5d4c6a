//! The one way of scrolling.

use eframe::egui::ScrollArea;
use eframe::egui::scroll_area::ScrollSource;

/// By default it could be dragged only once a touch had been seen, too late for the first swipe.
pub(super) fn scroll_area() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource::ALL)
}
