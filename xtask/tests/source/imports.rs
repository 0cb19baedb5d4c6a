//! Imports run one way: among the files and folders of any one folder, none lead in a circle.
//!
//! A name counts as coming from the file that defines it, however it has been re-exported.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Item, ItemUse, UseTree, Visibility};

use crate::tree::{self, ModulePath, Modules};

/// For each module, the others in its folder that it uses, each with one name that it takes.
type Graph = BTreeMap<ModulePath, BTreeMap<ModulePath, String>>;

#[test]
fn no_crate_has_an_import_circle() {
    let crates = ["core", "host", "room", "cli", "gui", "xtask"];
    let found: Vec<String> =
        crates.into_iter().flat_map(|folder| circles(&tree::of_crate(folder))).collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_and_between_folders() {
    let files = [
        ("", "mod a; mod b; pub use b::B;"),
        ("a", "mod inner; pub use inner::A;"),
        ("a inner", "pub struct A(crate::B);"),
        ("b", "use crate::a::A; pub struct B(Box<A>);"),
    ];
    let parsed = files.map(|(module, source)| {
        (module.split_whitespace().map(Into::into).collect(), tree::items_of(source))
    });
    assert_eq!(circles(&parsed.into()), ["a (a::inner uses B) -> b (b uses A)"]);
}

/// The shortest circle through each module that is on one.
fn circles(modules: &Modules) -> Vec<String> {
    let graph = graph_of(modules);
    let mut found = BTreeMap::new();
    for start in graph.keys() {
        let Some(circle) = shortest_circle(&graph, start) else { continue };
        let steps = circle
            .windows(2)
            .map(|step| format!("{} ({})", step[0].join("::"), graph[step[0]][step[1]]));
        let members: BTreeSet<_> = circle.iter().copied().collect();
        found.entry(members).or_insert_with(|| steps.collect::<Vec<_>>().join(" -> "));
    }
    found.into_values().collect()
}

fn shortest_circle<'a>(graph: &'a Graph, start: &'a ModulePath) -> Option<Vec<&'a ModulePath>> {
    let (mut trails, mut reached) = (vec![vec![start]], BTreeSet::new());
    while !trails.is_empty() {
        let trail = trails.remove(0);
        for next in graph.get(trail[trail.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            let longer = [&trail[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                trails.push(longer);
            }
        }
    }
    None
}

fn graph_of(modules: &Modules) -> Graph {
    let mut graph = Graph::new();
    for (user, items) in modules {
        let mut mentions = Mentions::default();
        for item in items {
            mentions.visit_item(item);
        }
        for path in &mentions.0 {
            for (used, name) in definitions(modules, user, path) {
                // The import is between the two children of the deepest folder that holds both.
                let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
                let [from, to] = [user, &used].map(|module| module.iter().take(shared + 1));
                if *user != used {
                    let uses = graph.entry(from.cloned().collect()).or_default();
                    uses.insert(to.cloned().collect(), format!("{} uses {name}", user.join("::")));
                }
            }
        }
    }
    graph
}

/// The module and the name of what `path` means in `module`. Each platform may have its own.
fn definitions(modules: &Modules, module: &[String], path: &[String]) -> Vec<(ModulePath, String)> {
    let Some((first, rest)) = path.split_first() else { return Vec::new() };
    let child = [module, std::slice::from_ref(first)].concat();
    match first.as_str() {
        "crate" => return definitions(modules, &[], rest),
        "super" => return definitions(modules, &module[..module.len() - 1], rest),
        "self" => return definitions(modules, module, rest),
        _ if modules.contains_key(&child) && !rest.is_empty() => {
            return definitions(modules, &child, rest);
        }
        _ => {}
    }
    let mut found = Vec::new();
    for item in &modules[module] {
        let Item::Use(import) = item else {
            if name_of(item).is_some_and(|name| name == first) {
                found.push((module.to_vec(), first.clone()));
            }
            continue;
        };
        for imported in paths_in(&import.tree) {
            if imported.len() > 1 && imported.last() == Some(first) {
                found.extend(definitions(modules, module, &[&imported, rest].concat()));
            }
        }
    }
    found
}

fn name_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

fn paths_in(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(step) => {
            let start = [step.ident.to_string()];
            paths_in(&step.tree).into_iter().map(|rest| [&start[..], &rest].concat()).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(paths_in).collect(),
        UseTree::Name(last) if last.ident == "self" => vec![Vec::new()],
        UseTree::Name(last) => vec![vec![last.ident.to_string()]],
        UseTree::Rename(last) => vec![vec![last.ident.to_string()]],
        UseTree::Glob(_) => Vec::new(),
    }
}

/// Every path that some code imports for its own use, or spells out.
#[derive(Default)]
struct Mentions(Vec<Vec<String>>);

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, import: &ItemUse) {
        if matches!(import.vis, Visibility::Inherited) {
            self.0.extend(paths_in(&import.tree));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
