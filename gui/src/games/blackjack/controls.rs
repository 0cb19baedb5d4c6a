//! Under the table: chips to bet with, and a button for each choice that says what it does.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Key, Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::blackjack::{Action, Chips, Command, Hint, Phase, Refusal, View};
use parlour_core::words::{Choice, Worded, capitalised};
use parlour_core::{Seat, message};

use crate::services::words::{label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::{CARD_INK, CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::{is_low, is_narrow};
use crate::widgets::{Button, Text, focus, is_pressed, plate};

const CHIPS: [Chips; 5] = [Chips(10), Chips(20), Chips(50), Chips(100), Chips(500)];

/// Takes their room off `area`. A narrow window has them in two rows, and a low one down its side.
pub(crate) fn cut(ctx: &Context, area: &mut Rect) -> Rect {
    if is_low(ctx) {
        return cut_panel(ctx, area, 0.0);
    }
    let in_two_rows = (ctx.content_rect().height() * 0.2).clamp(140.0, 168.0);
    area.cut_bottom(if is_narrow(ctx) { in_two_rows } else { 92.0 }, GAP)
}

/// Says who is being waited for.
pub(super) fn wait(ui: &mut Ui, area: Rect, words: &str) {
    plate(ui.painter(), area);
    Text::new(words, Type::Body, Palette::of(ui.ctx()).quiet).centred().place(ui, area.shrink(GAP));
}

/// Offers a person their choices. With no `bet` put together, their last one is offered.
pub(super) fn offer(
    ui: &mut Ui,
    area: Rect,
    view: &View,
    seat: Seat,
    hint: Option<&Hint>,
    bet: &mut Option<Chips>,
) -> Option<Command> {
    match view.phase {
        Phase::Betting { .. } => offer_chips(ui, area, view, seat, bet),
        Phase::Insurance { .. } => {
            offer_buttons(ui, area, view, hint, &[Command::Decline, Command::Insure])
        }
        _ => {
            let actions = Action::ALL.iter().copied().map(Command::Act);
            let actions = actions.filter(|&action| view.check(action) != Err(Refusal::NoSurrender));
            offer_buttons(ui, area, view, hint, &actions.collect::<Vec<_>>())
        }
    }
}

/// A choice that is not allowed keeps its place, and says why not. With a `hint`, the others say
/// what they are worth.
fn offer_buttons(
    ui: &mut Ui,
    area: Rect,
    view: &View,
    hint: Option<&Hint>,
    commands: &[Command],
) -> Option<Command> {
    let (cells, mut chosen) = (cells_for_choices(ui.ctx(), area, commands.len()), None);
    for (&command, cell) in commands.iter().zip(cells) {
        let allowed = view.check(command);
        let is_best = hint.is_some_and(|hint| hint.values.best().0 == command);
        let caption = match (allowed, hint.and_then(|hint| hint.phrase(command))) {
            (Err(why), _) => Some(why.message()),
            // A phone has room for the value alone, and the bulb shows which is best.
            (Ok(()), Some(value)) if is_best && !is_narrow(ui.ctx()) => {
                Some(message!("blackjack-worth-best", value))
            }
            (Ok(()), Some(value)) => Some(message!("blackjack-worth", value)),
            (Ok(()), None) => view.effect_of(command),
        };
        let [label, caption] =
            [said(command), caption.map(said).unwrap_or_default()].map(|words| capitalised(&words));
        let button = Button::new(&label).aside(&caption).key(Key::from_name(command.letter()));
        let button = if command == Command::Decline { button.default() } else { button };
        let button = if is_best { button.icon(Icon::Bulb).primary() } else { button };
        if button.enabled(allowed.is_ok()).place(ui, cell) {
            chosen = Some(command);
        }
    }
    chosen
}

/// Places for `count` buttons: one row, one column in a low window, or in a narrow one two above the rest.
pub(crate) fn cells_for_choices(ctx: &Context, mut area: Rect, count: usize) -> Vec<Rect> {
    if is_low(ctx) {
        return area.cut_bottom(88.0 * count as f32, 0.0).cells(count, 1, 6.0).collect();
    }
    let in_first_row = if is_narrow(ctx) { 2 } else { count };
    let (rows, others) = (if in_first_row < count { 2.0 } else { 1.0 }, count - in_first_row);
    let first_row = area.cut_top((area.height() + 8.0) / rows - 8.0, 8.0);
    let first_row = first_row.at_most(vec2(260.0 * in_first_row as f32, 92.0));
    first_row
        .cells(in_first_row, in_first_row, 8.0)
        .chain(area.cells(others, others, 8.0))
        .collect()
}

fn offer_chips(
    ui: &mut Ui,
    area: Rect,
    view: &View,
    seat: Seat,
    bet: &mut Option<Chips>,
) -> Option<Command> {
    let (stake, largest) = (bet.unwrap_or(view.repeat_bet(seat)), view.largest_bet(seat));
    let (chips, clear, place) = places_for_betting(ui.ctx(), area);
    for (value, cell) in CHIPS.into_iter().zip(chips) {
        if chip(ui, cell.fit(1.0), value, stake < largest) {
            *bet = Some((stake + value).min(largest));
        }
    }
    if Button::new(label!("blackjack-clear"))
        .named(label!("blackjack-clear-the-bet"))
        .enabled(stake > Chips(0))
        .place(ui, clear)
    {
        *bet = Some(Chips(0));
    }
    let is_a_bet = view.check(Command::Bet(stake)).is_ok();
    let caption = if !is_a_bet {
        say!("blackjack-bet-add-chips")
    } else if stake == largest {
        say!("blackjack-bet-is-largest")
    } else if view.names.people() > 1 {
        say!("blackjack-bet-for", name = view.names[seat])
    } else {
        say!("blackjack-bet-and-deal")
    };
    let label = capitalised(&said(Command::Bet(stake)));
    let button = Button::new(&label).caption(&caption).primary().default().enabled(is_a_bet);
    button.place(ui, place).then_some(Command::Bet(stake))
}

/// Those of the chips, of the button that clears the bet, and of the one that places it.
fn places_for_betting(ctx: &Context, mut area: Rect) -> (Vec<Rect>, Rect, Rect) {
    if is_low(ctx) {
        let (place, clear) = (area.cut_bottom(76.0, 8.0), area.cut_bottom(CONTROL, GAP));
        return (area.cut_bottom(146.0, 0.0).cells(CHIPS.len(), 3, 6.0).collect(), clear, place);
    }
    let mut row = area.at_most(vec2(820.0, if is_narrow(ctx) { 152.0 } else { 76.0 }));
    let mut place = if is_narrow(ctx) {
        row.cut_bottom(68.0, GAP)
    } else {
        row.cut_end(row.width() * 0.3 + 100.0 + GAP, GAP)
    };
    let clear = place.cut_start(100.0, GAP).at_most(vec2(100.0, 56.0));
    (row.cells(CHIPS.len(), CHIPS.len(), 6.0).collect(), clear, place)
}

/// Returns whether it was pressed.
fn chip(ui: &Ui, rect: Rect, value: Chips, is_enabled: bool) -> bool {
    let sense = if is_enabled { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.scope_id().with(("chip", value.0)), sense);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, is_enabled, say!("blackjack-add-chip", value))
    });
    let mut painter = ui.painter().clone();
    painter.set_opacity(if is_enabled { 1.0 } else { 0.35 });
    let rect = rect.translate(vec2(0.0, if is_enabled && response.hovered() { -3.0 } else { 0.0 }));
    art::chip(ui.ctx(), value, rect.width()).paint(&painter, rect);
    let words = format!("+{value}");
    Text::new(&words, Type::Strong, CARD_INK)
        .centred()
        .paint(&painter, rect.at_most(vec2(rect.width() * 0.7, 22.0)));
    if is_enabled {
        focus::adorn(ui, &response, rect.width() / 2.0);
    }
    is_enabled && is_pressed(&response)
}
