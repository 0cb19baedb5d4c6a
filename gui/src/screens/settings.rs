//! The settings, as a dialog, so that they can be changed in the middle of a game.

use eframe::egui::{Context, Ui};

use parlour_host::words::Locale;

use super::Request;
use crate::services::preferences::{FoundPairs, Misses, Preferences, TextSize, Theme};
use crate::services::words::label;
use crate::widgets::art::Icon;
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Button, Text, choice_row, dialog, menu_with_icon, row};

pub(crate) fn show(ctx: &Context, preferences: Preferences) -> Vec<Request> {
    let (mut chosen, mut requests) = (preferences, Vec::new());
    let done = [((), Button::new(label!("settings-done")).primary().default())];
    if dialog(ctx, label!("settings"), &done, |ui| show_choices(ui, &mut chosen)).is_some() {
        requests.push(Request::CloseSettings);
    }
    if chosen != preferences {
        requests.push(Request::SetPreferences(chosen));
    }
    requests
}

/// Each language goes by its own name, and the menu has an icon, for somebody who cannot read this one.
fn show_language(ui: &mut Ui, chosen: &mut Option<Locale>) {
    let name_of = |choice: Option<Locale>| {
        choice.map_or(label!("settings-language-system"), Locale::own_name)
    };
    let choices = [None].into_iter().chain(Locale::ALL.map(Some));
    let options = choices.map(|choice| (choice, name_of(choice).into(), ""));
    let (what, current) = (label!("settings-language"), name_of(*chosen));
    let rect = row(ui, what);
    if let Some(choice) = menu_with_icon(ui, rect, Some(Icon::Language), (what, current), options) {
        *chosen = choice;
    }
}

fn show_choices(ui: &mut Ui, chosen: &mut Preferences) {
    show_language(ui, &mut chosen.language);
    let themes = [
        (Theme::System, label!("settings-theme-system")),
        (Theme::Light, label!("settings-theme-light")),
        (Theme::Dark, label!("settings-theme-dark")),
    ];
    choice_row(ui, label!("settings-theme"), &mut chosen.theme, &themes);
    let sizes = [
        (TextSize::Normal, label!("settings-text-normal")),
        (TextSize::Large, label!("settings-text-large")),
        (TextSize::Largest, label!("settings-text-largest")),
    ];
    choice_row(ui, label!("settings-text"), &mut chosen.text_size, &sizes);
    let sound = [(true, label!("settings-sound-on")), (false, label!("settings-sound-off"))];
    choice_row(ui, label!("settings-sound"), &mut chosen.sound, &sound);
    let motion =
        [(false, label!("settings-motion-full")), (true, label!("settings-motion-reduced"))];
    choice_row(ui, label!("settings-motion"), &mut chosen.reduced_motion, &motion);

    Text::new(label!("settings-in-memory"), Type::Heading, Palette::of(ui.ctx()).ink).show(ui);
    let misses = [
        (Misses::Click, label!("settings-misses-click")),
        (Misses::Timer, label!("settings-misses-timer")),
    ];
    choice_row(ui, label!("settings-misses"), &mut chosen.misses, &misses);
    let found = [
        (FoundPairs::Keep, label!("settings-found-keep")),
        (FoundPairs::Remove, label!("settings-found-remove")),
    ];
    choice_row(ui, label!("settings-found"), &mut chosen.found_pairs, &found);
}
