//! A player's chips, round by round, beside what they would have been without luck.

use eframe::egui::{Rect, Sense, Ui, UiBuilder, vec2};
use egui_plot::{AxisHints, HoverPosition, Line, LineStyle, Plot, Points, uniform_grid_spacer};
use parlour_core::blackjack::{Account, Mistake};
use parlour_core::words::Decimal;

use crate::services::words::{label, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Text, describe, plate};

pub(super) fn show(ui: &mut Ui, area: Rect, account: &Account, mistakes: &[&Mistake]) {
    let palette = Palette::of(ui.ctx());
    plate(ui.painter(), area);
    let mut inside = area.shrink(GAP);
    Text::new(label!("blackjack-plot-key"), Type::Small, palette.quiet)
        .centred()
        .paint(ui.painter(), inside.cut_top(20.0, 6.0));
    describe(ui, area, "plot", || in_words(account));

    let by_round = |chips: Vec<f64>| {
        (0..).zip(chips).map(|(round, chips)| [f64::from(round), chips]).collect()
    };
    let chips: Vec<[f64; 2]> = by_round(account.chips.iter().map(|chips| chips.0.into()).collect());
    let luckless: Vec<[f64; 2]> = by_round(account.chips_without_luck.clone());
    let marks: Vec<[f64; 2]> =
        mistakes.iter().map(|mistake| chips[usize::from(mistake.round)]).collect();
    let radius = if marks.len() > 50 { 2.0 } else { 5.0 };
    let axis = |hints: AxisHints<'static>| {
        vec![
            hints
                .tick_label_font(Type::Small.font())
                .tick_label_color(palette.quiet)
                .label_spacing(0.0..=1.0),
        ]
    };
    let start = chips[0][1];
    let plot = Plot::new(("chips", account.seat.0))
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .grid_color(palette.line)
        .grid_fade(0.0)
        .x_grid_spacer(uniform_grid_spacer(|grid| [round_step(grid.bounds); 3]))
        .y_grid_spacer(uniform_grid_spacer(|grid| [round_step(grid.bounds); 3]))
        .custom_x_axes(axis(AxisHints::new_x()))
        .custom_y_axes(axis(AxisHints::new_y().min_thickness(44.0)))
        .include_y(start - 10.0)
        .include_y(start + 10.0)
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => {
                let [round, chips] = [position.x, position.y].map(|number| Decimal::new(number, 0));
                Some(say!("blackjack-plot-point", round, chips, line = plot_name))
            }
            HoverPosition::Elsewhere { .. } => None,
        });
    let room = UiBuilder::new().id_salt("plot").max_rect(inside.shrink2(vec2(4.0, 0.0)));
    plot.show(&mut ui.new_child(room), |plot| {
        let dashed = LineStyle::Dashed { length: 7.0 };
        plot.line(
            Line::new(label!("blackjack-without-luck"), luckless)
                .color(palette.quiet)
                .width(2.0)
                .style(dashed),
        );
        plot.line(
            Line::new(label!("blackjack-chips-label"), chips).color(palette.focus).width(2.5),
        );
        plot.points(
            Points::new(label!("blackjack-chips-label"), marks)
                .color(palette.problem)
                .radius(radius),
        );
    });
}

/// A whole, round step that puts a few lines between two bounds.
fn round_step((low, high): (f64, f64)) -> f64 {
    let least = ((high - low) / 7.0).max(1.0);
    let tens = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|times| times * tens)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * tens)
}

fn in_words(account: &Account) -> String {
    let chips = || account.chips.iter();
    let [first, last, lowest, highest] =
        [chips().next(), chips().last(), chips().min(), chips().max()]
            .map(|chips| chips.copied().unwrap_or_default());
    say!("blackjack-plot-in-words", first, last, lowest, highest)
}
