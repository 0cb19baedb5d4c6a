//! The mark of a set: its number, in a shape that can be told from its neighbours' at a glance.

/// Outlines in a square of 24.
const SHAPES: [&str; 5] = [
    "M12 2a10 10 0 1 0 .01 0z",
    "M3 3h18v18H3z",
    "M12 .5L23.5 20H.5z",
    "M12 .5L23.5 12L12 23.5L.5 12z",
    "M12 22L2 13C-3 4 7-1 12 5C17-1 27 4 22 13z",
];

/// The mark of the `set` with this number, from 1, if there are several `sets`.
pub(super) fn mark(set: usize, sets: usize) -> String {
    if sets == 1 {
        return String::new();
    }
    let shape = SHAPES[(set - 1) % SHAPES.len()];
    // With an odd number of shapes, ten sets in a row all look different.
    let (fill, ink) = if set.is_multiple_of(2) { ("#000", "#fff") } else { ("#fff", "#000") };
    format!(
        r##"<svg class="mark" viewBox="0 0 24 24"><path d="{shape}" fill="{fill}" stroke="#000"/><text x="12" y="16.5" fill="{ink}">{set}</text></svg>"##
    )
}
