//! The pairs that an exercise has missed.

use parlour_core::Coach;
use parlour_core::exercise::{Exercise, Review};
use parlour_host::words::english;

use crate::play::Placement;
use crate::terminal::{Line, columns, style};

pub(super) fn lines(review: &Review, placement: Placement<'_>) -> Vec<Line> {
    let mut lines = placement.paragraph(&english(Exercise::verdict(review)));
    let all: Vec<_> = review.missed.iter().chain(&review.slips).collect();
    if all.is_empty() {
        return lines;
    }
    // Without a save there is no other way to see the rest.
    let (shown, rest) =
        if placement.command.is_some() { placement.limit(all.len()) } else { (all.len(), None) };
    let room = (placement.width.saturating_sub(16) / 3).max(4);
    let mut rows = vec![
        ["Asked", "Answer", "You gave", ""].map(|heading| Line::styled(heading, style::QUIET)),
    ];
    for (place, miss) in all[..shown].iter().enumerate() {
        let note = if place < review.missed.len() { "" } else { "a slip" };
        let cells = [miss.prompt.label(), miss.answer.label(), &miss.given.join("; "), note];
        rows.push(cells.map(|cell| Line::plain(cell).clipped(room)));
    }
    lines.extend(columns(rows, &[]));
    lines.extend(rest);
    let practise = |command| Line::plain(&format!("Practise these: {command} --practise"));
    lines.extend(placement.command.filter(|_| !review.missed.is_empty()).map(practise));
    lines
}
