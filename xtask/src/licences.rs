//! Gathers the licences of the crates that go into a program, from those crates themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::shell::{Outcome, cargo, output_of, workspace};

/// Puts our licences, the credits and other people's licences for `packages` into a folder.
pub(crate) fn write(folder: &Path, packages: &[&str], platform: &str) -> Outcome {
    for file in ["LICENSE-APACHE", "LICENSE-MIT", "CREDITS.md"] {
        fs::copy(workspace().join(file), folder.join(file))?;
    }
    let others = of_dependencies(packages, platform, |_| true)?;
    Ok(fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), others)?)
}

/// Our licence, and those of the crates that a `program` has a function of. A small program leaves
/// out most of what its `package` depends on.
pub(crate) fn of_those_named_in(program: &[u8], package: &str, platform: &str) -> Outcome<String> {
    let text = String::from_utf8_lossy(program);
    // In a mangled name, each part has its length in front of it.
    let is_named = |name: &str| {
        let name = name.replace('-', "_");
        text.contains(&format!("{}{name}", name.len())) || text.contains(&format!("{name}::"))
    };
    let own = fs::read_to_string(workspace().join("LICENSE-MIT"))?;
    Ok(format!("{own}\n{}", of_dependencies(&[package], platform, is_named)?))
}

fn of_dependencies(
    packages: &[&str],
    platform: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Outcome<String> {
    let mut tree = cargo("tree --locked --edges normal --prefix none --format {p} --target");
    tree.arg(platform).args(packages.iter().flat_map(|package| ["--package", package]));
    let tree = output_of(&mut tree)?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.split(" (").next()).collect();
    let metadata =
        output_of(cargo("metadata --locked --format-version 1 --filter-platform").arg(platform))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut index = String::from("Parlour is built with these crates.\n\n");
    // Hundreds of crates share a few texts.
    let mut users_of = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null()
            || !linked.contains(&Some(&name))
            || !is_wanted(field("name"))
        {
            continue;
        }
        writeln!(index, "{name}: {} {}", field("license"), field("repository"))?;
        for file in licence_files(&Path::new(field("manifest_path")).with_file_name(""), 2) {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().replace('\r', "");
            users_of.entry(text).or_default().push(name.clone());
        }
    }
    let unicode = fs::read_to_string(workspace().join("host/vocabulary/LICENSE"))?;
    users_of.entry(unicode.trim().into()).or_default().push("the topics' words, from CLDR".into());
    for (text, users) in users_of {
        write!(index, "\n{}\n{}\n\n{text}\n", "=".repeat(80), users.join(", "))?;
    }
    Ok(index)
}

/// Bundled fonts and C libraries keep theirs in folders of their own, so it looks to this `depth`.
fn licence_files(folder: &Path, depth: u8) -> Vec<PathBuf> {
    const NAMES: [&str; 5] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().to_uppercase(), entry.path());
        if path.is_dir() {
            found.extend(
                depth.checked_sub(1).into_iter().flat_map(|rest| licence_files(&path, rest)),
            );
        } else if NAMES.iter().any(|start| name.starts_with(start))
            && path.extension().is_none_or(|ending| ending != "rs")
        {
            found.push(path);
        }
    }
    found
}
