//! The messages of the pages in each language.
//!
//! Only those whose keys are somewhere in a page's program or its scripts can be said, so it gets no others.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use crate::shell::{Outcome, workspace};

/// Writes one Fluent file for each language into a `folder`. The page fetches the one that it needs.
pub(super) fn write_for_the_page(folder: &Path, code: &[u8]) -> Outcome {
    fs::create_dir(folder)?;
    for (tag, source) in said_by(&String::from_utf8_lossy(code), ["host", "gui"])? {
        fs::write(folder.join(format!("{tag}.ftl")), source)?;
    }
    Ok(())
}

/// A file of homework can fetch nothing, so it has every language, as JSON. English is in its program.
pub(super) fn for_homework(code: &[u8]) -> Outcome<String> {
    const CRATES: [&str; 2] = ["host", "room"];
    // The program embeds `en.ftl`, which names every key, so that is taken out before the search.
    let mut code = String::from_utf8_lossy(code).into_owned();
    for name in CRATES {
        code = code.replace(&fs::read_to_string(workspace().join(name).join("words/en.ftl"))?, "");
    }
    let mut by_tag = said_by(&code, CRATES)?;
    by_tag.remove("en");
    // No message can then end the element that this goes in.
    Ok(serde_json::to_string(&by_tag)?.replace('<', r"\u003c"))
}

/// By the tag of each language, the Fluent source of those messages of some `crates` that a page's `code` has
/// the keys of.
fn said_by(code: &str, crates: [&str; 2]) -> Outcome<BTreeMap<String, String>> {
    let code = where_keys_could_be(code);
    let (mut is_in_code, mut by_tag) = (HashMap::new(), BTreeMap::<String, String>::new());
    for name in crates {
        for file in fs::read_dir(workspace().join(name).join("words"))? {
            let path = file?.path();
            let mut resource = parser::parse_runtime(fs::read_to_string(&path)?)
                .map_err(|(_, errors)| format!("{}: {}", path.display(), errors[0]))?;
            resource.body.retain(|entry| {
                let Entry::Message(message) = entry else { return false };
                let key = &message.id.name;
                *is_in_code.entry(key.clone()).or_insert_with(|| code.contains(key))
            });
            let tag = path.file_stem().unwrap_or_default().display().to_string();
            by_tag.entry(tag).or_default().push_str(&serializer::serialize(&resource));
        }
    }
    Ok(by_tag)
}

/// Each run of the characters that keys are made of, once. To search a whole program for every key is slow.
fn where_keys_could_be(code: &str) -> String {
    let is_in_keys = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let runs: BTreeSet<_> = code.split(|c| !is_in_keys(c)).collect();
    Vec::from_iter(runs).join(" ")
}
