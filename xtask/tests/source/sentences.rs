//! No sentence is written in the code that the window runs. This finds those, such as errors, that
//! the tests' tour in a pseudo-language never reaches.

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ExprMethodCall, LitStr, Macro};

use crate::tree;

/// The modules whose English is data, and not for the window to say.
const EXEMPT: &[&str] = &[
    // The tiles of the built-in decks.
    "core::deck::built_in",
    "core::deck::built_in::french",
    "core::deck::built_in::pictures",
    // Names that are stored with scores and decks, or sent as JSON.
    "core::games::blackjack::playable",
    "core::games::maze::level",
    "core::games::memory::layout",
    "core::games::memory::level",
    "core::games::memory::playable",
    "host::decks::name",
    // Words to recognise in people's files, or in what a library or the system says.
    "host::decks::formats::anki::directives",
    "host::decks::formats::markup::html",
    "host::decks::formats::markup::maths",
    "host::decks::formats::sheets::calendar",
    "host::decks::heading::vocabulary",
    "host::persist::json_mistake",
    "host::sound::loudspeaker",
    "host::sound::microphone",
    "gui::services::platform::native::fonts",
    // SQL.
    "host::decks::formats::anki::collection",
    "host::store::disk::answers",
    "host::store::disk::database::tables",
    // What is printed in a terminal if there can be no window.
    "gui::launch::native",
];

#[test]
fn no_sentence_is_a_literal() {
    let mut found = Vec::new();
    for folder in ["core", "host", "room", "gui"] {
        for (module, items) in tree::of_crate(folder) {
            let name = format!("{folder}::{}", module.join("::"));
            let mut sentences = Sentences::default();
            for item in &items {
                sentences.visit_item(item);
            }
            let is_exempt = EXEMPT.contains(&name.as_str());
            if is_exempt == sentences.0.is_empty() {
                found.push(format!("{name}, exempt: {is_exempt}, has {:?}", sentences.0));
            }
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_sentence_is_found_in_a_macro_and_not_in_a_panic() {
    let source = r#"/// It is a comment.
        fn f() { g("No such deck."); format!("{n} rows were left out"); x.expect("it is there"); "utf-8"; }"#;
    let mut sentences = Sentences::default();
    sentences.visit_item(&tree::items_of(source)[0]);
    assert_eq!(sentences.0, ["No such deck.", "{n} rows were left out"]);
}

#[derive(Default)]
struct Sentences(Vec<String>);

impl Sentences {
    fn visit_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            if let TokenTree::Group(group) = token {
                self.visit_tokens(group.stream());
            } else if let Ok(literal) = syn::parse2(token.into()) {
                self.visit_lit_str(&literal);
            }
        }
    }
}

impl Visit<'_> for Sentences {
    /// A sentence has a word, a space and then a word in lower case.
    fn visit_lit_str(&mut self, literal: &LitStr) {
        let text = literal.value();
        let is_word = |word: &str| {
            word.len() > 1
                && word.chars().skip(1).all(|letter| letter.is_ascii_lowercase())
                && word.starts_with(char::is_alphabetic)
        };
        let words: Vec<&str> =
            text.split(' ').map(|word| word.trim_end_matches(['.', ',', ':', '?', '!'])).collect();
        if words.windows(2).any(|two| is_word(two[0]) && is_word(two[1])) {
            self.0.push(text);
        }
    }

    fn visit_attribute(&mut self, _: &Attribute) {}

    /// A panic is for a programmer to read.
    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if call.method == "expect" {
            self.visit_expr(&call.receiver);
        } else {
            visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        if !["panic", "unreachable", "assert", "debug_assert"]
            .iter()
            .any(|name| call.path.is_ident(name))
        {
            self.visit_tokens(call.tokens.clone());
        }
    }
}
