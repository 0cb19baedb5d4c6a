//! Blackjack's review.

use parlour_core::blackjack::{Account, Review};
use parlour_host::words::english;

use crate::play::Placement;
use crate::terminal::{Line, columns, count, style};

pub(super) fn lines(review: &Review, placement: Placement<'_>) -> Vec<Line> {
    if review.rounds == 0 {
        return placement.paragraph("No round has been settled yet.");
    }
    let accounts = review.seats.iter().map(|account| of_account(review, account, placement));
    let mut lines = accounts.collect::<Vec<_>>().join(&Line::default());
    lines.extend(placement.aside(&english(Review::key())));
    lines
}

fn of_account(review: &Review, account: &Account, placement: Placement<'_>) -> Vec<Line> {
    let rounds = count(review.rounds, "round", "rounds");
    let record = format!(": {} over {rounds}.", english(review.record_of(account)));
    let mut lines =
        vec![Line::name(&english(&account.name), style::STRONG).and(&record, style::PLAIN)];
    let figures = account.figures().map(|(what, chips)| format!("{} {chips}", english(what)));
    lines.extend(Line::wrapped(&figures.join("   "), style::STRONG, placement.width));

    let mistakes = review.mistakes_of(account.seat);
    let (shown, rest) = placement.limit(mistakes.len());
    if shown > 0 {
        let headings = ["Cost", "Round", "Hand", "Chose", "Best"];
        let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
        rows.extend(mistakes[..shown].iter().map(|mistake| {
            [
                Line::plain(&english(mistake.cost_in_figures())),
                Line::plain(&mistake.round.to_string()),
                Line::plain(&english(mistake.situation())),
                Line::styled(&english(mistake.choice()), style::PROBLEM),
                Line::styled(&mistake.best.to_string(), style::GOOD),
            ]
        }));
        lines.extend(columns(rows, &[0, 1]).into_iter().chain(rest));
    }
    lines
}
