//! One seat at the table: its hands side by side, its stakes and its money.

use std::cmp::Ordering;

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use parlour_core::blackjack::{Chips, Hand, Phase, Settlement, Status, View};
use parlour_core::words::{Decimal, Message, capitalised};
use parlour_core::{GameKind, Seat, message};

use super::dealing::Holder;
use super::hand::{Brush, PLAIN, Tone, in_words, pill, total_label, total_of};
use crate::services::words::{in_figures, label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, GOLD, IVORY, LOST, LOST_TINT, Type, WON, WON_TINT};
use crate::widgets::{Text, describe, focus};

/// Sizes that are the same at every seat.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub(super) card_width: f32,
    pub(super) label: f32,
}

impl Sizes {
    pub(super) fn plaque(self) -> f32 {
        1.9 * self.label
    }
}

pub(super) struct SeatView<'a> {
    pub(super) ui: &'a Ui,
    pub(super) brush: Brush<'a>,
    pub(super) view: &'a View,
    pub(super) seat: Seat,
    pub(super) sizes: Sizes,
    /// Whether the cards have stopped moving. Until then no hand is marked as the one to play.
    pub(super) is_at_rest: bool,
    /// Whether a person here has a choice to make, and any bet that they are putting together.
    pub(super) is_choosing: bool,
    pub(super) bet: Option<Chips>,
}

impl SeatView<'_> {
    pub(super) fn show(&self, mut area: Rect) {
        let place = &self.view.places[self.seat.0];
        self.plaque(area.cut_bottom(self.sizes.plaque(), 4.0));
        if place.hands.is_empty() || self.bet.is_some() {
            let offered =
                self.is_choosing.then(|| self.bet.unwrap_or(self.view.repeat_bet(self.seat)));
            area.cut_bottom(2.0 * self.sizes.label, 11.0);
            return self.betting_circle(area, offered.filter(|&bet| bet > Chips(0)));
        }
        if let Some(insurance) = place.insurance {
            let result = match insurance.settlement {
                Some(settlement) => settlement.gain_on(insurance.stake),
                None => Message::verbatim(&insurance.stake),
            };
            let (words, tone) = (
                say!("blackjack-insurance", result),
                tone_of(insurance.stake, insurance.settlement),
            );
            let room = area.cut_top(self.sizes.label, 0.0);
            let figures = amount_alone(insurance.stake, insurance.settlement);
            pill(
                self.brush.painter,
                room,
                &[&words, &say!("blackjack-insurance-short", figures), &figures],
                tone,
            );
            let name = &self.view.names[self.seat];
            describe(self.ui, room, ("insurance", self.seat.0), || {
                say!("named-value", what = name, value = words)
            });
        }
        let hands = place.hands.len();
        for (index, room) in area.cells(hands, hands, 2.0).enumerate() {
            self.hand(room, index, &place.hands[index]);
        }
    }

    fn plaque(&self, room: Rect) {
        let (painter, name) = (self.brush.painter, &said(&self.view.names[self.seat]));
        let is_to_play = self.is_at_rest && self.view.phase.seat() == Some(self.seat);
        let (fill, ink) = if is_to_play { (GOLD, CARD_INK) } else { PLAIN };
        let rect = room.at_most(vec2(
            210.0 * self.view.places[self.seat.0].hands.len().max(1) as f32,
            f32::INFINITY,
        ));
        painter.rect_filled(rect, 10, fill);
        let money = said(GameKind::Blackjack.score_in_words(self.view.chips[self.seat.0].0));
        let is_large = self.sizes.label >= 28.0;
        let styles =
            if is_large { [Type::Strong, Type::Body] } else { [Type::SmallStrong, Type::Small] };
        let has_marker = is_to_play && rect.width() > 150.0;
        let lines = rect.shrink2(vec2(if has_marker { 24.0 } else { 3.0 }, 3.0)).cells(2, 1, 0.0);
        let figure = in_figures(&self.view.chips[self.seat.0]);
        let shown = if rect.width() < 84.0 { &figure } else { &money };
        let lines: Vec<Rect> = lines.collect();
        let fits = Text::new(name, styles[0], ink).fits(painter, lines[0]);
        let short_name = if fits { name } else { &abbreviated(name) };
        for ((words, style), line) in [short_name, shown].into_iter().zip(styles).zip(lines) {
            Text::new(words, style, ink).centred().paint(painter, line);
        }
        if has_marker {
            let marker =
                Rect::from_center_size(rect.left_center() + vec2(14.0, 0.0), Vec2::splat(16.0));
            Icon::Play.paint(painter, marker, ink);
        }
        describe(self.ui, rect, ("plaque", self.seat.0), || {
            if is_to_play {
                say!("seat-to-play", name, score = money)
            } else {
                say!("named-value", what = name, value = money)
            }
        });
    }

    fn hand(&self, room: Rect, index: usize, hand: &Hand) {
        let (painter, seat) = (self.brush.painter, self.seat);
        let is_active = self.is_at_rest && self.view.phase == Phase::Playing { seat, hand: index };
        let mut inside = room.shrink2(vec2(if room.width() < 70.0 { 1.0 } else { 4.0 }, 4.0));
        let (stake, tone) = (stake_label(hand), tone_of(hand.stake, hand.settlement));
        let wordings = [&*stake, &amount_alone(hand.stake, hand.settlement)];
        // Where "Lost 500" would not fit, every hand has its amount alone, so that all read alike.
        let wordings = &wordings[usize::from(inside.width() < 72.0)..];
        pill(painter, inside.cut_bottom(self.sizes.label, 3.0), wordings, tone);
        let total_room = inside.cut_bottom(self.sizes.label, 4.0);
        if hand.cards.is_empty() {
            self.betting_circle(inside, Some(hand.stake));
        }
        let cards: Vec<_> = hand.cards.iter().copied().map(Some).collect();
        let (fan, cards) =
            self.brush.cards(inside, self.sizes.card_width, Holder::Hand(seat, index), &cards);

        let width = fan.width().max(4.0 * self.sizes.label) + 16.0;
        let outline = room.with_min_y(fan.top() - 8.0).at_most(vec2(width, f32::INFINITY));
        if is_active {
            painter.rect_stroke(outline, 12, Stroke::new(2.5, GOLD), StrokeKind::Middle);
        }

        let mut words = vec![stake];
        if !cards.is_empty() {
            let (total, tone) = match total_label(&cards, hand.is_blackjack()) {
                _ if hand.status == Status::Surrendered => {
                    (label!("blackjack-given-up").into(), PLAIN)
                }
                total if total_of(&cards).is_bust() => (total, (LOST_TINT, LOST)),
                total if is_active => (total, (GOLD, CARD_INK)),
                total => (total, (IVORY, CARD_INK)),
            };
            pill(painter, total_room, &[&total, &total_of(&cards).points.to_string()], tone);
            words.splice(0..0, [in_words(&cards), total]);
        }
        words.extend(is_active.then(|| label!("blackjack-to-play").into()));
        let name = &self.view.names[seat];
        let words = say!(
            "blackjack-hand-in-words",
            name,
            number = index + 1,
            state = words.join(label!("blackjack-between-facts"))
        );
        // The focus rests on the hand, so that an Enter meant for the bet cannot hit on 20.
        let takes_focus = is_active && self.is_choosing;
        let sense = if takes_focus { Sense::focusable_noninteractive() } else { Sense::hover() };
        let id = self.ui.scope_id().with(("hand", seat.0, index));
        let response = self.ui.interact(outline, id, sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        if takes_focus {
            focus::offer(self.ui, &response);
        }
    }

    /// Where a bet goes before there are cards.
    fn betting_circle(&self, mut room: Rect, stake: Option<Chips>) {
        let painter = self.brush.painter;
        let circle = room.cut_bottom(self.sizes.card_width * 1.1, 0.0).fit(1.0);
        painter.circle_stroke(
            circle.center(),
            circle.width() / 2.0,
            Stroke::new(2.0, GOLD.gamma_multiply(0.5)),
        );
        if let Some(stake) = stake {
            let chip = circle.scale_from_center(0.8);
            art::chip(painter.ctx(), stake, chip.width()).paint(painter, chip);
            let digits = stake.to_string();
            Text::new(&digits, Type::Strong, CARD_INK)
                .centred()
                .paint(painter, chip.at_most(vec2(chip.width() * 0.7, 22.0)));
        } else if !self.view.can_bet(self.seat) {
            Text::new(label!("blackjack-sitting-out"), Type::Small, IVORY)
                .centred()
                .paint(painter, circle.shrink(4.0));
        }
    }
}

