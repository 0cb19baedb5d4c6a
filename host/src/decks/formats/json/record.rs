//! An object as a row, with a column for each key.

use hashbrown::{HashMap, HashSet};

use super::node::Node;
use crate::decks::formats::markup::Field;
use crate::decks::heading::{self, Term};

/// Objects with more keys than this between them are not records of one kind.
const MOST_COLUMNS: usize = 60;

/// The columns of the records so far.
#[derive(Default)]
pub(super) struct Records {
    names: Vec<String>,
}

/// Whether two objects share most of their first few keys.
pub(super) fn have_one_shape(first: &Node, second: &Node) -> bool {
    let keys = |node: &'_ Node| -> Vec<String> {
        node.entries().iter().take(MOST_COLUMNS).map(|(key, _)| key.clone()).collect()
    };
    let (first, second) = (keys(first), keys(second));
    let shared = first.iter().filter(|key| second.contains(key)).count();
    shared > 0 && 2 * shared >= first.len().min(second.len())
}

/// The keys under which the `first_two` records both have an object, and of one shape.
pub(super) fn nested_parts<'a>(first_two: &[&'a Node]) -> HashSet<&'a str> {
    let [first, second] = first_two else { return HashSet::new() };
    let in_second: HashMap<&str, &Node> =
        second.entries().iter().map(|(key, value)| (key.as_str(), value)).collect();
    let is_part = |(key, value): &&(String, Node)| {
        in_second.get(key.as_str()).is_some_and(|other| have_one_shape(value, other))
    };
    first.entries().iter().filter(is_part).map(|(key, _)| key.as_str()).collect()
}

/// A string, a number, or a list of them with commas between.
pub(super) fn text_of(node: &Node) -> String {
    match node {
        Node::Text(text) if Field::is_suggested_by(text) => Field::of_html(text).text,
        Node::Text(text) => text.clone(),
        Node::List(items) => {
            let texts: Vec<String> =
                items.iter().map(text_of).filter(|text| !text.is_empty()).collect();
            texts.join(", ")
        }
        Node::Flag(_) | Node::Map(_) => String::new(),
    }
}

impl Records {
    pub(super) fn into_names(self) -> Vec<String> {
        self.names
    }

    /// The cells of a record with these `entries`, which may itself be the value of a `key`.
    pub(super) fn cells(&mut self, key: Option<&str>, entries: &[(String, Node)]) -> Vec<String> {
        let mut cells = Vec::new();
        if let Some(key) = key {
            self.put("", key.into(), &mut cells);
        }
        self.flatten("", entries, &mut cells);
        cells
    }

    fn flatten(&mut self, outer: &str, entries: &[(String, Node)], cells: &mut Vec<String>) {
        for (key, value) in entries {
            let name = if outer.is_empty() { key.clone() } else { format!("{outer} {key}") };
            match value {
                Node::Flag(_) => {}
                Node::Map(inner) => self.flatten(&name, inner, cells),
                Node::List(choices)
                    if value.is_flat_list()
                        && (key == "answers" || heading::term(key) == Some(Term::Choice)) =>
                {
                    for (number, choice) in (1..).zip(choices) {
                        self.put(&format!("{name} {number}"), text_of(choice), cells);
                    }
                }
                // Of several senses the first, and of a quiz's answers the one that is marked.
                Node::List(items) if !value.is_flat_list() => {
                    let is_marked = |item: &&Node| {
                        item.entries().iter().any(|(_, value)| matches!(value, Node::Flag(true)))
                    };
                    let chosen = items.iter().find(is_marked).or(items.first());
                    self.flatten(&name, chosen.map_or(&[], Node::entries), cells);
                }
                _ => self.put(&name, text_of(value), cells),
            }
        }
    }

    fn put(&mut self, name: &str, text: String, cells: &mut Vec<String>) {
        let column = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if column < MOST_COLUMNS {
            self.names.extend((column == self.names.len()).then(|| name.into()));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
}
