//! Under the table: what to do or how it went, and the buttons that go on.

use eframe::egui::{Rect, Ui, Vec2, vec2};
use parlour_core::exercise::{Challenge, Command, Marked, Phase};
use parlour_core::marking::Mark;
use parlour_core::message;
use parlour_core::words::Message;

use super::table_top::TableTop;
use crate::services::words::{label, said};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, LOST, Palette, TRAIL, Type, WON};
use crate::widgets::zoom::{is_low, is_narrow};
use crate::widgets::{Button, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Press {
    Check,
    Skip,
    Overrule,
    Next,
}

/// Takes its room off the bottom of `area`.
pub(super) fn cut(ui: &Ui, area: &mut Rect) -> Rect {
    area.cut_bottom(height(ui), GAP)
}

pub(super) fn height(ui: &Ui) -> f32 {
    match ui.ctx() {
        ctx if is_narrow(ctx) => 2.0 * CONTROL,
        ctx if is_low(ctx) => CONTROL,
        _ => 52.0,
    }
}

/// Shows the mark, or until there is one the `advice`, and returns the move that was pressed.
pub(super) fn show(ui: &mut Ui, rect: Rect, top: &TableTop<'_>, advice: Message) -> Vec<Command> {
    press(ui, rect, top, advice).and_then(|press| command_for(press, top)).into_iter().collect()
}

/// The move that any button but Check makes.
pub(super) fn command_for(press: Press, top: &TableTop<'_>) -> Option<Command> {
    let is_wrong = top.marked().is_some_and(|marked| marked.mark != Mark::Right);
    match press {
        // A second Enter must not sweep the right answer away unseen.
        Press::Next if is_wrong && top.has_just_moved() => None,
        Press::Next => Some(Command::Next),
        Press::Skip => Some(Command::Skip),
        Press::Overrule => Some(Command::Overrule),
        Press::Check => None,
    }
}

pub(super) fn press(
    ui: &mut Ui,
    mut rect: Rect,
    top: &TableTop<'_>,
    advice: Message,
) -> Option<Press> {
    let buttons = buttons(top);
    let end = if is_narrow(ui.ctx()) {
        rect.cut_bottom(CONTROL + 4.0, 4.0)
    } else {
        rect.cut_end(if is_low(ui.ctx()) { 160.0 } else { 190.0 } * buttons.len() as f32, GAP)
    };
    let palette = Palette::of(ui.ctx());
    let verdict = top.marked().map(|marked| match marked.mark {
        Mark::Right => (Icon::Tick, WON, message!("mark-right")),
        Mark::Slip => (Icon::Bulb, TRAIL, message!("mark-slip")),
        Mark::Wrong => (Icon::Cross, LOST, message!("mark-wrong")),
    });
    match verdict {
        Some((icon, colour, words)) => {
            let badge = rect.cut_start(30.0, GAP).at_most(Vec2::splat(30.0));
            icon.badge(ui.ctx(), badge.width(), colour).paint(ui.painter(), badge);
            Text::new(&said(words), Type::Heading, palette.ink)
                .place(ui, rect.at_most(vec2(f32::INFINITY, 30.0)))
        }
        None => Text::new(&said(advice), Type::Body, palette.quiet).place(ui, rect),
    };
    Button::place_all(ui, end, &buttons, GAP)
}

fn buttons(top: &TableTop<'_>) -> Vec<(Press, Button<'static>)> {
    let view = top.stage.view;
    let skip = (Press::Skip, Button::new(label!("exercise-skip")));
    let next = Button::new(label!("exercise-next")).icon(Icon::onward()).primary();
    match (&view.challenge, view.phase) {
        (_, Phase::Over) | (Challenge::Match { .. }, _) => Vec::new(),
        // In spelling the keyboard stays in the field, where Enter presses these.
        (Challenge::Spell { .. }, Phase::Asking) => {
            vec![
                skip,
                (Press::Check, Button::new(label!("spell-check")).icon(Icon::Tick).primary()),
            ]
        }
        (Challenge::Spell { .. }, Phase::Showing) => {
            let can_overrule = top.marked().is_some_and(Marked::can_be_overruled);
            let overrule = (Press::Overrule, Button::new(label!("spell-overrule")));
            can_overrule.then_some(overrule).into_iter().chain([(Press::Next, next)]).collect()
        }
        (_, Phase::Asking) => vec![skip],
        (_, Phase::Showing) => vec![(Press::Next, next.default())],
    }
}
