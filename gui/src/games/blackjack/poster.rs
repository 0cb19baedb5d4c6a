//! The picture of blackjack on the home screen.

use eframe::egui::{Painter, Rect, Vec2, vec2};
use parlour_core::blackjack::Chips;
use parlour_core::cards::{Card, Rank, Suit};

use crate::widgets::art::{self, CARD_SHAPE};
use crate::widgets::layout::Cut;
use crate::widgets::theme::Palette;

pub(crate) fn paint(painter: &Painter, rect: Rect) {
    let ctx = painter.ctx();
    let scene = art::felt(painter, rect, Palette::of(ctx).felt).shrink(10.0).fit(1.52);
    let size = vec2(CARD_SHAPE, 1.0) * scene.height() * 0.92;
    let cards = [(Rank::Ace, Suit::Spades, 0.0), (Rank::King, Suit::Hearts, 0.08)];
    for (index, (rank, suit, drop)) in (0_u8..).zip(cards) {
        let corner = scene.min + vec2(f32::from(index) * size.x * 0.66, drop * scene.height());
        art::card(ctx, Card { rank, suit }, size).paint(painter, Rect::from_min_size(corner, size));
    }
    let across = scene.height() * 0.34;
    for (value, height) in [(10, 0.0), (100, 0.3), (50, 0.6)] {
        let corner = scene.right_bottom() - vec2(across, across + height * scene.height());
        art::chip(ctx, Chips(value), across)
            .paint(painter, Rect::from_min_size(corner, Vec2::splat(across)));
    }
}
