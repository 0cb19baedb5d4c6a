//! Choosing the language that each side of a deck is spoken in.

use eframe::egui::{Context, Ui};
use parlour_core::deck::{LanguageTag, Languages, Pair};
use parlour_host::decks::{known_languages, language_name};

use super::pair_form::side_title;
use crate::services::words::{label, said, say};
use crate::widgets::theme::{Palette, Type};
use crate::widgets::{Answer, Button, Text, alphabetical, dialog, menu_row};

/// Adds a line for each side of some `pairs`, which has one of its words to know it by.
pub(super) fn show(ui: &mut Ui, pairs: &[Pair], languages: &mut Languages) {
    const LONGEST_EXAMPLE: usize = 16;
    for (side, language) in languages.iter_mut().enumerate() {
        let mut words =
            pairs.iter().take(50).map(|pair| &pair[side]).filter(|face| face.has_words());
        let example =
            words.find(|face| (1..=LONGEST_EXAMPLE).contains(&face.label().chars().count()));
        let what = match example {
            Some(face) => say!("languages-side", side = side_title(side), example = face.label()),
            None => side_title(side).into(),
        };
        let options =
            alphabetical(LanguageTag::unspoken(), known_languages(), |tag| name_of(Some(tag)));
        *language = menu_row(ui, &what, &name_of(*language), options).or(*language);
    }
}

/// The same as a dialog. `Some(true)` is to use the answer, and `None` is that it is still open.
pub(crate) fn ask(ctx: &Context, pairs: &[Pair], languages: &mut Languages) -> Option<bool> {
    let buttons = [
        (false, Button::new(label!("cancel"))),
        (true, Button::new(label!("done")).primary().default()),
    ];
    let answer = dialog(ctx, label!("languages"), &buttons, |ui| {
        Text::new(label!("languages-about"), Type::Body, Palette::of(ctx).ink).show(ui);
        show(ui, pairs, languages);
    });
    answer.map(|answer| matches!(answer, Answer::Pressed(true)))
}

fn name_of(language: Option<LanguageTag>) -> String {
    match language {
        None => label!("languages-unknown").into(),
        Some(language) if language.is_spoken() => said(language_name(language)),
        Some(_) => label!("languages-unspoken").into(),
    }
}
