//! Speaks for the canvas, in which a screen reader can see nothing.
//!
//! It watches the accessibility tree that a native window would hand over, and copies what is new
//! into the page's live region: moves, notices, a dialog's words, and whatever gets the focus.
//! The rest of the screen's text is copied to where it can be browsed. Marks of direction are left out, since
//! none of this is seen.

use std::collections::{HashMap, HashSet};

use eframe::egui::accesskit::{Live, Node, NodeId, Role, Toggled, TreeUpdate};
use eframe::egui::plugin::Plugin;
use eframe::egui::{Context, FullOutput};
use parlour_core::words::commas;
use parlour_host::words::without_isolation;
use wasm_bindgen::prelude::*;

use crate::services::words::{said, say};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn announce(words: &str);
    fn describe(lines: Vec<String>);
}

type Nodes<'a> = HashMap<NodeId, &'a Node>;

#[derive(Default)]
pub(super) struct Narrator {
    /// What was worth saying at the last frame, and so has been said.
    said: HashSet<(NodeId, String)>,
    described: Vec<String>,
}

impl Plugin for Narrator {
    fn debug_name(&self) -> &'static str {
        "narrator"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        let nodes: Nodes<'_> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        self.announce_news(&tree, &nodes);

        let all = tree.tree.iter().flat_map(|tree| text_within(tree.root, &nodes));
        let lines: Vec<String> = all.map(|(_, words)| words).collect();
        if lines != self.described {
            describe(lines.iter().map(|line| without_isolation(line)).collect());
            self.described = lines;
        }
    }
}

impl Narrator {
    fn announce_news(&mut self, tree: &TreeUpdate, nodes: &Nodes<'_>) {
        let news = tree.nodes.iter().flat_map(|(id, node)| match node.role() {
            Role::Dialog => text_within(*id, nodes),
            _ if node.live().is_some_and(|live| live != Live::Off) => {
                vec![(*id, name(node).into())]
            }
            _ => Vec::new(),
        });
        let focus = nodes.get(&tree.focus).map(|node| (tree.focus, introduction(node)));
        let (mut now, mut words) = (HashSet::new(), Vec::new());
        // One dialog can be two nodes, the one inside the other.
        for item in news.chain(focus).filter(|(_, text)| !text.is_empty()) {
            if now.insert(item.clone()) && !self.said.contains(&item) {
                words.push(item.1);
            }
        }
        if !words.is_empty() {
            announce(&without_isolation(&words.join("\n")));
        }
        self.said = now;
    }
}

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

/// The headings and the text inside a node. Its controls are named as they are reached.
fn text_within(id: NodeId, nodes: &Nodes<'_>) -> Vec<(NodeId, String)> {
    let Some(node) = nodes.get(&id) else { return Vec::new() };
    let is_text = matches!(node.role(), Role::Heading | Role::Label | Role::Image);
    let inside = node.children().iter().flat_map(|child| text_within(*child, nodes));
    is_text.then(|| (id, name(node).into())).into_iter().chain(inside).collect()
}

fn introduction(node: &Node) -> String {
    let state = match node.role() {
        Role::Window => return String::new(),
        Role::RadioButton if node.toggled() == Some(Toggled::True) => Some(say!("narrator-chosen")),
        Role::TextInput => Some(say!("narrator-text-field")),
        _ => node.numeric_value().map(|number| number.to_string()),
    };
    let parts = [Some(name(node)), state.as_deref(), node.description()];
    said(commas(parts.into_iter().flatten()))
}
