//! The pairs that an exercise has missed.

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::Table;
use parlour_core::deck::Face;
use parlour_core::exercise::{Exercise, Miss, Review, View};
use parlour_core::message;
use parlour_core::words::commas;
use parlour_host::Chance;

use crate::games::tile::paint_sample;
use crate::games::{Deal, Reviewer, Wish};
use crate::services::words::{label, say};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Text, describe, page, panel};

/// So many are listed in the result itself.
const A_FEW: usize = 10;

pub(crate) struct MissedPairs(Review);

impl Reviewer for MissedPairs {
    type Game = Exercise;

    fn new(review: Review) -> Self {
        Self(review)
    }

    fn show(&mut self, ui: &mut Ui, area: Rect) -> Option<Wish> {
        page(ui, area, 720.0, |ui| {
            panel(ui, label!("exercise-missed-pairs"), |ui| show_misses(ui, &self.0.missed));
        });
        None
    }

    fn practice(
        &self,
        table: &Table<Exercise>,
        Chance { origin, mut rng }: Chance,
    ) -> Option<Deal<Exercise>> {
        Some(Deal::Ready(table.of_missed(origin, &mut rng)?.into()))
    }
}

pub(super) fn has_more_than_a_few(view: &View) -> bool {
    view.missed().nth(A_FEW).is_some()
}

pub(super) fn show_first_few(ui: &mut Ui, view: &View) {
    let mut missed = Review::of(view).missed;
    missed.truncate(A_FEW);
    show_misses(ui, &missed);
}

fn show_misses(ui: &mut Ui, misses: &[Miss]) {
    for Miss { prompt, answer, given } in misses {
        pair_row(ui, [prompt, answer], given);
    }
}

/// Adds a pair, with whatever its answer has been `mistaken_for`.
pub(crate) fn pair_row(ui: &mut Ui, faces: [&Face; 2], mistaken_for: &[String]) {
    const LINE: f32 = 24.0;
    let palette = Palette::of(ui.ctx());
    let picture = faces.into_iter().find(|face| face.kind().is_picture());
    let lines = if mistaken_for.is_empty() && picture.is_none() { 1.0 } else { 2.0 };
    let (id, mut row) = ui.allocate_space(vec2(ui.available_width(), lines * LINE));
    let [prompt, answer] = faces.map(Face::label);
    let quoted = mistaken_for.iter().map(|text| message!("quoted", text));
    let detail =
        (!mistaken_for.is_empty()).then(|| say!("pair-mistaken-for", given = commas(quoted)));
    describe(ui, row, id, || {
        let pair = say!("meet-pair", prompt, answer);
        detail
            .as_ref()
            .map_or(pair.clone(), |detail| say!("named-value", what = pair, value = detail))
    });
    if !ui.is_rect_visible(row) {
        return;
    }
    if let Some(picture) = picture {
        paint_sample(ui.painter(), row.cut_start(row.height(), GAP), picture);
    }
    if let Some(detail) = &detail {
        Text::new(detail, Type::Small, palette.quiet)
            .paint(ui.painter(), row.cut_bottom(LINE, 0.0));
    }
    // Each side is set by itself, since the two may run in different directions.
    if prompt != answer {
        let prompt = Text::new(prompt, Type::Body, palette.ink);
        prompt.paint(ui.painter(), row.cut_start(row.width() * 0.45, GAP));
    }
    Text::new(answer, Type::Strong, palette.ink).paint(ui.painter(), row);
}
