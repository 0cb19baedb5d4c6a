//! Draws the table: a row for the dealer and for each hand.

use anstyle::Style;
use parlour_core::blackjack::{Cards, Chips, Hand, Phase, Settlement, Status, View};
use parlour_core::cards::{Card, Colour};
use parlour_core::{GameKind, Seat};
use parlour_host::words::english;

use crate::terminal::{Line, Picture, Space, columns, style};

// With these two limits the widest row is 80 columns.
const WIDEST_NAME: usize = 14;
const CARDS_TO_A_ROW: usize = 6;
/// Holds most hands, so that in a window of the usual width the columns seldom move.
const CARDS_WIDTH: usize = 15;
const USUAL_WINDOW: usize = 72;
const NUMBER_COLUMNS: [usize; 2] = [1, 2];

#[derive(Default)]
struct Row {
    name: Line,
    chips: Line,
    bet: Line,
    cards: Line,
    total: Line,
    result: Line,
}

pub(super) fn draw(view: &View, space: Space) -> Picture {
    let mut rows = vec![headings(space)];
    rows.extend(dealer(view));
    let mut focus = 0;
    for seat in view.seats() {
        // At a full table the spacing would only be dropped again on most screens.
        if seat == Seat::FIRST || view.places.len() <= 3 {
            rows.push(Row::default());
        }
        if view.phase.seat() == Some(seat) {
            focus = rows.len();
        }
        rows.extend(place(view, seat));
    }
    let cells = |row: Row| [row.name, row.chips, row.bet, row.cards, row.total, row.result];
    let mut table = columns(rows.into_iter().map(cells).collect(), &NUMBER_COLUMNS);

    // The headings and the dealer's first row are needed for every choice.
    let body = table.split_off(2);
    let mut head = vec![status(view)];
    head.extend(Line::wrapped(&english(view.terms.rules), style::QUIET, space.width));
    head.push(Line::default());
    head.extend(table);
    Picture { head, body, focus: focus.saturating_sub(2) }
}

fn status(view: &View) -> Line {
    let round = format!("   Round {} of {}", view.round, view.terms.rounds);
    let status =
        Line::styled(&english(GameKind::Blackjack.title()), style::TITLE).and(&round, style::PLAIN);
    let status = status.and(if view.corrected { "   Corrections on" } else { "" }, style::PLAIN);
    match view.phase {
        Phase::Betting { .. } if view.round > 1 => {
            status.and(&format!("   (the cards are from round {})", view.round - 1), style::QUIET)
        }
        _ => status,
    }
}

fn headings(space: Space) -> Row {
    let cards = format!("{:1$}", "Cards", if space.width < USUAL_WINDOW { 0 } else { CARDS_WIDTH });
    let [chips, bet, cards, total, result] = ["Chips", "Bet", &cards, "Total", "Result"]
        .map(|heading| Line::styled(heading, style::QUIET));
    Row { name: Line::default(), chips, bet, cards, total, result }
}

fn dealer(view: &View) -> Vec<Row> {
    let dealer = &view.dealer;
    let mut rows = card_rows(&dealer.cards, dealer.cards.is_natural());
    let first = &mut rows[0];
    first.name = Line::styled("Dealer", style::STRONG);
    if dealer.hole_card_down {
        first.cards = std::mem::take(&mut first.cards).and(" ??", style::QUIET);
        first.total = Line::default();
    }
    rows
}

fn place(view: &View, seat: Seat) -> Vec<Row> {
    let place = &view.places[seat.0];
    let mut rows = Vec::new();
    for (index, hand) in place.hands.iter().enumerate() {
        let is_active = view.phase == Phase::Playing { seat, hand: index };
        rows.extend(hand_rows(hand, is_active));
    }
    if let Some(insurance) = place.insurance {
        rows.push(Row {
            bet: number(insurance.stake),
            cards: Line::plain("insurance"),
            result: result(insurance.settlement, insurance.stake),
            ..Row::default()
        });
    }
    if rows.is_empty() {
        let idle = if view.can_bet(seat) { "" } else { "sitting out" };
        rows.push(Row { cards: Line::styled(idle, style::QUIET), ..Row::default() });
    }
    let style = if view.phase.seat() == Some(seat) { style::ACTIVE } else { style::STRONG };
    rows[0].name = Line::styled(&english(&view.names[seat]), style).clipped(WIDEST_NAME);
    rows[0].chips = number(view.chips[seat.0]);
    rows
}

fn hand_rows(hand: &Hand, is_active: bool) -> Vec<Row> {
    let mut rows = card_rows(&hand.cards, hand.is_blackjack());
    rows[0].bet = number(hand.stake);
    rows[0].result = match hand.status {
        _ if hand.settlement.is_some() => result(hand.settlement, hand.stake),
        _ if is_active => Line::styled("< to play", style::ACTIVE),
        Status::Doubled => Line::styled("doubled", style::QUIET),
        Status::Dealt | Status::Stood | Status::Surrendered => Line::default(),
    };
    if hand.status == Status::Surrendered {
        rows[0].total = Line::plain("given up");
    }
    rows
}

/// The cards and their total, in at least one row.
fn card_rows(cards: &Cards, is_blackjack: bool) -> Vec<Row> {
    if cards.is_empty() {
        return vec![Row::default()];
    }
    let row = |cards: &[Card]| Row { cards: in_a_row(cards), ..Row::default() };
    let mut rows: Vec<Row> = cards.chunks(CARDS_TO_A_ROW).map(row).collect();
    rows[0].total = match cards.total() {
        _ if is_blackjack => Line::styled("blackjack", style::ACTIVE),
        total if total.is_bust() => {
            Line::styled(&format!("{}, bust", english(total)), style::PROBLEM)
        }
        total => Line::plain(&english(total)),
    };
    rows
}

/// Some cards side by side, each in the colour of its suit.
pub(crate) fn in_a_row(cards: &[Card]) -> Line {
    let add = |line: Line, &card: &Card| {
        let gap = usize::from(line.width() > 0);
        line.gap(gap).and(&card.to_string(), ink(card))
    };
    cards.iter().fold(Line::default(), add)
}

fn ink(card: Card) -> Style {
    match card.colour() {
        Colour::Red => style::RED_SUIT,
        Colour::Black => style::STRONG,
    }
}

fn number(chips: Chips) -> Line {
    Line::plain(&chips.to_string())
}

fn result(settlement: Option<Settlement>, stake: Chips) -> Line {
    let Some(settlement) = settlement else { return Line::default() };
    let style = match settlement.payout.cmp(&stake) {
        std::cmp::Ordering::Greater => style::GOOD,
        std::cmp::Ordering::Equal => style::PLAIN,
        std::cmp::Ordering::Less => style::PROBLEM,
    };
    Line::styled(&english(settlement.gain_on(stake)), style)
}
