//! Lays the table out: the rules, the dealer and the shoe along the top, and the seats below.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::Seat;
use parlour_core::blackjack::{Chips, DealerStep, Phase, View};

use super::dealing::{Dealing, Holder};
use super::hand::{Brush, PLAIN, in_words, pill, total_label, total_of};
use super::seat::{SeatView, Sizes};
use crate::services::clock::Clock;
use crate::services::words::{label, say};
use crate::widgets::art::{self, CARD_SHAPE};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, GAP, GOLD, IVORY, LOST, LOST_TINT, Palette, Type};
use crate::widgets::zoom::is_small;
use crate::widgets::{Text, describe};

/// Everything that is drawn on the felt.
#[derive(Clone, Copy)]
pub(super) struct Cloth<'a> {
    pub(super) view: &'a View,
    pub(super) dealing: &'a Dealing,
    pub(super) news: &'a str,
    /// The person who has a choice to make, and any bet that they are putting together.
    pub(super) person: Option<Seat>,
    pub(super) bet: Option<Chips>,
    pub(super) clock: &'a Clock,
}

impl Cloth<'_> {
    pub(super) fn show(self, ui: &mut Ui, area: Rect) {
        let Self { view, dealing, news, person, bet, clock } = self;
        let mut felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt).shrink(10.0);
        let is_small = is_small(ui.ctx());
        let label = if felt.height() > 480.0 && !is_small { 28.0 } else { 22.0 };
        // Each hand gets the same width, so a seat that has split takes more of the table.
        let hands = |seat: &Seat| view.places[seat.0].hands.len().max(1) as f32;
        let seats: Vec<Seat> = view.seats().collect();
        let is_in_two_rows = is_small && seats.len() > 3 && felt.height() > 440.0;
        let rows: Vec<_> = seats.chunks(if is_in_two_rows { 3 } else { seats.len() }).collect();

        // The rules give way to the cards.
        let has_rules = !is_in_two_rows && felt.height() > 440.0;
        let heading = is_small.then(|| felt.cut_top(if has_rules { 66.0 } else { 26.0 }, 8.0));
        let news_height = if is_small { 2.0 * label } else { 1.4 * label };
        let for_cards = felt.height() - news_height - (4.0 * label + 34.0) * rows.len() as f32;
        let tallest = if is_small { 104.0 } else { 190.0 };
        let card_height = (for_cards / (1.2 + rows.len() as f32)).clamp(44.0, tallest);
        let sizes = Sizes { card_width: card_height * CARD_SHAPE, label };
        let is_at_rest = clock.has_reached(dealing.at_rest());

        let mut top = felt.cut_top(card_height, 2.0);
        let flank = if is_small { 0.7 * sizes.card_width + 14.0 } else { top.width() * 0.27 };
        rules(ui, heading.unwrap_or_else(|| top.cut_start(flank, GAP)), view, sizes);
        let shoe = shoe(
            ui,
            top.cut_end(flank, GAP),
            view,
            view.cards_left + dealing.waiting(clock),
            sizes,
        );
        let band = felt.cut_top(news_height, 2.0);
        if is_at_rest {
            let news = match view.phase {
                Phase::Betting { .. } if news.is_empty() => label!("blackjack-place-your-bets"),
                Phase::Insurance { .. } if news.is_empty() => label!("blackjack-ask-insurance"),
                _ => news,
            };
            Text::new(news, Type::Strong, IVORY).centred().place(ui, band);
        }

        let brush = Brush { painter: ui.painter(), clock, dealing, shoe };
        dealer(ui, brush, top, view, sizes);

        for (seats, room) in rows.iter().zip(felt.cells(rows.len(), 1, 4.0)) {
            let (all_hands, gaps) =
                (seats.iter().map(hands).sum::<f32>(), 6.0 * (seats.len() - 1) as f32);
            let hand_width =
                ((room.width() - gaps) / all_hands).min((3.2 * sizes.card_width).max(170.0));
            // Three cards fit side by side.
            let card_width = sizes.card_width.min((hand_width - 10.0) / 1.55);
            let sizes = Sizes { card_width, ..sizes };
            let mut row = room.at_most(vec2(hand_width * all_hands + gaps, f32::INFINITY));
            for &seat in *seats {
                let is_choosing = person == Some(seat);
                let bet = bet.filter(|_| is_choosing);
                SeatView { ui, brush, view, seat, sizes, is_at_rest, is_choosing, bet }
                    .show(row.cut_start(hand_width * hands(&seat), 6.0));
            }
        }
    }
}

