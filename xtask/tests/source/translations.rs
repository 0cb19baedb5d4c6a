//! Each translation has every message of the English, with the same arguments and all of its language's plurals.

use std::collections::BTreeSet;
use std::fs;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};

use crate::messages::{Messages, english_of, messages_in};
use crate::tree;

/// CLDR's forms for whole numbers, besides the one that a message has as its default.
fn plural_forms(tag: &str) -> &'static [&'static str] {
    match tag {
        "ar" => &["one", "two", "few", "many"],
        "uk" => &["one", "few"],
        "ja" | "zh" => &[],
        _ => &["one"],
    }
}

#[test]
fn every_language_has_every_message_of_every_crate() {
    let files = fs::read_dir(tree::workspace().join("host/words")).unwrap().flatten();
    let tags: Vec<_> =
        files.map(|file| file.path().file_stem().unwrap().display().to_string()).collect();
    assert!(tags.len() >= 9);
    for folder in ["host", "room", "gui"] {
        let english = english_of(folder);
        for tag in &tags {
            let path = tree::workspace().join(format!("{folder}/words/{tag}.ftl"));
            let source = fs::read_to_string(&path).unwrap();
            assert_eq!(faults(&english, tag, &source), [""; 0], "{}", path.display());
        }
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = messages_in("lost = x\nname = { $who }\npairs = { $n }\npupil-score = { $n }");
    let ukrainian = "name = { $name }\nextra = x\npairs = { $n ->\n [one] a\n *[other] b\n}\n\
                     pupil-score = { $n ->\n *[other] b\n}";
    assert_eq!(
        faults(&english, "uk", ukrainian),
        [
            "lost is missing",
            r#"name takes {"who"}, not {"name"}"#,
            "extra is not in the English",
            "pairs has no form for few",
            "pupil-score is filled in by a page, which cannot select",
        ]
    );
}

fn faults(english: &Messages, tag: &str, source: &str) -> Vec<String> {
    let (translated, mut found) = (messages_in(source), Vec::new());
    for (key, arguments) in english {
        match translated.get(key) {
            None => found.push(format!("{key} is missing")),
            Some(given) if given != arguments => {
                found.push(format!("{key} takes {arguments:?}, not {given:?}"));
            }
            Some(_) => {}
        }
    }
    let extra = translated.keys().filter(|key| !english.contains_key(*key));
    found.extend(extra.map(|key| format!("{key} is not in the English")));
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        for forms in choices_in(&message.value.unwrap()) {
            let is_the_pages = key.starts_with("pupil-") || key.starts_with("teacher-");
            if is_the_pages || key == "homework-go-on" {
                found.push(format!("{key} is filled in by a page, which cannot select"));
            }
            let counts = ["one", "two", "few", "many"].iter().any(|form| forms.contains(form));
            let lacking = plural_forms(tag).iter().filter(|form| counts && !forms.contains(*form));
            found.extend(lacking.map(|form| format!("{key} has no form for {form}")));
        }
    }
    found
}

/// The names of the variants of each choice in a `pattern`.
fn choices_in<'a>(pattern: &Pattern<&'a str>) -> Vec<BTreeSet<&'a str>> {
    let mut choices = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { variants, .. } } = element
        else {
            continue;
        };
        let names = variants.iter().map(|variant| match variant.key {
            VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name,
        });
        choices.push(names.collect());
        choices.extend(variants.iter().flat_map(|variant| choices_in(&variant.value)));
    }
    choices
}