/// The start of a `name`, with any number that tells it from its namesakes: "Com. 2".
fn abbreviated(name: &str) -> String {
    const LETTERS: usize = 3;
    let letters: String =
        name.chars().filter(|letter| letter.is_alphabetic()).take(LETTERS).collect();
    let number: String = name.chars().filter(char::is_ascii_digit).take(2).collect();
    format!("{letters}. {number}")
}

/// What is riding on a hand, or what came of it.
fn stake_label(hand: &Hand) -> String {
    let words = match hand.settlement {
        Some(settlement) => settlement.gain_on(hand.stake),
        None => message!("blackjack-stake", stake = hand.stake),
    };
    capitalised(&said(words))
}

fn tone_of(stake: Chips, settlement: Option<Settlement>) -> Tone {
    match settlement.map(|settlement| settlement.payout.cmp(&stake)) {
        None => PLAIN,
        Some(Ordering::Greater) => (WON_TINT, WON),
        Some(Ordering::Equal) => (IVORY, CARD_INK),
        Some(Ordering::Less) => (LOST_TINT, LOST),
    }
}

/// A stake or its result, for where there is room for nothing but the amount.
fn amount_alone(stake: Chips, settlement: Option<Settlement>) -> String {
    let Some(settlement) = settlement else { return stake.to_string() };
    Decimal::signed(settlement.payout.less(stake).into(), 0).to_string()
}
