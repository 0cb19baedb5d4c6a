//! The parsed source of a crate, without its tests.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use syn::Item;

/// The names that lead from a crate's root to one of its modules.
pub(crate) type ModulePath = Vec<String>;

/// The items of each module that has a file.
pub(crate) type Modules = BTreeMap<ModulePath, Vec<Item>>;

pub(crate) fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The modules of the crate in a `folder` of the workspace.
pub(crate) fn of_crate(folder: &str) -> Modules {
    let mut modules = Modules::new();
    for (module, source) in files_of_crate(folder) {
        modules.entry(module).or_default().extend(items_of(&source));
    }
    modules
}

/// The module and the text of each of its files.
pub(crate) fn files_of_crate(folder: &str) -> Vec<(ModulePath, String)> {
    files_in(&workspace().join(folder).join("src"), &[])
}

fn files_in(folder: &Path, parent: &[String]) -> Vec<(ModulePath, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = match name.as_str() {
            "lib" | "main" | "mod" => parent.to_vec(),
            _ => [parent, &[name]].concat(),
        };
        if path.is_dir() {
            files.extend(files_in(&path, &module));
        } else {
            files.push((module, fs::read_to_string(path).unwrap()));
        }
    }
    files
}

pub(crate) fn items_of(source: &str) -> Vec<Item> {
    let is_tests = |item: &Item| matches!(item, Item::Mod(module) if module.ident == "tests");
    let mut items = syn::parse_file(source).unwrap().items;
    items.retain(|item| !is_tests(item));
    items
}
