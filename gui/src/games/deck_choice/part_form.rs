//! Choosing which lessons or rows of a deck to play.

use eframe::egui::Ui;
use parlour_core::words::first_few;
use parlour_host::decks::{Pack, Part, RowRange};

use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, choice_row, number_row, panel, several_row};

/// A deck that one board can hold has no parts worth choosing, unless it has lessons.
const FEWEST_FOR_ROWS: usize = 9;

/// Takes out of a `part` what the deck lacks, since it may have been edited. Returns whether there is
/// anything to choose.
fn fit(pack: &Pack, part: &mut Part) -> bool {
    let lessons = pack.deck().lessons();
    part.lessons.retain(|name| lessons.iter().any(|lesson| lesson.name == *name));
    let has_parts = !lessons.is_empty() || pack.deck().pairs().len() >= FEWEST_FOR_ROWS;
    part.rows = part.rows.filter(|_| has_parts);
    has_parts
}

pub(super) fn show(ui: &mut Ui, pack: &Pack, part: &mut Part) {
    if fit(pack, part) {
        panel(ui, label!("part-heading"), |ui| show_part_rows(ui, pack, part));
    }
}

/// The same with no panel around it.
pub(in crate::games) fn show_part_rows(ui: &mut Ui, pack: &Pack, part: &mut Part) {
    if !fit(pack, part) {
        return;
    }
    let lessons = pack.deck().lessons();
    if !lessons.is_empty() {
        let all = label!("part-all-lessons");
        let current = if part.lessons.is_empty() {
            all.into()
        } else {
            said(first_few(part.lessons.clone()))
        };
        let options = lessons.iter().map(|lesson| {
            (
                lesson.name.clone(),
                say!("part-lesson", name = lesson.name, pairs = lesson.pairs.len()),
            )
        });
        several_row(ui, (label!("part-lessons"), &current), all, &mut part.lessons, options);
    }
    show_rows(ui, pack.row_range(), &mut part.rows);
    // A file's rows are counted with its header, so the words say more than the numbers.
    let places = part.rows.and_then(|_| pack.places_in(part).ok()).unwrap_or_default();
    if let Some((&first, &last)) = places.first().zip(places.last()) {
        let [first, last] = [first, last].map(|place| pack.deck().pairs()[place][0].label());
        Text::new(&say!("part-span", first, last), Type::Body, Palette::of(ui.ctx()).quiet)
            .show(ui);
    }
}

fn show_rows(ui: &mut Ui, all: RowRange, chosen: &mut Option<RowRange>) {
    const AT_FIRST: usize = 20;
    let mut are_some = chosen.is_some();
    let ways = [(false, label!("part-all-rows")), (true, label!("part-some-rows"))];
    choice_row(ui, label!("part-rows"), &mut are_some, &ways);
    if !are_some {
        *chosen = None;
        return;
    }
    let RowRange { from, to } =
        chosen.get_or_insert(RowRange { from: all.from, to: all.from + AT_FIRST - 1 });
    *from = (*from).clamp(all.from, all.to);
    number_row(ui, label!("part-from"), from, all.from..=all.to, 1);
    *to = (*to).clamp(*from, all.to);
    number_row(ui, label!("part-to"), to, *from..=all.to, 1);
}
