//! Makes each deck into one file that the page can open.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::site::{LICENCES, PAGE};
use crate::shell::{Outcome, cargo, empty_folder, output_of, run, target};

/// Checks the decks, and returns a copy of each.
pub(super) fn prepare(decks: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let folder = target("web/decks");
    empty_folder(&folder)?;
    let prepare = |deck: &PathBuf| -> Outcome<_> {
        let deck = deck.canonicalize().map_err(|error| format!("{}: {error}", deck.display()))?;
        let (mut copy, is_whole) =
            (folder.join(deck.file_name().unwrap_or_default()), stands_alone(&deck)?);
        if deck.is_dir() {
            copy.add_extension("zip");
        } else if !is_whole {
            copy.set_extension("zip");
        }
        if copy.exists() || copy.ends_with(PAGE) || copy.ends_with(LICENCES) {
            return Err(format!(
                "the site has a file with the name of {}; rename it",
                deck.display()
            )
            .into());
        }
        if is_whole {
            fs::copy(&deck, &copy)?;
        } else {
            run(parlour("deck export").arg(&deck).arg("--to").arg(&copy))?;
        }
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

/// A folder, an Anki package or a deck with pictures or sounds does not, and is exported as a zip.
/// That also scales its photos down, and drops what they say about where they were taken.
fn stands_alone(deck: &Path) -> Outcome<bool> {
    let shown = output_of(parlour("deck show --json").arg(deck))
        .map_err(|_| format!("{} cannot go beside the page", deck.display()))?;
    let shown: Value = serde_json::from_str(&shown)?;
    let mut faces =
        shown["pairs"].as_array().into_iter().flatten().flat_map(|pair| [&pair["a"], &pair["b"]]);
    let has_media = faces.any(|face| face["kind"] == "picture" || face["kind"] == "sound");
    let is_anki = deck.extension().is_some_and(|ending| {
        ["apkg", "colpkg"].iter().any(|anki| ending.eq_ignore_ascii_case(anki))
    });
    Ok(deck.is_file() && !has_media && !is_anki)
}

fn parlour(arguments: &str) -> Command {
    cargo(&format!("run --quiet --locked --package parlour -- {arguments}"))
}
