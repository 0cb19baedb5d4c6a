//! The settings, as a dialog, so that they can be changed in the middle of a game.

use eframe::egui::{Context, Ui};

use crate::settings::{FoundPairs, Misses, Settings, TextSize, Theme};
use crate::shared::Shared;
use crate::theme::{Palette, Type};
use crate::widgets::{Button, Text, choice_row, dialog};

pub(crate) fn show_if_open(ctx: &Context, shared: &mut Shared) {
    if shared.are_settings_open {
        let done = [((), Button::new("Done").primary().default())];
        let left = dialog(ctx, "Settings", &done, |ui| show(ui, &mut shared.settings));
        shared.are_settings_open = left.is_none();
    }
}

fn show(ui: &mut Ui, settings: &mut Settings) {
    let themes = [(Theme::System, "Automatic"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    choice_row(ui, "Theme", &mut settings.theme, &themes);
    let sizes =
        [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Largest, "Largest")];
    choice_row(ui, "Text, if there is room", &mut settings.text_size, &sizes);
    choice_row(ui, "Sound", &mut settings.sound, &[(true, "On"), (false, "Off")]);
    choice_row(ui, "Motion", &mut settings.reduced_motion, &[(false, "Full"), (true, "Reduced")]);

    let palette = Palette::of(ui.ctx());
    Text::new("In Memory", Type::Heading, palette.ink).show(ui);
    let misses = [(Misses::Click, "On the next click"), (Misses::Timer, "After a moment")];
    choice_row(ui, "A miss turns back", &mut settings.misses, &misses);
    let found = [(FoundPairs::Keep, "Stay on the table"), (FoundPairs::Remove, "Are taken away")];
    choice_row(ui, "Found pairs", &mut settings.found_pairs, &found);
}
