//! Makes each deck into one file that the page can open.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::site::{OWN_NAMES, PAGE};
use crate::folders::empty_folder;
use crate::shell::{Outcome, cargo, output_of, target};

/// Checks the decks, and returns a file for each that has its pairs and nothing else of the source.
pub(super) fn prepare(decks: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let folder = target("web/decks");
    empty_folder(&folder)?;
    let prepare = |deck: &PathBuf| -> Outcome<_> {
        let deck = deck.canonicalize().map_err(|error| format!("{}: {error}", deck.display()))?;
        let mut copy = folder.join(deck.file_name().unwrap_or_default());
        let shown = show(&deck)?;
        let parts = parts_of_sides_in(&shown);
        let ends_in = |endings: &[&str]| {
            endings
                .iter()
                .any(|known| deck.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
        };
        if deck.is_dir() {
            copy.add_extension("zip");
        } else if parts.contains("picture")
            || parts.contains("sound")
            || ends_in(&["apkg", "colpkg"])
        {
            copy.set_extension("zip");
        } else if ends_in(&["json"]) {
            // The page would take a list by that name for a damaged save.
            copy.set_extension("csv");
        }
        if copy.exists() || OWN_NAMES.iter().any(|name| copy.ends_with(name)) {
            return Err(format!(
                "the site has a file with the name of {}; rename it",
                deck.display()
            )
            .into());
        }
        // Any other file keeps its name, and so its link. The page goes by a file's contents.
        let format = if copy.extension() == Some("zip".as_ref()) || parts.contains("rgb") {
            "zip"
        } else if ends_in(&["xlsx", "xls", "ods"]) || parts.contains("language") {
            // A list has no place for the languages.
            "xlsx"
        } else {
            "csv"
        };
        let exported = target("web/export").with_extension(format);
        let mut export = parlour("deck export --replace --no-lessons");
        // Other sheets may be about the pupils, however like the first they look.
        if let Some([first, _, ..]) = shown["sheets"]
            .as_array()
            .map(Vec::as_slice)
            .filter(|_| deck.is_dir() || ends_in(&["xlsx", "xls", "ods", "zip"]))
        {
            println!(
                "Of {}, only {first} is published; export the rest to publish it too",
                deck.display()
            );
            export.args(["--sheet", first.as_str().unwrap_or_default()]);
        }
        output_of(export.arg(&deck).arg("--to").arg(&exported))?;
        fs::rename(exported, &copy)?;
        Ok(copy)
    };
    decks.iter().map(prepare).collect()
}

/// Returns the link to each, from the site's folder.
pub(super) fn put_beside(decks: &[PathBuf], site: &Path) -> Outcome<Vec<String>> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let put = |deck: &PathBuf| -> Outcome<_> {
        let name = deck.file_name().unwrap_or_default();
        fs::copy(deck, site.join(name))?;
        Ok(format!("{PAGE}?deck={}", utf8_percent_encode(&name.to_string_lossy(), ESCAPED)))
    };
    decks.iter().map(put).collect()
}

/// How the terminal program reads a deck. Its doubts are passed on.
fn show(deck: &Path) -> Outcome<Value> {
    let shown = output_of(parlour("deck show --json").arg(deck))
        .map_err(|_| format!("{} cannot go beside the page", deck.display()))?;
    let shown: Value = serde_json::from_str(&shown)?;

    for doubt in shown["doubts"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        eprintln!("warning: {}: {doubt}", deck.display());
    }
    Ok(shown)
}

/// The name of every field that any side has.
fn parts_of_sides_in(shown: &Value) -> BTreeSet<String> {
    let pairs = shown["pairs"].as_array().into_iter().flatten();
    let sides = pairs.flat_map(|pair| [&pair["a"], &pair["b"]]);
    sides.filter_map(Value::as_object).flat_map(|side| side.keys().cloned()).collect()
}

fn parlour(arguments: &str) -> Command {
    cargo(&format!("run --quiet --locked --package parlour -- {arguments}"))
}
