//! A QR code for a camera to read off the screen.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use parlour_host::Qr;

use super::describe;
use super::theme::ROUNDING;

/// Each square is a whole number of pixels, since a camera is put off by soft edges.
pub(crate) fn qr_code(ui: &Ui, rect: Rect, qr: &Qr, name: &str) {
    let (width, pixels) = (qr.width() as f32, ui.pixels_per_point());
    let side =
        (rect.width() * pixels / (width + 2.0 * Qr::MARGIN as f32)).floor().max(1.0) / pixels;
    let corner = (rect.center() - Vec2::splat(side * width / 2.0)).round_to_pixels(pixels);
    let mut squares = Mesh::default();
    for (x, y) in qr.dark_squares() {
        let square =
            Rect::from_min_size(corner + side * vec2(x as f32, y as f32), Vec2::splat(side));
        squares.add_colored_rect(square, Color32::BLACK);
    }
    ui.painter().rect_filled(rect, ROUNDING, Color32::WHITE);
    ui.painter().add(squares);
    describe(ui, rect, "qr", || name.into());
}
