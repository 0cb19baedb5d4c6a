//! Memory's review: the game again, a guess at a time, and the pairs to practise.

use eframe::egui::{Key, Rect, Ui, vec2};
use parlour_core::deck::Face;
use parlour_core::memory::{Memory, MissedPair, Review, Slip};
use parlour_core::words::{Decimal, Message, sentences};
use parlour_core::{Table, message};
use parlour_host::Chance;

use super::arrangement::Arrangement;
use super::artwork::Artwork;
use super::history::History;
use super::tiles::Spacing;
use crate::games::tile::{self, Badge, Front, Pose};
use crate::games::{Deal, Reviewer, Wish};
use crate::services::words::{label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::{Cut, cut_panel};
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::zoom::{is_narrow, is_small, is_squeezed};
use crate::widgets::{Button, Text, describe, figure, focus, plate};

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

    fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Wish> {
        let figures = if is_squeezed(ui.ctx()) { 0.0 } else { FIGURES + SPACING };
        let practice = if self.review.most_missed.is_empty() { 0.0 } else { CONTROL + SPACING };
        let side = cut_panel(ui.ctx(), &mut area, figures + KEY + practice);
        let artwork = Artwork::in_review(&self.review);
        let arrangement = Arrangement::for_window(ui.ctx(), &self.review.board, artwork);
        let guess = self.steer(ui, area.cut_bottom(CONTROL, SPACING));
        let has_stepped = std::mem::replace(&mut self.guess, guess) != guess;
        self.show_caption(ui, area.cut_bottom(76.0, SPACING), &arrangement);
        let felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt);
        let spacing = Spacing::on_felt(felt, artwork, &arrangement);
        self.history.show(ui, spacing, &self.review, self.guess, self.slip());
        if self.show_side(ui, side) {
            return Some(Wish::Practise);
        }
        has_stepped.then(|| Wish::Announce(vec![self.heading(), self.caption(&arrangement)]))
    }

    fn practice(&self, table: &Table<Self::Game>, chance: Chance) -> Option<Deal<Self::Game>> {
        let (plan, practice) = (self.review.practice_plan(&table.plan())?, self.review.practice());
        Some(Deal::slow(move |library| library.for_practice(practice.clone()).into(), plan, chance))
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
            (self.guess - 1, Button::new(label!("memory-previous")).icon(Icon::back())),
            (self.guess + 1, Button::new(label!("memory-next")).icon(Icon::onward()).default()),
        ];
        buttons.extend(
            next_slip.map(|slip| {
                (slip.guess, Button::new(label!("memory-next-slip")).key(Some(Key::S)))
            }),
        );
        let mut guess = Button::place_all(ui, row, &buttons, SPACING).unwrap_or(self.guess);
        for (key, _) in focus::presses(ui) {
            guess = match key {
                Key::ArrowLeft | Key::ArrowRight if key == focus::onward_key() => guess + 1,
                Key::ArrowLeft | Key::ArrowRight => guess.saturating_sub(1),
                Key::Home => 1,
                Key::End => last,
                _ => continue,
            };
            focus::keep(ui);
        }
        guess.clamp(1, last)
    }

    fn heading(&self) -> Message {
        let (guess, guesses) = (self.guess, self.review.turns.len());
        match (self.slip(), self.review.turns[guess - 1].is_match) {
            (Some(_), _) => message!("memory-guess-slip", guess, guesses),
            (None, true) => message!("memory-guess-pair", guess, guesses),
            (None, false) => message!("memory-guess-miss", guess, guesses),
        }
    }

    fn caption(&self, arrangement: &Arrangement) -> Message {
        let turn = self.review.turns[self.guess - 1];
        let [first, second] =
            turn.tiles.map(|tile| self.review.face_at(tile).map_or("", Face::label));
        let name = &self.review.board.names[turn.seat];
        match self.slip() {
            Some(Slip { partner, .. }) => message!(
                "memory-turned-not",
                name,
                first,
                second,
                partner = partner.face.label(),
                position = arrangement.place_of(partner.position)
            ),
            None => message!("memory-turned", name, first, second),
        }
    }

    fn show_caption(&self, ui: &mut Ui, rect: Rect, arrangement: &Arrangement) {
        let palette = Palette::of(ui.ctx());
        plate(ui.painter(), rect);
        let mut inside = rect.shrink2(vec2(GAP, 5.0));
        let ink = if self.slip().is_some() { palette.problem } else { palette.ink };
        Text::new(&said(self.heading()), Type::Strong, ink)
            .centred()
            .place(ui, inside.cut_top(26.0, 0.0));
        Text::new(&said(self.caption(arrangement)), Type::Body, palette.ink)
            .centred()
            .place(ui, inside);
    }

    /// Returns whether to practise.
    fn show_side(&self, ui: &mut Ui, mut area: Rect) -> bool {
        let Review { guesses, expected_guesses, slips, most_missed, .. } = &self.review;
        let palette = Palette::of(ui.ctx());
        let figures = [
            (label!("memory-score-heading"), guesses.to_string()),
            (label!("memory-slips-label"), slips.len().to_string()),
        ];
        if !is_squeezed(ui.ctx()) {
            let cells = area.cut_top(FIGURES, SPACING).cells(2, 2, SPACING);
            for ((what, value), cell) in figures.iter().zip(cells) {
                figure(ui, cell, what, value);
            }
        }
        let mut key = vec![
            message!("memory-perfect-recall", guesses = Decimal::new(*expected_guesses, 1)),
            Review::key(),
        ];
        key.extend((!is_small(ui.ctx())).then(|| message!("memory-dim-tiles")));
        let key = said(sentences(key));
        let key = Text::new(&key, Type::Small, palette.quiet);
        if is_narrow(ui.ctx()) {
            let practise = Button::new(label!("memory-practise-missed")).icon(Icon::Play).primary();
            let button = (!most_missed.is_empty()).then(|| area.cut_bottom(CONTROL, SPACING));
            key.place(ui, area);
            return button.is_some_and(|rect| practise.place(ui, rect));
        }
        key.place(ui, area.cut_top(key.height(ui.painter(), area.width()), SPACING));
        if most_missed.is_empty() {
            return false;
        }
        Text::new(label!("memory-missed-most"), Type::Strong, palette.ink)
            .place(ui, area.cut_top(26.0, 2.0));
        let height = (area.height() - CONTROL - SPACING).min(64.0 * most_missed.len() as f32);
        let rows = area.cut_top(height, SPACING).cells(most_missed.len(), 1, 4.0);
        for (index, (pair, row)) in most_missed.iter().zip(rows).enumerate() {
            show_missed(ui, row, index, pair);
        }
        let practise = Button::new(label!("memory-practise-these")).icon(Icon::Play).primary();
        practise.place(ui, area.cut_top(CONTROL, 0.0))
    }
}

fn show_missed(ui: &Ui, rect: Rect, index: usize, pair: &MissedPair) {
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let (mut row, slips) = (rect, said(pair.slips_in_words()));
    let count = Text::new(&slips, Type::Small, palette.quiet).at_end();
    count.paint(painter, row.cut_end(count.width(painter).max(58.0), 4.0));
    painter.rect_filled(row, 8, palette.felt);
    for (face, cell) in pair.faces.iter().zip(row.shrink(3.0).cells(2, 2, 3.0)) {
        let front =
            Front { pose: Pose::at(cell), face: face.clone(), badge: Badge::None, is_heard: false };
        tile::paint_fronts(painter, &[front]);
    }
    describe(ui, rect, ("missed", index), || {
        say!("named-value", what = pair.name(), value = slips)
    });
}
