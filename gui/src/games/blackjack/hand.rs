//! Paints a fan of cards, and the labels that go with one.

use std::f32::consts::PI;

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align, Color32, Painter, Rect, Vec2, vec2};
use parlour_core::blackjack::Total;
use parlour_core::cards::Card;
use parlour_core::words::{all_of, capitalised};

use super::dealing::{Dealing, Holder};
use crate::services::clock::Clock;
use crate::services::lettering::Lettering;
use crate::services::words::{label, said, say};
use crate::widgets::Text;
use crate::widgets::art::{self, CARD_SHAPE};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{IVORY, Type};

/// What painting any hand needs.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    pub(super) painter: &'a Painter,
    pub(super) clock: &'a Clock,
    pub(super) dealing: &'a Dealing,
    /// Where cards come from.
    pub(super) shoe: Rect,
}

/// Overlapping cards with every index in view, in more rows and then smaller if they have to be.
#[derive(Clone, Copy)]
struct Fan {
    size: Vec2,
    step: Vec2,
    to_a_row: usize,
}

impl Fan {
    fn new(room: Vec2, widest: f32, cards: usize) -> Self {
        const NARROWEST: f32 = 16.0;
        let mut width = widest.min(room.x).max(NARROWEST);
        loop {
            let size = vec2(width, width / CARD_SHAPE);
            let index = art::card_index(size);
            let to_a_row = ((room.x - width) / index.x) as usize + 1;
            let rows = cards.div_ceil(to_a_row).max(1);
            if size.y + index.y * (rows - 1) as f32 <= room.y || width <= NARROWEST {
                let spread = (room.x - width) / (cards.clamp(2, to_a_row.max(2)) - 1) as f32;
                return Self { size, step: vec2(spread.min(0.62 * width), index.y), to_a_row };
            }
            width -= 2.0;
        }
    }

    fn offset(self, index: usize) -> Vec2 {
        self.step * vec2((index % self.to_a_row) as f32, (index / self.to_a_row) as f32)
    }

    /// The size of the whole, with a card that is on its way counted in part.
    fn extent(self, cards: f32) -> Vec2 {
        let to_a_row = self.to_a_row as f32;
        let (columns, rows) = (cards.clamp(1.0, to_a_row), (cards / to_a_row).ceil().max(1.0));
        self.size + self.step * vec2(columns - 1.0, rows - 1.0)
    }
}

impl Brush<'_> {
    /// Paints `cards` at the foot of `room`; `None` is face down. Returns where they lie, and
    /// those that can be read yet.
    pub(super) fn cards(
        self,
        room: Rect,
        widest: f32,
        holder: Holder,
        cards: &[Option<Card>],
    ) -> (Rect, Vec<Card>) {
        let ctx = self.painter.ctx();
        let fan = Fan::new(room.size(), widest, cards.len());
        let flight = |index| self.dealing.flight(holder, index, self.clock);
        let extent = fan.extent((0..cards.len()).map(flight).sum());
        let corner = room.center_bottom() - vec2(extent.x / 2.0, extent.y);

        let mut legible = Vec::new();
        for (index, &card) in cards.iter().enumerate().filter(|&(index, _)| flight(index) > 0.0) {
            let place = Rect::from_min_size(corner + fan.offset(index), fan.size);
            let rect = self.shoe.lerp_towards(&place, cubic_out(flight(index)));
            let turn = match card {
                None => 0.0,
                Some(_) if (holder, index) == (Holder::Dealer, 1) => {
                    self.dealing.reveal(self.clock)
                }
                Some(_) => flight(index),
            };
            let rect = rect.scale_from_center2(vec2((PI * turn).cos().abs(), 1.0));
            let shadow = rect.translate(vec2(-1.0, 2.0));
            self.painter.rect_filled(shadow, rect.width() * 0.09, Color32::from_black_alpha(60));
            match card.filter(|_| turn >= 0.5) {
                Some(card) => art::card(ctx, card, fan.size).paint(self.painter, rect),
                None => art::back(ctx, fan.size).paint(self.painter, rect),
            }
            legible.extend(card.filter(|_| turn >= 1.0));
        }
        (Rect::from_min_size(corner, extent), legible)
    }
}

pub(super) fn total_of(cards: &[Card]) -> Total {
    cards.iter().copied().fold(Total::default(), Total::with)
}

/// What some cards come to: "Soft 17", "Bust 24", "Blackjack".
pub(crate) fn total_label(cards: &[Card], is_blackjack: bool) -> String {
    match total_of(cards) {
        total if total.is_bust() => say!("blackjack-bust", total),
        total if is_blackjack && total.is_twenty_one() => capitalised(label!("blackjack-natural")),
        total => capitalised(&said(total)),
    }
}

/// For screen readers: "Ace of Spades and Six of Clubs".
pub(crate) fn in_words(cards: &[Card]) -> String {
    said(all_of(cards.iter().map(|card| card.name())))
}

/// The colours of a label, which its words always explain too.
pub(crate) type Tone = (Color32, Color32);

pub(crate) const PLAIN: Tone = (Color32::from_black_alpha(120), IVORY);

/// A short label on the felt, in the middle of `room`: the first of these `wordings` that fits.
pub(crate) fn pill(painter: &Painter, room: Rect, wordings: &[&str], (fill, ink): Tone) {
    /// Type can shrink to this share of its size before it is cut short.
    const SQUEEZE: f32 = 0.82;
    let style = if room.height() >= 28.0 { Type::Strong } else { Type::SmallStrong };
    let mut texts = wordings.iter().map(|words| Text::new(words, style, ink).centred());
    let fitting = texts.find(|text| SQUEEZE * text.width(painter) <= room.width() - 6.0);
    let width = fitting.map_or(f32::INFINITY, |text| text.width(painter) + room.height() * 0.8);
    let rect = room.at_most(vec2(width, f32::INFINITY));
    painter.rect_filled(rect, rect.height() / 2.0, fill);
    let inside = rect.shrink2(vec2(2.0, 1.0));
    if let Some(text) = fitting {
        text.paint(painter, inside);
    } else if let Some(text) = wordings.last().filter(|_| inside.is_positive()) {
        // An amount is better small than cut short.
        let lettering = Lettering {
            text,
            colour: ink,
            is_bold: true,
            align: Align::Center,
            largest: style.points(),
        };
        lettering.sprite(painter.ctx(), inside.size()).paint(painter, inside);
    }
}
