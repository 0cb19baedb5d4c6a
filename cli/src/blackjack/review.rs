//! Blackjack's review.

use parlour_core::blackjack::{Account, Review};
use parlour_core::words::count;

use crate::review::Setting;
use crate::terminal::{Line, columns, style};

pub(super) fn lines(review: &Review, setting: Setting<'_>) -> Vec<Line> {
    if review.rounds == 0 {
        return setting.paragraph("No round has been settled yet.");
    }
    let accounts = review.seats.iter().map(|account| of_account(review, account, setting));
    let mut lines = accounts.collect::<Vec<_>>().join(&Line::default());
    lines.extend(setting.aside(Review::KEY));
    lines
}

fn of_account(review: &Review, account: &Account, setting: Setting<'_>) -> Vec<Line> {
    let rounds = count(review.rounds, "round", "rounds");
    let record = format!(": {} over {rounds}.", review.record_of(account));
    let mut lines = vec![Line::name(&account.name, style::STRONG).and(&record, style::PLAIN)];
    let figures = account.figures().map(|(what, chips)| format!("{what} {chips}"));
    lines.extend(Line::wrapped(&figures.join("   "), style::STRONG, setting.width));

    let mistakes = review.mistakes_of(account.seat);
    let (shown, rest) = setting.limit(mistakes.len());
    if shown > 0 {
        let headings = ["Cost", "Round", "Hand", "Chose", "Best"];
        let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
        rows.extend(mistakes[..shown].iter().map(|mistake| {
            [
                Line::plain(&mistake.cost_in_figures()),
                Line::plain(&mistake.round.to_string()),
                Line::plain(&mistake.situation()),
                Line::styled(&mistake.choice(), style::PROBLEM),
                Line::styled(&mistake.best.to_string(), style::GOOD),
            ]
        }));
        lines.extend(columns(rows, &[0, 1]).into_iter().chain(rest));
    }
    lines
}
