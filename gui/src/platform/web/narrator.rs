//! Speaks for the canvas, in which a screen reader can see nothing.
//!
//! It watches the accessibility tree that a native window would hand over, and copies what is new
//! into the page's live region: moves, notices, a dialog's words, and whatever gets the focus.

use std::collections::{HashMap, HashSet};

use eframe::egui::accesskit::{Live, Node, NodeId, Role, Toggled};
use eframe::egui::plugin::Plugin;
use eframe::egui::{Context, FullOutput};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn announce(words: &str);
}

#[derive(Default)]
pub(super) struct Narrator {
    /// What was worth saying at the last frame, and so has been said.
    said: HashSet<(NodeId, String)>,
}

impl Plugin for Narrator {
    fn debug_name(&self) -> &'static str {
        "narrator"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let news = tree.nodes.iter().filter_map(|(id, node)| match node.role() {
            Role::Dialog => Some((*id, contents(node, &nodes).join(" "))),
            _ if node.live().is_some_and(|live| live != Live::Off) => Some((*id, name(node).into())),
            _ => None,
        });
        let focus = nodes.get(&tree.focus).map(|node| (tree.focus, introduction(node)));

        let now: Vec<_> = news.chain(focus).filter(|(_, words)| !words.is_empty()).collect();
        let fresh = now.iter().filter(|item| !self.said.contains(item));
        let words: Vec<&str> = fresh.map(|(_, words)| words.as_str()).collect();
        if !words.is_empty() {
            announce(&words.join("\n"));
        }
        self.said = now.into_iter().collect();
    }
}

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

/// The headings and the text inside a node. Its controls are named as they are reached.
fn contents<'a>(node: &'a Node, nodes: &HashMap<NodeId, &'a Node>) -> Vec<&'a str> {
    let own = matches!(node.role(), Role::Heading | Role::Label).then(|| name(node));
    let children = node.children().iter().filter_map(|id| nodes.get(id));
    own.into_iter().chain(children.flat_map(|child| contents(child, nodes))).collect()
}

fn introduction(node: &Node) -> String {
    let state = match node.role() {
        Role::Window => return String::new(),
        Role::RadioButton if node.toggled() == Some(Toggled::True) => Some("chosen".into()),
        Role::TextInput => Some("text field".into()),
        _ => node.numeric_value().map(|number| number.to_string()),
    };
    let parts = [Some(name(node)), state.as_deref(), node.description()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
