//! A pair as one row of a list.

use eframe::egui::{Color32, Painter, Rect, vec2};
use parlour_core::deck::{Face, FaceKind, Pair};

use crate::games::tile::paint_sample;
use crate::services::words::say;
use crate::widgets::Text;
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Type};

/// Beside a tile, a label with less room than this would be broken up, and is left out.
const NARROWEST_LABEL: f32 = 70.0;

pub(super) fn paint_pair(
    painter: &Painter,
    row: Rect,
    index: usize,
    pair: &Pair,
    [ink, quiet]: [Color32; 2],
) {
    let (mut row, number) = (row.shrink(4.0), if index < 999 { 28.0 } else { 54.0 });
    Text::new(&(index + 1).to_string(), Type::Small, quiet)
        .at_end()
        .paint(painter, row.cut_start(number, GAP).at_most(vec2(number, 18.0)));
    for (face, mut cell) in pair.iter().zip(row.cells(2, 2, GAP)) {
        let has_tile = !face.is_text();
        if has_tile || face.picture().is_some() {
            let thumbnail = if face.is_text() {
                face.clone().known_by(FaceKind::Picture)
            } else {
                face.clone()
            };
            paint_sample(painter, cell.cut_start(cell.height(), 8.0), &thumbnail);
        }
        if face.sound().is_some() && face.kind() != FaceKind::Sound {
            Icon::Sound.paint(painter, cell.cut_end(16.0, 4.0), quiet);
        }
        if !has_tile || cell.width() >= NARROWEST_LABEL {
            let style = if cell.width() < 2.0 * NARROWEST_LABEL { Type::Small } else { Type::Body };
            let words = match face.reading() {
                Some(reading) => say!("pair-row-reading", reading, label = face.label()),
                None => face.label().into(),
            };
            Text::new(&words, style, ink).paint(painter, cell);
        }
    }
}

/// Takes the room for a `lesson` off a `row`, so that the rows with none still line up. On a phone
/// it goes above the words.
pub(super) fn paint_lesson(painter: &Painter, row: &mut Rect, lesson: Option<&str>, ink: Color32) {
    const FOR_A_COLUMN: f32 = 420.0;
    let text = Text::new(lesson.unwrap_or_default(), Type::SmallStrong, ink);
    let (place, text) = match lesson {
        _ if row.width() >= FOR_A_COLUMN => (row.cut_end(row.width() * 0.2, 0.0), text.at_end()),
        Some(_) => (row.cut_top(17.0, 0.0), text),
        None => return,
    };
    text.paint(painter, place.shrink2(vec2(8.0, 0.0)));
}

/// What a screen reader calls the row.
pub(super) fn name_of(index: usize, pair: &Pair) -> String {
    let [first, second] = pair.each_ref().map(name_of_face);
    say!("pair-row", first, second, number = index + 1)
}

fn name_of_face(face: &Face) -> String {
    let label = face.label();
    let mut name = match face.kind() {
        FaceKind::Picture | FaceKind::CaptionedPicture => say!("pair-row-picture", label),
        FaceKind::Sound => say!("pair-row-sound", label),
        _ if label.is_empty() => say!("pair-row-empty"),
        _ => label.into(),
    };
    if let Some(reading) = face.reading() {
        name = say!("pair-row-reading", reading, label = name);
    }
    if face.picture().is_some() && !face.kind().is_picture() {
        name = say!("pair-row-with-picture", name);
    }
    if face.sound().is_some() && face.kind() != FaceKind::Sound {
        name = say!("pair-row-with-sound", name);
    }
    name
}
