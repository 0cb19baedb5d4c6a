//! The QR code of a link.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

/// A QR code. As JSON it is its rows, in which `#` is a dark square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Qr(Vec<String>);

impl Qr {
    /// The light squares that it needs on each side.
    pub const MARGIN: usize = 4;

    /// `None` if the `link` is longer than any QR code, which is 2,953 bytes.
    pub fn of(link: &str) -> Option<Self> {
        // The least correction gives the largest squares, which matters most at the back of a classroom.
        let qr = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', '.')).collect();
        Some(Self(qr.to_colors().chunks(qr.width()).map(row).collect()))
    }

    /// How many squares it has each way, without its margin.
    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// The column and the row of each dark square.
    pub fn dark_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)))
    }

    /// It as a picture for a slide or a handout.
    pub fn to_svg(&self) -> String {
        const PIXELS_TO_A_SQUARE: usize = 8;
        let (side, mut squares) = (self.width() + 2 * Self::MARGIN, String::new());
        for (x, y) in self.dark_squares() {
            let _ = write!(squares, "M{} {}h1v1h-1z", x + Self::MARGIN, y + Self::MARGIN);
        }
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/><path d="{squares}"/></svg>"##,
            pixels = side * PIXELS_TO_A_SQUARE
        )
    }
}
