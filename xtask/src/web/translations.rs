//! The messages of the pages in each language but English, which their programs have inside them.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use crate::shell::{Outcome, workspace};

/// Writes one Fluent file for each language into a `folder`. The page fetches the one that it needs.
pub(super) fn write_for_the_page(folder: &Path) -> Outcome {
    fs::create_dir(folder)?;
    for tag in tags()? {
        fs::write(folder.join(format!("{tag}.ftl")), messages(&tag, ["host", "gui"], |_| true)?)?;
    }
    Ok(())
}

/// A file of homework can fetch nothing, so it has every language, as JSON by their tags. To keep it
/// small, it has only the messages whose keys are somewhere in its `code`.
pub(super) fn for_homework(code: &[u8]) -> Outcome<String> {
    let code = String::from_utf8_lossy(code);
    let mut is_in_code = HashMap::new();
    let mut by_tag = BTreeMap::new();
    for tag in tags()? {
        let is_said =
            |key: &str| *is_in_code.entry(key.to_owned()).or_insert_with(|| code.contains(key));
        by_tag.insert(tag.clone(), messages(&tag, ["host", "room"], is_said)?);
    }
    // No message can then end the element that this goes in.
    Ok(serde_json::to_string(&by_tag)?.replace('<', r"\u003c"))
}

fn tags() -> Outcome<Vec<String>> {
    let files = fs::read_dir(workspace().join("host/words"))?.flatten();
    let tags = files.filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned()));
    Ok(tags.filter(|tag| tag != "en").collect())
}

/// The Fluent source of those messages of some `crates` that are wanted, without its comments.
fn messages(
    tag: &str,
    crates: [&str; 2],
    mut is_wanted: impl FnMut(&str) -> bool,
) -> Outcome<String> {
    let mut source = String::new();
    for name in crates {
        source += &fs::read_to_string(workspace().join(format!("{name}/words/{tag}.ftl")))?;
    }
    let mut resource = parser::parse_runtime(source)
        .map_err(|(_, errors)| format!("the messages of {tag} do not parse: {}", errors[0]))?;
    resource
        .body
        .retain(|entry| matches!(entry, Entry::Message(message) if is_wanted(&message.id.name)));
    Ok(serializer::serialize(&resource))
}
