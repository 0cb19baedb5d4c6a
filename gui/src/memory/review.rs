//! Memory's review: the game again, a guess at a time, and the pairs to practise.

use eframe::egui::{Align, Key, Rect, Ui, vec2};
use parlour_core::Table;
use parlour_core::deck::Face;
use parlour_core::memory::{Memory, MissedPair, Review, Slip};
use parlour_core::words::count;

use super::arrangement::Arrangement;
use super::dealing::deal_practice;
use super::history::History;
use super::tile::{self, Front, Pose, Verdict};
use super::tiles::Spacing;
use crate::art::{self, Icon};
use crate::layout::{Cut, cut_panel};
use crate::play::Reviewer;
use crate::screens::Route;
use crate::shared::Shared;
use crate::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, Text, describe, figure, focus, plate};
use crate::zoom::{is_narrow, is_squeezed};

const SPACING: f32 = 8.0;
/// The heights of the figures, and of the words that explain them on a phone.
const FIGURES: f32 = 68.0;
const KEY: f32 = 48.0;

pub(crate) struct Stepper {
    review: Review,
    history: History,
    /// The guess on show, from 1.
    guess: usize,
}

impl Reviewer for Stepper {
    type Game = Memory<Face>;

    fn new(review: Review) -> Self {
        let guess = review.slips.first().map_or(1, |slip| slip.guess);
        Self { history: History::of(&review), review, guess }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        table: &Table<Self::Game>,
        shared: &mut Shared,
    ) -> Option<Route> {
        let figures = if is_squeezed(ui.ctx()) { 0.0 } else { FIGURES + SPACING };
        let practice = if self.review.most_missed.is_empty() { 0.0 } else { CONTROL + SPACING };
        let side = cut_panel(ui.ctx(), &mut area, figures + KEY + practice);
        let arrangement = Arrangement::for_window(ui.ctx(), &self.review.board);
        let guess = self.steer(ui, area.cut_bottom(CONTROL, SPACING));
        if std::mem::replace(&mut self.guess, guess) != guess {
            shared.announcement.begin();
            shared.announcement.extend(vec![self.heading(), self.caption(&arrangement)]);
        }
        self.show_caption(ui, area.cut_bottom(76.0, SPACING), &arrangement);
        let felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt);
        let spacing = Spacing::on_felt(felt, &self.review.board, &arrangement);
        self.history.show(ui, spacing, &self.review, self.guess, self.slip());
        if self.show_side(ui, side)
            && let Some(plan) = self.review.practice(&table.plan())
        {
            deal_practice(self.review.clone(), plan, shared);
        }
        None
    }
}

impl Stepper {
    fn slip(&self) -> Option<&Slip> {
        self.review.slips.iter().find(|slip| slip.guess == self.guess)
    }

    /// Returns the guess to show. The buttons stay enabled at the ends, so as to keep the focus.
    fn steer(&self, ui: &mut Ui, row: Rect) -> usize {
        let (last, slips) = (self.review.turns.len(), &self.review.slips);
        let next_slip = slips.iter().find(|slip| slip.guess > self.guess).or(slips.first());
        let mut buttons = vec![
            (self.guess - 1, Button::new("Previous").icon(Icon::ArrowLeft)),
            (self.guess + 1, Button::new("Next").icon(Icon::ArrowRight).default()),
        ];
        buttons
            .extend(next_slip.map(|slip| (slip.guess, Button::new("Next slip").key(Some(Key::S)))));
        let mut guess = Button::place_all(ui, row, &buttons, SPACING).unwrap_or(self.guess);
        for (key, _) in focus::presses(ui) {
            guess = match key {
                Key::ArrowLeft => guess.saturating_sub(1),
                Key::ArrowRight => guess + 1,
                Key::Home => 1,
                Key::End => last,
                _ => continue,
            };
            focus::keep(ui);
        }
        guess.clamp(1, last)
    }

    fn heading(&self) -> String {
        let outcome = match (self.slip(), self.review.turns[self.guess - 1].is_match) {
            (Some(_), _) => "a slip",
            (None, true) => "a pair",
            (None, false) => "a miss",
        };
        format!("Guess {} of {}: {outcome}", self.guess, self.review.turns.len())
    }

