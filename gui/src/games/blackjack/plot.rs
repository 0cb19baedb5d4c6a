//! A player's chips, round by round, beside what they would have been without luck.

use eframe::egui::emath::RectTransform;
use eframe::egui::{Align, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use parlour_core::blackjack::{Account, Mistake};
use parlour_core::words::Decimal;

use crate::services::words::{in_figures, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Text, describe, plate};

pub(super) fn show(ui: &mut Ui, area: Rect, account: &Account, mistakes: &[&Mistake]) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    plate(painter, area);
    describe(ui, area, "plot", || in_words(account));
    let mut room = area.shrink(GAP);
    let heading = room.cut_top(32.0, 6.0);
    let room = room
        .with_min_x(room.left() + 56.0)
        .with_max_y(room.bottom() - 22.0)
        .with_max_x(room.right() - GAP);

    let chips = by_round(account.chips.iter().map(|chips| chips.0.into()));
    let luckless = by_round(account.chips_without_luck.iter().copied());
    let bounds =
        Rect::from_points(&[chips.as_slice(), &luckless].concat()).expand2(vec2(0.0, 10.0));
    // More chips are higher up.
    let to_screen =
        RectTransform::from_to(bounds, Rect::from_min_max(room.left_bottom(), room.right_top()));
    paint_grid(painter, to_screen);
    let placed =
        |points: &[Pos2]| points.iter().map(|&point| to_screen * point).collect::<Vec<_>>();
    painter.extend(Shape::dashed_line(
        &placed(&luckless),
        Stroke::new(2.0, palette.quiet),
        7.0,
        5.0,
    ));
    painter.line(placed(&chips), Stroke::new(2.5, palette.focus));
    let radius = if mistakes.len() > 50 { 2.0 } else { 5.0 };
    for mistake in mistakes {
        painter.circle_filled(
            to_screen * chips[usize::from(mistake.round)],
            radius,
            palette.problem,
        );
    }

    let hovered = ui.ctx().pointer_hover_pos().filter(|&at| room.expand(GAP).contains(at));
    let round = hovered.map(|at| to_screen.inverse().transform_pos_clamped(at).x.round() as usize);
    let words = match round {
        Some(round) if round < chips.len() => {
            painter.circle_stroke(to_screen * chips[round], 7.0, Stroke::new(2.0, palette.ink));
            let luckless = Decimal::new(account.chips_without_luck[round], 0);
            say!("blackjack-plot-point", round, luckless, chips = account.chips[round])
        }
        _ => say!("blackjack-plot-key"),
    };
    Text::new(&words, Type::Small, palette.quiet).centred().paint(painter, heading);
}

fn by_round(chips: impl Iterator<Item = f64>) -> Vec<Pos2> {
    chips.enumerate().map(|(round, chips)| pos2(round as f32, chips as f32)).collect()
}

fn paint_grid(painter: &Painter, to_screen: RectTransform) {
    let (bounds, palette) = (*to_screen.from(), Palette::of(painter.ctx()));
    let label = |number: f32, align, rect| {
        Text::new(&in_figures(&Decimal::new(number.into(), 0)), Type::Small, palette.quiet)
            .aligned(align)
            .paint(painter, rect);
    };
    for round in ticks(bounds.left(), bounds.right()) {
        let ends = [bounds.top(), bounds.bottom()].map(|chips| to_screen * pos2(round, chips));
        painter.line_segment(ends, Stroke::new(1.0, palette.line));
        label(
            round,
            Align::Center,
            Rect::from_center_size(ends[0] + vec2(0.0, 13.0), vec2(48.0, 20.0)),
        );
    }
    for chips in ticks(bounds.top(), bounds.bottom()) {
        let ends = [bounds.left(), bounds.right()].map(|round| to_screen * pos2(round, chips));
        painter.line_segment(ends, Stroke::new(1.0, palette.line));
        label(
            chips,
            Align::Max,
            Rect::from_center_size(ends[0] - vec2(36.0, 0.0), vec2(60.0, 20.0)),
        );
    }
}

/// A few whole, round numbers between two bounds.
fn ticks(low: f32, high: f32) -> impl Iterator<Item = f32> {
    let least = ((high - low) / 7.0).max(1.0);
    let tens = 10_f32.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|times| times * tens)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * tens);
    ((low / step).ceil() as i32..=(high / step).floor() as i32).map(move |tick| tick as f32 * step)
}

fn in_words(account: &Account) -> String {
    let chips = || account.chips.iter();
    let [first, last, lowest, highest] =
        [chips().next(), chips().last(), chips().min(), chips().max()]
            .map(|chips| chips.copied().unwrap_or_default());
    say!("blackjack-plot-in-words", first, last, lowest, highest)
}
