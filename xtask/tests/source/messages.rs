//! The Fluent files and the source agree: each message that is asked for exists and is given exactly
//! its arguments, and each that exists is asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::tree;

type Arguments = BTreeSet<String>;
pub(super) type Messages = BTreeMap<String, Arguments>;

/// One place that asks for a message.
type Use = (String, Arguments);

#[test]
fn the_hosts_messages_are_those_that_the_rules_the_host_and_the_front_ends_ask_for() {
    let mut uses = ["core", "host"].map(uses_in_crate).concat();
    let of_rooms = english_of("room");
    uses.extend(uses_in_crate("cli").into_iter().filter(|(key, _)| !of_rooms.contains_key(key)));
    let (own, of_screens) =
        (english_of("host"), [uses_in_crate("gui"), uses_in_scripts("room/page")]);
    uses.extend(of_screens.concat().into_iter().filter(|(key, _)| own.contains_key(key)));
    assert_eq!(mismatches(&own, &Messages::new(), &uses), [""; 0]);
}

#[test]
fn a_rooms_messages_are_those_that_it_and_the_teachers_screens_ask_for() {
    let (own, mut uses) =
        (english_of("room"), [uses_in_crate("room"), uses_in_scripts("room/page")].concat());
    let of_screens = ["cli", "gui"].map(uses_in_crate).concat();
    uses.extend(of_screens.into_iter().filter(|(key, _)| own.contains_key(key)));
    assert_eq!(mismatches(&own, &english_of("host"), &uses), [""; 0]);
}

#[test]
fn the_windows_messages_are_those_that_it_and_the_page_ask_for() {
    let uses = [uses_in_crate("gui"), uses_in_scripts("gui/web")].concat();
    let inherited = ["host", "room"].into_iter().flat_map(english_of).collect();
    assert_eq!(mismatches(&english_of("gui"), &inherited, &uses), [""; 0]);
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let own = messages_in(
        "idle = x\nshared = x\nok = { LOWER($a) }\ncount = { $n ->\n *[other] { $of }\n}",
    );
    let rust = r#"fn f() { say!("ok", a = message!("count", n = g(1, b), by)); label!("lost") }"#;
    let mut uses = uses_in_rust(rust.parse().unwrap());
    uses.extend(uses_in_page(r#"say("ok", { a: f(b), c }) <p data-text="shared">"#));
    assert_eq!(
        mismatches(&own, &messages_in("shared = y"), &uses),
        [
            r#"count takes {"n", "of"}, not {"by", "n"}"#,
            "lost is not a message",
            r#"ok takes {"a"}, not {"a", "c"}"#,
            "idle is never asked for",
            "shared is in two files",
        ]
    );
}

/// A file has its `own` messages, and can use those that it has `inherited`.
fn mismatches(own: &Messages, inherited: &Messages, uses: &[Use]) -> Vec<String> {
    let mut found = Vec::new();
    for (key, given) in uses {
        match own.get(key).or(inherited.get(key)) {
            None => found.push(format!("{key} is not a message")),
            Some(taken) if taken != given => {
                found.push(format!("{key} takes {taken:?}, not {given:?}"));
            }
            Some(_) => {}
        }
    }
    for key in own.keys() {
        if inherited.contains_key(key) {
            found.push(format!("{key} is in two files"));
        } else if !uses.iter().any(|(used, _)| used == key) {
            found.push(format!("{key} is never asked for"));
        }
    }
    found
}

pub(super) fn english_of(folder: &str) -> Messages {
    messages_in(&fs::read_to_string(tree::workspace().join(folder).join("words/en.ftl")).unwrap())
}

pub(super) fn messages_in(source: &str) -> Messages {
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Arguments::new();
        add_of_pattern(&message.value.unwrap(), &mut arguments);
        let key = message.id.name;
        assert!(messages.insert(key.into(), arguments).is_none(), "{key} is there twice");
    }
    messages
}

fn add_of_pattern(pattern: &Pattern<&str>, arguments: &mut Arguments) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                add_of_inline(inline, arguments);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                add_of_inline(selector, arguments);
                for variant in variants {
                    add_of_pattern(&variant.value, arguments);
                }
            }
        }
    }
}

fn add_of_inline(inline: &InlineExpression<&str>, arguments: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => arguments.extend([id.name.into()]),
        InlineExpression::FunctionReference { id, arguments: values } => {
            assert!(["CAPITAL", "LOWER"].contains(&id.name), "there is no function {}", id.name);
            for value in &values.positional {
                add_of_inline(value, arguments);
            }
        }
        InlineExpression::StringLiteral { .. } => {}
        other => panic!("this check has yet to learn about {other:?}"),
    }
}

fn uses_in_crate(folder: &str) -> Vec<Use> {
    let sources = tree::files_of_crate(folder).into_iter().map(|(_, source)| source);
    sources.flat_map(|source| uses_in_rust(source.parse().unwrap())).collect()
}

fn uses_in_scripts(folder: &str) -> Vec<Use> {
    let entries = fs::read_dir(tree::workspace().join(folder)).unwrap();
    let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    files.flat_map(|file| uses_in_page(&fs::read_to_string(file).unwrap())).collect()
}

/// Finds `message!`, `say!` and `label!`, within other macros too.
fn uses_in_rust(tokens: TokenStream) -> Vec<Use> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut uses = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..place]
            && bang.as_char() == '!'
            && ["message", "say", "label"].iter().any(|known| name == known)
        {
            uses.extend(use_of(group.stream()));
        }
        uses.extend(uses_in_rust(group.stream()));
    }
    uses
}

/// `None` within the macros' own definitions, where the key is not a literal.
fn use_of(call: TokenStream) -> Option<Use> {
    let tokens: Vec<TokenTree> = call.into_iter().collect();
    let mut parts =
        tokens.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
    let [TokenTree::Literal(key)] = parts.next()? else { return None };
    let names = parts.filter_map(|argument| Some(argument.first()?.to_string()));
    Some((key.to_string().trim_matches('"').into(), names.collect()))
}

/// Finds `say("key", { name: value })` in a script, and the attributes that name a message in HTML.
fn uses_in_page(source: &str) -> Vec<Use> {
    let mut uses = Vec::new();
    for opening in ["say(\"", "data-text=\"", "data-label=\""] {
        for after in source.split(opening).skip(1) {
            let (key, rest) = after.split_once('"').unwrap();
            let object = rest.strip_prefix(", {").map(|rest| rest.split_once('}').unwrap().0);
            let fields = object.into_iter().flat_map(|object| object.split(','));
            uses.push((
                key.into(),
                fields.map(|field| field.split(':').next().unwrap().trim().into()).collect(),
            ));
        }
    }
    uses
}