    fn caption(&self, arrangement: &Arrangement) -> String {
        let turn = self.review.turns[self.guess - 1];
        let [first, second] =
            turn.tiles.map(|tile| self.review.face_at(tile).map_or("", Face::label));
        let turned =
            format!("{} turned {first} and then {second}", &self.review.board.names[turn.seat]);
        match self.slip() {
            Some(Slip { partner, .. }) => {
                format!(
                    "{turned}, not {} at {}.",
                    partner.face.label(),
                    arrangement.place_of(partner.position)
                )
            }
            None => turned + ".",
        }
    }

    fn show_caption(&self, ui: &mut Ui, rect: Rect, arrangement: &Arrangement) {
        let palette = Palette::of(ui.ctx());
        plate(ui.painter(), rect);
        let mut inside = rect.shrink2(vec2(GAP, 5.0));
        let ink = if self.slip().is_some() { palette.problem } else { palette.ink };
        Text::new(&self.heading(), Type::Strong, ink)
            .centred()
            .place(ui, inside.cut_top(26.0, 0.0));
        Text::new(&self.caption(arrangement), Type::Body, palette.ink).centred().place(ui, inside);
    }

    /// Returns whether to practise.
    fn show_side(&self, ui: &mut Ui, mut area: Rect) -> bool {
        let Review { guesses, expected_guesses, slips, most_missed, .. } = &self.review;
        let palette = Palette::of(ui.ctx());
        let figures = [("Guesses", guesses.to_string()), ("Slips", slips.len().to_string())];
        if !is_squeezed(ui.ctx()) {
            let cells = area.cut_top(FIGURES, SPACING).cells(2, 2, SPACING);
            for ((what, value), cell) in figures.iter().zip(cells) {
                figure(ui, cell, what, value);
            }
        }
        let key = format!(
            "Perfect recall takes {expected_guesses:.1} guesses on average. {} Dim tiles had been \
             shown before.",
            Review::SLIP
        );
        let key = Text::new(&key, Type::Small, palette.quiet);
        if is_narrow(ui.ctx()) {
            let practise = Button::new("Practise the pairs missed most").icon(Icon::Play).primary();
            let button = (!most_missed.is_empty()).then(|| area.cut_bottom(CONTROL, SPACING));
            key.place(ui, area);
            return button.is_some_and(|rect| practise.place(ui, rect));
        }
        key.place(ui, area.cut_top(key.height(ui.painter(), area.width()), SPACING));
        if most_missed.is_empty() {
            return false;
        }
        Text::new("Missed most", Type::Strong, palette.ink).place(ui, area.cut_top(26.0, 2.0));
        let height = (area.height() - CONTROL - SPACING).min(64.0 * most_missed.len() as f32);
        let rows = area.cut_top(height, SPACING).cells(most_missed.len(), 1, 4.0);
        for (index, (pair, row)) in most_missed.iter().zip(rows).enumerate() {
            show_missed(ui, row, index, pair);
        }
        let practise = Button::new("Practise these").icon(Icon::Play).primary();
        practise.place(ui, area.cut_top(CONTROL, 0.0))
    }
}

fn show_missed(ui: &Ui, rect: Rect, index: usize, pair: &MissedPair) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let (mut row, slips) = (rect, count(pair.slips, "slip", "slips"));
    let end = row.cut_right(58.0, 4.0).at_most(vec2(58.0, 20.0));
    Text::new(&slips, Type::Small, palette.quiet).aligned(Align::Max).paint(painter, end);
    painter.rect_filled(row, 8, palette.felt);
    for (face, cell) in pair.faces.iter().zip(row.shrink(3.0).cells(2, 2, 3.0)) {
        let front = Front {
            pose: Pose::at(cell),
            face: face.clone(),
            verdict: Verdict::None,
            is_heard: false,
        };
        tile::paint_fronts(painter, &[front]);
    }
    describe(ui, rect, ("missed", index), || format!("{}: {slips}", pair.name()));
}