fn rules(ui: &mut Ui, room: Rect, view: &View, sizes: Sizes) {
    let mut room = room.shrink2(vec2(6.0, 0.0));
    // The last round stays on the table while the bets for this one are made.
    let is_next = view.round > 1 && matches!(view.phase, Phase::Betting { .. });
    let (round, rounds) = (view.round, view.terms.rounds);
    let round = if is_next {
        say!("blackjack-next-round", round, rounds)
    } else {
        say!("blackjack-round", round, rounds)
    };
    Text::new(&round, Type::Heading, GOLD).place(ui, room.cut_top(sizes.label + 6.0, 0.0));
    let words = say!(
        "blackjack-rules",
        rules = view.terms.rules,
        least = Chips::LEAST_BET,
        most = Chips::MOST_BET
    );
    let text = Text::new(&words, Type::Small, IVORY);
    let height = text.height(ui.painter(), room.width());
    text.place_if_it_fits(ui, room.cut_top(height, 0.0));
}

/// Returns where its top card lies.
fn shoe(ui: &mut Ui, mut room: Rect, view: &View, cards_left: usize, sizes: Sizes) -> Rect {
    let size = vec2(1.0, 1.0 / CARD_SHAPE) * sizes.card_width * 0.7;
    let mut top_card = room.cut_end(size.x + 14.0, GAP).cut_top(size.y + 10.0, 0.0).at_most(size);
    let mut label = room.with_max_y(top_card.bottom());
    let back = art::back(ui.ctx(), size);
    for _ in 0..view.terms.rules.decks.clamp(2, 4) {
        top_card = top_card.translate(vec2(-2.0, 2.0));
        back.paint(ui.painter(), top_card);
    }
    let words = say!("blackjack-in-the-shoe", cards = cards_left);
    let text = Text::new(&words, Type::Small, IVORY).at_end();
    text.place_if_it_fits(ui, label.cut_end(100.0, 0.0));
    top_card
}

fn dealer(ui: &Ui, brush: Brush<'_>, room: Rect, view: &View, sizes: Sizes) {
    let dealer = &view.dealer;
    let mut cards: Vec<_> = dealer.cards.iter().copied().map(Some).collect();
    cards.extend(dealer.hole_card_down.then_some(None));
    if view.phase == (Phase::Dealer { step: DealerStep::Deal }) {
        cards.clear();
    }
    let width = 4.0 * sizes.label;
    let room = if is_small(ui.ctx()) {
        room.with_min_x(room.left() + width)
    } else {
        room.shrink2(vec2(width * 0.8, 0.0))
    };
    let (fan, shown) = brush.cards(room, sizes.card_width, Holder::Dealer, &cards);
    let beside = if cards.is_empty() {
        fan.center()
    } else {
        fan.left_center() - vec2(width / 2.0 + 2.0, 0.0)
    };
    let mut labels = Rect::from_center_size(beside, vec2(width, 2.0 * sizes.label + 4.0));
    pill(brush.painter, labels.cut_top(sizes.label, 4.0), &[label!("blackjack-dealer")], PLAIN);
    if shown.is_empty() {
        return;
    }
    let total = total_label(&shown, dealer.cards.is_natural());
    let tone = if total_of(&shown).is_bust() { (LOST_TINT, LOST) } else { (IVORY, CARD_INK) };
    pill(brush.painter, labels, &[&total], tone);
    describe(ui, room, "dealer", || {
        let cards = in_words(&shown);
        if dealer.hole_card_down {
            say!("blackjack-dealer-hiding", cards, total)
        } else {
            say!("blackjack-dealer-in-words", cards, total)
        }
    });
}
