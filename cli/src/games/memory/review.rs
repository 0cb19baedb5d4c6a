//! Memory's review.

use parlour_core::Coach;
use parlour_core::deck::Face;
use parlour_core::memory::{Memory, Review, Sighting, Slip};
use parlour_host::words::english;

use crate::play::Placement;
use crate::terminal::{Line, columns, style};

pub(super) fn lines(review: &Review, placement: Placement<'_>) -> Vec<Line> {
    let mut lines = placement.paragraph(&english(Memory::<Face>::verdict(review)));
    if review.slips.is_empty() {
        return lines;
    }
    let (shown, rest) = placement.limit(review.slips.len());
    lines.extend(placement.aside(&english(Review::key())));
    lines.extend(slips(review, &review.slips[..shown], placement.width));
    lines.extend(rest);

    let missed = review
        .most_missed
        .iter()
        .map(|pair| format!("{} ({})", english(pair.name()), english(pair.slips_in_words())));
    lines.extend(
        placement.paragraph(&format!("Missed most: {}.", missed.collect::<Vec<_>>().join("; "))),
    );
    let practise = |command| Line::plain(&format!("Practise these: {command} --practise"));
    lines.extend(placement.command.map(practise));
    lines
}

fn slips(review: &Review, slips: &[Slip], width: usize) -> Vec<Line> {
    const WIDEST_NAME: usize = 10;
    /// The guess, three places and the gaps.
    const FIXED: usize = 39;
    let names = &review.board.names;
    let name_width = if names.people() == 1 || !names.has_company() { 0 } else { WIDEST_NAME };
    let label_width = (width.saturating_sub(FIXED + name_width) / 3).max(4);
    let tile = |Sighting { position, face }: &Sighting| {
        let place = format!(" ({},{})", position.row, position.column);
        Line::plain(face.label()).clipped(label_width).and(&place, style::QUIET)
    };
    let headings =
        ["Guess", "Turned", "Then", "Its partner", if name_width > 0 { "By" } else { "" }];
    let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
    rows.extend(slips.iter().map(|slip| {
        let name =
            if name_width > 0 { Line::plain(&english(&names[slip.seat])) } else { Line::default() };
        let guess = Line::plain(&slip.guess.to_string());
        [
            guess,
            tile(&slip.first),
            tile(&slip.second),
            tile(&slip.partner),
            name.clipped(name_width),
        ]
    }));
    columns(rows, &[0])
}
