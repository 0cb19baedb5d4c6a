//! A made-up language with no Latin letters. Any that are still shown in it, or spoken, belong to a
//! sentence that is not a Fluent message.

use eframe::egui::Shape;
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use parlour_host::words::{Language, Locale};

use crate::window::Window;

/// Puts a Cyrillic letter in place of each Latin one.
pub(super) fn pseudo(english: &str) -> String {
    let moved = |letter: char, from: char, to: char| {
        char::from_u32(u32::from(letter) - u32::from(from) + u32::from(to)).unwrap()
    };
    let letters = english.chars().map(|letter| match letter {
        'a'..='z' => moved(letter, 'a', 'а'),
        'A'..='Z' => moved(letter, 'A', 'А'),
        other => other,
    });
    letters.collect()
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = pseudo(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    translate(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

pub(super) fn language() -> Language {
    let mut resource = parser::parse(parlour_gui::ENGLISH.join("\n")).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(translate);
        }
    }
    Language::new(Locale::ENGLISH, &[&serializer::serialize(&resource)])
}

/// Those that are painted on the screen, and those that a screen reader finds.
pub(super) fn latin_words_in(window: &Window) -> Vec<String> {
    let mut text = window.text();
    for (_, shape) in window.shapes() {
        if let Shape::Text(painted) = shape {
            text.extend(["\n", painted.galley.text()]);
        }
    }
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    // A single letter is a key, or the x of a size.
    words.filter(|word| word.len() > 1).map(Into::into).collect()
}
