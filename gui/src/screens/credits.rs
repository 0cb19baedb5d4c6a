//! Who made what Parlour shows, and on what terms.

use eframe::egui::{Rect, Ui};

use super::{Route, Screen};
use crate::Bookmark;
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Text, page, panel, title_bar};

pub(crate) struct Credits;

const CREDITS: [(&str, &str); 4] = [
    (
        concat!("Parlour ", env!("CARGO_PKG_VERSION")),
        "Free software under the MIT licence or the Apache License 2.0, as you choose. Its \
         playing cards, backs, icons and sounds are its own.",
    ),
    (
        "Pictures",
        "The animals, toys, symbols and treasure are Twemoji (github.com/jdecked/twemoji), \
         © Twitter, Inc. and other contributors. They are used unchanged under the Creative \
         Commons Attribution 4.0 licence (creativecommons.org/licenses/by/4.0).",
    ),
    (
        "Type",
        "Noto Sans, © Google Inc., under the SIL Open Font License 1.1 (openfontlicense.org).",
    ),
    (
        "Software",
        "Built with egui, cosmic-text, resvg, calamine, miniaudio and SQLite, among others.",
    ),
];

impl Screen for Credits {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, _: &mut Shared) -> Option<Route> {
        let (go_home, _) = title_bar::<()>(ui, &mut area, "Credits", &[]);
        let ink = Palette::of(ui.ctx()).ink;
        page(ui, area, 720.0, |ui| {
            for (heading, words) in CREDITS {
                panel(ui, heading, |ui| Text::new(words, Type::Body, ink).show(ui));
            }
        });
        go_home.then_some(Route::Home)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Credits
    }
}
