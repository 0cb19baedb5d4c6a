//! Who made what Parlour shows, and on what terms.

use eframe::egui::{Rect, Ui};

use super::{Bookmark, Request};
use crate::services::words::{label, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Text, page, panel, title_bar};

pub(crate) fn show(ui: &mut Ui, mut area: Rect) -> Vec<Request> {
    let release = say!("credits-release", version = env!("CARGO_PKG_VERSION"));
    let credits = [
        (release.as_str(), label!("credits-licence")),
        (label!("credits-pictures"), label!("credits-pictures-detail")),
        (label!("credits-words"), label!("credits-words-detail")),
        (label!("credits-type"), label!("credits-type-detail")),
        (label!("credits-software"), label!("credits-software-detail")),
    ];
    let (go_home, _) = title_bar::<()>(ui, &mut area, label!("credits"), &[]);
    let ink = Palette::of(ui.ctx()).ink;
    page(ui, area, 720.0, |ui| {
        for (heading, words) in credits {
            panel(ui, heading, |ui| Text::new(words, Type::Body, ink).show(ui));
        }
    });
    if go_home { vec![Request::GoTo(Bookmark::Home)] } else { Vec::new() }
}
