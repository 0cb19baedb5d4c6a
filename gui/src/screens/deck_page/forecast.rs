//! How many words fall due on each of the days to come.

use eframe::egui::{Ui, vec2};
use parlour_core::message;
use parlour_core::words::{Message, semicolons};

use crate::services::words::{label, said, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, describe};

/// `forecast` has each day with its count, starting with today.
pub(super) fn show(ui: &mut Ui, forecast: &[(Message, usize)]) {
    const LABEL: f32 = 20.0;
    let (palette, (_, mut rect)) =
        (Palette::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 130.0)));
    describe(ui, rect, "forecast", || {
        let day = |(date, words): &(_, usize)| {
            message!("forecast-day", words, date = Message::clone(date))
        };
        said(semicolons(forecast.iter().map(day)))
    });
    let (painter, axis) = (ui.painter(), rect.cut_bottom(LABEL, 4.0));
    Text::new(label!("forecast-today"), Type::Small, palette.quiet).paint(painter, axis);
    let last = say!("forecast-last", days = forecast.len().saturating_sub(1));
    Text::new(&last, Type::Small, palette.quiet).at_end().paint(painter, axis);
    let most = forecast.iter().map(|(_, words)| *words).max().unwrap_or(0).max(1);
    for (&(_, words), mut cell) in
        forecast.iter().zip(rect.cells(forecast.len(), forecast.len(), 3.0))
    {
        let height = (cell.height() - LABEL) * words as f32 / most as f32;
        let colour = if words == 0 { palette.line } else { palette.accent };
        painter.rect_filled(cell.cut_bottom(height.max(3.0), 0.0), 3, colour);
        if words > 0 {
            let above = cell.cut_bottom(LABEL, 0.0).expand2(vec2(3.0, 0.0));
            Text::new(&words.to_string(), Type::Small, palette.ink).centred().paint(painter, above);
        }
    }
}
