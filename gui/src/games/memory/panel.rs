//! Beside or below the board: what to do now, how the game stands, and whose turn it is.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::deck::Face;
use parlour_core::memory::{Command, Half, Phase, View};
use parlour_core::{Next, Seat, message};

use crate::games::deck_title;
use crate::services::preferences::{Misses, Preferences};
use crate::services::words::{label, said, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CARD_INK, CONTROL, GAP, GOLD, Palette, Type};
use crate::widgets::zoom::{is_narrow, is_small};
use crate::widgets::{Button, Text, describe, figure, plate};

const SPACING: f32 = 8.0;
const PROMPT: f32 = 132.0;
/// Below the board, the prompt and the figures share a row of this height.
const PROMPT_BELOW: f32 = 64.0;
/// A narrow window has the players in rows of so many.
const SEATS_ACROSS: usize = 2;
const SEAT_ROW: f32 = 42.0;

/// How tall it is when it goes below the board.
pub(super) fn height_below(view: &View<Face>) -> f32 {
    if view.is_gentle {
        return 0.0;
    }
    let seats = if view.names.has_company() { view.scores.len() } else { 0 };
    PROMPT_BELOW + seats.div_ceil(SEATS_ACROSS) as f32 * SEAT_ROW
}

/// Returns whether the player has asked to turn a miss back.
pub(super) fn show(
    ui: &mut Ui,
    mut area: Rect,
    view: &View<Face>,
    next: Next<Command>,
    preferences: Preferences,
) -> bool {
    let (is_narrow, seats) = (is_narrow(ui.ctx()), view.scores.len());
    let mut top = area.cut_top(if is_small(ui.ctx()) { PROMPT_BELOW } else { PROMPT }, SPACING);
    let (cells, list) = if is_narrow {
        (
            top.cut_end((top.width() * 0.44).min(160.0), 6.0).cells(2, 2, 6.0),
            area.cells(seats, SEATS_ACROSS, 6.0),
        )
    } else {
        let figures = area.cut_top(if is_small(ui.ctx()) { 60.0 } else { 72.0 }, SPACING);
        let rows = if view.names.has_company() { seats as f32 } else { 0.0 };
        (figures.cells(2, 2, SPACING), area.cut_top(rows * 60.0, 0.0).cells(seats, 1, 6.0))
    };
    let is_asked = prompt(ui, top, view, next, preferences);

    let pairs = format!("{}/{}", view.pairs_found(), view.layout.pairs());
    let figures = [
        (label!("memory-pairs"), pairs),
        (label!("memory-score-heading"), view.guesses.to_string()),
    ];
    for ((what, value), cell) in figures.iter().zip(cells) {
        figure(ui, cell, what, value);
    }
    for ((seat, _), cell) in view.names.iter().zip(list).filter(|_| view.names.has_company()) {
        score(ui, cell, view, seat);
    }
    let (deck, size) = (deck_title(&view.deck), view.layout.size());
    let board = if view.is_practice {
        say!("memory-board-for-practice", deck, size)
    } else {
        say!("memory-board-in-play", deck, size)
    };
    if area.height() > 24.0 && !is_narrow {
        Text::new(&board, Type::Small, Palette::of(ui.ctx()).quiet)
            .centred()
            .place(ui, area.cut_top(28.0, 0.0));
    }
    is_asked
}

/// It never names a tile, which would leave a crib on the screen.
fn prompt(
    ui: &mut Ui,
    rect: Rect,
    view: &View<Face>,
    next: Next<Command>,
    preferences: Preferences,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let whose = if view.names.people() == 1 {
        label!("memory-your-turn").into()
    } else {
        say!("memory-whose-turn", name = view.names[view.turn])
    };
    let next_up = say!("memory-next-up", name = view.names[view.next_seat()]);
    let name = said(&view.names[view.turn]);
    let (heading, detail) = match (next, view.phase) {
        (Next::Over, _) => (label!("memory-all-found"), label!("memory-last-pair")),
        (Next::Automatic(_), _) if view.names.has_company() => {
            (label!("memory-not-a-pair"), &*next_up)
        }
        (Next::Automatic(_), _) => {
            (label!("memory-not-a-pair"), label!("memory-remember-where-they-are"))
        }
        (Next::Computer(_), _) => (&*name, label!("memory-is-choosing")),
        (Next::Person(_), Phase::SecondFlip(_)) => match view.half_to_turn() {
            None => (&*whose, label!("memory-now-find-its-partner")),
            Some(Half::Questions) => (&*whose, label!("memory-now-find-its-question")),
            Some(Half::Answers) => (&*whose, label!("memory-now-find-its-answer")),
        },
        (Next::Person(_), _) => (&*whose, label!("memory-turn-over-a-tile")),
    };
    let is_waiting = matches!(next, Next::Automatic(_)) && waits_for_a_click(view, preferences);
    let is_small = is_small(ui.ctx());
    if is_small && is_waiting {
        let caption = if view.names.has_company() { detail } else { heading };
        return Button::new(label!("memory-turn-back")).caption(caption).primary().place(ui, rect);
    }
    plate(ui.painter(), rect);
    let mut inside = rect.shrink(if is_small { 5.0 } else { GAP });
    let (style, height) = if is_small { (Type::Strong, 26.0) } else { (Type::Heading, 34.0) };
    Text::new(heading, style, palette.ink).centred().place(ui, inside.cut_top(height, 0.0));
    let button = is_waiting.then(|| inside.cut_bottom(CONTROL, 4.0));
    if !is_waiting || view.names.has_company() {
        Text::new(detail, Type::Body, palette.quiet).centred().place(ui, inside);
    }
    button.is_some_and(|rect| {
        Button::new(label!("memory-turn-back")).icon(Icon::Again).primary().place(ui, rect)
    })
}

fn score(ui: &mut Ui, rect: Rect, view: &View<Face>, seat: Seat) {
    let (painter, name, pairs) = (ui.painter(), &said(&view.names[seat]), view.scores[seat.0]);
    // While a miss is up, the next tile to be pressed is already the next player's.
    let to_play = if let Phase::Missed(_) = view.phase { view.next_seat() } else { view.turn };
    let is_to_play = seat == to_play && view.phase != Phase::Over;
    let mut inside = rect.at_most(vec2(rect.width() - 2.0 * SPACING, 28.0));
    let marker = inside.cut_start(14.0, 4.0);
    let (style, ink) = if is_to_play {
        painter.rect_filled(rect, 16, GOLD);
        Icon::Play.paint(painter, marker, CARD_INK);
        (Type::Strong, CARD_INK)
    } else {
        plate(painter, rect);
        (Type::Body, Palette::of(ui.ctx()).ink)
    };
    let digits = pairs.to_string();
    let points = Text::new(&digits, Type::Heading, ink).at_end();
    inside.cut_end(4.0, 0.0);
    points.paint(painter, inside.cut_end(points.width(painter), 6.0));
    Text::new(name, style, ink).paint(painter, inside);
    describe(ui, rect, ("seat", seat.0), || {
        let score = message!("pairs", pairs);
        if is_to_play {
            say!("seat-to-play", name, score)
        } else {
            say!("named-value", what = name, value = score)
        }
    });
}

/// With nobody at the table to click, or no button to, a miss always goes by the timer.
pub(super) fn waits_for_a_click(view: &View<Face>, preferences: Preferences) -> bool {
    preferences.misses == Misses::Click && view.names.people() > 0 && !view.is_gentle
}
