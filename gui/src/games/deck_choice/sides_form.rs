//! Choosing what each side of the pairs shows.

use std::sync::Arc;

use eframe::egui::Ui;
use parlour_core::deck::{Showing, Showings};
use parlour_core::words::capitalised;
use parlour_host::decks::{Catalogue, Pack};

use crate::services::words::{label, said};
use crate::widgets::{menu_row, panel};

/// Shows the choices that a `pack` has, if it has any, and undoes those that it has not.
pub(super) fn show(ui: &mut Ui, pack: &Arc<Pack>, decks: &Catalogue, chosen: &mut Showings) {
    let possible = decks.showings_of(pack);
    for (chosen, possible) in chosen.iter_mut().zip(&possible) {
        chosen.take_if(|showing| !possible.contains(showing));
    }
    if possible.iter().all(|possible| possible.len() < 2) {
        *chosen = [None; 2];
        return;
    }
    panel(ui, label!("sides-heading"), |ui| {
        let titles = [label!("first-side"), label!("second-side")];
        for ((title, chosen), possible) in titles.into_iter().zip(chosen).zip(possible) {
            let options = [None].into_iter().chain(possible.into_iter().map(Some));
            let options = options.map(|showing| (showing, name_of(showing)));
            *chosen = menu_row(ui, title, &name_of(*chosen), options).unwrap_or(*chosen);
        }
    });
}

fn name_of(showing: Option<Showing>) -> String {
    showing.map_or(label!("sides-as-in-the-deck").into(), |showing| capitalised(&said(showing)))
}
