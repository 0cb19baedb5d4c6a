//! The furniture of a screen: its title bar, its scrolling page and its panels.

use eframe::egui::accesskit::Live;
use eframe::egui::{Frame, Key, Painter, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use parlour_core::words::{Message, capitalised};

use super::art::Icon;
use super::layout::Cut;
use super::scrolling::scroll_area;
use super::theme::{CONTROL, GAP, MARGIN, Palette, Type};
use super::zoom::{is_low, is_narrow, is_small};
use super::{Button, Text, describe, focus};
use crate::services::words::{label, said, say};

const PANEL_ROUNDING: u8 = 16;
/// Buttons lose their words before a title has less room than this.
const LEAST_TITLE: f32 = 130.0;

/// Puts a way home and a title in a strip off the top of `area`, with `buttons` at its far end.
/// Returns whether to go home, and which button was pressed.
pub(crate) fn title_bar<T: Copy>(
    ui: &mut Ui,
    area: &mut Rect,
    title: &str,
    buttons: &[(T, Button<'_>)],
) -> (bool, Option<T>) {
    title_bar_under(ui, area, label!("home"), title, buttons)
}

/// The title bar of a screen that leads back to another, its `parent`.
pub(crate) fn title_bar_under<T: Copy>(
    ui: &mut Ui,
    area: &mut Rect,
    parent: &str,
    title: &str,
    buttons: &[(T, Button<'_>)],
) -> (bool, Option<T>) {
    let mut bar = area.cut_top(CONTROL, gap_between_parts(ui));
    let back = Button::new(parent).icon(Icon::back());
    let is_small = is_small(ui.ctx());
    let (back, gap) = if is_small { (back.terse(), 6.0) } else { (back, GAP) };
    let go_back = back.place(ui, bar.cut_start(back.width(ui.painter()), gap + 4.0));
    let title = Text::new(title, Type::Title, Palette::of(ui.ctx()).ink);
    let mut buttons = buttons.to_vec();
    let room = bar.width()
        - title.width(ui.painter()).min(if is_small { f32::INFINITY } else { LEAST_TITLE })
        - GAP;
    if Button::width_of_all(ui.painter(), &buttons, GAP) > room {
        for (_, button) in &mut buttons {
            *button = if is_small { button.terse() } else { button.compact() };
        }
    }
    let end = bar.cut_end(Button::width_of_all(ui.painter(), &buttons, gap), gap);
    title.place(ui, bar.at_most(vec2(f32::INFINITY, 36.0)));
    let pressed = Button::place_all(ui, end, &buttons, gap);
    (go_back || focus::was_pressed(ui, Key::Escape), pressed)
}

/// The title bar of a board. On a phone that is held sideways it runs down the side, as icons alone,
/// and leaves the board all the height.
pub(crate) fn title_bar_of_board<T: Copy>(
    ui: &mut Ui,
    area: &mut Rect,
    parent: &str,
    title: &str,
    buttons: &[(T, Button<'_>)],
) -> (bool, Option<T>) {
    if !is_low(ui.ctx()) {
        return title_bar_under(ui, area, parent, title, buttons);
    }
    let mut rail = area.cut_start(CONTROL, 8.0);
    let go_back = Button::of_icon(Icon::back(), parent).place(ui, rail.cut_top(CONTROL, 0.0));
    let mut foot = rail.cut_bottom((CONTROL + 6.0) * buttons.len() as f32 - 6.0, 0.0);
    describe(ui, rail, "title", || title.into());
    let mut pressed = None;
    for &(which, button) in buttons {
        pressed = pressed.or(button.terse().place(ui, foot.cut_top(CONTROL, 6.0)).then_some(which));
    }
    (go_back || focus::was_pressed(ui, Key::Escape), pressed)
}

/// Takes the room for a [`footer`] off the bottom of `area`.
pub(crate) fn cut_footer(ui: &Ui, area: &mut Rect) -> Rect {
    let height = match ui.ctx() {
        ctx if is_narrow(ctx) => 92.0,
        ctx if is_low(ctx) => CONTROL,
        _ => 60.0,
    };
    area.cut_bottom(height, gap_between_parts(ui))
}

fn gap_between_parts(ui: &Ui) -> f32 {
    if is_low(ui.ctx()) { 6.0 } else { GAP }
}

/// How things stand, or else what is wrong, beside the `buttons` that finish a screen. It is
/// outside the part that scrolls, so it is always in view. Returns which button was pressed.
pub(crate) fn footer<T: Copy>(
    ui: &mut Ui,
    mut rect: Rect,
    summary: Result<Message, Message>,
    buttons: &[(T, Button<'_>)],
) -> Option<T> {
    const NARROWEST: f32 = 260.0;
    let palette = Palette::of(ui.ctx());
    let width = Button::width_of_all(ui.painter(), buttons, GAP) + MARGIN * buttons.len() as f32;
    let end = if is_narrow(ui.ctx()) {
        rect.cut_bottom(48.0, 6.0)
    } else {
        rect.cut_end(width.max(NARROWEST), MARGIN)
    };
    match summary {
        Ok(phrase) => {
            drop(Text::new(&capitalised(&said(phrase)), Type::Body, palette.quiet).place(ui, rect));
        }
        Err(problem) => {
            let icon = rect.cut_start(26.0, GAP).at_most(vec2(26.0, 26.0));
            Icon::Warning.paint(ui.painter(), icon, palette.problem);
            let words = said(problem.as_sentence());
            let shown = Text::new(&words, Type::Strong, palette.problem).place(ui, rect);
            ui.ctx().accesskit_node_builder(shown.id, |node| node.set_live(Live::Polite));
        }
    }
    Button::place_all(ui, end, buttons, GAP)
}

/// A column down the middle of `area`, at most `widest`, that scrolls if it has to.
pub(crate) fn page<R>(
    ui: &mut Ui,
    area: Rect,
    widest: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    // The scroll bar and focus rings go in the margin.
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(area.expand2(vec2(MARGIN, 0.0)).intersect(ui.ctx().content_rect())),
    );
    ui.shrink_clip_rect(ui.max_rect());
    let scrolled = scroll_area().auto_shrink(false).show(&mut ui, |ui| {
        // A phone's margin is too thin for the scroll bar, so there the column makes way for it.
        let clear_of_bar = area.with_max_x(area.right().min(ui.max_rect().right() - 2.0));
        let across = clear_of_bar.at_most(vec2(widest, f32::INFINITY)).x_range();
        let column = Rect::from_x_y_ranges(across, ui.max_rect().y_range());
        let shown = ui.scope_builder(UiBuilder::new().max_rect(column), contents);
        focus::scroll_by_keys(ui);
        shown.inner
    });
    scrolled.inner
}

/// Fills two columns, the first with this `share` of the width, or just one in a narrow window.
pub(crate) fn side_by_side<T>(
    ui: &mut Ui,
    share: f32,
    state: &mut T,
    columns: [fn(&mut T, &mut Ui); 2],
) {
    const NARROWEST_COLUMN: f32 = 370.0;
    let mut rest = ui.available_rect_before_wrap();
    if (rest.width() - GAP) * share.min(1.0 - share) < NARROWEST_COLUMN {
        return columns.into_iter().for_each(|column| column(state, ui));
    }
    let first = rest.cut_start((rest.width() - GAP) * share, GAP);
    // Whatever follows starts below the longer column.
    ui.scope(|ui| {
        for (rect, column) in [first, rest].into_iter().zip(columns) {
            ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| column(state, ui));
        }
    });
}

/// A group of things under a heading.
pub(crate) fn panel<R>(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new()
        .fill(palette.panel)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(PANEL_ROUNDING)
        .inner_margin(if is_small(ui.ctx()) { GAP } else { MARGIN });
    let shown = frame.show(ui, |ui| {
        Text::new(heading, Type::Heading, palette.ink).show(ui);
        contents(ui)
    });
    shown.inner
}

/// Paints what a panel would have behind it.
pub(crate) fn plate(painter: &Painter, rect: Rect) {
    let palette = Palette::of(painter.ctx());
    let outline = Stroke::new(1.0, palette.line);
    painter.rect(rect, PANEL_ROUNDING, palette.panel, outline, StrokeKind::Inside);
}

/// One statistic: a large figure over what it counts.
pub(crate) fn figure(ui: &mut Ui, rect: Rect, what: &str, value: &str) {
    let palette = Palette::of(ui.ctx());
    plate(ui.painter(), rect);
    let mut inside = rect.at_most(vec2(rect.width() - 6.0, 52.0));
    let top = inside.cut_top(30.0, 2.0);
    Text::new(value, Type::Title, palette.ink)
        .centred()
        .paint(ui.painter(), top.shrink2(vec2(4.0, 1.0)));
    Text::new(what, Type::Small, palette.quiet).centred().paint(ui.painter(), inside);
    describe(ui, rect, what, || say!("named-value", what, value));
}
